//! A whole game and a service, seen only from outside. `packaging/try` runs these on other systems.

use std::{fs, process::Command};

use super::{Ended, Home};
use crate::support::kit::until;

#[tokio::test]
async fn it_hosts_a_whole_game_through_a_kill_a_backup_and_a_restore() {
    let home = Home::set_up();
    let mut bot = home.start().await;
    home.until_listed("0 games").await;
    home.deal().await;
    assert!(home.play_turns().await);
    let hands = home.hands().await;
    bot.start(&home.discord).await;
    assert_eq!(home.hands().await, hands);

    home.until_listed("1 game").await;
    home.run(&["backup", "games.backup"]).is(0, "Saved");
    assert!(home.play_turns().await && home.hands().await != hands);
    home.run(&["restore", "--latest"])
        .is(2, "The bot is running");
    bot.terminate().await;
    home.run(&["restore", "--latest"]).is(0, "set aside");
    home.run(&["restore", "games.backup"])
        .is(1, "already has games");
    home.run(&["restore", "--set-aside", "games.backup"])
        .is(0, "Restored");

    bot.start(&home.discord).await;
    home.said(|it| it.text().contains("restored from a backup"))
        .await;
    assert_eq!(home.hands().await, hands);
    while home.play_turns().await {}
    home.said(|it| it.content.contains(" win")).await;
    bot.terminate().await;
    home.run(&["doctor"]).is(0, "all are applied");
    home.discord.assert_no_violations();
    assert!(
        !bot.log().contains("ERROR") && home.alerts().is_empty(),
        "{}",
        bot.log()
    );
}

#[tokio::test]
#[ignore = "installs a real service, so it is for a system that is thrown away"]
async fn the_system_runs_it_as_a_service() {
    let home = Home::set_up();
    let until_up = async |logins| {
        until("the bot logs in", async || home.discord.logins() >= logins).await;
        until("the bot is well", async || {
            home.run(&["service", "status"]).0 == 0
        })
        .await;
    };
    home.run(&["service", "install"]).is(0, "has started");
    until_up(1).await;
    home.until_listed("0 games").await;
    home.deal().await;
    assert!(home.play_turns().await);
    let hands = home.hands().await;
    home.run(&["service", "install"]).is(0, "has started");
    until_up(2).await;
    home.until_listed("1 game").await;
    home.run(&["restore", "--latest"]).is(0, "set aside");
    until_up(3).await;
    assert_eq!(home.hands().await, hands);
    home.run(&["service", "status"]).is(0, "1 game");
    // A command that kills the service, on a system that can restart it.
    if let Ok(crash) = std::env::var("HANDFOOT_CRASH") {
        Ended::of(Command::new("sh").args(["-c", &crash]), b"").is(0, "");
        until_up(4).await;
        assert_eq!(home.hands().await, hands);
    }
    home.run(&["service", "remove"]).is(0, "has stopped");
    until("the bot has gone", async || {
        home.discord.connected_shards().is_empty()
    })
    .await;
    assert_eq!(home.run(&["service", "status"]).0, 2);
}

#[tokio::test]
async fn with_the_database_lost_it_does_not_start_empty_and_the_newest_sound_backup_comes_back() {
    let home = Home::set_up();
    let mut bot = home.start().await;
    home.until_listed("0 games").await;
    home.deal().await;
    let hands = home.hands().await;
    bot.start(&home.discord).await;
    home.until_listed("1 game").await;
    bot.terminate().await;
    fs::remove_dir_all(home.data_dir().join("postgres")).unwrap();

    for _ in 0..2 {
        home.run(&[]).is(2, "run `handfoot restore --latest`");
        home.run(&["mend", "1"]).is(2, "There are no games");
    }
    let [alert] = &home.alerts()[..] else {
        panic!("{:?}", home.alerts())
    };
    assert!(alert.contains("The database is empty, but there is a backup"));
    home.run(&["service", "status"])
        .is(2, "NEEDS YOU: It has stopped");

    let backups = home.data_dir().join("backups");
    let sound = fs::read_dir(&backups)
        .unwrap()
        .map(|it| it.unwrap().path())
        .max()
        .unwrap();
    let (second, mut damaged) = (
        home.folder.path().join("other disk"),
        fs::read(&sound).unwrap(),
    );
    fs::create_dir(&second).unwrap();
    fs::write(second.join("copy.backup"), &damaged).unwrap();
    let length = damaged.len();
    damaged[length / 5..length * 2 / 5].reverse();
    fs::write(&sound, damaged).unwrap();
    let mut restore = home.command(&["restore", "--latest"]);
    Ended::of(restore.env("HANDFOOT_BACKUP_DIR", &second), b"")
        .is(0, "is damaged")
        .is(0, "copy.backup");

    bot.start(&home.discord).await;
    assert_eq!(home.hands().await, hands);
    let is_cleared = async || !home.run(&["service", "status"]).1.contains("NEEDS YOU");
    until("the alert is cleared", is_cleared).await;
}

#[tokio::test]
async fn an_older_database_is_backed_up_before_it_is_migrated_or_else_left_alone() {
    let (home, database) = (
        Home::set_up(),
        crate::support::postgres::TestDatabase::empty().await,
    );
    database.load(include_str!("../data/releases/0.2.0/database.sql"));
    let command = || {
        let mut command = home.command(&["mend", "1"]);
        command.env("DATABASE_URL", database.url());
        command
    };
    let version = || database.load("SELECT max(version) FROM _sqlx_migrations");
    let backups = home.data_dir().join("backups");
    fs::write(&backups, "in the way").unwrap();
    Ended::of(&mut command(), b"").is(2, "HANDFOOT_BACKUPS=off");
    assert_eq!(version(), "13");

    fs::remove_file(&backups).unwrap();
    Ended::of(&mut command(), b"").is(1, "not been set aside");
    assert_ne!(version(), "13");
    home.run(&["restore"]).is(0, "before-upgrade.backup");
    let mut restore = home.command(&["restore", "--latest"]);
    Ended::of(restore.env("DATABASE_URL", database.url()), b"").is(0, "Restored");
    assert_eq!(version(), "13");
}
