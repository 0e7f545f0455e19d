//! Starting, adopting and stopping the server's processes, on Linux and macOS.

mod account;
mod initdb;

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::postgres::PgConnectOptions;

use self::{account::Account, initdb::ClusterPath};
use super::error::At;
use super::folder::{Folder, LockFile, PID_FILE};
use super::{PrivateError, Programs, Result, SETTINGS, cluster};

/// Only part of the socket's name: nothing listens on the network.
const PORT: u16 = 5432;
const SOCKET: &str = ".s.PGSQL.5432";
const SOCKET_LOCK: &str = ".s.PGSQL.5432.lock";
/// The longest path of a socket that every Unix accepts.
const SOCKET_PATH_LIMIT: usize = 103;

const LISTENING: [&str; 4] = [
    "listen_addresses=",
    "port=5432",
    "unix_socket_directories=.",
    "unix_socket_permissions=0700",
];

pub(super) struct Server {
    pub folder: Folder,
    pub programs: Programs,
    /// The cluster, by a path that fits in a socket's address.
    socket_dir: PathBuf,
    account: Account,
    extra_settings: Vec<String>,
    _keeps_socket_dir_open: File,
}

impl Server {
    /// How `postgres` would be run for this folder's cluster.
    pub fn command(folder: &Folder, programs: &Programs) -> Result<std::process::Command> {
        Ok(Account::for_cluster(&folder.cluster())?.command(&programs.path("postgres")))
    }

    pub fn create_cluster(folder: &Folder, programs: &Programs, _: &LockFile) -> Result<()> {
        let account = Account::for_cluster(&folder.cluster())?;
        // The initdb of a bot that was killed may still be at work.
        let claim = folder.wait_for(|| folder.claim_server())?;
        initdb::create(folder, programs, account, &claim)
    }

    /// For a cluster that is there. It starts nothing.
    pub fn new(folder: Folder, programs: Programs, extra_settings: Vec<String>) -> Result<Self> {
        let path = folder.cluster();
        let account = Account::for_cluster(&path)?;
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
    pub fn ensure_running(&self, _: &LockFile) -> Result<()> {
        self.folder.wait_for(|| {
            if self.is_ready() {
                return Ok(Some(()));
            }
            let claim = self.folder.claim_server()?;
            claim.map(|claim| self.launch(claim)).transpose()
        })
    }

    /// Ends open transactions, writes everything out and waits for the last process to go.
    pub fn shut_down(&self, _: &LockFile) -> Result<()> {
        // Only while it listens is the recorded pid known to be the server's.
        if let Some(pid) = self.folder.pid().filter(|_| self.is_listening()) {
            kill(Pid::from_raw(pid), Signal::SIGINT).at(&self.folder.cluster())?;
        }
        self.folder
            .wait_for(|| self.folder.claim_server())
            .map(drop)
    }

    pub fn options(&self) -> PgConnectOptions {
        let options = PgConnectOptions::new_without_pgpass();
        options.socket(&self.socket_dir).port(PORT)
    }

    pub fn has_stopped(&self) -> bool {
        !matches!(self.folder.claim_server(), Ok(None)) && !self.is_listening()
    }

    fn is_listening(&self) -> bool {
        UnixStream::connect(self.socket_dir.join(SOCKET)).is_ok()
    }

    fn is_ready(&self) -> bool {
        self.folder
            .recorded(7)
            .is_some_and(|status| status == "ready")
            && self.is_listening()
    }

    fn launch(&self, claim: File) -> Result<()> {
        let cluster = self.folder.cluster();
        // Postgres would refuse to start if the old pid were now a zombie's or another program's.
        if self
            .folder
            .pid()
            .is_none_or(|pid| works_elsewhere(pid, &cluster))
        {
            for stale in [PID_FILE, SOCKET_LOCK] {
                let _ = fs::remove_file(cluster.join(stale));
            }
        }
        for made in cluster::restore_empty_folders(&cluster)? {
            self.account.take(&made).at(&made)?;
        }
        let opened = ClusterPath::open(&cluster, self.account).at(&cluster)?;
        let (log, start) = self.folder.log()?;
        let program = self.programs.path("postgres");
        let extra = self.extra_settings.iter().map(String::as_str);
        let settings = SETTINGS.into_iter().chain(LISTENING).chain(extra);
        let mut child = (self.account.command(&program))
            .arg("-D")
            .arg(&opened.path)
            .args(settings.flat_map(|setting| ["-c", setting]))
            .stdin(Stdio::null())
            .stdout(claim)
            .stderr(log)
            .spawn()
            .at(&program)?;
        drop(opened);
        let started = self
            .folder
            .wait_for(|| match child.try_wait().at(&program)? {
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
