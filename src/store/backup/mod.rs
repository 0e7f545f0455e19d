//! Backup and restore, for any server and with none of Postgres's programs.

mod archive;
mod automatic;
mod error;
mod pg_dump;
mod restore;
mod save;

use std::{fs::File, io::Read, path::Path};

pub use self::{
    archive::{Archive, Manifest, Reason},
    automatic::{Backups, Listed},
    error::BackupError,
    restore::{Arrival, is_in_use},
    save::save,
};
use self::{
    error::{not_a_backup, trouble_with},
    pg_dump::Dump,
};
use super::{blocking, restored::life_in};

type Result<T, E = BackupError> = std::result::Result<T, E>;

/// A file that has been found to be a backup.
pub enum Backup {
    Archive(Archive),
    Dump(Dump),
}

impl Backup {
    /// Reads it through. Older files need a `pg_restore`, which may be in `data_dir`.
    pub async fn open(file: &Path, data_dir: &Path) -> Result<Backup> {
        let file = file.to_owned();
        let data_dir = data_dir.to_owned();
        blocking(move || {
            let mut start = Vec::new();
            (File::open(&file).and_then(|it| it.take(8).read_to_end(&mut start)))
                .map_err(trouble_with(&file))?;
            if start.starts_with(pg_dump::MAGIC) {
                Dump::open(&file, &data_dir).map(Backup::Dump)
            } else if start.starts_with(archive::MAGIC) {
                Archive::open(&file)?.check().map(Backup::Archive)
            } else {
                Err(not_a_backup(&file, "it does not begin like one"))
            }
        })
        .await
    }

    fn life(&self) -> Option<&str> {
        match self {
            Backup::Archive(archive) => archive.manifest.life.as_deref(),
            Backup::Dump(dump) => dump.comment.as_deref().map(life_in),
        }
    }
}

/// Saves to a file that someone has named. The only file that it replaces is an earlier backup
/// from the same life of the database, since any other may hold something that the new one lacks.
pub async fn save_as(
    database: &sqlx::postgres::PgConnectOptions,
    file: &Path,
    data_dir: &Path,
) -> Result<()> {
    if file
        .metadata()
        .is_ok_and(|it| !it.is_file() || it.len() > 0)
    {
        let earlier = Backup::open(file, data_dir).await;
        let earlier = earlier.map_err(|_| BackupError::WouldReplace(file.to_owned()))?;
        let present = save::Summary::of(database).await?;
        if !present.is_same_life(earlier.life()) {
            return Err(BackupError::OtherBackup(file.to_owned()));
        }
    }
    save(database, file, Reason::Asked, jiff::Timestamp::now()).await
}
