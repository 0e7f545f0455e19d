//! A Postgres that one test has to itself.

use std::process::Command;

use handfoot::store::private::{PrivatePostgres, Programs};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::postgres::PgConnectOptions;

use super::proxy::Proxy;
use super::{Scratch, sql, url_of};

/// A server with fsync on and one empty database. Its address survives restarts.
pub struct TestServer {
    running: Option<PrivatePostgres>,
    options: PgConnectOptions,
    programs: Programs,
    settings: &'static [&'static str],
    folder: Scratch,
}

impl TestServer {
    pub async fn new() -> Self {
        Self::with(&["max_connections=200"]).await
    }

    pub async fn with(settings: &'static [&'static str]) -> Self {
        let folder = Scratch::new();
        let running = PrivatePostgres::start_with(folder.path(), settings)
            .await
            .unwrap();
        Self {
            options: running.options(),
            programs: running.programs().clone(),
            running: Some(running),
            settings,
            folder,
        }
    }

    pub fn options(&self) -> PgConnectOptions {
        self.options.clone()
    }

    /// For the binary's `DATABASE_URL`.
    pub fn url(&self) -> String {
        url_of(&self.options)
    }

    /// Runs a script, and returns its rows as `psql -At` prints them.
    pub fn load(&self, script: &str) -> String {
        sql::with_connection(&self.options, async |db| sql::load(db, script).await)
    }

    pub fn proxy(&self) -> Proxy {
        Proxy::to(&self.options)
    }

    /// Starts the server after [`Self::stop`] or [`Self::kill`].
    pub async fn start(&mut self) {
        let started = PrivatePostgres::start_with(self.folder.path(), self.settings).await;
        self.running = Some(started.unwrap());
    }

    pub async fn stop(&mut self) {
        if let Some(running) = self.running.take() {
            running.stop().await;
        }
    }

    pub async fn restart(&mut self) {
        self.stop().await;
        self.start().await;
    }

    /// `kill -9` of the server and all its children. It stays down until [`Self::start`].
    pub async fn kill(&mut self) {
        let pid = self.running.as_ref().and_then(PrivatePostgres::pid);
        let pid = pid.expect("the server is running");
        // Frozen, it can neither start children nor reap them, so their pids stay theirs.
        kill(Pid::from_raw(pid), Signal::SIGSTOP).unwrap();
        for victim in children_of(pid).into_iter().chain([pid]) {
            let _ = kill(Pid::from_raw(victim), Signal::SIGKILL);
        }
        self.stop().await;
    }

    /// Runs pgbench, which only an installed Postgres has, and returns its report.
    #[allow(dead_code)] // Only a benchmark uses it.
    pub fn pgbench(&self, arguments: &[&str]) -> String {
        let mut pgbench = self.command("pgbench");
        let output = pgbench
            .args(arguments)
            .output()
            .expect("pgbench is installed");
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// One of Postgres's client programs, pointed at this server.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.path(program));
        command
            .env_remove("PGHOSTADDR")
            .env_remove("PGSERVICE")
            .env("PGHOST", self.options.get_socket().unwrap())
            .env("PGPORT", self.options.get_port().to_string())
            .env("PGUSER", self.options.get_username())
            .env("PGDATABASE", self.options.get_database().unwrap());
        command
    }
}

/// Empty where there is no /proc. The children then leave when they miss their parent.
fn children_of(parent: i32) -> Vec<i32> {
    let mark = format!("\nPPid:\t{parent}\n");
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    processes
        .filter_map(|process| process.file_name().to_str()?.parse().ok())
        .filter(|pid| {
            std::fs::read_to_string(format!("/proc/{pid}/status"))
                .is_ok_and(|status| status.contains(&mark))
        })
        .collect()
}
