//! One process's share in the private Postgres. The first in starts it; the last out stops it.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgSslMode};

use super::account::Account;
use super::folder::Folder;
use super::programs::version_of;
use super::server::{PORT, Server};
use super::{NAME, PrivateError, Programs, Result, blocking, cluster, fetch};

const WATCH_EVERY: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// A running private Postgres, which is started again if it dies. Dropping this blocks to stop it.
pub struct PrivatePostgres {
    server: Arc<Server>,
    membership: File,
    watcher: Option<(Sender<()>, JoinHandle<()>)>,
}

impl PrivatePostgres {
    /// Whether `data_dir` holds a private Postgres, running or not.
    pub fn exists(data_dir: &Path) -> bool {
        Folder::of(data_dir).cluster().try_exists().unwrap_or(true)
    }

    pub async fn start(data_dir: &Path) -> Result<Self> {
        Self::start_with(data_dir, &[]).await
    }

    /// As [`Self::start`], with server settings such as `max_connections=300`.
    pub async fn start_with(data_dir: &Path, settings: &[&str]) -> Result<Self> {
        let folder = Folder::of(data_dir);
        let saved = cluster::saved_version(&folder.cluster())?;
        let account = Account::for_cluster(&folder.cluster())?;
        let owned_dir = data_dir.to_owned();
        let (usable, broken) = blocking(move || installed(&owned_dir, account)).await;
        let programs = match usable.first() {
            Some(first) => choose(&usable, saved.unwrap_or(first.major()), &folder),
            None => Programs::fetch(&fetch::shelf(data_dir), saved).await,
        };
        // Programs that lack only a library are the nearest to working.
        let programs = programs.map_err(|error| broken.unwrap_or(error))?;
        let settings = settings.iter().map(ToString::to_string).collect();
        blocking(move || {
            folder.create()?;
            let turn = folder.take_turn()?;
            let server = Arc::new(Server::prepare(folder, programs, account, settings, &turn)?);
            server.ensure_running(&turn)?;
            let membership = server.folder.join_users()?;
            let (leave, left) = mpsc::channel();
            let watched = Arc::clone(&server);
            let watcher = Some((leave, thread::spawn(move || watch(&watched, &left))));
            Ok(Self {
                server,
                membership,
                watcher,
            })
        })
        .await
    }

    /// How to reach the bot's database. Good for as long as `self` lives.
    pub fn options(&self) -> PgConnectOptions {
        PgConnectOptions::new_without_pgpass()
            .socket(&self.server.socket_dir)
            .port(PORT)
            .ssl_mode(PgSslMode::Disable)
            .username(NAME)
            .database(NAME)
    }

    pub fn programs(&self) -> &Programs {
        &self.server.programs
    }

    /// The server's main process.
    pub fn pid(&self) -> Option<i32> {
        self.server.pid()
    }

    /// Stops the server, unless another process is using it.
    pub async fn stop(self) {
        blocking(move || drop(self)).await;
    }

    fn leave(&mut self) -> Result<()> {
        if let Some((leave, watcher)) = self.watcher.take() {
            drop(leave);
            let _ = watcher.join();
        }
        let turn = self.server.folder.take_turn()?;
        let _ = self.membership.unlock();
        if self.membership.try_lock().is_err() {
            return Ok(());
        }
        let stopped = self.server.shut_down(&turn);
        let _ = self.membership.unlock();
        stopped
    }
}

impl Drop for PrivatePostgres {
    fn drop(&mut self) {
        if let Err(error) = self.leave() {
            tracing::warn!("The private Postgres was left running: {error}");
        }
    }
}

/// The versions that `account` can run, and the library that another lacks, if one does.
fn installed(data_dir: &Path, account: Account) -> (Vec<Programs>, Option<PrivateError>) {
    let runs = |programs: Programs| {
        version_of(account.command(&programs.path("postgres"))).map(|_| programs)
    };
    let (mut usable, mut broken) = (Vec::new(), None);
    for found in Programs::search("initdb", data_dir) {
        match found.and_then(runs) {
            Ok(programs) => usable.push(programs),
            Err(said) => broken = broken.or(PrivateError::missing_library(&said)),
        }
    }
    (usable, broken)
}

/// Of at least one version, the one that can open a cluster of version `saved`.
fn choose(usable: &[Programs], saved: u32, folder: &Folder) -> Result<Programs> {
    let same = usable.iter().find(|programs| programs.major() == saved);
    same.cloned().ok_or(PrivateError::OtherVersion {
        folder: folder.cluster(),
        saved,
        installed: usable[0].major(),
    })
}

/// Starts the server again whenever it has died, until `left` is closed.
fn watch(server: &Server, left: &Receiver<()>) {
    let mut pause = WATCH_EVERY;
    while left.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        if matches!(server.folder.claim_server(), Ok(None)) || server.is_listening() {
            pause = WATCH_EVERY;
            continue;
        }
        tracing::warn!("The private Postgres has stopped; starting it again");
        let turn = server.folder.take_turn();
        if let Err(error) = turn.and_then(|turn| server.ensure_running(&turn)) {
            tracing::error!("{error}");
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }
}
