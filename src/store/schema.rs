//! Migrations, which are built into the program.

use std::time::Duration;

use sqlx::{Connection, PgConnection, migrate::Migrator, postgres::PgConnectOptions, query_scalar};

use super::{StoreError, restored::recover_if_restored};

static MIGRATIONS: Migrator = sqlx::migrate!();
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SchemaState {
    /// Migrations that the next start will apply.
    pub pending: usize,
}

impl SchemaState {
    /// Looks, and changes nothing.
    pub async fn of(options: &PgConnectOptions) -> Result<SchemaState, StoreError> {
        let mut db = connect(options).await?;
        let state = inspect(&mut db).await;
        _ = db.close().await;
        state
    }
}

pub(super) async fn migrate(options: &PgConnectOptions) -> Result<(), StoreError> {
    let mut db = connect(options).await?;
    inspect(&mut db).await?;
    let outcome = match MIGRATIONS.run(&mut db).await {
        Ok(()) => recover_if_restored(&mut db).await,
        Err(error) => Err(StoreError::Migration(error.to_string())),
    };
    _ = db.close().await;
    outcome
}

async fn connect(options: &PgConnectOptions) -> Result<PgConnection, StoreError> {
    let connection = tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(options));
    Ok(connection.await.map_err(|_| StoreError::TimedOut)??)
}

async fn inspect(db: &mut PgConnection) -> Result<SchemaState, StoreError> {
    let is_new = query_scalar!(r#"SELECT to_regclass('_sqlx_migrations') IS NULL AS "is_new!""#);
    let applied = match is_new.fetch_one(&mut *db).await? {
        true => Vec::new(),
        false => (query_scalar!("SELECT version FROM _sqlx_migrations").fetch_all(db)).await?,
    };
    match applied
        .iter()
        .find(|&&version| !MIGRATIONS.version_exists(version))
    {
        Some(&unknown) => Err(StoreError::NewerRelease(unknown)),
        None => Ok(SchemaState {
            pending: MIGRATIONS.iter().count() - applied.len(),
        }),
    }
}
