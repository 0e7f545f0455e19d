//! The log, a finished round's cards, and the end of a game.

use handfoot::{
    discord::kit::{Id, Page},
    engine::{Card, ScoreItem},
    host::{Opening, Table},
    ids::TableId,
};

use crate::{
    bot::secrecy::cards_in,
    support::{
        discord::Message,
        kit::{BotRoom, game_room::rules, gocc, privately, read, says, until},
    },
};

const TABLE: TableId = TableId(1);

fn turn_numbers(page: &Message) -> Vec<usize> {
    let number = |line: &str| line.strip_prefix('`')?.split('`').next()?.parse().ok();
    page.text().lines().filter_map(number).collect()
}

/// Three turns into the second of two rounds of `gocc`.
async fn in_second_round() -> BotRoom {
    let room = BotRoom::new().await;
    let callers = Vec::from_iter((0..4).map(|seat| room.caller(seat)));
    room.start(
        room.seat(Opening::new(gocc().with_rounds(2)), &callers)
            .await,
    )
    .await;
    let is_there = |table: &Table| {
        table
            .public()
            .is_some_and(|it| (it.round, it.turns) == (1, 3))
    };
    room.skip_ahead(TABLE, is_there).await;
    room
}

#[tokio::test]
async fn the_log_pages_through_every_turn_newest_first_and_jumps_to_a_round() {
    let room = in_second_round().await;
    let [north, _, _, west, onlooker, stranger] = room.people;
    let game = room.first_table().await.public().unwrap().clone();
    let (all, first_round) = (game.turns_played(), game.scores[0].turns);
    let newest = read(
        room.discord
            .press(onlooker, &room.public().await, "Log")
            .await,
    );
    assert_eq!(newest.private_to, Some(onlooker));
    assert!(newest.text().find("__Round 2__") < newest.text().find("__Round 1__"));
    assert!(!newest.has_button("Newer"));

    let (mut page, mut seen) = (newest.clone(), turn_numbers(&newest));
    while page.has_button("Older") {
        let older = room.discord.press(onlooker, &page, "Older").await;
        let doubled = room.discord.press(onlooker, &page, "Older").await;
        assert!(older.in_place && older.text() == doubled.text());
        page = older.message().clone();
        assert_eq!(turn_numbers(&page).len(), 10);
        let reached = seen[seen.len() - 1];
        seen.extend(turn_numbers(&page).into_iter().filter(|&it| it < reached));
    }
    assert_eq!(seen, Vec::from_iter((1..=all).rev()));
    assert_eq!(
        turn_numbers(&read(room.discord.press(onlooker, &page, "Newer").await))[0],
        20
    );

    let jumped = read(room.discord.choose(onlooker, &newest, &["Round 1"]).await);
    assert_eq!(turn_numbers(&jumped)[0], first_round);
    assert_eq!(
        room.in_dm(west, "log").with("round", 1).await.text(),
        jumped.text()
    );
    privately(
        room.command(north, "log").with("round", 3).await,
        "reached round 2",
    );
    privately(
        room.in_dm(stranger, "log").with("table", "#1").await,
        "not seated",
    );
    let elsewhere = room.discord.add_channel(room.server);
    privately(
        room.discord
            .command(stranger, elsewhere, "log")
            .with("table", "#1")
            .await,
        "can't find",
    );

    // From a panel, on turn or not, it leaves the panel where it is.
    room.until_delivered().await;
    for person in room.people[..4].iter().copied() {
        let panel = room.discord.dms(person).pop().unwrap();
        let panel = room
            .discord
            .press(person, &panel, "Table")
            .await
            .message()
            .clone();
        let log = room.discord.press(person, &panel, "Log").await;
        assert!(!log.in_place && log.text() == newest.text());
    }
}

