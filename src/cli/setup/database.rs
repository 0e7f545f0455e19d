//! The database that the variables name, or else the private one.

use std::path::Path;
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};

use super::{Environment, SetupError};
use crate::store::private::PrivatePostgres;
use crate::store::private::backup::{Backup, BackupError, save};

const TIMEOUT: Duration = Duration::from_secs(10);

/// A database that has answered.
pub struct Database {
    options: PgConnectOptions,
    private: Option<PrivatePostgres>,
}

impl Database {
    pub async fn open(environment: &Environment) -> Result<Self, SetupError> {
        if let Some(options) = environment.database_url.clone() {
            try_connecting(&options).await?;
            return Ok(Self {
                options,
                private: None,
            });
        }
        let private = PrivatePostgres::start(&environment.data_dir).await?;
        Ok(Self {
            options: private.options(),
            private: Some(private),
        })
    }

    /// Whether opening it would make a new, empty one.
    pub fn is_new(environment: &Environment) -> bool {
        environment.database_url.is_none() && !PrivatePostgres::exists(&environment.data_dir)
    }

    /// Opens it for `work`, and closes it whatever comes of that.
    pub async fn with<T>(
        environment: &Environment,
        work: impl AsyncFnOnce(PgConnectOptions) -> T,
    ) -> Result<T, SetupError> {
        let database = Database::open(environment).await?;
        let outcome = work(database.options()).await;
        database.close().await;
        Ok(outcome)
    }

    pub fn options(&self) -> PgConnectOptions {
        self.options.clone()
    }

    /// Stops a private Postgres, unless another process is using it.
    pub async fn close(self) {
        if let Some(private) = self.private {
            private.stop().await;
        }
    }
}

/// Saves every game to `file`, whether or not the bot is running.
pub async fn backup(environment: &Environment, file: &Path) -> Result<(), SetupError> {
    // A mistyped folder should not become a new, empty database.
    if Database::is_new(environment) {
        return Err(BackupError::NothingToSave.into());
    }
    let save = async |options| save(&options, &environment.data_dir, file).await;
    Ok(Database::with(environment, save).await??)
}

/// Puts the games in `file` into a database that has none. With `is_move`, they stay rated.
pub async fn restore(
    environment: &Environment,
    file: &Path,
    is_move: bool,
) -> Result<(), SetupError> {
    Backup::recognise(file)?;
    // The database is opened first because that may be what fetches pg_restore.
    let restore = async |options| {
        let backup = Backup::open(file, &environment.data_dir).await?;
        backup.restore(&options, is_move).await
    };
    Ok(Database::with(environment, restore).await??)
}

async fn try_connecting(options: &PgConnectOptions) -> Result<(), SetupError> {
    let attempt = async { PgConnection::connect_with(options).await?.close().await };
    let cause = match tokio::time::timeout(TIMEOUT, attempt).await {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(sqlx::Error::Database(refusal))) => refusal.message().to_owned(),
        Ok(Err(sqlx::Error::Io(error))) => error.to_string(),
        Ok(Err(error)) => error.to_string(),
        Err(_) => format!("no answer in {} seconds", TIMEOUT.as_secs()),
    };
    let place = match options.get_socket() {
        Some(socket) => socket.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    Err(SetupError::Unreachable { place, cause })
}
