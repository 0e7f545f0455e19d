//! The pool, and connections that give up in time.
//!
//! sqlx's own pool pings a returned connection with no timeout, so one that has gone silent
//! would keep its place for good.

use std::{
    ops::{Deref, DerefMut},
    time::Duration,
};

use deadpool::managed::{Manager, Metrics, Object, Pool, PoolError, RecycleError, RecycleResult};
use sqlx::{
    Connection, PgConnection, Postgres,
    postgres::{PgArguments, PgConnectOptions, PgDatabaseError, PgSeverity},
    query::Query,
};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::Result;

const CONNECTIONS: usize = 12;
/// A connection idle for longer may have been cut, so it is pinged before use.
const TRUSTED_IDLE: Duration = Duration::from_millis(500);
const PING_TIMEOUT: Duration = Duration::from_millis(750);
const BETWEEN_CONNECTS: Duration = Duration::from_millis(100);
/// The codes of a server that is starting up, and of one that has too many clients.
const PASSING_ERRORS: [&str; 2] = ["57P03", "53300"];
/// A process that freezes or is cut off must not keep a table locked. Pages go to
/// disk as they are evicted, since the kernel would save them up and stall every commit.
const SETTINGS: &str = "SET idle_in_transaction_session_timeout = '10s'; SET jit = off;
                        SET backend_flush_after = '256kB'; SET application_name = 'handfoot'";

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

impl StoreError {
    /// For a statement that commits by itself. Only the server's own ERROR says that nothing was saved.
    pub(super) fn of_commit(self) -> StoreError {
        let answer = match &self {
            StoreError::Sql(sqlx::Error::Database(error)) => {
                error.try_downcast_ref::<PgDatabaseError>()
            }
            _ => None,
        };
        if answer.is_some_and(|error| error.severity() == PgSeverity::Error) {
            return self;
        }
        tracing::warn!("a commit failed: {self}");
        StoreError::Unconfirmed
    }
}

struct Connector(PgConnectOptions);

impl Manager for Connector {
    type Type = PgConnection;
    type Error = sqlx::Error;

    /// Keeps trying while the server is restarting or full. The caller sets the time limit.
    async fn create(&self) -> sqlx::Result<PgConnection> {
        loop {
            match PgConnection::connect_with(&self.0).await {
                Ok(mut connection) => {
                    sqlx::raw_sql(SETTINGS).execute(&mut connection).await?;
                    return Ok(connection);
                }
                Err(sqlx::Error::Io(_)) => {}
                Err(sqlx::Error::Database(error))
                    if PASSING_ERRORS.contains(&&*error.code().unwrap_or_default()) => {}
                Err(error) => return Err(error),
            }
            sleep(BETWEEN_CONNECTS).await;
        }
    }

    async fn recycle(&self, db: &mut PgConnection, used: &Metrics) -> RecycleResult<sqlx::Error> {
        if used.last_used() > TRUSTED_IDLE {
            let answer = timeout(PING_TIMEOUT, db.ping()).await;
            answer.map_err(|_| RecycleError::message("no answer"))??;
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Store {
    pool: Pool<Connector>,
    timeout: Duration,
}

impl Store {
    /// Connects and migrates. Any later piece of work gives up after `timeout`.
    pub async fn open(options: PgConnectOptions, timeout: Duration) -> Result<Store> {
        super::schema::migrate(&options).await?;
        let pool = Pool::builder(Connector(options)).max_size(CONNECTIONS);
        let pool = pool
            .build()
            .expect("a pool with no timeouts needs no runtime");
        Ok(Store { pool, timeout })
    }

    /// The same pool, for work that nobody is waiting on.
    pub(crate) fn with_timeout(&self, timeout: Duration) -> Store {
        let pool = self.pool.clone();
        Store { pool, timeout }
    }

    pub async fn connect(&self) -> Result<Db> {
        self.connect_by(Instant::now() + self.timeout).await
    }

    async fn connect_by(&self, deadline: Instant) -> Result<Db> {
        match timeout_at(deadline, self.pool.get()).await {
            Ok(Ok(connection)) => Ok(Db {
                connection: Some(connection),
                deadline,
                is_sound: true,
                in_transaction: false,
            }),
            Ok(Err(PoolError::Backend(error))) => Err(error.into()),
            _ => Err(StoreError::TimedOut),
        }
    }

    pub async fn begin(&self) -> Result<Transaction> {
        let deadline = Instant::now() + self.timeout;
        let mut spare = CONNECTIONS;
        loop {
            let mut db = self.connect_by(deadline).await?;
            db.in_transaction = true;
            match db.command("BEGIN").await {
                // The connection was cut while idle. Nothing has been done yet, so another will serve.
                Err(StoreError::Sql(_)) if spare > 0 => spare -= 1,
                begun => return begun.map(|()| Transaction(db)),
            }
        }
    }

    pub async fn close(&self) {
        let idle = self.pool.retain(|_, _| false).removed;
        self.pool.close();
        let goodbyes = futures::future::join_all(idle.into_iter().map(Connection::close));
        _ = timeout(self.timeout, goodbyes).await;
    }
}

/// One piece of work's connection.
pub struct Db {
    /// None only while it is being dropped.
    connection: Option<Object<Connector>>,
    deadline: Instant,
    /// False while a query is under way, and after one has failed.
    is_sound: bool,
    in_transaction: bool,
}

impl Db {
    pub(super) async fn run<'a, T, F: Future<Output = sqlx::Result<T>>>(
        &'a mut self,
        query: impl FnOnce(&'a mut PgConnection) -> F,
    ) -> Result<T> {
        self.is_sound = false;
        let connection = self.connection.as_mut().expect("kept until the drop");
        let answer = timeout_at(self.deadline, query(connection)).await;
        let answer = answer.map_err(|_| StoreError::TimedOut)??;
        self.is_sound = true;
        Ok(answer)
    }

    /// Runs a statement, and says how many rows it changed.
    pub(super) async fn count(&mut self, query: Query<'_, Postgres, PgArguments>) -> Result<u64> {
        Ok(self.run(|db| query.execute(db)).await?.rows_affected())
    }

    pub(super) async fn execute(&mut self, query: Query<'_, Postgres, PgArguments>) -> Result<()> {
        self.count(query).await.map(drop)
    }

    async fn command(&mut self, sql: &'static str) -> Result<()> {
        self.run(|db| sqlx::raw_sql(sql).execute(db)).await?;
        Ok(())
    }
}

/// A connection in any doubt is closed, which also rolls back its transaction.
impl Drop for Db {
    fn drop(&mut self) {
        if self.in_transaction || !self.is_sound {
            drop(self.connection.take().map(Object::take));
        }
    }
}

/// Dropping it saves nothing.
pub struct Transaction(Db);

impl Transaction {
    pub async fn commit(mut self) -> Result<()> {
        self.command("COMMIT").await.map_err(|error| {
            tracing::warn!("a commit failed: {error}");
            StoreError::Unconfirmed
        })?;
        self.in_transaction = false;
        super::commits::note_commit();
        Ok(())
    }

    /// Commits if the work succeeded. A rollback keeps the connection, which a drop would close.
    pub(crate) async fn conclude<T, E: From<StoreError>>(self, work: Result<T, E>) -> Result<T, E> {
        match work {
            Ok(_) => self.commit().await?,
            Err(_) if self.is_sound => self.rollback().await,
            Err(_) => {}
        }
        work
    }

    pub(crate) async fn rollback(mut self) {
        self.in_transaction = self.command("ROLLBACK").await.is_err();
    }
}

impl Deref for Transaction {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.0
    }
}
