//! The database that the variables name, or else the private one.

use std::path::Path;
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};

use super::{Environment, SetupError};
use crate::store::private::PrivatePostgres;
use crate::store::private::backup::{Backup, BackupError, save};

const PATIENCE: Duration = Duration::from_secs(10);

/// A database that has answered.
pub struct Database {
    options: PgConnectOptions,
    private: Option<PrivatePostgres>,
}

impl Database {
    pub async fn open(environment: &Environment) -> Result<Self, SetupError> {
        if let Some(options) = environment.database_url.clone() {
            reach(&options).await?;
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
    if environment.database_url.is_none() && !PrivatePostgres::exists(&environment.data_dir) {
        return Err(BackupError::NothingToSave.into());
    }
    let database = Database::open(environment).await?;
    let saved = save(&database.options, &environment.data_dir, file).await;
    database.close().await;
    Ok(saved?)
}

/// Puts the games in `file` into a database that has none.
pub async fn restore(environment: &Environment, file: &Path) -> Result<(), SetupError> {
    Backup::recognise(file)?;
    // This comes first because it may be what fetches pg_restore.
    let database = Database::open(environment).await?;
    let restored = async {
        let backup = Backup::open(file, &environment.data_dir).await?;
        backup.restore(&database.options).await
    }
    .await;
    database.close().await;
    Ok(restored?)
}

async fn reach(options: &PgConnectOptions) -> Result<(), SetupError> {
    let attempt = async { PgConnection::connect_with(options).await?.close().await };
    let cause = match tokio::time::timeout(PATIENCE, attempt).await {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(sqlx::Error::Database(refusal))) => refusal.message().to_owned(),
        Ok(Err(sqlx::Error::Io(error))) => error.to_string(),
        Ok(Err(error)) => error.to_string(),
        Err(_) => format!("no answer in {} seconds", PATIENCE.as_secs()),
    };
    let place = match options.get_socket() {
        Some(socket) => socket.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    Err(SetupError::Unreachable { place, cause })
}
