//! Starting the bot, well and badly, and moving its database.

use std::process::{Command, Output};

use serenity::all::Permissions;
use tempfile::TempDir;

use crate::support::{
    bot::{Bot, handfoot},
    discord::{Call, Discord, TOKEN},
    kit::{BotRoom, privately},
    postgres::{Scratch, TestDatabase},
};

fn pointed_at(discord: &Discord, folder: &TempDir, database_url: &str) -> Command {
    let mut command = handfoot(folder);
    command
        .env("DISCORD_API_URL", discord.url())
        .env("DISCORD_TOKEN", TOKEN)
        .env("DATABASE_URL", database_url);
    command
}

#[track_caller]
fn assert_stopped(output: Output, words: &str) {
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{said}");
    assert!(
        said.contains(words) && !said.contains("panicked") && !said.contains("secret"),
        "{said}"
    );
}

#[tokio::test]
async fn a_missing_or_bad_token_or_a_database_out_of_reach_is_one_plain_message_and_status_2() {
    let (discord, folder) = (Discord::start(), TempDir::new().unwrap());
    let closed = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let run = || {
        pointed_at(
            &discord,
            &folder,
            &format!("postgres://bot:secret@{closed}/games"),
        )
    };
    assert_stopped(
        run().env_remove("DISCORD_TOKEN").output().unwrap(),
        "handfoot play",
    );
    assert_stopped(
        run()
            .arg("run")
            .env("DISCORD_TOKEN", "secret")
            .output()
            .unwrap(),
        "refused the token",
    );
    assert_stopped(run().output().unwrap(), &closed.to_string());
    assert_stopped(
        run().env("HANDFOOT_SHARDS", "9/2").output().unwrap(),
        "HANDFOOT_SHARDS",
    );
    assert_eq!(discord.logins(), 0);
}

#[tokio::test]
async fn doctor_follows_the_set_up_and_commands_are_registered_only_once() {
    let (discord, database, folder) = (
        Discord::start(),
        TestDatabase::empty().await,
        TempDir::new().unwrap(),
    );
    let doctor = || {
        pointed_at(&discord, &folder, &database.url())
            .arg("doctor")
            .output()
            .unwrap()
    };
    let report = |output: Output| String::from_utf8(output.stdout).unwrap();
    assert!(doctor().status.success());
    let before = report(doctor());
    assert!(
        before.contains("to apply")
            && before.contains("not registered")
            && before.contains("oauth2/authorize")
    );

    let mut bot = Bot::new(&discord, &database.url());
    bot.start(&discord).await;
    assert!(bot.terminate().await.success());
    bot.start(&discord).await;
    bot.kill();
    assert_eq!(discord.calls(Call::PutCommands), 1);
    let after = report(doctor());
    assert!(
        after.contains("all are applied") && after.contains("this release's commands"),
        "{after}"
    );

    assert!(after.contains("in no server yet"));
    let channel = discord.add_channel(discord.add_server());
    assert!(report(doctor()).contains("nothing is lacking"));
    discord.deny(channel, Permissions::ATTACH_FILES);
    assert!(report(doctor()).contains("A server lacks Attach Files."));

    database.load("INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)");
    let untouched = database.dump();
    assert_eq!(doctor().status.code(), Some(2));
    assert!(
        report(doctor()).contains("FAIL  migrations: this database belongs to a newer release")
    );
    assert_stopped(
        pointed_at(&discord, &folder, &database.url())
            .output()
            .unwrap(),
        "newer release",
    );
    assert_eq!(database.dump(), untouched);
}

#[tokio::test]
async fn a_game_in_the_private_postgres_survives_a_kill_and_moves_to_a_server_by_backup() {
    let (discord, scratch, folder) = (Discord::start(), Scratch::new(), TempDir::new().unwrap());
    let mut room = BotRoom::unopened(discord.clone(), TestDatabase::new().await).await;
    let (north, data) = (room.people[0], scratch.path().join("my games"));
    let mut private = Bot::new(&discord, "").with("HANDFOOT_DATA_DIR", &data);
    private.start(&discord).await;
    room.gather(room.command(north, "table create"), 4).await;
    room.command(north, "table start")
        .with_user("first", north)
        .await;
    let drawn = room.tap(north, &room.turn_notice(north).await).await;
    private.start(&discord).await;
    assert_eq!(
        room.command(north, "hand").await.message().own_cards(),
        drawn.own_cards()
    );

    let backup = handfoot(&folder)
        .env("HANDFOOT_DATA_DIR", &data)
        .args(["backup", "games.dump"])
        .output()
        .unwrap();
    assert!(backup.status.success(), "{backup:?}");
    privately(room.command(north, "scores").await, "Table 1");
    assert!(private.terminate().await.success());
    let restore = || {
        pointed_at(&discord, &folder, &room.database.url())
            .args(["restore", "games.dump"])
            .output()
            .unwrap()
    };
    assert!(restore().status.success());
    assert!(
        !restore().status.success(),
        "a second restore must not overwrite the games"
    );
    room.bot.start(&discord).await;
    room.tap_through(north, drawn).await;
    room.turn_notice(room.people[1]).await;
}
