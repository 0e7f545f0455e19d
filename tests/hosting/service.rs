//! `handfoot service`, with a script in place of systemd.

use std::{
    fs,
    io::Write,
    os::unix::{fs::chown, process::CommandExt},
    process::Command,
};

use handfoot::cli::setup::logging;

use super::{Ended, Home};
use crate::support::{
    bot::Bot,
    discord::{Fault, TOKEN},
    kit::until,
};

/// It notes what it is asked, and says that a unit is running once it has been restarted.
const SYSTEMCTL: &str = r#"#!/bin/sh
echo "${0##*/} $*" >>"$HOME/asked"
case $2 in
    restart) : >"$HOME/running" ;;
    stop) /bin/rm "$HOME/running" ;;
    status) [ -e "$HOME/running" ] || exit 4 ;;
esac
"#;
const NOBODY: u32 = 65534;

#[cfg(target_os = "linux")]
#[test]
fn a_user_gets_a_unit_of_their_own_which_has_every_variable_that_was_set() {
    let home = Home::new();
    let (path, is_root) = (home.folder.path(), nix::unistd::geteuid().is_root());
    // A child copies them, since a file that is open here when another test forks cannot be run.
    fs::write(path.join("script"), SYSTEMCTL).unwrap();
    let copy = r#"mkdir bin && install script bin/systemctl && install script bin/loginctl &&
                  install "$1" 'bin/hand foot' && mkdir -p config/rules && chmod 755 ."#;
    let mut shell = Command::new("sh");
    shell.args(["-c", copy, "sh", env!("CARGO_BIN_EXE_handfoot")]);
    assert!(shell.current_dir(path).status().unwrap().success());
    let run = |action| {
        let mut command = Command::new(path.join("bin/hand foot"));
        command
            .env_clear()
            .env("HOME", path)
            .env("PATH", path.join("bin"));
        // Root's would be a unit of this machine's.
        if is_root {
            chown(path, Some(NOBODY), None).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        Ended::of(command.current_dir(path).args(["service", action]), b"")
    };
    run("install").is(2, "Run `handfoot setup` first");
    let variables =
        format!("DISCORD_TOKEN={TOKEN}\nHANDFOOT_DATA_DIR=100% $mine\nHANDFOOT_BACKUP_DIR=copies");
    fs::write(path.join(".env"), variables).unwrap();
    run("status").is(2, "does not start at boot");
    run("install").is(0, "has started");

    let (unit_file, home) = (
        path.join(".config/systemd/user/handfoot.service"),
        path.display(),
    );
    let unit = fs::read_to_string(&unit_file).unwrap();
    let start = format!(r#"ExecStart=":{home}/bin/hand foot" service run "{home}/100%% $mine""#);
    for line in [
        &start,
        "Restart=always",
        "KillMode=mixed",
        "WantedBy=default.target",
    ] {
        assert!(
            unit.lines().any(|it| it == line) && !unit.contains(TOKEN),
            "{unit}"
        );
    }
    assert_eq!(
        fs::read_to_string(path.join("100% $mine/settings.env")).unwrap(),
        format!(
            "DISCORD_TOKEN='{TOKEN}'\nHANDFOOT_BACKUP_DIR='{home}/copies'\nHANDFOOT_RULES_DIR='{home}/config/rules'\n"
        )
    );
    run("status").is(0, "is running").is(0, "logs/handfoot.log");
    run("remove").is(0, "games are still in");
    run("remove").is(0, "does not start at boot");
    let asked = fs::read_to_string(path.join("asked")).unwrap();
    for wanted in [
        "--user enable",
        "loginctl enable-linger",
        "--user stop",
        "--user disable",
    ] {
        assert!(asked.contains(wanted) && !unit_file.exists(), "{asked}");
    }
}

#[tokio::test]
async fn the_service_waits_for_the_network_and_logs_to_its_file() {
    let home = Home::set_up();
    let data_dir = home.data_dir();
    let log = || fs::read_to_string(logging::path(&data_dir)).unwrap_or_default();
    home.discord.fail_when(|_, _| Some(Fault::Status(502)));
    let mut service = Bot::run_by(home.command(&["service", "run", data_dir.to_str().unwrap()]));
    service.spawn();
    until("it waits", async || {
        log().contains("waiting for the network")
    })
    .await;
    home.discord.stop_failing();
    until("it is ready", async || log().contains("is ready")).await;
    home.deal().await;
    assert!(service.terminate().await.success());
    assert_eq!(service.log(), "");
}

#[test]
fn the_log_keeps_its_last_ten_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    let mut log = logging::rotating(folder.path()).unwrap();
    for number in 0..3000 {
        log.write_all(format!("{number:>9999}\n").as_bytes())
            .unwrap();
    }
    let files = fs::read_dir(folder.path().join("logs")).unwrap();
    let bytes: u64 = files
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    assert!((8_000_000..10_600_000).contains(&bytes), "{bytes}");
    assert!(
        fs::read_to_string(logging::path(folder.path()))
            .unwrap()
            .ends_with(" 2999\n")
    );
}
