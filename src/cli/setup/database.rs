//! The database that the variables name, or else the private one.

use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};

use super::{Environment, SetupError};
use crate::store::private::PrivatePostgres;

const TIMEOUT: Duration = Duration::from_secs(10);

/// A database that has answered.
pub struct Database {
    options: PgConnectOptions,
    private: Option<PrivatePostgres>,
    leaves_copy: bool,
}

impl Database {
    pub async fn open(environment: &Environment) -> Result<Self, SetupError> {
        if let Some(options) = environment.database_url.clone() {
            try_connecting(&options).await?;
            return Ok(Self {
                options,
                private: None,
                leaves_copy: false,
            });
        }
        let private = PrivatePostgres::start(&environment.data_dir).await?;
        Ok(Self {
            options: private.options(),
            private: Some(private),
            leaves_copy: environment.makes_backups,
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
        match self.private {
            Some(private) if self.leaves_copy => private.stop_with_copy().await,
            Some(private) => private.stop().await,
            None => {}
        }
    }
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
