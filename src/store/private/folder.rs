//! The `postgres` folder inside the data folder, and the locks in it.
//!
//! The system drops a lock when its holder dies, so none outlives a `kill -9`.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::error::At;
use super::{PrivateError, Result};
use crate::private_files;

/// Long enough for recovery after a crash on a slow disk.
const PATIENCE: Duration = Duration::from_secs(120);
const PAUSE: Duration = Duration::from_millis(20);
pub(super) const PID_FILE: &str = "postmaster.pid";
const LOG_LIMIT: u64 = 1 << 20;
/// What marks the line of a log that says why a program gave up.
const GRAVE: [&str; 3] = ["FATAL:", "PANIC:", "error:"];

#[derive(Clone)]
pub(super) struct Folder(PathBuf);

/// Held while a process makes, starts or stops the server.
pub(super) struct LockFile(File);

impl Drop for LockFile {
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
        private_files::create_folder(path).at(path)?;
        #[cfg(unix)]
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700)).at(path)?;
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Where a cluster is filled before it takes the place of this one.
    pub fn staging(&self) -> Folder {
        Folder(self.0.join("new"))
    }

    /// Postgres's own data directory.
    pub fn cluster(&self) -> PathBuf {
        self.0.join("data")
    }

    /// Where a cluster is made, so that a half-made one is never taken for real.
    pub fn unfinished(&self) -> Folder {
        Folder(self.0.join("unfinished"))
    }

    /// Windows refuses while a file inside is open, as one is for a moment after a server has stopped.
    pub fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        let last_try = Instant::now() + PATIENCE / 4;
        self.wait_for(|| match fs::rename(from, to) {
            Err(_) if cfg!(windows) && Instant::now() < last_try => Ok(None),
            renamed => renamed.map(Some).at(from),
        })
    }

    /// Makes a whole cluster the one in use.
    pub fn adopt(&self, cluster: &Path) -> Result<()> {
        self.rename(cluster, &self.cluster())?;
        #[cfg(unix)]
        for folder in self.0.ancestors().take(2) {
            File::open(folder).at(folder)?.sync_all().at(folder)?;
        }
        Ok(())
    }

    /// A line, from 0, of what a server has noted of itself: its pid, its port and its state are 0, 3 and 7.
    pub fn recorded(&self, line: usize) -> Option<String> {
        let text = fs::read(self.cluster().join(PID_FILE)).ok()?;
        Some(
            String::from_utf8_lossy(&text)
                .lines()
                .nth(line)?
                .trim()
                .to_owned(),
        )
    }

    pub fn pid(&self) -> Option<i32> {
        self.recorded(0)?.parse().ok().filter(|pid| *pid > 0)
    }

    pub fn wait_for<T>(&self, mut attempt: impl FnMut() -> Result<Option<T>>) -> Result<T> {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if let Some(done) = attempt()? {
                return Ok(done);
            }
            thread::sleep(PAUSE);
        }
        Err(PrivateError::Busy {
            log: self.log_path(),
        })
    }

    pub fn lock(&self) -> Result<LockFile> {
        let file = self.open("turn.lock")?;
        file.lock().at(&self.0)?;
        Ok(LockFile(file))
    }

    /// Counts the caller among the server's users for as long as the file is open.
    pub fn join_users(&self) -> Result<File> {
        let file = self.open("users.lock")?;
        file.lock_shared().at(&self.0)?;
        Ok(file)
    }

    pub fn has_users(&self, _: &LockFile) -> Result<bool> {
        let file = self.try_lock("users.lock")?;
        Ok(file.inspect(|file| _ = file.unlock()).is_none())
    }

    /// The lock that every process of the server inherits, or `None` while any of them lives.
    #[cfg(unix)]
    pub fn claim_server(&self) -> Result<Option<File>> {
        self.try_lock("server.lock")
    }

    fn try_lock(&self, name: &str) -> Result<Option<File>> {
        let file = self.open(name)?;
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
        self.trim_log();
        let log = self.open("server.log")?;
        let length = log.metadata().at(&self.0)?.len();
        Ok((log, length))
    }

    /// Empties the log once it is long. The server appends, so it goes on from the start.
    pub fn trim_log(&self) {
        if fs::metadata(self.log_path()).is_ok_and(|log| log.len() >= LOG_LIMIT) {
            _ = File::create(self.log_path());
        }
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
        options.create(true).read(true).append(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.open(&path).at(&path)
    }
}
