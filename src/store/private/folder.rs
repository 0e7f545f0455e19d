//! The `postgres` folder inside the data folder, and the locks in it.
//!
//! The system drops a lock when its holder dies, so none outlives a `kill -9`.

use std::fs::{self, DirBuilder, File, Permissions, TryLockError};
use std::io::{Read, Seek, SeekFrom};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use super::error::At;
use super::{PrivateError, Result};

const LOG_LIMIT: u64 = 1 << 20;
/// What marks the line of a log that says why a program gave up.
const GRAVE: [&str; 3] = ["FATAL:", "PANIC:", "error:"];

#[derive(Clone)]
pub(super) struct Folder(PathBuf);

/// Held while a process makes, starts or stops the server.
pub(super) struct Turn(File);

impl Drop for Turn {
    fn drop(&mut self) {
        // Closing is not enough while another thread is between fork and exec.
        let _ = self.0.unlock();
    }
}

impl Folder {
    pub fn of(data_dir: &Path) -> Self {
        let path = data_dir.join("postgres");
        Self(std::path::absolute(&path).unwrap_or(path))
    }

    /// This folder's mode is what keeps other users from the files and the socket.
    pub fn create(&self) -> Result<()> {
        let path = &self.0;
        let mut builder = DirBuilder::new();
        builder.recursive(true).mode(0o700).create(path).at(path)?;
        fs::set_permissions(path, Permissions::from_mode(0o700)).at(path)
    }

    /// Postgres's own data directory.
    pub fn cluster(&self) -> PathBuf {
        self.0.join("data")
    }

    /// Where a cluster is made, so that a half-made one is never taken for real.
    pub fn unfinished(&self) -> PathBuf {
        self.0.join("unfinished")
    }

    pub fn finish(&self) -> Result<()> {
        fs::rename(self.unfinished(), self.cluster()).at(&self.0)?;
        for folder in self.0.ancestors().take(2) {
            File::open(folder).at(folder)?.sync_all().at(folder)?;
        }
        Ok(())
    }

    pub fn take_turn(&self) -> Result<Turn> {
        let file = self.open("turn.lock")?;
        file.lock().at(&self.0)?;
        Ok(Turn(file))
    }

    /// Counts the caller among the server's users for as long as the file is open.
    pub fn join_users(&self) -> Result<File> {
        let file = self.open("users.lock")?;
        file.lock_shared().at(&self.0)?;
        Ok(file)
    }

    /// The lock that every process of the server inherits, or `None` while any of them lives.
    pub fn claim_server(&self) -> Result<Option<File>> {
        let file = self.open("server.lock")?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error).at(&self.0),
        }
    }

    pub fn log_path(&self) -> PathBuf {
        self.0.join("server.log")
    }

    /// Opens the log for a program to write to, and tells where its words will begin.
    pub fn log(&self) -> Result<(File, u64)> {
        let log = self.open("server.log")?;
        let length = log.metadata().at(&self.0)?.len();
        if length < LOG_LIMIT {
            return Ok((log, length));
        }
        log.set_len(0).at(&self.0)?;
        Ok((log, 0))
    }

    /// A failure, in the words that were logged since `start`.
    pub fn failure(&self, start: u64) -> PrivateError {
        let mut bytes = Vec::new();
        let _ = File::open(self.log_path()).and_then(|mut log| {
            log.seek(SeekFrom::Start(start))?;
            log.read_to_end(&mut bytes)
        });
        let text = String::from_utf8_lossy(&bytes);
        if let Some(error) = PrivateError::missing_library(&text) {
            return error;
        }
        let grave = |line: &&str| GRAVE.iter().any(|mark| line.contains(mark));
        let said = text.lines().find(grave).or(text.lines().next());
        PrivateError::DidNotStart {
            said: said.unwrap_or("it gave no reason").to_owned(),
            log: self.log_path(),
        }
    }

    fn open(&self, name: &str) -> Result<File> {
        let path = self.0.join(name);
        let mut options = File::options();
        options.create(true).read(true).append(true).mode(0o600);
        options.open(&path).at(&path)
    }
}
