//! The pool, and connections that give up in time.

use std::time::Duration;

use sqlx::{
    Connection, PgConnection, PgPool, Postgres,
    pool::PoolConnection,
    postgres::{PgArguments, PgConnectOptions, PgPoolOptions, PgRow},
};
use tokio::time::{Instant, timeout, timeout_at};

const CONNECTIONS: u32 = 12;
/// A connection idle for longer may have been cut, so it is tried before use.
const TRUSTED_IDLE: Duration = Duration::from_millis(500);
/// A connection that takes longer to answer a ping is given up, and another is made.
const PING_PATIENCE: Duration = Duration::from_millis(750);
/// A process that freezes or is cut off must not keep a table locked. Pages go to
/// disk as they are evicted, since the kernel would save them up and stall every commit.
const SETTINGS: &str = "SET idle_in_transaction_session_timeout = '10s'; SET jit = off;
                        SET backend_flush_after = '256kB'";

type Query<'a> = sqlx::query::Query<'a, Postgres, PgArguments>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database did not answer in time")]
    TimedOut,
    /// The work may or may not have been saved.
    #[error("the database did not confirm a commit")]
    Unconfirmed,
    #[error("{0}")]
    Sql(#[from] sqlx::Error),
    #[error("the database could not be migrated: {0}")]
    Migration(String),
    #[error(
        "this database belongs to a newer release of handfoot (it has migration {0}), and has \
         been left untouched; run that release, or restore a backup made before the upgrade"
    )]
    NewerRelease(i64),
}

#[derive(Clone)]
pub struct Store {
    pool: PgPool,
    patience: Duration,
}

impl Store {
    /// Connects and migrates. Any later piece of work gives up after `patience`.
    pub async fn open(options: PgConnectOptions, patience: Duration) -> Result<Store, StoreError> {
        super::schema::migrate(&options).await?;
        let pool = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(patience)
            .test_before_acquire(false)
            .before_acquire(|connection, about| {
                Box::pin(async move {
                    let ping = timeout(PING_PATIENCE, connection.ping());
                    Ok(about.idle_for <= TRUSTED_IDLE || matches!(ping.await, Ok(Ok(()))))
                })
            })
            .after_connect(|connection, _| {
                Box::pin(async move { sqlx::raw_sql(SETTINGS).execute(connection).await.map(drop) })
            })
            .connect_lazy_with(options);
        Ok(Store { pool, patience })
    }

    /// The same pool, for work that nobody is waiting on.
    pub fn with_patience(&self, patience: Duration) -> Store {
        let pool = self.pool.clone();
        Store { pool, patience }
    }

    pub async fn connect(&self) -> Result<Db, StoreError> {
        self.connect_by(Instant::now() + self.patience).await
    }

    async fn connect_by(&self, deadline: Instant) -> Result<Db, StoreError> {
        let mut watch = Watch {
            deadline,
            waiting: false,
        };
        Ok(Db {
            connection: watch.on(self.pool.acquire()).await?,
            watch,
            in_transaction: false,
        })
    }

    pub async fn begin(&self) -> Result<Db, StoreError> {
        let (deadline, mut spare) = (Instant::now() + self.patience, CONNECTIONS);
        loop {
            let mut db = self.connect_by(deadline).await?;
            db.in_transaction = true;
            match db.run("BEGIN").await {
                // The connection was cut while idle. Nothing has been done yet, so another will serve.
                Err(StoreError::Sql(_)) if spare > 0 => spare -= 1,
                begun => return begun.map(|()| db),
            }
        }
    }

    pub async fn close(&self) {
        // A connection that is cut off would keep this waiting for good.
        _ = timeout(self.patience, self.pool.close()).await;
    }
}

/// One piece of work's connection. Dropping it in a transaction saves nothing.
pub struct Db {
    connection: PoolConnection<Postgres>,
    watch: Watch,
    in_transaction: bool,
}

impl Db {
    /// A query runs on the connection, and is awaited through the watch.
    pub(super) fn parts(&mut self) -> (&mut PgConnection, &mut Watch) {
        (&mut self.connection, &mut self.watch)
    }

    /// Runs a statement, and says how many rows it changed.
    pub(super) async fn execute(&mut self, query: Query<'_>) -> Result<u64, StoreError> {
        let (db, watch) = self.parts();
        Ok(watch.on(query.execute(db)).await?.rows_affected())
    }

    pub(super) async fn rows(&mut self, query: Query<'_>) -> Result<Vec<PgRow>, StoreError> {
        let (db, watch) = self.parts();
        watch.on(query.fetch_all(db)).await
    }

    async fn run(&mut self, sql: &'static str) -> Result<(), StoreError> {
        let (db, watch) = self.parts();
        watch.on(sqlx::raw_sql(sql).execute(db)).await.map(drop)
    }

    pub async fn commit(mut self) -> Result<(), StoreError> {
        self.run("COMMIT").await.map_err(|error| {
            tracing::warn!("a commit failed: {error}");
            StoreError::Unconfirmed
        })?;
        self.in_transaction = false;
        super::commits::note_commit();
        Ok(())
    }

    pub async fn rollback(mut self) {
        self.in_transaction = self.run("ROLLBACK").await.is_err();
    }
}

impl Drop for Db {
    fn drop(&mut self) {
        // Left to itself the pool would ping the connection and wait without limit, so one
        // that has gone silent would keep its place for good. Dropping this closes it.
        let returning = self.connection.return_to_pool();
        if !self.in_transaction
            && !self.watch.waiting
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            runtime.spawn(timeout(PING_PATIENCE, returning));
        }
    }
}

pub(super) struct Watch {
    deadline: Instant,
    waiting: bool,
}

impl Watch {
    pub async fn on<T>(
        &mut self,
        query: impl Future<Output = Result<T, sqlx::Error>>,
    ) -> Result<T, StoreError> {
        self.waiting = true;
        let answer = timeout_at(self.deadline, query).await;
        let answer = answer.map_err(|_| StoreError::TimedOut)?;
        self.waiting = false;
        Ok(answer?)
    }
}
