//! Why the bot could not be set up. No message holds a variable's value.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use crate::store::backup::BackupError;
use crate::store::private::PrivateError;

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("Cannot read {}: {cause}.", path.display())]
    EnvFile { path: PathBuf, cause: io::Error },
    #[error("Cannot write {}: {cause}. HANDFOOT_DATA_DIR names the data folder.", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("Line {line} of {}: write it as NAME=value, closing any quotation marks, or start it with # to make it a comment.", path.display())]
    EnvLine { path: PathBuf, line: usize },
    #[error("{name}: {problem}.")]
    Variable { name: &'static str, problem: String },
    #[error(
        "Cannot use the database at {place}: {cause}. Check DATABASE_URL, and that the server is running."
    )]
    Unreachable { place: String, cause: String },
    #[error(transparent)]
    Private(#[from] PrivateError),
    #[error(transparent)]
    Backup(#[from] BackupError),
    #[error("The bot at {address} is not healthy: {cause}")]
    Unhealthy { address: SocketAddr, cause: String },
}

impl SetupError {
    /// 1 for wrong input, 2 for a wrong set-up.
    pub fn exit_code(&self) -> u8 {
        use BackupError::*;
        match self {
            Self::Backup(error) | Self::Private(PrivateError::Backup(error)) => match error {
                NothingToSave | NoPgRestore(_) | Failed { .. } | Database(_) => 2,
                _ => 1,
            },
            // Docker's health checks know only 0 and 1.
            Self::Unhealthy { .. } => 1,
            _ => 2,
        }
    }
}
