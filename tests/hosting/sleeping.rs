//! A machine that sleeps, and a bot that has had nothing to do.

use std::time::Duration;

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

use crate::support::{
    kit::{Stage, until},
    postgres::TestDatabase,
};

const OUTAGES: &str = "SELECT max(ended_at - began_at) FROM outages WHERE began_at > 0";

#[tokio::test]
async fn after_a_sleep_the_bot_logs_in_again_and_the_turn_is_still_there() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let bot = stage.started(stage.bot(&database.url())).await;
    let (server, pid) = (
        stage.discord.add_server(),
        Pid::from_raw(bot.pid().cast_signed()),
    );
    let game = stage
        .game_in(server, stage.discord.add_channel(server), Some(10))
        .await;
    stage.panel(game.mover).await;
    let is_noted = async || {
        stage
            .number("SELECT max(seen_at) FROM shards")
            .await
            .is_some()
    };
    until("the shard is noted", is_noted).await;
    kill(pid, Signal::SIGSTOP).unwrap();
    tokio::time::sleep(Duration::from_secs(12)).await;
    let woke = stage.now();
    kill(pid, Signal::SIGCONT).unwrap();

    until("it logs in again", async || stage.discord.logins() == 2).await;
    let has_moved_on = async || {
        let table = stage.table(game.id).await;
        assert_eq!(table.waiting_for().unwrap().0, game.mover);
        table.deadline() > Some(woke)
    };
    until("the deadline is put back", has_moved_on).await;
    assert!(stage.number(OUTAGES).await >= Some(12_000));
    assert_eq!(stage.moves(game.id).await, 0);
}

#[tokio::test]
async fn an_idle_bot_stops_writing_and_still_keeps_deadlines_and_counts_outages() {
    let database = TestDatabase::new().await;
    let (stage, proxy) = (Stage::new(database.options()).await, database.proxy());
    let _bot = stage.started(stage.bot(&proxy.url())).await;
    let is_idle = async || {
        let noted = stage.number("SELECT max(seen_at) FROM shards").await;
        noted.is_some_and(|noted| stage.now().as_millisecond() - noted > 9000)
    };
    until("the notes stop", is_idle).await;
    assert_eq!(stage.number(OUTAGES).await, None);

    // A short break is not counted from the last note, which was long before it.
    let dropped = stage.now().as_millisecond();
    stage.discord.drop_shard(0);
    let began = async || {
        stage
            .number("SELECT max(began_at) FROM outages WHERE began_at > 0")
            .await
    };
    until("the break is noted", async || began().await.is_some()).await;
    assert!(began().await > Some(dropped - 8000));
    until("the notes stop again", is_idle).await;

    // Nothing tells the bot of this game, or that its database has gone.
    let server = stage.discord.add_server();
    proxy.refuse();
    let game = stage
        .game_in(server, stage.discord.add_channel(server), Some(2))
        .await;
    let answer = stage
        .discord
        .command(game.mover, game.channel, "hand")
        .await;
    assert!(answer.text().contains("can't reach my database"));
    tokio::time::sleep(Duration::from_secs(5)).await;
    proxy.heal();
    until("the deadline passes", async || {
        stage.moves(game.id).await > 0
    })
    .await;
    assert!(stage.number(OUTAGES).await >= Some(14_000));
}
