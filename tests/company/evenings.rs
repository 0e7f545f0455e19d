//! Whole games in company. With `--nocapture` they print all that one player reads.

use handfoot::{engine::rules::preset, host::Opening};

use super::live;
use crate::{first_game::assert_plain_words, support::kit::*};

/// Plays from the DMs, with a word from someone who is waiting after every ninth turn.
async fn play(room: &BotRoom, players: usize, name: &str) -> String {
    let mut played = 0;
    while let Some(mover) = room.mover().await {
        room.next_turn().await;
        room.until_delivered().await;
        played += 1;
        let panel = room.discord.dms(mover).pop().unwrap();
        if played % 9 == 0 && panel.has_button("Say") && !panel.has_button("★") {
            let phrases = room
                .discord
                .press(mover, &panel, "Say")
                .await
                .message()
                .clone();
            room.discord
                .press(mover, &phrases, &phrases.buttons()[0].label)
                .await;
        }
    }
    room.said(" win").await;
    room.until_delivered().await;
    let mut story = String::new();
    for message in room.discord.seen_by(room.people[players - 1]) {
        let labels = Vec::from_iter(message.buttons().into_iter().map(|it| it.label));
        let place = if message.private_to.is_some() {
            "DM"
        } else {
            "channel"
        };
        let how = if message.edits > 0 {
            "edit"
        } else if message.notified.is_empty() {
            "post"
        } else {
            "ring"
        };
        story += &format!("--- {place} {how}\n{}\n{labels:?}\n", message.text());
    }
    println!("{story}");
    assert_plain_words(room);
    room.save_pictures(name);
    story
}

#[tokio::test]
async fn an_evening_for_two() {
    let rules = preset("standard").unwrap().with_rounds(2);
    let room = BotRoom::playing(Opening { rules, ..live() }, 2).await;
    let story = play(&room, 2, "evening").await;
    for words in [
        "💬 **North**",
        " book of ",
        "to go.",
        "You are in your foot!",
        "Round 2 is over",
    ] {
        assert!(story.contains(words), "{words}");
    }
}

#[tokio::test]
async fn a_game_over_days_for_four() {
    let room = BotRoom::playing(fast(preset("standard").unwrap().with_rounds(2)), 4).await;
    let story = play(&room, 4, "days").await;
    assert!(story.contains("💬") && story.contains("Most laid in one turn"));
    let west = room.people[3];
    let has_only_what_lasts = || room.discord.dms(west).len() == 3;
    room.discord
        .wait_until("two sheets and the result are left", has_only_what_lasts)
        .await;
}
