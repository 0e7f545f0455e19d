//! Rules under which autopilot never meets a decision.

use handfoot::{
    host::{
        Opening, Table,
        tournament::{Terms, TournamentRequest, Venue},
    },
    ids::{PersonId, TableId, TournamentId},
    players::{
        Level,
        autopilot::{Autopilot, Stop},
    },
    store::Status,
};

use crate::support::kit::*;

fn played(table: &Table) -> usize {
    table.public().unwrap().turns_played()
}

#[tokio::test]
async fn a_long_run_is_played_sixteen_turns_at_a_time_and_stops_after_two_hundred() {
    let room = Room::new().await;
    let id = room.lobby(fast(endless()), &[1, 2, 3, 4]).await;
    room.start_as(by(1), id).await;
    room.settle().await;
    assert_eq!(played(&room.table(id).await), 16);
    room.wait_until(room.next_due().await.unwrap()).await;
    assert_eq!(played(&room.table(id).await), 32);
    assert!((1..=4).all(|person| room.rings(person).is_empty()));

    room.wait(hours(1)).await;
    let table = room.table(id).await;
    assert_eq!(played(&table), 200);
    assert_eq!(
        table.autopilot_of(PersonId(1)).unwrap().stop,
        Some(Stop::Unattended)
    );
    assert_eq!(room.rings(1).len(), 1);

    room.finish_turn(1, id).await;
    room.wait(hours(1)).await;
    assert_eq!(played(&room.table(id).await), 400);
    assert!(room.service.audit(id).await.unwrap());
}

#[tokio::test]
async fn a_practice_game_stops_too() {
    let (room, opening) = (Room::new().await, Opening::new(endless()));
    room.service
        .set_autopilot(PersonId(1), Autopilot::Routine)
        .await
        .unwrap();
    let table = room
        .service
        .practice(&in_dm(1), opening, Level::Normal)
        .await;
    room.wait(days(30)).await;
    assert_eq!(played(&room.table(table.unwrap().id()).await), 200);
    assert_eq!(room.next_due().await, None);
}

#[tokio::test]
async fn a_fast_event_is_dealt_at_once_and_ends_by_itself_even_if_its_round_will_not() {
    let room = Room::new().await;
    let venue = Venue {
        may_attach: true,
        may_make_threads: false,
    };
    let terms = Terms {
        games: 1,
        deadline: Some(hours(24)),
        closing: Some(hours(1)),
        is_fast: true,
        venue,
        ..Terms::default()
    };
    room.service
        .open_tournament(&by(1), None, endless(), terms)
        .await
        .unwrap();
    let id = TournamentId(1);
    let joins = (1..=4).map(|person| (person, TournamentRequest::Join { partner: None }));
    for (person, request) in joins.chain([(1, TournamentRequest::Start(venue))]) {
        room.service
            .ask_tournament(&by(person), id, request)
            .await
            .unwrap();
    }
    room.service.run_tournament(id).await.unwrap();
    assert_eq!(played(&room.table(TableId(1)).await), 16);
    room.wait(hours(1)).await;
    assert_eq!(played(&room.table(TableId(1)).await), 1200);
    let event = room.service.tournament(id).await.unwrap();
    assert_eq!(
        (event.status(), event.winners()),
        (Status::Finished, vec![])
    );
}
