//! The variables that `handfoot setup` saves in the data folder, in the form of a `.env`.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::{SetupError, env_file};
use crate::private_files;

pub fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("settings.env")
}

/// Sets these, and keeps the others.
pub fn save(
    data_dir: &Path,
    variables: impl IntoIterator<Item = (&'static str, String)>,
) -> Result<PathBuf, SetupError> {
    let path = path(data_dir);
    let mut all = BTreeMap::from_iter(env_file::read(&path)?);
    all.extend(variables.into_iter().map(|(name, it)| (name.into(), it)));
    let lines = all.iter().map(|(name, it)| format!("{name}='{it}'\n"));
    private_files::create_folder(data_dir)
        .and_then(|()| private_files::write(&path, String::from_iter(lines).as_bytes()))
        .map_err(|cause| SetupError::Unwritable {
            path: path.clone(),
            cause,
        })?;
    Ok(path)
}
