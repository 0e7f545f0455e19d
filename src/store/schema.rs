//! Migrations, which are built into the program.

use std::time::Duration;

use sqlx::{Connection, PgConnection, migrate::Migrator, postgres::PgConnectOptions, query_scalar};

use super::{Result, StoreError, restored::recover_if_restored};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// How far a database has been migrated.
#[derive(Clone, Copy, Debug)]
pub struct Schema {
    /// The last migration that it has had. 0 if the bot has never used it.
    pub version: i64,
    /// How many the next start will apply.
    pub pending: usize,
}

impl Schema {
    /// It changes nothing, and fails for a newer release's database.
    pub async fn of(options: &PgConnectOptions) -> Result<Schema> {
        let mut db = connect(options).await?;
        let schema = Schema::read(&mut db).await;
        _ = db.close().await;
        schema
    }

    pub(super) async fn read(db: &mut PgConnection) -> Result<Schema> {
        let is_new =
            query_scalar!(r#"SELECT to_regclass('_sqlx_migrations') IS NULL AS "is_new!""#);
        let applied = if is_new.fetch_one(&mut *db).await? {
            Vec::new()
        } else {
            (query_scalar!("SELECT version FROM _sqlx_migrations").fetch_all(db)).await?
        };
        if let Some(&unknown) = applied.iter().find(|&&it| !MIGRATIONS.version_exists(it)) {
            return Err(StoreError::NewerRelease(unknown));
        }
        Ok(Schema {
            version: applied.iter().copied().max().unwrap_or(0),
            pending: MIGRATIONS.iter().count() - applied.len(),
        })
    }

    pub fn is_unused(self) -> bool {
        self.version == 0
    }
}

/// The name of every `TABLE`, or every `FUNCTION`, that a migration has made.
pub(super) fn names_of(kind: &str) -> Vec<&'static str> {
    let opening = format!("CREATE {kind} ");
    let lines = MIGRATIONS.iter().flat_map(|it| it.sql.as_str().lines());
    let names = lines.filter_map(|line| line.strip_prefix(&opening)?.split([' ', '(']).next());
    names.filter(|name| !name.starts_with("pg_temp.")).collect()
}

pub(super) async fn migrate(options: &PgConnectOptions) -> Result<()> {
    let mut db = connect(options).await?;
    Schema::read(&mut db).await?;
    let outcome = match MIGRATIONS.run(&mut db).await {
        Ok(()) => recover_if_restored(&mut db).await,
        Err(error) => Err(StoreError::Migration(error.to_string())),
    };
    _ = db.close().await;
    outcome
}

pub(super) async fn connect(options: &PgConnectOptions) -> Result<PgConnection> {
    let connection = tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(options));
    Ok(connection.await.map_err(|_| StoreError::TimedOut)??)
}
