//! Setting the bot up: its variables, its log, its private Postgres and its backups.

#[path = "../support/mod.rs"]
mod support;

mod test_servers;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, Row};

/// Runs SQL on a new connection, and returns the first value of its last row, which must be text.
async fn ask(options: &PgConnectOptions, sql: &str) -> Result<String, sqlx::Error> {
    let mut connection = PgConnection::connect_with(options).await?;
    let rows = sqlx::raw_sql(AssertSqlSafe(sql))
        .fetch_all(&mut connection)
        .await?;
    connection.close().await?;
    Ok(rows.last().map(|row| row.get(0)).unwrap_or_default())
}
