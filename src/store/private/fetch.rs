//! Fetching Postgres's programs, for a machine that has none.

use std::error::Error;
use std::fs;
use std::io::{BufReader, Cursor};
use std::path::{Path, PathBuf};
use std::time::Duration;

use lzma_rust2::XzReader;
use sha2::{Digest, Sha256};
use zip::ZipArchive;

use super::{Build, PrivateError, Programs, Result, blocking};

pub(super) const PREFIX: &str = "postgresql-";
const TIMEOUT: Duration = Duration::from_secs(1200);
const RETRIES: u32 = 3;

type ResponseErrorKind = Box<dyn Error + Send + Sync>;

/// Where fetched versions are kept.
pub(super) fn shelf(data_dir: &Path) -> PathBuf {
    // Root's server runs under another account, which cannot see into root's home.
    #[cfg(unix)]
    if nix::unistd::geteuid().is_root() {
        return PathBuf::from("/var/cache/handfoot");
    }
    let shelf = data_dir.join("programs");
    std::path::absolute(&shelf).unwrap_or(shelf)
}

impl Programs {
    /// Downloads the pinned build of a major version, or of the default one, unless it is there.
    pub async fn fetch(data_dir: &Path, major: Option<u32>) -> Result<Self> {
        let cause = "there is no download of that version for this system".into();
        let build = Build::pinned(major).ok_or(PrivateError::NotInstalled { cause })?;
        Self::fetch_build(&build, &shelf(data_dir)).await
    }

    pub async fn fetch_build(build: &Build, shelf: &Path) -> Result<Self> {
        let folder = shelf.join(format!("{PREFIX}{}", build.version));
        let failed = |cause: String| PrivateError::NotInstalled { cause };
        if !folder.exists() {
            let version = &build.version;
            tracing::info!("Fetching Postgres {version} into {}", folder.display());
            tokio::time::timeout(TIMEOUT, install(build, folder.clone()))
                .await
                .map_err(|_| failed("the download took over 20 minutes".into()))?
                .map_err(|error| failed(error.to_string()))?;
        }
        let programs = Self::probe(folder.join("bin"), "postgres");
        programs.map_err(|said| {
            PrivateError::missing_library(&said).unwrap_or_else(|| {
                let folder = folder.display();
                failed(format!("the programs in {folder} do not run here: {said}"))
            })
        })
    }
}

async fn install(build: &Build, folder: PathBuf) -> Result<(), ResponseErrorKind> {
    let archive = get(&build.url).await?;
    if hex::encode(Sha256::digest(&archive)) != build.sha256 {
        return Err("the download does not match its checksum".into());
    }
    blocking(move || {
        // Unpacked beside the folder and then renamed, so that the folder appears only when whole.
        let partial = folder.with_file_name(format!("partial-{:x}", rand::random::<u64>()));
        let unpacked = unpack(&archive, &partial).and_then(|()| Ok(fs::rename(&partial, &folder)?));
        _ = fs::remove_dir_all(&partial);
        // Another process may have finished first.
        if folder.exists() { Ok(()) } else { unpacked }
    })
    .await
}

/// Tries again after a failure that may pass.
async fn get(url: &str) -> reqwest::Result<Vec<u8>> {
    let client = reqwest::Client::builder().user_agent("handfoot").build()?;
    let is_lasting = |error: &reqwest::Error| {
        (error.status()).is_some_and(|status| status.is_client_error() && status != 429)
    };
    let mut retries = 0;
    loop {
        let body = async { (client.get(url).send().await?.error_for_status()?.bytes()).await };
        match body.await {
            Err(error) if retries < RETRIES && !is_lasting(&error) => {
                tokio::time::sleep(Duration::from_millis(500 << retries)).await;
                retries += 1;
            }
            body => return body.map(Vec::from),
        }
    }
}

/// The download is a ZIP archive around a `.txz` of `bin`, `lib` and `share`.
fn unpack(archive: &[u8], folder: &Path) -> Result<(), ResponseErrorKind> {
    let mut zip = ZipArchive::new(Cursor::new(archive))?;
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        if entry.name_raw().ends_with(b".txz") {
            fs::create_dir_all(folder)?;
            let tar = XzReader::new(BufReader::new(entry), true);
            return Ok(tar::Archive::new(tar).unpack(folder)?);
        }
    }
    Err("the download holds no programs".into())
}
