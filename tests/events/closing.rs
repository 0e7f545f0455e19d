//! Closing times.

use handfoot::{
    engine::Move,
    host::{Notice, Request as TableRequest, RequestError},
    store::Status,
};

use super::{running::assert_standings, *};

fn closing_after_an_hour() -> Terms {
    Terms {
        closing: Some(hours(1)),
        ..terms(2)
    }
}

#[tokio::test]
async fn the_computer_finishes_the_round_under_way_even_at_a_paused_table_and_the_next_game_is_dealt()
 {
    let room = Room::new().await;
    let id = room
        .begin(
            room.sign_up(full_fours().with_rounds(3), closing_after_an_hour(), 1..=12)
                .await,
        )
        .await;
    let ids = Vec::from_iter(room.open_tables(id).await.iter().map(Table::id));
    let slow = room
        .play_until(ids[0], |it| it.public().unwrap().scores.len() == 1)
        .await;
    let each_has_played = |it: &Table| it.seats().people().all(|(_, it)| it.own_turns > 0);
    room.play_until(ids[1], each_has_played).await;
    room.wait(hours(1) - seconds(60)).await;
    room.request(
        by(slow.waiting_for().unwrap().0),
        ids[0],
        TableRequest::Pause,
    )
    .await;
    room.wait(seconds(59)).await;
    assert_eq!(
        (
            room.event(id).await.games_dealt(),
            room.open_tables(id).await.len()
        ),
        (1, 3)
    );

    room.skip_to(room.now() + seconds(1)).await;
    let mover = room.table(ids[2]).await.waiting_for().unwrap().0;
    room.service.run_timer(ids[2]).await.unwrap();
    assert_denied!(
        room.play(mover, ids[2], Move::Draw).await,
        RequestError::WindingUp
    );
    assert_denied!(
        room.ask(mover, ids[2], TableRequest::Pause).await,
        RequestError::WindingUp
    );
    room.sent();
    room.wait(seconds(10)).await;
    let mut tables = Vec::new();
    for &table in &ids {
        tables.push(room.table(table).await);
        assert!(room.service.audit(table).await.unwrap());
    }
    let rounds = tables.iter().map(|it| it.public().unwrap().scores.len());
    assert_eq!(Vec::from_iter(rounds), [2, 1, 1]);
    let notices = Vec::from_iter(room.notices().into_iter().map(|(_, notice)| notice));
    // For each of three tables, in the channel and to each of four people.
    assert_eq!(
        notices
            .iter()
            .filter(|it| matches!(it, Notice::RoundOver(_)))
            .count(),
        15
    );
    assert!(
        !notices
            .iter()
            .any(|it| matches!(it, Notice::PlayedForYou(_)))
    );
    let event = room.event(id).await;
    assert_standings(&event, &tables[..2]);
    assert_eq!(
        (event.games_dealt(), event.closing_time()),
        (2, Some(start() + hours(2)))
    );

    // Only what people played is rated.
    let weights = room.database.load(
        "SELECT sign(weight), weight < 1, count(won) FROM results GROUP BY table_id, weight ORDER BY table_id",
    );
    assert_eq!(weights, "1|t|4\n1|t|4\n0|t|0");
}

#[tokio::test]
async fn an_outage_puts_the_closing_time_back_by_as_long() {
    let mut room = Room::new().await;
    let id = room
        .begin(room.sign_up(fours(), closing_after_an_hour(), 1..=4).await)
        .await;
    let table = room.open_tables(id).await[0].id();
    room.wait(seconds(600)).await;
    room.pass(hours(3));
    // The timer is run before the outage has been noted.
    room.settle().await;
    room.restart(seconds(0)).await;
    room.wait_until(start() + hours(4) - seconds(1)).await;
    assert_eq!(
        room.table(table).await.closing_time(),
        Some(start() + hours(4))
    );
    assert_eq!(
        room.event(id).await.closing_time(),
        None,
        "a time that has passed is not shown"
    );
    room.wait(seconds(1)).await;
    assert_eq!(room.table(table).await.status(), Status::Finished);
}

#[tokio::test]
async fn a_table_that_is_set_aside_holds_the_others_up_only_until_closing_time() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(fours(), closing_after_an_hour(), 1..=8).await)
        .await;
    let sound = room.play_out(room.open_tables(id).await[1].id()).await;
    room.execute("UPDATE tables SET details = details || '{\"chairs\": 1}' WHERE id = 1")
        .await;
    room.wait(hours(1) - seconds(1)).await;
    assert_eq!(room.event(id).await.games_dealt(), 1);
    room.wait(seconds(602)).await;
    assert_eq!(room.event(id).await.games_dealt(), 2);
    assert_standings(&room.event(id).await, &[sound]);
}
