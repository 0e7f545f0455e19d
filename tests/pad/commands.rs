//! `/pad`, through the real program.

use super::*;

#[tokio::test]
async fn typed_scores_go_to_a_sides_next_round_or_correct_the_one_named() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let start = room
        .command(north, "pad start")
        .with("rules", "knee")
        .with("rounds", 2);
    start
        .with("players", "Left A and Left B, Right A & Right B")
        .await;
    let score = |side: &str| room.command(north, "pad score").with("side", side);
    let counted = score("left b")
        .with("clean", 1)
        .with("wild", 1)
        .with("special", "7s and 5s");
    let counted = counted
        .with("red_threes", 2)
        .with("laid", "1,000+50")
        .with("held", "60");
    privately(counted.await, "Round 1: **Left A & Left B** 12,190.");
    privately(
        score("Left A & Left B").with("total", "100").await,
        "Round 2: **Left A & Left B** 100.",
    );
    privately(
        score("Right A").with("special", "1").await,
        "Name the rank of each special book: `7s` or `5s`.",
    );
    privately(
        score("Right").with("total", "5").await,
        "I can't tell who **Right** is.",
    );
    privately(
        score("Right A").with("laid", "heaps").await,
        "**Cards laid**: “heaps” is no number",
    );
    privately(
        score("Right A").with("total", "5").with("round", 2).await,
        "Round 1 has yet to be scored",
    );
    let out = score("Right B")
        .with("special", "2")
        .with("went_out", true)
        .await;
    let question = privately(out, "they would still need");
    says(
        &room.tap_on(north, &question, "Yes, write it").await,
        "Round 2 of 2",
    );
    privately(
        score("Right A")
            .with("total", "-300")
            .with("bonus", "50")
            .await,
        "**Left A & Left B** win with 12,290 points.",
    );
    privately(
        score("Right A").with("total", "1").await,
        "This game is over. To correct it, say which round.",
    );
    let correction = score("Left A").with("round", 1).with("held", "-160").await;
    privately(
        correction,
        "Round 1: **Left A & Left B** 12,090 (was 12,190).",
    );
    room.pad_in(room.channel, "Corrected: round 1.").await;
    privately(
        room.command(room.people[1], "pad show").await,
        "win with 12,190 points",
    );
    let elsewhere = room.discord.add_channel(room.server);
    privately(
        room.discord
            .command(room.people[1], elsewhere, "pad show")
            .await,
        "can't find",
    );
}

#[tokio::test]
async fn a_list_of_players_that_cannot_be_seated_is_refused_with_its_cause() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    let stranger = room
        .discord
        .add_member(room.discord.add_server(), "Stranger");
    for (players, cause) in [
        ("A & B".into(), "at least two sides"),
        (" , & ".into(), "at least two sides"),
        ("A & B & C, D".into(), "two players more"),
        (
            "A,B,C,D,E,F,G,H,I".into(),
            "at most 12 players, on up to 8 sides",
        ),
        (format!("me, <@{north}>"), "named twice"),
        (format!("<@{north}> <@{east}>, C"), "Put a comma"),
        (format!("A, <@{stranger}>"), "Type their name instead"),
        ("A, <@&5>".into(), "one member or one name"),
    ] {
        privately(
            room.command(north, "pad start")
                .with("players", players)
                .await,
            cause,
        );
    }
    assert_eq!(room.count("SELECT count(*) FROM pads").await, 0);
    let uneven = room
        .command(north, "pad start")
        .with("players", "Same, same & Other")
        .await;
    privately(uneven, "**same & Other** against **Same 2**");
    for _ in 1..25 {
        room.command(north, "pad start")
            .with("players", "A, B")
            .await;
    }
    privately(
        room.command(north, "pad start")
            .with("players", "A, B")
            .await,
        "25 open score pads",
    );
    privately(room.command(north, "pad end").await, "any of 25 score pads");
    let by_player = room
        .command(north, "pad score")
        .with("side", "Other")
        .with("total", "5");
    privately(by_player.await, "**Score pad** · Round 1");
}

#[tokio::test]
async fn the_largest_pad_with_the_worst_names_is_never_refused_and_its_names_stay_text() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let names =
        Vec::from_iter((0..12).map(|nth| format!("={nth:x}@everyone_*[]*_~~`clean`__||*_*")));
    let sides =
        (0..8).map(|side| Vec::from_iter(names.iter().skip(side).step_by(8).cloned()).join(" & "));
    let start = room
        .command(north, "pad start")
        .with("rounds", 30)
        .with("name", "<@1> **x**");
    start
        .with("players", Vec::from_iter(sides).join(", "))
        .await;
    let mut pad = room
        .tap_on(north, &room.pad_in(room.channel, "Round 1").await, "Nobody")
        .await;
    assert_eq!(pad.buttons().len(), 9);
    for (round, seat) in (0..30).flat_map(|round| (0..8).map(move |seat| (round, seat))) {
        let edit = count(
            Some(round),
            seat,
            &[(Line::Total, -100_000), (Line::Bonus, -100_000)],
        );
        room.service
            .edit_pad(&room.caller(0), PadId(1), Entry::new(edit))
            .await
            .unwrap();
    }
    pad = room.pad_in(room.channel, "· Over").await;
    assert!(
        !pad.pings_a_crowd && pad.pinged.is_empty() && !pad.text().contains('…'),
        "{}",
        pad.text()
    );
    let more = room.tap_on(north, &pad, "More").await;
    privately(
        room.discord.choose(north, &more, &["Round 30"]).await,
        "-6,000,000 in all",
    );
    let file = room.tap_on(north, &pad, "Download").await.files.remove(0);
    let rows = Vec::from_iter(str::from_utf8(&file.bytes).unwrap().lines().skip(1));
    assert!(
        rows.len() == 240
            && rows
                .iter()
                .all(|row| row.split(',').nth(1).unwrap().starts_with("'="))
    );
    room.save_pictures("largest");
}

#[tokio::test]
async fn a_forged_step_changes_nothing() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    room.command(north, "pad start")
        .with("players", "A, B")
        .await;
    let pad = room.pad_in(room.channel, "Round 1").await;
    for step in "out:200:0:0 out:0:9:0 out:0:menu:0 open:count:255:255 submit:0:count:9:9 submit:0:totals bonuses:255 retype:1 insist:1 confirm:0 rounds erase nothing".split(' ') {
        let answer = room.discord.press_id(north, &pad, &format!("1:0:pad:1:{step}")).await;
        assert!(answer.modal.is_some() || !answer.text().contains("went wrong"), "{step}");
    }
    assert!(room.pad(PadId(1)).await.sheet().is_blank());
}
