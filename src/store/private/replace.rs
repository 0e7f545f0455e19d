//! Putting a backup in the place of the cluster, which is kept beside it.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::At;
use super::folder::{Folder, LockFile};
use super::server::Server;
use super::shared::programs_for_new;
use super::{PrivateError, PrivatePostgres, Programs, Result, blocking};
use crate::store::backup::{Arrival, Backup};

/// Where a new cluster is between being filled and being put in place.
pub(super) fn ready(folder: &Folder) -> PathBuf {
    folder.path().join("ready")
}

impl PrivatePostgres {
    /// Whether a process is using the one in `data_dir`.
    pub fn is_in_use(data_dir: &Path) -> bool {
        let folder = Folder::of(data_dir);
        (folder.lock().and_then(|guard| folder.has_users(&guard))).unwrap_or(false)
    }

    /// Returns where the cluster that was there has been moved, whole or damaged as it was.
    pub async fn replace(
        data_dir: &Path,
        backup: Backup,
        arrival: Arrival,
    ) -> Result<Option<PathBuf>> {
        let folder = Folder::of(data_dir);
        let programs = programs_for_new(data_dir).await?;
        let guard = lock(&folder).await?;
        replace(&folder, programs, (backup, arrival), guard).await
    }
}

pub(super) async fn lock(folder: &Folder) -> Result<LockFile> {
    let folder = folder.clone();
    blocking(move || folder.create().and_then(|()| folder.lock())).await
}

/// The old cluster stays in place until the new one holds every game.
pub(super) async fn replace(
    folder: &Folder,
    programs: Programs,
    (backup, arrival): (Backup, Arrival),
    guard: LockFile,
) -> Result<Option<PathBuf>> {
    if folder.has_users(&guard)? {
        return Err(PrivateError::InUse);
    }
    let staging = folder.staging();
    let ready = ready(folder);
    let both = [folder.clone(), staging.clone()];
    let stopper = programs.clone();
    // A process that was killed leaves its server running.
    let _guard = blocking(move || {
        for folder in both.into_iter().filter(|it| it.cluster().is_dir()) {
            Server::new(folder, stopper.clone(), Vec::new())?.shut_down(&guard)?;
        }
        Result::<LockFile>::Ok(guard)
    })
    .await?;
    for leftover in [staging.path(), &ready]
        .into_iter()
        .filter(|it| it.exists())
    {
        fs::remove_dir_all(leftover).at(leftover)?;
    }
    let new = PrivatePostgres::start_in(staging.clone(), programs, &[]).await?;
    let restored = backup.restore(&new.options(), arrival, false).await;
    new.stop().await;
    restored?;
    folder.rename(&staging.cluster(), &ready)?;
    _ = fs::remove_dir_all(staging.path());

    let now = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S%.3f");
    let aside = (folder.cluster().exists()).then(|| folder.path().join(format!("set-aside-{now}")));
    if let Some(aside) = &aside {
        folder.rename(&folder.cluster(), aside)?;
    }
    folder.adopt(&ready)?;
    Ok(aside)
}

/// A crash between the last two renames leaves no cluster in place, and a whole one ready.
pub(super) fn finish_if_interrupted(folder: &Folder) -> Result<()> {
    let ready = ready(folder);
    let is_interrupted = || ready.exists() && !folder.cluster().exists();
    if is_interrupted() {
        let _guard = folder.lock()?;
        if is_interrupted() {
            folder.adopt(&ready)?;
        }
    }
    Ok(())
}