#[tokio::test]
async fn a_finished_round_shows_every_hand_and_each_line_opens_to_its_cards() {
    let room = in_second_round().await;
    let [north, .., onlooker, _] = room.people;
    let sheet = room.said("Round 1 is over").await;
    let history = room
        .service
        .history(&room.first_table().await)
        .await
        .unwrap();
    assert!(sheet.files[0].name.starts_with("round-"));
    says(&sheet, "this round");
    assert!(sheet.picture_alt().unwrap().starts_with("North held "));

    let held = room.discord.choose(onlooker, &sheet, &["Cards held"]).await;
    assert!(!held.in_place);
    let held = read(held);
    let left = history.rounds[0].players.iter().flat_map(|it| &it.piles);
    let left = Vec::from_iter(left.flat_map(|(_, cards)| cards.iter()));
    let is_on_line =
        |card: &Card| left.contains(card) && card.suit().is_some() && card.rank().code() != "3";
    assert_eq!(
        cards_in(&held),
        Vec::from_iter(Card::all().filter(is_on_line))
    );
    says(
        &read(room.discord.choose(onlooker, &held, &["Clean books"]).await),
        "finished by",
    );

    let by_command = read(room.command(north, "scores").with("round", 1).await);
    let scores = read(room.command(north, "scores").await);
    let by_menu = read(room.discord.choose(north, &scores, &["Round 1"]).await);
    assert!(by_command.text() == sheet.text() && by_menu.text() == sheet.text());

    room.set(north, |settings| settings.text_only = true).await;
    let spoken = read(room.in_dm(north, "scores").with("round", 1).await);
    assert!(spoken.files.is_empty());
    says(&spoken, "**West** held");

    // The table comes below the sheet, and every panel links to it there.
    until("the table is below the sheet", async || {
        room.public().await.id > sheet.id
    })
    .await;
    room.until_delivered().await;
    let public = room.public_messages(TABLE, room.channel);
    assert_eq!(public.len(), 1);
    for person in room.people[..4].iter().copied() {
        let link = format!("/{}/{}/{}>", room.server, room.channel, public[0].id);
        says(&room.discord.dms(person).pop().unwrap(), &link);
    }
}

#[tokio::test]
async fn no_page_shows_a_round_that_was_not_played_out() {
    let room = in_second_round().await;
    let manager = room.discord.add_manager(room.server, "Manager");
    let public = room.public().await;
    let open = async |page| {
        read(
            room.discord
                .press_id(manager, &public, &Id::Page(TABLE, page).to_string())
                .await,
        )
    };
    let mover = room.mover().await.unwrap();
    let log = open(Page::Log(9999)).await.everything();
    room.tap(mover, &room.turn_notice(mover).await).await;
    for is_ended in [false, true] {
        if is_ended {
            let question = room.command(manager, "table end").await;
            room.discord
                .press(manager, question.message(), "End the game")
                .await;
        }
        assert_eq!(open(Page::Log(9999)).await.everything(), log);
        let deal = open(Page::Seed(1)).await.text();
        assert_eq!(
            deal.matches('`').count(),
            2,
            "the hash, and no seed: {deal}"
        );
        for page in [
            Page::Round(1),
            Page::Item(1, ScoreItem::Held),
            Page::Round(9999),
        ] {
            let refusal = open(page).await;
            says(&refusal, "has not been scored");
            assert!(refusal.files.is_empty());
        }
    }
    room.until_delivered().await;
    let is_reveal = |message: &&Message| {
        message.text().contains("is over.\n")
            && !message.files.is_empty()
            && message.files[0].name.starts_with("round-")
    };
    assert_eq!(
        room.discord
            .messages(room.channel)
            .iter()
            .filter(is_reveal)
            .count(),
        1
    );

    // Every card that the log names lay face up on the discard pile.
    let history = room
        .service
        .history(&room.first_table().await)
        .await
        .unwrap();
    let turns = history.turns[history.turns.len() - 10..].iter();
    let face_up = Vec::from_iter(
        turns
            .flat_map(|it| [it.discard, it.took.map(|took| took.0)])
            .flatten(),
    );
    let named = cards_in(&open(Page::Log(9999)).await);
    assert!(named.len() > 3 && named.iter().all(|card| face_up.contains(card)));
}

