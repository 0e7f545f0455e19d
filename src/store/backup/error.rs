//! Why a backup could not be made or restored.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::store::{StoreError, private::install_command};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("Cannot use {}: {cause}.", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("The disk that holds {} has no room for a backup. Delete something from it.", .0.display())]
    NoRoom(PathBuf),
    #[error(
        "The second place for backups, {}, is not there. If it is on another disk, plug that in.",
        .0.display()
    )]
    NoSecondPlace(PathBuf),
    #[error(
        "{} is not a backup that can be read here, so it was not replaced. Choose another name.",
        .0.display()
    )]
    WouldReplace(PathBuf),
    #[error(
        "{} is not a backup of this database as it is now, so it was kept and nothing was saved. It is \
         from another database, or from before this one was restored or started afresh. If games are \
         missing, `handfoot restore` brings them back from it. Otherwise choose another name.",
        .0.display()
    )]
    OtherBackup(PathBuf),
    #[error("{} is not a whole backup made by `handfoot backup`: {cause}. Nothing was changed.", path.display())]
    NotABackup { path: PathBuf, cause: String },
    #[error(
        "{} was made by a newer release of handfoot, so nothing was changed. Restore it with that release.",
        .0.display()
    )]
    Newer(PathBuf),
    #[error(
        "The bot has never used this database, so there is nothing to back up. \
         Check DATABASE_URL and HANDFOOT_DATA_DIR."
    )]
    NothingToSave,
    #[error(
        "This database already has games, so nothing was restored. To put them aside and restore \
         all the same, add --set-aside."
    )]
    HasGames,
    #[error(
        "This database has a table, {0}, that is not this release's, so nothing was restored. \
         Point DATABASE_URL at an empty database, or HANDFOOT_DATA_DIR at a new folder."
    )]
    OtherTable(String),
    #[error(
        "{} was made by pg_dump, or by handfoot 0.2.0 or earlier, and reading it needs Postgres's \
         pg_restore. Install Postgres with `{}`, and try again.",
        .0.display(),
        install_command()
    )]
    NoPgRestore(PathBuf),
    #[error("{program} failed, and nothing was changed: {said}")]
    Failed { program: &'static str, said: String },
    #[error("The database failed: {0}.")]
    Database(#[from] StoreError),
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        BackupError::Database(error.into())
    }
}

pub(super) fn trouble_with<E: Into<io::Error>>(file: &Path) -> impl Fn(E) -> BackupError + Copy {
    |cause| BackupError::File {
        path: file.to_owned(),
        cause: cause.into(),
    }
}

pub(super) fn not_a_backup(file: &Path, cause: impl ToString) -> BackupError {
    BackupError::NotABackup {
        path: file.to_owned(),
        cause: cause.to_string(),
    }
}
