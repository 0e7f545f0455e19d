//! A whole game against a Discord that shows all of its real behaviour at once.

use std::time::{Duration, Instant};

use crate::support::{
    discord::{Call, Fault, Message},
    kit::{Stage, until},
    postgres::TestDatabase,
};
use handfoot::store::Status;

const CLOUDFLARE: Fault = Fault::Code(40333);

/// Every so many calls, a global 429 or a short spell of 40333, by turns. The first is at start-up.
fn troubles() -> impl FnMut(Call, Option<u64>) -> Option<Fault> {
    let (mut calls, mut blocked_until) = (0, Instant::now());
    move |call, _| {
        if Instant::now() < blocked_until {
            return Some(CLOUDFLARE);
        }
        calls += usize::from(call.counts());
        match (call.counts(), calls % 20) {
            (true, 2) => Some(Fault::GlobalWait(Duration::from_millis(1500))),
            (true, 12) => {
                blocked_until = Instant::now() + Duration::from_millis(400);
                Some(CLOUDFLARE)
            }
            _ => None,
        }
    }
}

#[tokio::test]
async fn a_whole_game_is_played_by_its_people_through_limits_refusals_and_a_slow_link() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    let discord = &stage.discord;
    // Shorter than Discord's five seconds, since nobody here stops to think.
    discord.set_channel_limit(2, Duration::from_secs(1));
    discord.switch_on_activities();
    discord.set_uplink(1_000_000);
    discord.fail_when(troubles());
    let bot = stage.bot(&database.url());
    let bot = stage
        .started(bot.with("HANDFOOT_CALLS_PER_SECOND", ""))
        .await;
    let game = stage.game().await;

    let (table, mut turns) = (async || stage.service.read(game.id).await.unwrap(), 0);
    let mut last_notice = 0;
    while let Some(person) = table().await.waiting_for() {
        // Each turn is called by a new DM, and played on it.
        let is_call = |dm: &Message| dm.id > last_notice && dm.has_button("★");
        let mut panel = discord
            .wait_for_message(discord.dm(person.0), is_call)
            .await;
        (last_notice, turns) = (panel.id, turns + 1);
        let turn = async || table().await.view_for(person).unwrap().1.turn;
        let began = turn().await;
        while turn().await == began && table().await.status() == Status::Playing {
            panel = discord.press(person.0, &panel, "★").await.message().clone();
        }
    }
    assert_eq!(table().await.status(), Status::Finished);
    let has_result = async || {
        discord
            .latest(game.channel, |said| said.content.contains(" win"))
            .is_some()
    };
    until("the result is posted", has_result).await;
    stage.until_delivered().await;

    let told = |person| discord.notifications(person).len();
    assert!(turns >= 6 && told(game.mover) + told(game.other) >= turns);
    // Nobody was taken for unreachable, and so called in the channel.
    let is_public_call =
        |message: &Message| message.has_button("My hand") && !message.pinged.is_empty();
    assert!(!discord.history(0).iter().any(is_public_call));
    assert_eq!(stage.public_messages(game.id, game.channel).len(), 1);
    assert!(stage.service.audit(game.id).await.unwrap());
    assert!(discord.faults() >= 3);
    assert_eq!(discord.calls_during_waits(), 0);
    assert!(
        discord
            .commands()
            .iter()
            .any(|command| command["type"] == 4)
    );
    assert!(!bot.log().contains("ERROR"), "{}", bot.log());
    discord.assert_no_violations();
}