#[tokio::test]
async fn a_turn_played_for_someone_says_so_everywhere_and_im_back_opens_with_it() {
    let room = BotRoom::dealt().await;
    let [north, east, south, ..] = room.people;
    for _ in 0..4 {
        room.next_turn().await;
    }
    let go = |person| {
        room.in_dm(person, "away")
            .with("until", "3 days")
            .with("meanwhile", "the computer plays")
    };
    go(north).await;
    let marked = "**The computer, for North,** ";
    room.told(east, marked).await;
    let public = room.said(marked).await;
    for _ in 0..3 {
        room.next_turn().await;
    }
    assert_eq!(room.mover().await, Some(east));
    let log = room.command(south, "log").await.text();
    assert_eq!(
        (
            log.matches(marked).count(),
            log.matches("**North** ").count()
        ),
        (2, 1),
        "{log}"
    );

    let back = read(room.discord.press(north, &public, "I'm back").await);
    assert!(
        back.content
            .starts_with("The computer played 2 turns for you at **Table 1**:\n- It ")
    );
    go(east).await;
    room.told(south, "**The computer, for East,** ").await;
    let back = read(room.in_dm(east, "away").with("until", "now").await);
    says(&back, "The computer played 1 turn for you at **Table 1**");

    // Turns stay with whoever played them when the seat changes hands.
    let question = room.command(north, "table leave").await;
    room.discord
        .press(north, question.message(), "Leave the game")
        .await;
    let log = room.command(south, "log").await.text();
    assert!(log.contains(marked) && log.contains("**North** ") && !log.contains("Computer 1"));
    room.skip_ahead(TABLE, |table| !table.public().unwrap().scores.is_empty())
        .await;
    let record = room.command(south, "table export").await.message().files[0].clone();
    let record = String::from_utf8(record.bytes.to_vec()).unwrap();
    let is_marked = |line: &&str| line.contains("\"computer\":true") && line.contains("discard");
    assert_eq!(record.lines().filter(is_marked).count(), 3);
}

#[tokio::test]
async fn a_game_ends_with_a_chart_and_each_ratings_change_and_stats_compare_two_people() {
    let room = BotRoom::new().await;
    let [north, east, south, _, stranger, _] = room.people;
    let callers = Vec::from_iter((0..4).map(|seat| room.caller(seat)));
    let pairs = rules(&[
        ("players", "4"),
        ("side_size", "2"),
        ("clean_books", "3"),
        ("dirty_books", "3"),
    ]);
    room.start(room.seat(Opening::new(pairs), &callers).await)
        .await;
    room.skip_ahead(TABLE, |_| false).await;
    let ending = room.said("-# Ratings:").await;
    assert!(ending.files[0].name.starts_with("chart-"));
    assert!(room.said("Round 2 is over").await.id < ending.id);
    let has_won = room.first_table().await.public().unwrap().leaders() == [0];
    let rating = room.command(north, "stats").await.text();
    let rating: i64 = rating
        .split("**Rating:** ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(rating > 1000, has_won);
    let change = format!("North {rating} ({:+})", rating - 1000);
    says(&ending, &change);
    room.told(north, &change).await;

    let (won, lost) = (u8::from(has_won), u8::from(!has_won));
    let about = async |other| {
        read(
            room.command(north, "stats")
                .with_user("player", other)
                .await,
        )
    };
    says(
        &about(south).await,
        &format!("**With you:** 1 game, {won} won"),
    );
    let rival = about(east).await;
    says(
        &rival,
        &format!("**Against you:** 1 game: you won {won}, and they won {lost}"),
    );
    assert!(!rival.text().contains("With you"));
    let from_outside = room
        .command(stranger, "stats")
        .with_user("player", east)
        .await;
    assert!(!from_outside.text().contains(" you:"));
}
