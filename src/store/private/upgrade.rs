//! Opening the games when the system no longer has the Postgres that saved them.
//!
//! A cluster opens only under its own major version. So a server that stops leaves a copy of the
//! games, which a later version can take in. Failing that, the old version is downloaded.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use sqlx::{Connection, postgres::PgConnectOptions, query_scalar};

use super::folder::Folder;
use super::replace::{lock, replace};
use super::shared::installed;
use super::{PrivateError, Programs, Result, cluster};
use crate::store::{
    backup::{Arrival, Backup, Reason, save},
    schema::connect,
};

const COPY: &str = "at-last-stop";
/// A copy of a larger database would hold up every stop.
const LARGEST_COPIED: i64 = 200 << 20;

/// The programs that open the cluster in `data_dir`, which may have been upgraded for them.
pub(super) async fn programs_for(data_dir: &Path, saved: u32) -> Result<Programs> {
    let (folder, (usable, broken)) = (Folder::of(data_dir), installed(data_dir).await?);
    if let Some(same) = usable.iter().find(|programs| programs.major() == saved) {
        return Ok(same.clone());
    }
    if let Some(programs) = usable.first() {
        match upgrade(&folder, programs, data_dir).await {
            Ok(true) => return Ok(programs.clone()),
            Ok(false) => {}
            Err(error) => tracing::warn!("the games stay with Postgres {saved}: {error}"),
        }
    }
    let fetched = Programs::fetch(data_dir, Some(saved)).await;
    fetched.map_err(|error| match (broken, error) {
        (Some(broken), _) => broken,
        (None, PrivateError::NotInstalled { cause }) => PrivateError::OtherVersion {
            folder: folder.cluster(),
            saved,
            cause,
        },
        (None, error) => error,
    })
}

/// Says whether the cluster is now of this version.
async fn upgrade(folder: &Folder, programs: &Programs, data_dir: &Path) -> Result<bool> {
    // Another process may be in the middle of this, or have just finished.
    let is_done =
        || Result::Ok(cluster::saved_version(&folder.cluster())? == Some(programs.major()));
    let Some(copy) = sealed_name(folder).filter(|copy| copy.exists()) else {
        return is_done();
    };
    let guard = lock(folder).await?;
    if is_done()? {
        return Ok(true);
    }
    let backup = (Backup::open(&copy, data_dir).await?, Arrival::Upgraded);
    if let Some(old) = replace(folder, programs.clone(), backup, guard).await? {
        let major = programs.major();
        let old = old.display();
        tracing::info!("the games have been moved to Postgres {major}, and {old} can be deleted");
    }
    Ok(true)
}

/// Named for the cluster's state, so that it is never used once a server has run there again.
fn sealed_name(folder: &Folder) -> Option<PathBuf> {
    let control = fs::read(cluster::control_file(&folder.cluster())).ok()?;
    let state = hex::encode(&Sha256::digest(control)[..8]);
    Some(folder.path().join(format!("{COPY}-{state}")))
}

/// Only for the last user of a server, just before it stops.
pub(super) async fn save_copy(folder: &Folder, database: &PgConnectOptions) -> Option<PathBuf> {
    let mut db = connect(database).await.ok()?;
    let size = query_scalar!(r#"SELECT pg_database_size(current_database()) AS "size!""#);
    let size = size.fetch_one(&mut db).await;
    _ = db.close().await;
    let copy = (size.ok()? <= LARGEST_COPIED).then(|| folder.path().join(COPY))?;
    let saved = save(database, &copy, Reason::Upgrade, jiff::Timestamp::now()).await;
    saved.ok().map(|()| copy)
}

/// Once the server has stopped.
pub(super) fn seal_copy(folder: &Folder, copy: &Path) {
    _ = sealed_name(folder).map(|name| fs::rename(copy, name));
}

pub(super) fn forget_copies(folder: &Folder) {
    for entry in fs::read_dir(folder.path()).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(COPY) {
            _ = fs::remove_file(entry.path());
        }
    }
}
