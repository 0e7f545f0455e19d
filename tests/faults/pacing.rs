//! More to say than Discord's limits allow.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use serenity::all::Permissions;

use crate::support::{
    bot::Bot,
    discord::{Call, Fault, Message},
    kit::{Game, Stage, until},
    postgres::TestDatabase,
};

/// The bot's own pacing, against a Discord that enforces its limits.
async fn paced(stage: &Stage, database: &TestDatabase) -> Bot {
    stage.discord.enforce_rate_limits();
    let bot = stage.bot(&database.url());
    stage
        .started(
            bot.with("HANDFOOT_CALLS_PER_SECOND", "")
                .with("RUST_LOG", "handfoot=debug"),
        )
        .await
}

async fn crowd(stage: &Stage, tables: usize) -> Vec<Game> {
    let server = stage.discord.add_server();
    let (channel, mut games) = (stage.discord.add_channel(server), Vec::new());
    for _ in 0..tables {
        games.push(stage.game_in(server, channel, None).await);
    }
    games
}

fn mean(places: impl Iterator<Item = usize>) -> usize {
    let places = Vec::from_iter(places);
    places.iter().sum::<usize>() / places.len()
}

#[tokio::test]
async fn a_backlog_goes_out_turn_notices_first_then_in_order_with_no_call_wasted() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let mut games = Vec::new();
    for _ in 0..60 {
        games.push(stage.game().await);
    }
    let (discord, _bot) = (&stage.discord, paced(&stage, &database).await);
    stage.until_delivered().await;

    let history = discord.history(0);
    let place = |channel| {
        let is_there = |message: &Message| message.channel == channel;
        history.iter().position(is_there).unwrap()
    };
    let notice = |game: &Game| place(discord.dm(game.mover));
    let table = |game: &Game| place(game.channel);
    assert!(games.iter().all(|game| stage.was_told(game.mover)));
    assert!(mean(games.iter().map(notice)) < 45, "of 180 messages");
    let (older, newer) = games.split_at(30);
    assert!(mean(older.iter().map(table)) + 30 < mean(newer.iter().map(table)));

    // Calls that leave in good time can still reach a busy machine in a bunch.
    let refused = discord.calls_over_limit();
    assert!(refused <= 15, "{refused} of 300 calls earned a 429");
    let (sends, edits) = (discord.calls(Call::Send), discord.calls(Call::Edit));
    assert!(
        sends + edits <= 180 + 2 * refused,
        "{sends} sends, {edits} edits, {refused} refused"
    );
    discord.assert_no_violations();
}

#[tokio::test]
async fn a_crowded_channel_is_served_at_its_own_pace_with_no_call_wasted() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let games = crowd(&stage, 12).await;
    let (discord, _bot) = (&stage.discord, paced(&stage, &database).await);
    stage.until_delivered().await;

    assert_eq!(discord.messages(games[0].channel).len(), 12);
    let refused = discord.calls_over_limit();
    assert!(refused <= 5 && discord.calls(Call::Edit) <= refused);
}

#[tokio::test]
async fn hanging_and_dead_channels_full_of_tables_hold_up_nobody_else() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let (hanging, dead) = (crowd(&stage, 40).await, crowd(&stage, 20).await);
    let (hanging, dead) = (hanging[0].channel, dead[0].channel);
    // Their DMs would only lengthen the test.
    database.load("DELETE FROM messages WHERE person_id IS NOT NULL");
    stage.discord.deny(dead, Permissions::VIEW_CHANNEL);
    let calls = Arc::new(Mutex::new(Vec::new()));
    let noted = calls.clone();
    stage.discord.fail_when(move |_, channel| {
        noted.lock().unwrap().extend(channel);
        (channel == Some(hanging)).then_some(Fault::Hang(Duration::from_secs(600)))
    });
    let last_in_line = stage.game().await;
    let _bot = paced(&stage, &database).await;

    let is_shown = async || !stage.discord.messages(last_in_line.channel).is_empty();
    until("the sound channel is served", is_shown).await;
    // It did not have to wait for each of the others to fail.
    let calls_to = |channel| {
        calls
            .lock()
            .unwrap()
            .iter()
            .filter(|&&to| to == channel)
            .count()
    };
    assert!((1..=20).contains(&calls_to(hanging)));
    let lost = "SELECT count(*) FROM tables WHERE details -> 'channel_lost' = 'true'";
    until("the dead channel's tables play on by DM", async || {
        stage.number(lost).await == Some(20)
    })
    .await;
    assert!(calls_to(dead) < 40, "each table found out for itself");
}

#[tokio::test]
async fn no_call_is_made_during_a_global_wait_and_then_every_table_goes_on() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let mut games = Vec::new();
    for _ in 0..20 {
        games.push(stage.game().await);
    }
    let discord = &stage.discord;
    discord.fail_next(Call::Send, Fault::GlobalWait(Duration::from_secs(8)));
    let bot = paced(&stage, &database).await;
    until("the wait begins", async || discord.faults() == 1).await;
    // Answers are not held by it.
    let answer = discord.command(games[0].mover, games[0].channel, "hand");
    assert!(answer.await.message().read_aloud().contains("Your hand"));
    stage.until_delivered().await;

    assert_eq!(discord.calls_during_waits(), 0);
    assert!(games.iter().all(|game| stage.was_told(game.mover)));
    assert!(bot.log().contains("make no calls for"));
    // A wait that counted as a failed attempt would cost each message an edit.
    assert_eq!(discord.calls(Call::Edit), 0);
    discord.assert_no_violations();
}

#[tokio::test]
async fn a_wait_at_start_up_is_logged_and_sigterm_ends_it() {
    for call in [Call::GetGatewayBot, Call::PutCommands] {
        let database = TestDatabase::new().await;
        let stage = Stage::new(database.options()).await;
        let hour = Fault::GlobalWait(Duration::from_secs(3600));
        stage.discord.fail_next(call, hour);
        let mut bot = stage.bot(&database.url());
        bot.spawn();
        until("it says so", async || bot.log().contains("waiting 3600")).await;
        assert_eq!(bot.terminate().await.code(), Some(0));
        assert_eq!(stage.discord.calls_over_limit(), 0);
    }
}
