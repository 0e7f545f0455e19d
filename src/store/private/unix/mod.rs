//! Starting, adopting and stopping the server's processes.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::account::Account;
use super::cluster::{self, Door};
use super::error::At;
use super::folder::{Folder, Turn};
use super::{PrivateError, Programs, Result};

/// Only part of the socket's name: nothing listens on the network.
pub(super) const PORT: u16 = 5432;
const SOCKET: &str = ".s.PGSQL.5432";
const SOCKET_LOCK: &str = ".s.PGSQL.5432.lock";
const PID_FILE: &str = "postmaster.pid";
/// The longest path of a socket that every Unix accepts.
const SOCKET_PATH_LIMIT: usize = 103;

/// Long enough for recovery after a crash on a slow disk.
const PATIENCE: Duration = Duration::from_secs(120);
const PAUSE: Duration = Duration::from_millis(20);

/// Given on the command line, where no file can overrule them.
const SETTINGS: [&str; 11] = [
    "fsync=on",
    "synchronous_commit=on",
    "full_page_writes=on",
    "listen_addresses=",
    "port=5432",
    "unix_socket_directories=.",
    "unix_socket_permissions=0700",
    "logging_collector=off",
    "log_checkpoints=off",
    // An error's detail and statement can quote a row, with its seeds and hands.
    "log_error_verbosity=terse",
    "log_min_error_statement=panic",
];

pub(super) struct Server {
    pub folder: Folder,
    pub programs: Programs,
    /// The cluster, by a path that fits in a socket's address.
    pub socket_dir: PathBuf,
    account: Account,
    extra_settings: Vec<String>,
    _keeps_socket_dir_open: File,
}

impl Server {
    /// Makes the cluster if there is none. Starts nothing.
    pub fn prepare(
        folder: Folder,
        programs: Programs,
        account: Account,
        extra_settings: Vec<String>,
        _: &Turn,
    ) -> Result<Self> {
        let path = folder.cluster();
        if cluster::saved_version(&path)?.is_none() {
            // The initdb of a bot that was killed may still be at work.
            let claim = wait_for(&folder, || folder.claim_server())?;
            cluster::create(&folder, &programs, account, &claim)?;
        }
        let open = File::open(&path).at(&path)?;
        // Postgres's clients read a comma as a list of hosts.
        let fits = |text: &str| text.len() <= SOCKET_PATH_LIMIT && !text.contains(',');
        let socket_dir = if path.join(SOCKET).to_str().is_some_and(fits) {
            path
        } else if cfg!(target_os = "linux") {
            format!("/proc/{}/fd/{}", std::process::id(), open.as_raw_fd()).into()
        } else {
            return Err(PrivateError::Unsupported(
                "in a data folder whose path has a comma or over 75 characters",
            ));
        };
        Ok(Self {
            folder,
            programs,
            socket_dir,
            account,
            extra_settings,
            _keeps_socket_dir_open: open,
        })
    }

    /// Adopts a server that is running, or else starts one.
    pub fn ensure_running(&self, _: &Turn) -> Result<()> {
        wait_for(&self.folder, || {
            if self.is_ready() {
                return Ok(Some(()));
            }
            let claim = self.folder.claim_server()?;
            claim.map(|claim| self.launch(claim)).transpose()
        })
    }

    /// Ends open transactions, writes everything out and waits for the last process to go.
    pub fn shut_down(&self, _: &Turn) -> Result<()> {
        // Only while it listens is the recorded pid known to be the server's.
        if let Some(pid) = self.pid().filter(|_| self.is_listening()) {
            kill(Pid::from_raw(pid), Signal::SIGINT).at(&self.folder.cluster())?;
        }
        wait_for(&self.folder, || self.folder.claim_server()).map(drop)
    }

    pub fn pid(&self) -> Option<i32> {
        self.recorded(0)?.parse().ok().filter(|pid| *pid > 0)
    }

    pub fn is_listening(&self) -> bool {
        UnixStream::connect(self.socket_dir.join(SOCKET)).is_ok()
    }

    fn is_ready(&self) -> bool {
        self.recorded(7).is_some_and(|status| status == "ready") && self.is_listening()
    }

    fn recorded(&self, line: usize) -> Option<String> {
        let text = fs::read_to_string(self.folder.cluster().join(PID_FILE)).ok()?;
        Some(text.lines().nth(line)?.trim().to_owned())
    }

    fn launch(&self, claim: File) -> Result<()> {
        let cluster = self.folder.cluster();
        // Postgres would refuse to start if the old pid were now a zombie's or another program's.
        if self.pid().is_none_or(|pid| works_elsewhere(pid, &cluster)) {
            for stale in [PID_FILE, SOCKET_LOCK] {
                let _ = fs::remove_file(cluster.join(stale));
            }
        }
        let door = Door::open(&cluster, self.account).at(&cluster)?;
        let (log, start) = self.folder.log()?;
        let program = self.programs.path("postgres");
        let extra = self.extra_settings.iter().map(String::as_str);
        let settings = SETTINGS.into_iter().chain(extra);
        let mut child = (self.account.command(&program))
            .arg("-D")
            .arg(&door.path)
            .args(settings.flat_map(|setting| ["-c", setting]))
            .stdin(Stdio::null())
            .stdout(claim)
            .stderr(log)
            .spawn()
            .at(&program)?;
        drop(door);
        let started = wait_for(&self.folder, || match child.try_wait().at(&program)? {
            Some(_) => Err(self.folder.failure(start)),
            None => Ok(self.is_ready().then_some(())),
        });
        thread::spawn(move || child.wait());
        started
    }
}

/// Whether `pid` is surely not a server that someone started on this cluster by hand.
fn works_elsewhere(pid: i32, cluster: &Path) -> bool {
    let identity = |path: &Path| fs::metadata(path).map(|found| (found.dev(), found.ino()));
    cfg!(target_os = "linux")
        && match identity(Path::new(&format!("/proc/{pid}/cwd"))) {
            Ok(working_in) => identity(cluster).is_ok_and(|cluster| cluster != working_in),
            Err(error) => error.kind() == ErrorKind::NotFound,
        }
}

fn wait_for<T>(folder: &Folder, mut attempt: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(done) = attempt()? {
            return Ok(done);
        }
        thread::sleep(PAUSE);
    }
    Err(PrivateError::Busy {
        log: folder.log_path(),
    })
}
