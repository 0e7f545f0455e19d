//! Reaching a cluster, and making one.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::account::Account;
use crate::store::private::{NAME, Programs, Result, error::At, folder::Folder};

/// The path of a cluster, for a program that is about to start.
///
/// On Linux it is an inherited descriptor. That lets a borrowed account in though it may not
/// pass the folders above, and hides the real path's length and spelling from Postgres.
pub(super) struct ClusterPath {
    pub path: PathBuf,
    _inherited: Option<OwnedFd>,
}

impl ClusterPath {
    pub fn open(cluster: &Path, account: Account) -> io::Result<Self> {
        let cluster = cluster.canonicalize()?;
        account.take(&cluster)?;
        // Postgres refuses a looser mode, which a plain copy would have left.
        fs::set_permissions(&cluster, Permissions::from_mode(0o700))?;
        if !cfg!(target_os = "linux") {
            return Ok(Self {
                path: cluster,
                _inherited: None,
            });
        }
        // Unlike the original, a duplicate stays open across exec.
        let inherited = nix::unistd::dup(File::open(cluster)?)?;
        Ok(Self {
            path: format!("/proc/self/fd/{}", inherited.as_raw_fd()).into(),
            _inherited: Some(inherited),
        })
    }
}

/// Makes the cluster and the bot's database, all or nothing. `claim` is the server's lock.
pub(super) fn create(
    folder: &Folder,
    programs: &Programs,
    account: Account,
    claim: &File,
) -> Result<()> {
    let unfinished = folder.unfinished().path().to_owned();
    if unfinished.exists() {
        fs::remove_dir_all(&unfinished).at(&unfinished)?;
    }
    fs::create_dir(&unfinished).at(&unfinished)?;
    let opened = ClusterPath::open(&unfinished, account).at(&unfinished)?;

    let mut initdb = account.command(&programs.path("initdb"));
    // No password is needed: only the folder's owner can reach the socket.
    initdb
        .args(["--auth-local=trust", "--auth-host=reject"])
        .args(["--encoding=UTF8", "--locale=C", "--data-checksums"])
        .args(["--username", NAME, "-D"])
        .arg(&opened.path);
    run(folder, initdb, "", claim)?;

    let mut single = account.command(&programs.path("postgres"));
    single
        .args(["--single", "-c", "exit_on_error=on", "-D"])
        .arg(&opened.path)
        .arg("postgres");
    run(folder, single, &format!("CREATE DATABASE {NAME}\n"), claim)?;

    // The programs' chatter went into the lock file.
    claim.set_len(0).at(&unfinished)?;
    folder.adopt(&unfinished)
}

fn run(folder: &Folder, mut command: Command, input: &str, claim: &File) -> Result<()> {
    let program = PathBuf::from(command.get_program());
    let (log, start) = folder.log()?;
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(claim.try_clone().at(&program)?)
        .stderr(log)
        .spawn()
        .at(&program)?;
    if let Some(mut stdin) = child.stdin.take() {
        // If the program has died, its status says so.
        let _ = stdin.write_all(input.as_bytes());
    }
    if child.wait().at(&program)?.success() {
        Ok(())
    } else {
        Err(folder.failure(start))
    }
}
