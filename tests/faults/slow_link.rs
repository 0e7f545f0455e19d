//! A home connection, whose uplink all of the bot's calls share.

use std::time::Duration;

use futures::future::join_all;

use crate::support::{
    bot::Bot,
    discord::{Call, Fault, Message},
    kit::{Game, Stage, until},
    postgres::TestDatabase,
};

/// Tables whose first messages have all gone out, each with its mover's panel.
async fn tables(database: &TestDatabase, count: usize) -> (Stage, Bot, Vec<(Game, Message)>) {
    let stage = Stage::new(database.options()).await;
    let bot = stage.started(stage.bot(&database.url())).await;
    let mut tables = Vec::new();
    for _ in 0..count {
        let game = stage.game().await;
        tables.push((game, stage.panel(game.mover).await));
    }
    stage.until_delivered().await;
    (stage, bot, tables)
}

fn versions(stage: &Stage, id: u64) -> Vec<Message> {
    let mut history = stage.discord.history(0);
    history.retain(|message| message.id == id);
    history
}

#[tokio::test]
async fn on_a_fast_link_an_answer_is_one_call_and_an_unchanged_picture_stays() {
    let database = TestDatabase::new().await;
    let (stage, _bot, tables) = tables(&database, 1).await;
    let (discord, (game, panel)) = (&stage.discord, &tables[0]);
    let drawn = discord.press(game.mover, panel, "★").await;
    let picture = &drawn.message().files[0];
    assert_ne!(picture.bytes, panel.files[0].bytes);

    // The old button changes nothing, so the panel is drawn again as it is.
    stage.until_delivered().await;
    let before = discord.uploaded_bytes();
    let again = discord.press(game.mover, panel, "★").await;
    assert!(again.text().contains("moved on"));
    assert_eq!(again.message().files[0].id, picture.id);
    assert!(discord.uploaded_bytes() - before < picture.size);
    assert_eq!(
        (discord.calls(Call::Answer), discord.calls(Call::FollowUp)),
        (2, 0)
    );
    discord.assert_no_violations();
}

#[tokio::test]
async fn when_the_link_slows_every_tap_is_acknowledged_ahead_of_its_picture() {
    let database = TestDatabase::new().await;
    let (stage, _bot, tables) = tables(&database, 6).await;
    let discord = &stage.discord;
    // The six pictures take eight seconds together, and the bot has had no warning.
    discord.set_uplink(6 * tables[0].1.files[0].size as u64);
    let tap = async |(game, panel): &(Game, Message)| discord.press(game.mover, panel, "★").await;
    let answers = join_all(tables.iter().map(tap)).await;
    assert!(
        answers
            .iter()
            .all(|answer| answer.deferred && answer.in_place)
    );

    for (_, panel) in &tables {
        let has_new_picture = async || {
            let files = discord.message(panel.id).unwrap().files;
            files
                .first()
                .is_some_and(|file| file.bytes != panel.files[0].bytes)
        };
        until("the picture follows", has_new_picture).await;
    }
    stage.until_delivered().await;
    // A delivery that is claimed just as an answer ends still goes out.
    assert!(
        discord.calls(Call::Edit) < 6,
        "every picture was sent twice"
    );
    discord.assert_no_violations();
}

#[tokio::test]
async fn a_late_picture_never_paints_over_a_newer_answer() {
    let database = TestDatabase::new().await;
    let (stage, _bot, tables) = tables(&database, 1).await;
    let (discord, (game, panel)) = (&stage.discord, &tables[0]);
    // A delivery would show the same position as the newer answer, but without its remark.
    database.load(&format!("UPDATE messages SET leased_until = {}", i64::MAX));
    // The draw's answer is stuck, so it is acknowledged and sent again, and that is slow.
    discord.fail_next(Call::Answer, Fault::Hang(Duration::from_secs(60)));
    let mut is_first = true;
    discord.fail_when(move |call, _| {
        let is_late = call == Call::FollowUp && std::mem::take(&mut is_first);
        is_late.then_some(Fault::Slow(Duration::from_secs(3)))
    });
    let (_, newer) = tokio::join!(discord.press(game.mover, panel, "★"), async {
        until("the first is on its way", async || discord.faults() == 2).await;
        discord.press(game.mover, panel, "★").await
    });
    assert!(newer.deferred && newer.text().contains("moved on"));

    let is_whole = async || !discord.message(panel.id).unwrap().files.is_empty();
    until("the picture is there", is_whole).await;
    let is_newer = |message: &Message| message.text().contains("moved on");
    assert!(versions(&stage, panel.id).iter().is_sorted_by_key(is_newer));
    discord.assert_no_violations();
}

#[tokio::test]
async fn an_upload_that_outlasts_the_usual_timeout_gets_through() {
    let database = TestDatabase::new().await;
    let (stage, _bot, tables) = tables(&database, 1).await;
    let (discord, (game, panel)) = (&stage.discord, &tables[0]);
    // One picture takes twelve seconds.
    discord.set_uplink(panel.files[0].size as u64 * 8 / 12);
    let answer = discord.press(game.mover, panel, "★").await;
    assert!(answer.deferred);
    let is_text = async || {
        versions(&stage, panel.id)
            .iter()
            .any(|it| it.files.is_empty())
    };
    until("the text goes ahead", is_text).await;
    let is_whole = async || !discord.message(panel.id).unwrap().files.is_empty();
    until("the picture follows", is_whole).await;
    discord.assert_no_violations();
}
