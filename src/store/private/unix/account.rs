//! Whom the server runs as. Postgres refuses to run as root.

use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use nix::unistd::{User, geteuid};

use crate::store::private::{PrivateError, Result};

#[derive(Clone, Copy)]
pub enum Account {
    Ours,
    Borrowed { user: u32, group: u32 },
}

impl Account {
    /// Root borrows the cluster's owner, or else an account with no powers.
    pub fn for_cluster(cluster: &Path) -> Result<Self> {
        if !geteuid().is_root() {
            return Ok(Self::Ours);
        }
        if !cfg!(target_os = "linux") {
            return Err(PrivateError::Unsupported("as root on this system"));
        }
        let owner = fs::metadata(cluster)
            .ok()
            .map(|cluster| (cluster.uid(), cluster.gid()))
            .filter(|(user, _)| *user != 0);
        let named = |name| User::from_name(name).ok().flatten();
        let spare = || {
            let user = named("postgres").or_else(|| named("nobody"))?;
            Some((user.uid.as_raw(), user.gid.as_raw()))
        };
        let (user, group) = owner.or_else(spare).ok_or(PrivateError::Unsupported(
            "as root with no account named postgres or nobody",
        ))?;
        Ok(Self::Borrowed { user, group })
    }

    /// A command under this account that inherits neither the bot's token nor its Ctrl-C.
    pub fn command(self, program: &Path) -> Command {
        let needed = |name: &'static str| Some((name, env::var_os(name)?));
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(["PATH", "LD_LIBRARY_PATH"].into_iter().filter_map(needed))
            .env("LC_ALL", "C")
            .current_dir("/")
            .process_group(0);
        if let Self::Borrowed { user, group } = self {
            command.uid(user).gid(group);
        }
        command
    }

    /// Hands over a folder that root made or copied. The top goes last, so a broken try is repeated.
    pub fn take(self, path: &Path) -> io::Result<()> {
        let Self::Borrowed { user, group } = self else {
            return Ok(());
        };
        let found = fs::symlink_metadata(path)?;
        if found.uid() == user {
            return Ok(());
        }
        if found.is_dir() {
            for child in fs::read_dir(path)? {
                self.take(&child?.path())?;
            }
        }
        lchown(path, Some(user), Some(group))
    }
}
