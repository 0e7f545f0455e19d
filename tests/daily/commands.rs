//! `/daily`, **Try it again** and **Luck**, through the real program.

use handfoot::{host::Opening, ids::TableId};
use jiff::Timestamp;

use crate::support::{
    discord::Message,
    kit::{BotRoom, game_room::rules, privately, read, says},
};

/// A server where it is about noon, so that no day ends during a test.
async fn at_noon() -> BotRoom {
    let room = BotRoom::managed().await;
    let hours_ahead = Timestamp::now().as_second() / 3600 % 24 - 12;
    let mut manager = room.caller(0);
    manager.manages = true;
    let zone = format!("Etc/GMT{hours_ahead:+}");
    room.service.set_zone(&manager, &zone).await.unwrap();
    room
}

async fn end_the_day(room: &BotRoom) {
    room.execute(
        r#"UPDATE dailies SET ends_at = 0;
           UPDATE tables SET details = jsonb_set(details, '{daily,ends}', '"2020-01-01T00:00:00Z"'), version = version + 1;
           UPDATE messages SET due_at = 0 WHERE daily_id IS NOT NULL"#,
    )
    .await;
}

/// Presses the first button that has one of these labels, or the last discard, until there is none.
pub async fn press_on(room: &BotRoom, person: u64, mut panel: Message, labels: &[&str]) -> Message {
    for _ in 0..200 {
        assert!(
            !panel.everything().contains('★') && !panel.has_button("Hint"),
            "{}",
            panel.text()
        );
        let buttons = panel.buttons();
        let named = |label: &&str| buttons.iter().find(|it| it.label.starts_with(label));
        let discard = || buttons.iter().rfind(|it| it.label.starts_with("Discard"));
        let Some(button) = labels.iter().find_map(named).or_else(discard) else {
            return panel;
        };
        panel = read(room.discord.press_id(person, &panel, &button.id).await);
    }
    panic!("it never ends");
}

const CARELESSLY: [&str; 5] = ["Yes", "Next", "Draw", "Go out", "Lay"];

#[tokio::test]
async fn a_day_from_the_first_tap_to_the_post() {
    let room = at_noon().await;
    let [north, east, ..] = room.people;
    privately(
        room.command(east, "daily").with("post", true).await,
        "Manage Server",
    );
    privately(room.manage("daily").with("post", true).await, "at midnight");
    let panel = room.via_help(&["More", "Daily deal"]).await;
    says(&panel, "one round, one try, no suggestions");
    let result = press_on(&room, north, panel, &CARELESSLY).await;
    says(
        &result,
        "**number 1 of 1** so far. In your seat, the expert computer ended",
    );
    assert!(!result.has_button("Rematch") && !result.has_button("Luck"));
    let review = room.press(&result, "My review").await;
    says(&review, "gave away");
    assert!(!review.has_button("Try it again"));
    for id in [
        "1:1:t:1:0:",
        "1:1:export",
        "1:1:page:item:0:0",
        "1:1:page:luck",
        "1:1:page:seed:0",
    ] {
        privately(
            room.discord.press_id(north, &review, id).await,
            "the day is over",
        );
    }
    let sheet = read(room.command(north, "scores").with("round", 1).await);
    assert!(sheet.files.is_empty() && sheet.selects().is_empty());
    says(&read(room.command(north, "log").await), "North");

    let easts = privately(room.command(east, "daily").await, "Your turn");
    assert!(!easts.text().contains("expert") && !easts.text().contains("North"));
    room.skip_ahead(TableId(2), |_| false).await;
    let so_far = read(room.command(north, "daily").await);
    says(&so_far, "of 2** so far");
    says(&so_far, "East, ");
    assert_eq!(room.discord.messages(room.channel).len(), 0);

    end_the_day(&room).await;
    let post = room.said("Best score:").await;
    println!("{}", post.text());
    for words in ["2 players", "**Best played:** East", "streak:** 1 day"] {
        says(&post, words);
    }
    assert!(post.notified.is_empty() && !post.everything().contains("<@"));
    assert!(room.discord.dms(north).is_empty() && room.discord.dms(east).is_empty());
    let export = room.discord.press_id(north, &review, "1:1:export").await;
    assert_eq!(export.message().files.len(), 1);
    let next = privately(
        room.discord.press(north, &post, "Play today's deal").await,
        "Your turn",
    );
    assert_ne!(next.own_cards(), easts.own_cards());
    room.save_pictures("daily");
}

#[tokio::test]
async fn a_turn_of_a_review_is_tried_again_in_private_and_changes_nothing() {
    let room = at_noon().await;
    let north = room.people[0];
    press_on(
        &room,
        north,
        read(room.command(north, "daily").await),
        &CARELESSLY,
    )
    .await;
    end_the_day(&room).await;
    let before = room.first_table().await.version();
    let review = read(room.command(north, "review").await);
    says(&review, "**Why:** ");
    let mut verdicts = Vec::new();
    for labels in [&CARELESSLY[..], &["Yes", "Draw", "Discard"]] {
        let again = room.discord.press_id(north, &review, "1:1:t:1:0:").await;
        let panel = privately(again, "again, just for practice");
        assert_eq!(panel.own_cards(), review.own_cards());
        let verdict = press_on(&room, north, panel, labels).await;
        assert!(verdict.has_button("Try it again") && verdict.has_button("Back to the review"));
        verdicts.push(verdict.text());
    }
    assert!(review.has_button("Try it again"));
    assert!(
        verdicts[0].contains("just what you played") && verdicts[1].contains("**Better**"),
        "{verdicts:?}"
    );
    assert_eq!(room.first_table().await.version(), before);
    privately(
        room.discord.press_id(north, &review, "1:1:t:1:9:l~x").await,
        "",
    );
}

#[tokio::test]
async fn a_finished_game_shows_its_luck_and_adds_it_to_the_stats() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let id = room
        .seat(Opening::new(rules(&[])), &[room.caller(0), room.caller(1)])
        .await;
    room.start(id).await;
    let early = room
        .discord
        .press_id(north, &room.public().await, "1:1:page:luck")
        .await;
    privately(early, "when a game ends");
    room.skip_ahead(id, |_| false).await;
    let result = room
        .discord
        .wait_for_message(room.channel, |it| it.has_button("Luck"))
        .await;
    let luck = read(room.discord.press(north, &result, "Luck").await);
    assert_eq!(luck.private_to, Some(north));

    let table = room.first_table().await;
    let (own, totals) = (
        table.summary().unwrap().luck[0],
        table.public().unwrap().totals(),
    );
    let wilds = format!(
        "{}, against {:.0} expected",
        own.wilds.got, own.wilds.expected
    );
    says(&luck, &format!("**North**\nWilds: {wilds}"));
    says(
        &read(room.command(north, "stats").await),
        &format!("**Wilds:** {wilds}"),
    );
    let margin = room
        .number("SELECT (by_cards + by_play)::bigint FROM results WHERE side = 0")
        .await;
    assert_eq!(margin, Some((totals[0] - totals[1]).into()));
}
