//! Backup and restore through Postgres's own programs, for any server.

mod client;
mod restore;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};

use super::programs::install_command;
use super::{Programs, blocking};
use crate::store::restored::Origin;
pub use restore::Backup;

type Result<T, E = BackupError> = std::result::Result<T, E>;

/// How a file in pg_dump's custom format begins.
const MAGIC: &[u8] = b"PGDMP";

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("Cannot use {}: {cause}.", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{} is not a backup, so it was not replaced. Choose another name.", .0.display())]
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
        "The bot has never used this database, so there is nothing to back up. \
         Check DATABASE_URL and HANDFOOT_DATA_DIR."
    )]
    NothingToSave,
    #[error(
        "This database already has games, so nothing was restored. Point DATABASE_URL at an \
         empty database, or HANDFOOT_DATA_DIR at a new folder."
    )]
    HasGames,
    #[error(
        "This database has a table, {0}, that the backup does not, so nothing was restored. \
         Point DATABASE_URL at an empty database, or HANDFOOT_DATA_DIR at a new folder."
    )]
    OtherTable(String),
    #[error(
        "This needs {program} from Postgres {major} or later. Install that version; `{}` \
         installs this system's own.",
        install_command()
    )]
    Missing { program: &'static str, major: u32 },
    #[error("{program} failed, and nothing was changed: {said}")]
    Failed { program: &'static str, said: String },
    #[error("The database failed: {0}")]
    Database(#[from] sqlx::Error),
}

fn failed<E: ToString>(program: &'static str) -> impl Fn(E) -> BackupError {
    move |said| {
        let said = said.to_string();
        BackupError::Failed { program, said }
    }
}

/// Saves one consistent moment of the database. `file` appears only when it is whole.
pub async fn save(database: &PgConnectOptions, data_dir: &Path, file: &Path) -> Result<()> {
    let mut connection = PgConnection::connect_with(database).await?;
    let select = sqlx::query!(
        r#"SELECT current_setting('server_version_num')::int / 10000 AS "major!",
                  to_regclass('tables') IS NOT NULL AS "is_used!""#
    );
    let server = select.fetch_one(&mut connection).await?;
    if !server.is_used {
        return Err(BackupError::NothingToSave);
    }
    let origin = Origin::read(&mut connection).await?;
    connection.close().await?;
    let (database, data_dir, file) = (database.clone(), data_dir.to_owned(), file.to_owned());
    blocking(move || {
        let (program, major) = ("pg_dump", server.major.unsigned_abs());
        // The oldest that will do writes the file that the most versions can read.
        let programs = Programs::with(program, &data_dir)
            .into_iter()
            .filter(|programs| programs.major() >= major)
            .min_by_key(Programs::major)
            .ok_or(BackupError::Missing { program, major })?;
        check_replaceable(&file, &data_dir, origin.life())?;
        write_whole(&file, |out| {
            let mut pg_dump = client::command(&programs.path(program), &database);
            let output = pg_dump.arg("--format=custom").stdout(out).output();
            client::check(output).map(drop).map_err(failed(program))
        })
    })
    .await
}

fn trouble_with(file: &Path) -> impl Fn(io::Error) -> BackupError + Copy {
    |cause| {
        let path = file.to_owned();
        BackupError::File { path, cause }
    }
}

/// Only an earlier backup from the same life of the database holds nothing that a new one lacks.
fn check_replaceable(file: &Path, data_dir: &Path, life: Option<&str>) -> Result<()> {
    let found = match fs::metadata(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        found => found.map_err(trouble_with(file))?,
    };
    if found.is_file() && found.len() == 0 {
        return Ok(());
    } else if !found.is_file() || !has_magic(file).map_err(trouble_with(file))? {
        return Err(BackupError::WouldReplace(file.to_owned()));
    }
    match restore::comment_in(file, &restore::newest_reader(data_dir)?) {
        Ok(Some(comment)) if Some(comment.as_str()) == life => Ok(()),
        _ => Err(BackupError::OtherBackup(file.to_owned())),
    }
}

fn write_whole(file: &Path, write: impl FnOnce(File) -> Result<()>) -> Result<()> {
    let trouble = trouble_with(file);
    let partial = file.with_added_extension(format!("{:08x}.partial", rand::random::<u32>()));
    let mut options = File::options();
    // A backup holds every hand and every deal to come.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true);
    let out = options.open(&partial).map_err(trouble)?;
    let written = (|| {
        write(out.try_clone().map_err(trouble)?)?;
        out.sync_all().map_err(trouble)?;
        fs::rename(&partial, file).map_err(trouble)
    })();
    written.inspect_err(|_| _ = fs::remove_file(&partial))
}

fn has_magic(file: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(file)?
        .take(MAGIC.len() as u64)
        .read_to_end(&mut start)?;
    Ok(start == MAGIC)
}
