//! A Postgres of our own in the data folder, and Postgres's programs.

pub mod backup;
mod error;
mod fetch;
mod programs;

#[cfg(unix)]
mod account;
#[cfg(unix)]
mod cluster;
#[cfg(unix)]
mod folder;
#[cfg(unix)]
mod server;
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod shared;

pub use error::PrivateError;
pub use fetch::Source;
pub use programs::Programs;
pub use shared::PrivatePostgres;

type Result<T, E = PrivateError> = std::result::Result<T, E>;

/// The name of both the role and the database.
#[cfg(unix)]
const NAME: &str = "handfoot";

/// Runs work that waits on files and programs, off the async threads.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await {
        Ok(done) => done,
        Err(error) => std::panic::resume_unwind(error.into_panic()),
    }
}
