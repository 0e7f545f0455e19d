use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use handfoot::store::private::{PrivateError, PrivatePostgres};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;

use crate::{setup::ask, support::postgres::Scratch};

const NOTE: &str = "CREATE TABLE notes (note text); INSERT INTO notes VALUES ('kept')";
const READ: &str = "SELECT note FROM notes";

/// Another process that holds a private Postgres, as a bot does.
struct Bot(Child);

impl Bot {
    fn start(data_dir: &Path) -> Self {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args([
                "--ignored",
                "--exact",
                "--nocapture",
                "setup::private::be_a_bot",
            ])
            .env("BOT_DATA_DIR", data_dir)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .process_group(0)
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        Self(child)
    }

    /// Signals its whole group, as a terminal does.
    fn end_with(mut self, signal: Signal) {
        killpg(Pid::from_raw(self.0.id() as i32), signal).unwrap();
        self.0.wait().unwrap();
    }
}

#[tokio::test]
#[ignore = "the other tests run this as their second process"]
async fn be_a_bot() {
    if let Some(data_dir) = std::env::var_os("BOT_DATA_DIR") {
        let postgres = PrivatePostgres::start(data_dir.as_ref()).await.unwrap();
        ask(&postgres.options(), NOTE).await.unwrap();
        println!("saved");
        std::io::stdin().read_line(&mut String::new()).unwrap();
    }
}

fn recorded_pid(data_dir: &Path) -> Option<i32> {
    let text = fs::read_to_string(data_dir.join("postgres/data/postmaster.pid")).ok()?;
    text.lines().next()?.parse().ok()
}

#[tokio::test]
async fn it_is_durable_and_closed_in_an_awkward_folder_under_a_closed_home() {
    let home = Scratch::new();
    fs::set_permissions(home.path(), PermissionsExt::from_mode(0o700)).unwrap();
    let long = if cfg!(target_os = "linux") {
        vec!["x".repeat(200); 6].join("/") + ",x"
    } else {
        String::new()
    };
    let data_dir = home.path().join("it's $é \"1\"").join(long);
    let postgres = PrivatePostgres::start(&data_dir).await.unwrap();
    let options = postgres.options();
    for (setting, value) in [
        ("fsync", "on"),
        ("server_encoding", "UTF8"),
        ("listen_addresses", ""),
    ] {
        assert_eq!(
            ask(&options, &format!("SHOW {setting}")).await.unwrap(),
            value
        );
    }
    for folder in [home.path(), &data_dir.join("postgres")] {
        let found = fs::metadata(folder).unwrap();
        assert_eq!(
            (found.mode() & 0o777, found.uid()),
            (0o700, nix::unistd::geteuid().as_raw())
        );
    }
    ask(&options, "CREATE TABLE hands (cards text CHECK (false))")
        .await
        .unwrap();
    ask(&options, "INSERT INTO hands VALUES ('secret')")
        .await
        .unwrap_err();
    postgres.stop().await;
    assert_eq!(recorded_pid(&data_dir), None);
    let log = fs::read_to_string(data_dir.join("postgres/server.log")).unwrap();
    assert!(log.contains("ERROR") && !log.contains("secret"), "{log}");
}

#[tokio::test]
async fn the_server_outlives_ctrl_c_and_the_next_bot_adopts_it() {
    let folder = Scratch::new();
    let bot = Bot::start(folder.path());
    let pid = recorded_pid(folder.path());
    bot.end_with(Signal::SIGINT);
    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    assert_eq!(postgres.pid(), pid);
    assert_eq!(ask(&postgres.options(), READ).await.unwrap(), "kept");
    postgres.stop().await;
    assert_eq!(recorded_pid(folder.path()), None);
}

#[tokio::test]
async fn it_recovers_when_both_were_killed_and_the_pid_is_now_anothers() {
    let folder = Scratch::new();
    Bot::start(folder.path()).end_with(Signal::SIGKILL);
    let pid = recorded_pid(folder.path()).unwrap();
    kill(Pid::from_raw(pid), Signal::SIGKILL).unwrap();

    let pid_file = folder.path().join("postgres/data/postmaster.pid");
    let owner = fs::metadata(&pid_file).unwrap();
    let mut other = Command::new("cat")
        .uid(owner.uid())
        .current_dir("/")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    if cfg!(target_os = "linux") {
        let text = fs::read_to_string(&pid_file).unwrap();
        fs::write(
            &pid_file,
            text.replacen(&pid.to_string(), &other.id().to_string(), 1),
        )
        .unwrap();
    }

    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    assert_eq!(ask(&postgres.options(), READ).await.unwrap(), "kept");
    postgres.stop().await;
    assert!(other.wait().unwrap().success());
}

