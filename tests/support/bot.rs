//! The real program, pointed at the stand-in.

use std::{
    fs::{self, File},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use handfoot::store::private::{Programs, default_data_dir};
use tempfile::TempDir;

use super::discord::{Discord, TOKEN};

/// The program with none of this machine's settings, in an empty folder.
/// `HANDFOOT_PROGRAM` names an installed one to try instead.
pub fn handfoot(folder: &impl AsRef<Path>) -> Command {
    let installed = std::env::var_os("HANDFOOT_PROGRAM");
    let mut command = Command::new(installed.unwrap_or(env!("CARGO_BIN_EXE_handfoot").into()));
    command.env_clear().current_dir(folder).stdin(Stdio::null());
    // With a home of its own, it would not find a Postgres that has been downloaded.
    let downloaded = Programs::downloaded(&default_data_dir());
    let path = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::split_paths(&path).chain(downloaded);
    command.env("PATH", std::env::join_paths(path).unwrap());
    command.env("HOME", folder.as_ref());
    command
}

/// A seed for each start of a program in one test, so that no two of them deal the same cards.
/// They are the same in every run, unless `HANDFOOT_TEST_SEED` is changed.
#[derive(Clone, Default)]
pub struct Seeds(Arc<AtomicU64>);

impl Seeds {
    pub fn next(&self) -> u64 {
        let run = std::env::var("HANDFOOT_TEST_SEED");
        let run: u32 = run.map_or(1, |text| text.parse().expect("a whole number"));
        u64::from(run) << 32 | self.0.fetch_add(1, Ordering::Relaxed)
    }
}

/// Killed when dropped.
pub struct Bot {
    command: Command,
    child: Option<Child>,
    folder: TempDir,
    seeds: Seeds,
}

impl Bot {
    /// A bot that is not running yet. Tests play far faster than Discord's 50 calls a second,
    /// open DMs faster, and tap faster than a double tap, so those limits are lifted.
    pub fn new(discord: &Discord, database_url: &str) -> Bot {
        let folder = TempDir::new().unwrap();
        let mut command = handfoot(&folder);
        command.envs([
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_URL", &discord.url()),
            ("DATABASE_URL", database_url),
            ("HANDFOOT_CALLS_PER_SECOND", "100000"),
            ("HANDFOOT_DMS_PER_MINUTE", "100000"),
            ("HANDFOOT_DOUBLE_TAP_MS", "0"),
            ("HANDFOOT_BACKUPS", "off"),
        ]);
        Bot {
            command,
            child: None,
            folder,
            seeds: Seeds::default(),
        }
    }

    /// A bot that is run just so.
    pub fn run_by(command: Command) -> Bot {
        Bot {
            command,
            child: None,
            folder: TempDir::new().unwrap(),
            seeds: Seeds::default(),
        }
    }

    pub fn seeded_from(mut self, seeds: &Seeds) -> Bot {
        self.seeds = seeds.clone();
        self
    }

    /// Sets a variable for the next start. An empty value is as good as none.
    pub fn with(mut self, name: &str, value: impl AsRef<std::ffi::OsStr>) -> Bot {
        self.command.env(name, value);
        self
    }

    /// Starts the process, and does not wait for it to be ready.
    pub fn spawn(&mut self) {
        self.kill();
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.folder.path().join("log"))
            .unwrap();
        self.command.stdout(log.try_clone().unwrap()).stderr(log);
        self.command
            .env("HANDFOOT_TEST_SEED", self.seeds.next().to_string());
        self.child = Some(self.command.spawn().unwrap());
    }

    /// Starts the process, or kills and restarts it, and waits until a shard of its own is ready.
    pub async fn start(&mut self, discord: &Discord) {
        let readies = |bot: &Bot| bot.log().matches("is ready").count();
        let before = readies(self);
        self.spawn();
        let is_ready = || (readies(self) > before).then_some(());
        let ready = discord.watch(Duration::from_secs(60), is_ready).await;
        assert!(ready.is_some(), "the bot did not start:\n{}", self.log());
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            _ = child.kill();
            _ = child.wait();
        }
    }

    /// Sends SIGTERM, and waits for the end.
    pub async fn terminate(&mut self) -> ExitStatus {
        let pid = nix::unistd::Pid::from_raw(self.pid().cast_signed());
        nix::sys::signal::kill(pid, nix::sys::signal::SIGTERM).unwrap();
        self.exit().await
    }

    /// Waits for the process to end by itself.
    pub async fn exit(&mut self) -> ExitStatus {
        for _ in 0..3000 {
            if let Some(status) = self
                .child
                .as_mut()
                .expect("not running")
                .try_wait()
                .unwrap()
            {
                return status;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("the bot is still running:\n{}", self.log());
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().expect("not running").id()
    }

    /// All that it has printed, over every start.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            let last: Vec<_> = log.lines().rev().take(30).collect();
            eprintln!("The bot's log, newest first:\n{}", last.join("\n"));
        }
    }
}
