//! One process's share in the private Postgres. The first in starts it; the last out stops it.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgSslMode};

use super::folder::{Folder, LockFile};
use super::programs::version_of;
use super::server::Server;
use super::{NAME, PrivateError, Programs, Result, blocking, cluster, replace, upgrade};

const WATCH_EVERY: Duration = Duration::from_secs(2);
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
        let folder = Folder::of(data_dir);
        folder.cluster().try_exists().unwrap_or(true) || replace::ready(&folder).exists()
    }

    pub async fn start(data_dir: &Path) -> Result<Self> {
        Self::start_with(data_dir, &[]).await
    }

    /// As [`Self::start`], with server settings such as `max_connections=300`.
    pub async fn start_with(data_dir: &Path, settings: &[&str]) -> Result<Self> {
        let folder = Folder::of(data_dir);
        replace::finish_if_interrupted(&folder)?;
        let programs = match cluster::saved_version(&folder.cluster())? {
            None => programs_for_new(data_dir).await?,
            Some(saved) => upgrade::programs_for(data_dir, saved).await?,
        };
        Self::start_in(folder, programs, settings).await
    }

    pub(super) async fn start_in(
        folder: Folder,
        programs: Programs,
        settings: &[&str],
    ) -> Result<Self> {
        let settings = settings.iter().map(ToString::to_string).collect();
        blocking(move || {
            folder.create()?;
            let guard = folder.lock()?;
            if cluster::saved_version(&folder.cluster())?.is_none() {
                Server::create_cluster(&folder, &programs, &guard)?;
            }
            let server = Arc::new(Server::new(folder, programs, settings)?);
            server.ensure_running(&guard)?;
            upgrade::forget_copies(&server.folder);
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
        let options = self.server.options().ssl_mode(PgSslMode::Disable);
        options.username(NAME).database(NAME)
    }

    pub fn programs(&self) -> &Programs {
        &self.server.programs
    }

    /// The server's main process.
    pub fn pid(&self) -> Option<i32> {
        self.server.folder.pid()
    }

    /// Stops the server, unless another process is using it.
    pub async fn stop(self) {
        blocking(move || drop(self)).await;
    }

    /// The same, but leaves a copy of the games that any later Postgres can open.
    pub async fn stop_with_copy(mut self) {
        let options = self.options();
        let runtime = tokio::runtime::Handle::current();
        blocking(move || {
            self.leave(|server, guard| {
                let copy = runtime.block_on(upgrade::save_copy(&server.folder, &options));
                server.shut_down(guard)?;
                copy.inspect(|copy| upgrade::seal_copy(&server.folder, copy));
                Ok(())
            })
        })
        .await;
    }

    /// The last process to leave calls `shut_down`.
    fn leave(&mut self, shut_down: impl FnOnce(&Server, &LockFile) -> Result<()>) {
        let Some((leave, watcher)) = self.watcher.take() else {
            return;
        };
        drop(leave);
        let _ = watcher.join();
        let left = self.server.folder.lock().and_then(|guard| {
            let _ = self.membership.unlock();
            if self.server.folder.has_users(&guard)? {
                Ok(())
            } else {
                shut_down(&self.server, &guard)
            }
        });
        if let Err(error) = left {
            tracing::warn!("The private Postgres was left running: {error}");
        }
    }
}

impl Drop for PrivatePostgres {
    fn drop(&mut self) {
        self.leave(Server::shut_down);
    }
}

/// The versions that can run here, best first, and the library that another lacks, if one does.
pub(super) async fn installed(data_dir: &Path) -> Result<(Vec<Programs>, Option<PrivateError>)> {
    let folder = Folder::of(data_dir);
    let data_dir = data_dir.to_owned();
    blocking(move || {
        let mut usable = Vec::new();
        let mut broken = None;
        for found in Programs::search("initdb", &data_dir) {
            let tried = match found {
                Ok(programs) => version_of(Server::command(&folder, &programs)?).map(|_| programs),
                Err(said) => Err(said),
            };
            match tried {
                Ok(programs) => usable.push(programs),
                Err(said) => broken = broken.or(PrivateError::missing_library(&said)),
            }
        }
        Ok((usable, broken))
    })
    .await
}

pub(super) async fn programs_for_new(data_dir: &Path) -> Result<Programs> {
    let (usable, broken) = installed(data_dir).await?;
    match usable.into_iter().next() {
        Some(first) => Ok(first),
        // Programs that lack only a library are the nearest to working.
        None => (Programs::fetch(data_dir, None).await).map_err(|error| broken.unwrap_or(error)),
    }
}

/// Starts the server again whenever it has died, until `left` is closed.
fn watch(server: &Server, left: &Receiver<()>) {
    let mut pause = WATCH_EVERY;
    while left.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        server.folder.trim_log();
        if !server.has_stopped() {
            pause = WATCH_EVERY;
            continue;
        }
        tracing::warn!("The private Postgres has stopped; starting it again");
        let guard = server.folder.lock();
        if let Err(error) = guard.and_then(|guard| server.ensure_running(&guard)) {
            tracing::error!("{error}");
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }
}
