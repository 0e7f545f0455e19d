//! Migrations, which are built into the program.

use std::time::Duration;

use sqlx::{Connection, PgConnection, migrate::Migrator, postgres::PgConnectOptions, query_scalar};

use super::{Result, StoreError, restored::recover_if_restored};

static MIGRATIONS: Migrator = sqlx::migrate!();
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// How many migrations the next start will apply. It changes nothing.
pub async fn pending_migrations(options: &PgConnectOptions) -> Result<usize> {
    let mut db = connect(options).await?;
    let pending = count_pending(&mut db).await;
    _ = db.close().await;
    pending
}

pub(super) async fn migrate(options: &PgConnectOptions) -> Result<()> {
    let mut db = connect(options).await?;
    count_pending(&mut db).await?;
    let outcome = match MIGRATIONS.run(&mut db).await {
        Ok(()) => recover_if_restored(&mut db).await,
        Err(error) => Err(StoreError::Migration(error.to_string())),
    };
    _ = db.close().await;
    outcome
}

async fn connect(options: &PgConnectOptions) -> Result<PgConnection> {
    let connection = tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(options));
    Ok(connection.await.map_err(|_| StoreError::TimedOut)??)
}

async fn count_pending(db: &mut PgConnection) -> Result<usize> {
    let is_new = query_scalar!(r#"SELECT to_regclass('_sqlx_migrations') IS NULL AS "is_new!""#);
    let applied = match is_new.fetch_one(&mut *db).await? {
        true => Vec::new(),
        false => (query_scalar!("SELECT version FROM _sqlx_migrations").fetch_all(db)).await?,
    };
    let is_unknown = |version: &&i64| !MIGRATIONS.version_exists(**version);
    match applied.iter().find(is_unknown) {
        Some(&unknown) => Err(StoreError::NewerRelease(unknown)),
        None => Ok(MIGRATIONS.iter().count() - applied.len()),
    }
}
