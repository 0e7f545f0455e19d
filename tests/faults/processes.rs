//! Processes that stop, die, and share a database.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use crate::support::{
    discord::{Call, Fault},
    kit::{Stage, until},
    postgres::TestDatabase,
};

#[tokio::test]
async fn sigterm_finishes_the_answer_and_the_send_that_are_in_flight() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let mut bot = stage.started(stage.bot(&database.url())).await;
    let (discord, pressed, told) = (&stage.discord, stage.game().await, stage.game().await);
    let panel = stage.panel(pressed.mover).await;
    stage.until_delivered().await;

    let slow = Fault::Slow(Duration::from_secs(3));
    discord.fail_next(Call::Send, slow);
    discord.fail_next(Call::Answer, slow);
    stage.play_turn(&told).await;
    until("the send is in flight", async || discord.faults() == 1).await;
    let (answer, status) = tokio::join!(discord.press(pressed.mover, &panel, "★"), async {
        until("the answer is in flight", async || discord.faults() == 2).await;
        bot.terminate().await
    });

    assert_eq!(status.code(), Some(0));
    assert!(answer.in_place && stage.was_told(told.other));
    let leased = "SELECT count(*) FROM messages WHERE leased_until > 0";
    assert_eq!(stage.number(leased).await, Some(0));
    discord.assert_no_violations();
}

#[tokio::test]
async fn a_reset_token_ends_the_bot_with_status_2_and_one_plain_message() {
    for gateway_says_so in [true, false] {
        let database = TestDatabase::new().await;
        let stage = Stage::new(database.options()).await;
        let mut bot = stage.started(stage.bot(&database.url())).await;
        if gateway_says_so {
            stage.discord.revoke_token()
        } else {
            stage.discord.fail_when(|_, _| Some(Fault::Status(401)))
        }
        let game = stage.game().await;

        assert_eq!(bot.exit().await.code(), Some(2));
        let log = bot.log();
        assert_eq!(log.matches("refused the token").count(), 1, "{log}");
        let last = log.lines().last().unwrap();
        assert!(last.starts_with("Discord refused the token."), "{log}");
        assert!(stage.service.audit(game.id).await.unwrap());
    }
}

#[tokio::test]
async fn with_one_of_two_killed_the_other_delivers_and_the_dead_shards_clocks_stop() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let [_survivor, mut victim] = stage.pair(|| stage.bot(&database.url())).await;
    let shards = "SELECT count(*) FROM shards";
    until("both shards are noted", async || {
        stage.number(shards).await == Some(2)
    })
    .await;
    victim.kill();

    let game_on = async |shard, seconds| {
        let server = stage.discord.add_server_on_shard(shard);
        let channel = stage.discord.add_channel(server);
        stage.game_in(server, channel, Some(seconds)).await
    };
    let (cut_off, served) = (game_on(1, 1).await, game_on(0, 4).await);
    for game in [cut_off, served] {
        let is_shown = async || stage.public_messages(game.id, game.channel).len() == 1;
        until("the table is shown", is_shown).await;
        until("its mover is told", async || stage.was_told(game.mover)).await;
    }
    until("the later deadline passes", async || {
        stage.moves(served.id).await > 0
    })
    .await;
    assert_eq!(stage.moves(cut_off.id).await, 0);

    victim.start(&stage.discord).await;
    until("the stopped clock runs out", async || {
        stage.moves(cut_off.id).await > 0
    })
    .await;
    stage.discord.assert_no_violations();
}

#[tokio::test]
async fn two_processes_share_one_budget_of_calls() {
    const BUDGET: f64 = 10.0;
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let bot = || stage.bot(&database.url());
    let limited = || bot().with("HANDFOOT_CALLS_PER_SECOND", BUDGET.to_string());
    let _bots = stage.pair(limited).await;
    let processes = async |sql: &str| stage.number(sql).await == Some(2);
    let count = "SELECT count(*) FROM processes";
    until("both are noted", async || processes(count).await).await;
    let since = format!(
        "{count} WHERE seen_at > {}",
        stage.service.now().as_millisecond()
    );
    until("each has seen the other", async || processes(&since).await).await;

    let (calls, began) = (Arc::new(Mutex::new(Vec::new())), Instant::now());
    let noted = calls.clone();
    stage.discord.fail_when(move |call, _| {
        noted
            .lock()
            .unwrap()
            .extend(call.counts().then(Instant::now));
        None
    });
    for _ in 0..12 {
        stage.game().await;
    }
    stage.until_delivered().await;

    // A slow machine can only make the calls fewer than this.
    let calls = calls.lock().unwrap();
    let allowed = (calls[calls.len() - 1] - began).as_secs_f64() * BUDGET + 4.0;
    assert!(calls.len() >= 60 && calls.len() as f64 <= allowed);
}
