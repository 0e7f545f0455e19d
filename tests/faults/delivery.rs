//! One message at a time, with its calls going wrong at the worst moment.

use handfoot::{
    host::Report,
    ids::{ChannelId, MessageId, PersonId},
};
use std::time::Duration;

use serenity::all::Permissions;

use crate::support::{
    discord::{Call, Fault},
    kit::{Stage, until},
    postgres::TestDatabase,
};

#[tokio::test]
async fn a_post_whose_answer_is_lost_is_not_left_behind_when_another_is_wanted() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let mut bot = stage.started(stage.bot(&database.url())).await;
    let (discord, game) = (&stage.discord, stage.game().await);
    stage.until_delivered().await;
    // From here on each turn is told by a new post in the channel.
    for person in [game.mover, game.other] {
        discord.set_dms_closed(person, true);
        stage
            .report(game.id, Report::DmsRefused(PersonId(person)))
            .await;
    }
    stage.until_delivered().await;

    let mut faults =
        std::iter::once(Fault::LoseAnswer).chain(std::iter::repeat(Fault::Status(502)));
    discord.fail_when(move |call, _| (call == Call::Send).then(|| faults.next())?);
    stage.play_turn(&game).await;
    until("the post is made", async || stage.was_told(game.other)).await;
    bot.terminate().await;
    discord.stop_failing();
    let told_before = discord.notifications(game.mover).len();
    stage.play_turn(&game).await;
    bot.start(discord).await;
    stage.until_delivered().await;

    let shown = stage.public_messages(game.id, game.channel);
    assert_eq!(shown.len(), 1, "{shown:#?}");
    assert_eq!(discord.notifications(game.mover).len(), told_before + 1);
}

#[tokio::test]
async fn a_turn_notice_whose_answer_is_lost_arrives_once() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let _bot = stage.started(stage.bot(&database.url())).await;
    let game = stage.game().await;
    stage.until_delivered().await;
    stage.discord.fail_next(Call::Send, Fault::LoseAnswer);
    stage.play_turn(&game).await;
    stage.until_delivered().await;
    assert_eq!(stage.discord.faults(), 1);
    assert_eq!(stage.discord.notifications(game.other).len(), 1);
}

#[tokio::test]
async fn an_answer_that_meets_a_passing_fault_is_given_again() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let _bot = stage.started(stage.bot(&database.url())).await;
    let (discord, game) = (&stage.discord, stage.game().await);
    for fault in [Fault::Status(502), Fault::Hang(Duration::ZERO)] {
        discord.fail_next(Call::Answer, fault);
        let answer = discord.command(game.mover, game.channel, "hand").await;
        assert!(answer.message().has_button("★ Draw"));
    }
    assert_eq!(discord.faults(), 2);
    discord.assert_no_violations();
}

#[tokio::test]
async fn tables_that_lose_their_pictures_together_keep_their_channel() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let server = stage.discord.add_server();
    let channel = stage.discord.add_channel(server);
    for _ in 0..8 {
        stage.game_in(server, channel, None).await;
    }
    stage.discord.deny(channel, Permissions::ATTACH_FILES);
    let slow = Fault::Slow(Duration::from_millis(500));
    stage.discord.fail_when(move |_, to| to.map(|_| slow));
    let _bot = stage.started(stage.bot(&database.url())).await;
    stage.until_delivered().await;
    assert_eq!(stage.discord.messages(channel).len(), 8);
}

/// An answer to a press and a delivery can reach Discord in either order.
#[tokio::test]
async fn a_message_that_may_have_been_painted_over_stays_due() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let (service, game) = (&stage.service, stage.game().await);
    database.load("DELETE FROM messages WHERE person_id IS NOT NULL");
    let version = service.read(game.id).await.unwrap().version();
    let (channel, message) = (game.channel, 7);
    let posted = Some(handfoot::store::Posted {
        channel: ChannelId(channel),
        message: MessageId(message),
    });
    let claim = async || service.claim_messages(1).await.unwrap().pop();
    let shown = async |version| {
        service
            .shown(game.id, version, MessageId(message), None)
            .await
            .unwrap()
    };
    let first = claim().await.expect("the table is due");
    service
        .delivered(&first, version, posted, None)
        .await
        .unwrap();

    shown(version - 1).await;
    shown(version).await;
    let second = claim().await.expect("the older answer may have come last");
    shown(version - 1).await;
    service
        .delivered(&second, version, posted, None)
        .await
        .unwrap();
    let third = claim()
        .await
        .expect("the answer may have followed the edit");
    service
        .delivered(&third, version, posted, None)
        .await
        .unwrap();
    assert_eq!(claim().await, None);
}
