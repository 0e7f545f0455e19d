//! **Play now** and **Play over days**.

use handfoot::{engine::rules::presets, ids::TableId};
use jiff::SignedDuration;

use super::{assert_little_to_read, assert_plain_words, assert_short, count_words, median_panel};
use crate::support::kit::{BotRoom, privately, read, says};

/// Has the others join, and plays so many rounds by the star.
async fn play_rounds(room: &BotRoom, players: usize, rounds: usize) {
    let mut lobby = room.lobby_message().await;
    assert_short(&lobby);
    for &person in &room.people[1..players] {
        lobby = room
            .discord
            .press(person, &lobby, "Join")
            .await
            .message()
            .clone();
        assert_short(&lobby);
    }
    room.discord.press(room.people[0], &lobby, "Start").await;
    while room.first_table().await.public().unwrap().scores.len() < rounds {
        let person = room.mover().await.unwrap();
        room.until_delivered().await;
        let panel = read(room.in_dm(person, "hand").await);
        room.tap_through(person, panel).await;
    }
}

#[tokio::test]
async fn play_now_seats_two_at_a_live_table_with_a_length_in_minutes() {
    let room = BotRoom::new().await;
    says(&room.via_help(&["Play now"]).await, "host of **Table 1**");
    let lobby = room.lobby_message().await;
    says(&lobby, "**Standard** · For 2–8");
    says(&lobby, " minutes. 3 minutes a turn.");
    let table = room.first_table().await;
    assert_eq!(table.allowance(), Some(SignedDuration::from_mins(3)));
    assert!(!table.is_fast());
    play_rounds(&room, 2, 1).await;
    assert_little_to_read(&room);
    room.save_pictures("now");
}

#[tokio::test]
async fn play_over_days_is_a_fast_game_that_each_player_can_slow() {
    let room = BotRoom::new().await;
    room.via_help(&["Play over days"]).await;
    says(&room.lobby_message().await, "Autopilot");
    assert!(room.first_table().await.is_fast());
    play_rounds(&room, 4, 3).await;
    // Autopilot has played the turns with the least to read, so most screens begin a turn.
    let [_, text, controls] = median_panel(&room);
    assert!(text <= 35 && controls <= 7);
    assert_plain_words(&room);
    room.via_help(&["More", "Autopilot", "Off"]).await;
    let table = room.first_table().await;
    let level = |seat: usize| {
        table
            .autopilot_of(room.caller(seat).id)
            .unwrap()
            .level
            .name()
    };
    assert_eq!([level(0), level(1)], ["off", "routine"]);
    room.save_pictures("days");
}

#[tokio::test]
async fn a_pace_takes_the_servers_rules_and_gives_way_to_any_option() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let create = || room.command(north, "table create");
    create().await;
    create().with("pace", "live").with("deadline", "1m").await;
    create()
        .with("pace", "days")
        .with("fast", false)
        .with("rules", "knee")
        .await;
    room.discord.set_manager(room.server, north, true);
    let presets = room.via_help(&["More", "House rules"]).await;
    room.press(&room.choose(&presets, "Quick").await, "Make default")
        .await;
    room.via_help(&["Play now"]).await;
    let mut opened = Vec::new();
    for id in 1..=4 {
        let table = room.table(TableId(id)).await;
        assert!(!table.is_fast());
        opened.push((
            table.base().unwrap().to_owned(),
            table.allowance().unwrap().as_mins(),
        ));
    }
    let expected = [
        ("gocc", 1440),
        ("standard", 1),
        ("knee", 1440),
        ("quick", 3),
    ];
    assert_eq!(
        opened,
        expected.map(|(rules, minutes)| (rules.to_owned(), minutes))
    );
}

#[tokio::test]
async fn every_presets_lobby_is_short() {
    let room = BotRoom::new().await;
    for (name, rules) in presets() {
        let create = room.command(room.people[0], "table create");
        create.with("rules", *name).with("pace", "days").await;
        let lobby = room.said(&format!("**{}** · For", rules.name)).await;
        let warning = count_words(lobby.text().split_once('⚠').unwrap_or_default().1);
        assert!(
            count_words(&lobby.text()) - warning <= 40,
            "{}",
            lobby.text()
        );
    }
}

#[tokio::test]
async fn in_a_dm_the_company_is_the_computer() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let home = read(room.in_dm(north, "help").await);
    says(&room.press(&home, "Play over days").await, "in a channel");
    says(&room.press(&home, "Play now").await, "is dealt");
    privately(room.in_dm(north, "table create").await, "server's channel");
}
