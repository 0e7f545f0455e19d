//! What a server keeps between games.

mod clearing;
mod forgetting;
mod results;
mod rule_sets;
mod stats;

pub use results::{GameRow, ResultRow, Skill, Starter};
pub use rule_sets::{RuleSetRow, StoredRules};
pub use stats::{Partner, Standing, Totals};

use sqlx::{
    Postgres,
    postgres::{PgArguments, PgRow},
};

use super::{Db, StoreError};

type Query<'a> = sqlx::query::Query<'a, Postgres, PgArguments>;

impl Db {
    /// Runs a statement, and says how many rows it changed.
    async fn execute(&mut self, query: Query<'_>) -> Result<u64, StoreError> {
        let (db, watch) = self.parts();
        Ok(watch.on(query.execute(db)).await?.rows_affected())
    }

    async fn rows(&mut self, query: Query<'_>) -> Result<Vec<PgRow>, StoreError> {
        let (db, watch) = self.parts();
        watch.on(query.fetch_all(db)).await
    }
}
