//! A Postgres of our own in the data folder, and Postgres's programs.

mod builds;
mod cluster;
mod error;
mod fetch;
mod folder;
mod programs;
mod replace;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod server;
mod shared;
mod upgrade;

use std::path::PathBuf;

pub use builds::Build;
pub use error::PrivateError;
pub use programs::Programs;
pub(super) use programs::install_command;
pub use shared::PrivatePostgres;

use super::blocking;

type Result<T, E = PrivateError> = std::result::Result<T, E>;

/// The name of both the role and the database.
const NAME: &str = "handfoot";

/// Given on the command line, where no file can overrule them.
const SETTINGS: [&str; 8] = [
    "fsync=on",
    "synchronous_commit=on",
    "full_page_writes=on",
    // Each one writes to a dozen files, however little has changed.
    "checkpoint_timeout=1h",
    "logging_collector=off",
    "log_checkpoints=off",
    // An error's detail and statement can quote a row, with its seeds and hands.
    "log_error_verbosity=terse",
    "log_min_error_statement=panic",
];

/// This user's data folder, where `HANDFOOT_DATA_DIR` names no other.
pub fn default_data_dir() -> PathBuf {
    directories::ProjectDirs::from("", "", "handfoot").map_or_else(
        || "handfoot-data".into(),
        |dirs| dirs.data_local_dir().to_owned(),
    )
}
