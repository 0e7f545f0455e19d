//! Starting, adopting and stopping the server on Windows, where it listens on loopback for a password.
//!
//! `postgres.exe` refuses an administrator, so everything goes through `pg_ctl`, which drops those rights.

use std::fs;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::error::At;
use super::folder::{Folder, LockFile};
use super::{NAME, Programs, Result, SETTINGS, cluster};

/// With no console and a group of its own, it outlives the bot's window and its Ctrl-C.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x0200;
/// In the cluster, so that it goes wherever that is moved.
const PASSWORD_FILE: &str = "handfoot.password";
/// Below those that Windows hands out for other programs' connections.
const PORTS: std::ops::Range<u16> = 20_000..40_000;
/// Asks whether the server does TLS, which only Postgres answers with an `N`.
const SSL_REQUEST: [u8; 8] = [0, 0, 0, 8, 4, 210, 22, 47];
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Server {
    pub folder: Folder,
    pub programs: Programs,
    extra_settings: Vec<String>,
}

impl Server {
    pub fn command(_: &Folder, programs: &Programs) -> Result<Command> {
        Ok(command(programs, "postgres"))
    }

    /// Makes the cluster and the bot's database, all or nothing.
    pub fn create_cluster(folder: &Folder, programs: &Programs, guard: &LockFile) -> Result<()> {
        let unfinished = folder.unfinished();
        let server = Server::new(unfinished.clone(), programs.clone(), Vec::new())?;
        if unfinished.path().exists() {
            server.shut_down(guard)?;
            fs::remove_dir_all(unfinished.path()).at(unfinished.path())?;
        }
        fs::create_dir(unfinished.path()).at(unfinished.path())?;
        let password = unfinished.path().join(PASSWORD_FILE);
        fs::write(&password, format!("{:032x}", rand::random::<u128>())).at(&password)?;
        let mut initdb = command(programs, "initdb");
        // In UTF-8, initdb fails on a path or a locale's name that is not ASCII.
        initdb.args(["--encoding=SQL_ASCII", "--locale=C", "--data-checksums"]);
        initdb.args(["--auth=scram-sha-256", "--username", NAME, "--pwfile"]);
        initdb.arg(&password).arg("-D").arg(unfinished.cluster());
        run(&unfinished, initdb)?;
        fs::rename(&password, unfinished.cluster().join(PASSWORD_FILE)).at(&password)?;
        server.ensure_running(guard)?;
        let created = tokio::runtime::Handle::current().block_on(create_database(server.options()));
        server.shut_down(guard)?;
        created
            .map_err(std::io::Error::other)
            .at(unfinished.path())?;
        folder.adopt(&unfinished.cluster())?;
        _ = fs::remove_dir_all(unfinished.path());
        Ok(())
    }

    pub fn new(folder: Folder, programs: Programs, extra_settings: Vec<String>) -> Result<Self> {
        Ok(Self {
            folder,
            programs,
            extra_settings,
        })
    }

    /// Adopts a server that is running, or else starts one.
    pub fn ensure_running(&self, _: &LockFile) -> Result<()> {
        self.folder.wait_for(|| {
            if !self.answers() {
                self.launch()?;
            }
            Ok((self.folder.recorded(7)).and_then(|status| (status == "ready").then_some(())))
        })
    }

    pub fn shut_down(&self, _: &LockFile) -> Result<()> {
        if !self.answers() {
            return Ok(());
        }
        run(&self.folder, self.pg_ctl("stop"))
    }

    pub fn options(&self) -> PgConnectOptions {
        let password = fs::read_to_string(self.folder.cluster().join(PASSWORD_FILE));
        PgConnectOptions::new_without_pgpass()
            .host("127.0.0.1")
            .port(self.port().unwrap_or_default())
            .password(&password.unwrap_or_default())
    }

    /// It is asked often, and each connection would cost Windows a new process.
    pub fn has_stopped(&self) -> bool {
        self.port().is_none_or(is_free)
    }

    fn answers(&self) -> bool {
        let is_answering = |port| -> std::io::Result<bool> {
            let address = (Ipv4Addr::LOCALHOST, port).into();
            let mut stream = TcpStream::connect_timeout(&address, ANSWER_TIMEOUT)?;
            let mut answer = [0];
            stream.set_read_timeout(Some(ANSWER_TIMEOUT))?;
            stream.write_all(&SSL_REQUEST)?;
            stream.read_exact(&mut answer)?;
            Ok(answer == *b"N")
        };
        let port = self.port().filter(|_| self.folder.pid().is_some());
        port.is_some_and(|port| is_answering(port).unwrap_or(false))
    }

    fn port_file(&self) -> PathBuf {
        self.folder.path().join("port")
    }

    fn port(&self) -> Option<u16> {
        fs::read_to_string(self.port_file()).ok()?.parse().ok()
    }

    fn launch(&self) -> Result<()> {
        let cluster = self.folder.cluster();
        cluster::restore_empty_folders(&cluster)?;
        // The last port comes first, since the bot's connections are set up for it.
        let others = std::iter::repeat_with(|| rand::random_range(PORTS)).take(100);
        let port = (self
            .port()
            .into_iter()
            .chain(others)
            .find(|&it| is_free(it)))
        .unwrap_or(PORTS.start);
        fs::write(self.port_file(), port.to_string()).at(&self.port_file())?;
        let listening = ["listen_addresses=127.0.0.1".into(), format!("port={port}")];
        let own = listening.iter().chain(&self.extra_settings);
        let settings = SETTINGS.into_iter().chain(own.map(String::as_str));
        let mut start = self.pg_ctl("start");
        start
            .arg("-o")
            .arg(String::from_iter(settings.map(|it| format!("-c {it} "))));
        run(&self.folder, start)
    }

    fn pg_ctl(&self, action: &str) -> Command {
        let mut pg_ctl = command(&self.programs, "pg_ctl");
        pg_ctl.args([action, "--silent", "--timeout=120", "-D"]);
        pg_ctl.arg(self.folder.cluster());
        pg_ctl
    }
}

fn is_free(port: u16) -> bool {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok()
}

async fn create_database(server: PgConnectOptions) -> sqlx::Result<()> {
    let mut db = PgConnection::connect_with(&server.username(NAME).database("postgres")).await?;
    let create = format!("CREATE DATABASE {NAME} ENCODING 'UTF8' TEMPLATE template0");
    sqlx::raw_sql(AssertSqlSafe(create))
        .execute(&mut db)
        .await?;
    db.close().await
}

fn command(programs: &Programs, program: &str) -> Command {
    let mut command = Command::new(programs.path(program));
    command.creation_flags(CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP);
    command.env_remove("DISCORD_TOKEN").env("LC_ALL", "C");
    command.stdin(Stdio::null());
    command
}

/// The server inherits the log from `pg_ctl`.
fn run(folder: &Folder, mut command: Command) -> Result<()> {
    let program = Path::new(command.get_program()).to_owned();
    let (log, start) = folder.log()?;
    command.stdout(log.try_clone().at(&program)?).stderr(log);
    if command.status().at(&program)?.success() {
        Ok(())
    } else {
        Err(folder.failure(start))
    }
}
