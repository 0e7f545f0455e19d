//! Files and folders that only their owner can read, since they hold hands or the token.

use std::{
    fs::DirBuilder,
    io::{self, Write},
    path::Path,
};

use tempfile::NamedTempFile;

/// How the name of a file that is still being written begins.
const PARTIAL: &str = ".handfoot-partial-";

/// Makes a folder and any that are missing above it. One that is there is left as it is.
pub fn create_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)?;
    #[cfg(windows)]
    restrict(path, "(OI)(CI)F");
    Ok(())
}

/// A new file in the same folder as `path`, which is deleted unless it is given to [`finish`].
pub fn begin(path: &Path) -> io::Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    let file = tempfile::Builder::new()
        .prefix(PARTIAL)
        .tempfile_in(folder)?;
    #[cfg(windows)]
    restrict(file.path(), "F");
    Ok(file)
}

pub fn is_partial(path: &Path) -> bool {
    (path.file_name()).is_some_and(|name| name.to_string_lossy().starts_with(PARTIAL))
}

pub fn finish(file: NamedTempFile, path: &Path) -> io::Result<()> {
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// The file is either wholly replaced or left as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = begin(path)?;
    file.write_all(bytes)?;
    finish(file, path)
}

/// Leaves access to this user, the system and administrators. A FAT disk has no such thing to set.
#[cfg(windows)]
fn restrict(path: &Path, rights: &str) {
    // The service runs as the machine's account. What it makes inherits the data folder's access.
    let Some(user) = (std::env::var("USERNAME").ok()).filter(|name| !name.ends_with('$')) else {
        return;
    };
    let grants = [&user, "*S-1-5-18", "*S-1-5-32-544"].map(|who| format!("{who}:{rights}"));
    let mut icacls = std::process::Command::new("icacls");
    icacls.arg(path).args(["/inheritance:r", "/grant:r"]);
    _ = icacls.args(grants).output();
}