#[tokio::test]
async fn a_server_killed_under_a_running_bot_comes_back() {
    let folder = Scratch::new();
    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    ask(&postgres.options(), NOTE).await.unwrap();
    let killed = postgres.pid();
    kill(Pid::from_raw(killed.unwrap()), Signal::SIGKILL).unwrap();
    let back = async {
        while postgres.pid() == killed || ask(&postgres.options(), READ).await.is_err() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(120), back)
        .await
        .unwrap();
    assert_eq!(ask(&postgres.options(), READ).await.unwrap(), "kept");
}

#[tokio::test]
async fn two_bots_after_an_interrupted_first_start_share_a_server_until_the_last_leaves() {
    let folder = Scratch::new();
    let unfinished = folder.path().join("postgres/unfinished");
    fs::create_dir_all(unfinished.join("base")).unwrap();
    fs::write(unfinished.join("PG_VERSION"), "15\n").unwrap();

    let start = || PrivatePostgres::start(folder.path());
    let (first, second) = tokio::try_join!(start(), start()).unwrap();
    ask(&first.options(), NOTE).await.unwrap();
    first.stop().await;
    let options = second.options();
    assert_eq!(ask(&options, READ).await.unwrap(), "kept");
    second.stop().await;
    assert!(ask(&options, READ).await.is_err());
}

#[tokio::test]
async fn a_folder_that_cannot_be_opened_is_refused_untouched() {
    for (file, text, says) in [
        (
            "PG_VERSION",
            "7\n",
            "saved by Postgres 7, which this machine no longer has",
        ),
        ("PG_VERSION", "99\n", "Install Postgres 99 and start"),
        ("PG_VERSION", "", "cannot be opened"),
        ("notes.txt", "mine", "cannot be opened"),
    ] {
        let folder = Scratch::new();
        let cluster = folder.path().join("postgres/data");
        fs::create_dir_all(&cluster).unwrap();
        fs::write(cluster.join(file), text).unwrap();
        let error = PrivatePostgres::start(folder.path()).await.err().unwrap();
        assert!(error.to_string().contains(says), "{error}");
        assert_eq!(fs::read_to_string(cluster.join(file)).unwrap(), text);
        assert_eq!(fs::read_dir(&cluster).unwrap().count(), 1);
        assert_eq!(fs::read_dir(cluster.parent().unwrap()).unwrap().count(), 1);
    }
}

#[tokio::test]
async fn a_damaged_cluster_is_reported_and_a_copy_opens_without_its_empty_folders() {
    let folder = Scratch::new();
    let (original, copy) = (folder.path().join("original"), folder.path().join("copy"));
    let postgres = PrivatePostgres::start(&original).await.unwrap();
    ask(&postgres.options(), NOTE).await.unwrap();
    postgres.stop().await;

    let control = original.join("postgres/data/global/pg_control");
    let good = fs::read(&control).unwrap();
    fs::write(&control, vec![7; good.len()]).unwrap();
    let error = PrivatePostgres::start(&original).await.err().unwrap();
    assert!(
        matches!(&error, PrivateError::DidNotStart { said, .. } if said.contains("FATAL")),
        "{error}"
    );
    fs::write(&control, good).unwrap();

    assert!(
        Command::new("cp")
            .arg("-R")
            .args([&original, &copy])
            .status()
            .unwrap()
            .success()
    );
    let mut find = Command::new("find");
    find.arg(&copy).args(["-type", "d", "-empty", "-delete"]);
    assert!(find.status().unwrap().success() && !copy.join("postgres/data/pg_notify").exists());
    fs::set_permissions(copy.join("postgres/data"), PermissionsExt::from_mode(0o755)).unwrap();
    let postgres = PrivatePostgres::start(&copy).await.unwrap();
    assert_eq!(ask(&postgres.options(), READ).await.unwrap(), "kept");
}
