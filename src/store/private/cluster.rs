//! Postgres's data directory, as it lies on the disk.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::error::At;
use super::programs::leading_number;
use super::{PrivateError, Result};

/// Postgres refuses to start without these, and many ways of copying a folder drop an empty one.
const OFTEN_EMPTY: &str = "pg_commit_ts pg_dynshmem pg_logical pg_logical/mappings \
    pg_logical/snapshots pg_notify pg_replslot pg_serial pg_snapshots pg_stat pg_stat_tmp \
    pg_subtrans pg_tblspc pg_twophase pg_wal/archive_status";

/// The major version that made the cluster, or `None` if there is none yet.
pub(super) fn saved_version(cluster: &Path) -> Result<Option<u32>> {
    let unreadable = |cause: String| PrivateError::Unreadable {
        folder: cluster.to_owned(),
        cause: format!("PG_VERSION: {cause}"),
    };
    match fs::symlink_metadata(cluster) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        other => other.at(cluster)?,
    };
    let text = fs::read_to_string(cluster.join("PG_VERSION"));
    let text = text.map_err(|error| unreadable(error.to_string()))?;
    let major = leading_number(&text).ok_or_else(|| unreadable("not a version".into()))?;
    Ok(Some(major))
}

/// The file that changes with every start and stop of a server.
pub(super) fn control_file(cluster: &Path) -> PathBuf {
    cluster.join("global/pg_control")
}

/// Makes the empty folders that a copy has lost, and returns them.
pub(super) fn restore_empty_folders(cluster: &Path) -> Result<Vec<PathBuf>> {
    let mut lost = Vec::from_iter(OFTEN_EMPTY.split(' ').map(|name| cluster.join(name)));
    lost.retain(|folder| !folder.exists() && control_file(cluster).exists());
    for folder in &lost {
        fs::create_dir(folder).at(folder)?;
    }
    Ok(lost)
}
