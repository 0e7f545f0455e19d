//! The private Postgres needs Unix sockets and inherited file locks.

use std::path::Path;

use sqlx::postgres::PgConnectOptions;

use super::PrivateError;

/// Never starts on this system.
pub enum PrivatePostgres {}

impl PrivatePostgres {
    pub fn exists(_data_dir: &Path) -> bool {
        false
    }

    pub async fn start(_data_dir: &Path) -> Result<Self, PrivateError> {
        Err(PrivateError::Unsupported("on this system"))
    }

    pub fn options(&self) -> PgConnectOptions {
        match *self {}
    }

    pub async fn stop(self) {}
}
