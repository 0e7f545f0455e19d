//! Why the private Postgres could not be had.

use std::io;
use std::path::{Path, PathBuf};

use super::programs::{NO_RUNTIME, install_command};
use crate::store::backup::BackupError;

#[derive(Debug, thiserror::Error)]
pub enum PrivateError {
    #[error(
        "Postgres is not installed, and fetching it failed ({cause}). Install it with `{}`, \
         or set DATABASE_URL to a Postgres server.",
        install_command()
    )]
    NotInstalled { cause: String },
    #[error(
        "Postgres's programs need the library {0}, which this machine lacks. Install the package \
         that has that file, or this system's own Postgres with `{install}`, or set DATABASE_URL \
         to a Postgres server.",
        install = install_command()
    )]
    MissingLibrary(String),
    #[error(
        "Postgres needs Microsoft's Visual C++ runtime, which this machine lacks. Install it from \
         https://aka.ms/vs/17/release/vc_redist.x64.exe and start again."
    )]
    MissingRuntime,
    #[error(
        "The games in {} were saved by Postgres {saved}, which this machine no longer has, and \
         fetching it failed ({cause}). Nothing was changed. Install Postgres {saved} and start \
         again, or go back to the last backup with `handfoot restore --latest`.",
        folder.display(),
    )]
    OtherVersion {
        folder: PathBuf,
        saved: u32,
        cause: String,
    },
    #[error("The bot is running, so nothing was changed. Stop it, and try again.")]
    InUse,
    #[error(transparent)]
    Backup(#[from] BackupError),
    #[error(
        "{} cannot be opened as a Postgres data folder ({cause}). Nothing was changed. Put a good \
         copy in its place, or go back to the last backup with `handfoot restore --latest`.",
        folder.display()
    )]
    Unreadable { folder: PathBuf, cause: String },
    #[error("The private Postgres did not start: {said}\nIts log is {}.", log.display())]
    DidNotStart { said: String, log: PathBuf },
    #[error(
        "The private Postgres is still starting or stopping. Try again in a minute. \
         Its log is {}.",
        log.display()
    )]
    Busy { log: PathBuf },
    #[error("The private Postgres cannot run {0}. Set DATABASE_URL to a Postgres server.")]
    Unsupported(&'static str),
    #[error(
        "Cannot use {}: {cause}. HANDFOOT_DATA_DIR names the data folder.",
        path.display()
    )]
    File { path: PathBuf, cause: io::Error },
}

impl PrivateError {
    /// If a program's complaint is that of the system's loader: Windows's, glibc's, musl's or macOS's.
    pub(super) fn missing_library(said: &str) -> Option<Self> {
        if said == NO_RUNTIME {
            return Some(Self::MissingRuntime);
        }
        let marks = [
            "error while loading shared libraries: ",
            "Error loading shared library ",
            "Library not loaded: ",
        ];
        let (_, rest) = marks.iter().find_map(|mark| said.split_once(mark))?;
        let library = rest.split([':', '\n']).next()?;
        Some(Self::MissingLibrary(library.trim().to_owned()))
    }
}

/// Names the path in a file error.
pub(super) trait At<T> {
    fn at(self, path: &Path) -> Result<T, PrivateError>;
}

impl<T, E: Into<io::Error>> At<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T, PrivateError> {
        self.map_err(|cause| PrivateError::File {
            path: path.to_owned(),
            cause: cause.into(),
        })
    }
}
