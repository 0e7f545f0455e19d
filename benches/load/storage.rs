//! How much room the database takes.

use std::collections::BTreeMap;

use anyhow::Result;
use sqlx::PgPool;

/// Bytes by SQL table, with its indexes, as it lies on disk: dead rows and free room count.
pub struct Sizes(pub BTreeMap<String, i64>);

impl Sizes {
    pub fn since(mut self, earlier: &Sizes) -> Sizes {
        for (table, size) in &mut self.0 {
            *size -= earlier.0.get(table).unwrap_or(&0);
        }
        self
    }

    pub fn total(&self) -> f64 {
        self.0.values().sum::<i64>() as f64
    }
}

pub async fn sizes(db: &PgPool) -> Result<Sizes> {
    let sizes = sqlx::query_as(
        "SELECT relname::text, pg_total_relation_size(relid) FROM pg_stat_user_tables
         WHERE relname NOT LIKE 'pgbench%'",
    );
    Ok(Sizes(BTreeMap::from_iter(sizes.fetch_all(db).await?)))
}
