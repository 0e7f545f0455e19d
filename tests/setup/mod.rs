//! Setting the bot up: its variables, its log, its private Postgres and its backups.

mod backup;
mod environment;
mod fetch;
mod health;
mod logging;
mod private;
mod rotation;
mod test_servers;
mod upgrade;

use std::path::Path;

use handfoot::cli::setup::{Environment, SetupError};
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

/// The environment of a process that has these variables and this `.env`.
fn environment_with(variables: &[(&str, &str)], file: &Path) -> Result<Environment, SetupError> {
    let process = |wanted: &str| {
        let found = variables.iter().find(|(name, _)| *name == wanted);
        found.map(|(_, value)| value.into())
    };
    Environment::read(process, file, "no such folder".into())
}

fn environment(name: &str, value: &str) -> Environment {
    environment_with(&[(name, value)], Path::new("")).unwrap()
}
