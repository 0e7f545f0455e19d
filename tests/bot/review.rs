//! `/review`, through the real program.

use handfoot::{
    engine::{Card, Move, Phase, SeatView, typed::Intent},
    host::{Opening, Table},
    ids::{PersonId, TableId},
};

use crate::{
    bot::secrecy::cards_in,
    support::kit::{BotRoom, game_room::rules, privately, read},
};

const TABLE: TableId = TableId(1);

/// Two people, some turns into their second round. Returns the turn in which North threw a wild, and the cards in sight.
async fn after_a_careless_round(room: &BotRoom) -> (usize, Vec<Card>) {
    let (north, callers) = (PersonId(room.people[0]), [room.caller(0), room.caller(1)]);
    room.start(room.seat(Opening::new(rules(&[])), &callers).await)
        .await;
    privately(
        room.command(north.0, "review").await,
        "when this one is over",
    );
    let wild = |table: &Table| {
        let (view, _) = table.view_for(north)?;
        let may_throw = view.is_to_move() && view.table.phase == Phase::Play;
        view.hand.iter().find(|card| card.is_wild() && may_throw)
    };
    room.skip_ahead(TABLE, |table| wild(table).is_some()).await;
    let table = room.first_table().await;
    let (view, _) = table.view_for(north).unwrap();
    let throw = |_: &SeatView| Ok(Intent::Play(Move::Discard(wild(&table).unwrap())));
    room.service
        .play(&room.caller(0), TABLE, None, throw)
        .await
        .unwrap();
    let is_there = |table: &Table| {
        table
            .public()
            .is_some_and(|it| (it.round, it.turns) == (1, 3))
    };
    room.skip_ahead(TABLE, is_there).await;
    (
        view.table.turns_played() + 1,
        view.hand
            .iter()
            .chain(view.table.discards.clone())
            .collect(),
    )
}

#[tokio::test]
async fn a_review_is_private_shows_only_what_its_player_saw_and_outlives_a_restart() {
    let mut room = BotRoom::new().await;
    let [north, east, .., onlooker] = room.people;
    let (turn, seen) = after_a_careless_round(&room).await;
    let (one, other) = tokio::join!(room.command(north, "review"), room.command(north, "review"));
    let (refused, shown) = if one.text().contains("still working") {
        (one, other)
    } else {
        (other, one)
    };
    privately(refused, "still working on your last review");
    let first = read(shown);
    assert_eq!((first.private_to, first.files.len()), (Some(north), 1));
    assert!(
        first.text().contains("Your review of round 1."),
        "{}",
        first.text()
    );

    let mut pages = vec![first.clone()];
    for label in ["Second costliest", "Third costliest", "Best turn"] {
        if first.has_button(label) {
            let turned = room.discord.press(north, &first, label).await;
            assert!(turned.in_place && turned.text().contains(label));
            pages.push(turned.message().clone());
        }
    }
    assert!(pages.len() > 1 && pages.iter().all(|page| page.text().contains("In round 1,")));
    let careless = format!("turn {turn} gave away");
    let page = pages
        .iter()
        .find(|page| page.text().contains(&careless))
        .unwrap();
    let named = cards_in(page);
    assert!(
        !named.is_empty() && named.iter().all(|card| seen.contains(card)),
        "{named:?}"
    );
    room.save_pictures("review");

    // The same id is each person's own review, and nothing to someone with no seat.
    let public = room.public().await;
    let press = |person| {
        room.discord
            .press_id(person, &public, "1:1:page:review:9:0")
    };
    privately(press(onlooker).await, "no seat at this table");
    let easts = read(press(east).await);
    assert!(easts.private_to == Some(east) && !easts.text().contains(&careless));
    assert!(easts.text().contains("Your review of round 1."));

    room.restart().await;
    let again = room.discord.press(north, &pages[1], "Costliest turn").await;
    assert_eq!(again.text(), first.text());
    let settings = privately(room.in_dm(north, "settings").await, "Text only");
    room.discord.press(north, &settings, "Text only").await;
    let spoken = read(room.in_dm(north, "review").await);
    assert!(
        spoken.files.is_empty() && spoken.text().contains("**Your "),
        "{}",
        spoken.text()
    );
    assert!(
        cards_in(&spoken)
            .iter()
            .all(|card| !spoken.text().contains(&card.face()))
    );
}
