//! What the real Discord may do that a quiet test never would.

use std::time::Duration;

use crate::support::{
    discord::{Call, Fault},
    kit::{Stage, until},
    postgres::TestDatabase,
};

#[tokio::test]
async fn refused_answers_and_unreadable_interactions_are_logged_with_no_secret() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let bot = stage
        .bot(&database.url())
        .with("RUST_LOG", "warn,handfoot::discord::framework=info");
    let bot = stage.started(bot).await;
    let (discord, game) = (&stage.discord, stage.game().await);
    let logged = async |words: &str| until(words, async || bot.log().contains(words)).await;
    let play = || discord.command(game.mover, game.channel, "play");

    discord.fail_next(Call::Answer, Fault::Code(10062));
    tokio::spawn(play().with("move", "discard QS").attempt());
    logged("an answer failed: the message is gone (status 404, code 10062)").await;

    discord.fail_next(Call::Answer, Fault::Code(40333));
    let typing = tokio::spawn(play().autocomplete("table", ""));
    logged("(status 403, code 40333)").await;
    typing.abort();

    discord.leave_out_of_next_interaction("locale");
    let answer = play().with("move", "discard QS").await;
    assert!(answer.message().ephemeral && answer.text().contains("could not read"));
    logged("an interaction of type 2 could not be parsed: missing field `locale`").await;
    let log = bot.log();
    assert!(
        !log.contains("interaction-token") && !log.contains("QS"),
        "{log}"
    );
}

#[tokio::test]
async fn pictures_in_embeds_have_alt_text() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let _bot = stage.started(stage.bot(&database.url())).await;
    let (discord, game) = (&stage.discord, stage.game().await);
    let panel = stage.panel(game.mover).await;
    let answer = discord.press(game.mover, &panel, "★").await;
    let public = discord.wait_for_message(game.channel, |_| true).await;
    let has_picture = |dm: &crate::support::discord::Message| !dm.files.is_empty() && dm.edits > 0;
    let pressed = discord
        .wait_for_message(answer.message().channel, has_picture)
        .await;
    for message in [panel, public, pressed] {
        assert!(message.embeds[0]["image"].is_object());
        assert!(message.picture_alt().is_some_and(|alt| !alt.is_empty()));
        assert_eq!(message.picture_alt(), message.files[0].alt_text.as_deref());
    }
}

#[tokio::test]
async fn a_clean_gateway_close_does_not_freeze_a_bot_with_one_worker() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let discord = &stage.discord;
    // No heartbeat comes to the rescue.
    discord.set_heartbeat(Duration::from_secs(3600));
    let bot = stage.bot(&database.url()).with("TOKIO_WORKER_THREADS", "1");
    let mut bot = stage.started(bot).await;

    discord.close_shard_cleanly(0);
    let game = stage.game().await;
    let panel = stage.panel(game.mover).await;
    discord.wait_until_ready().await;
    assert!(discord.press(game.mover, &panel, "★").await.in_place);

    discord.close_shard_cleanly(0);
    assert_eq!(bot.terminate().await.code(), Some(0));
    discord.assert_no_violations();
}
