//! Nobody can keep the rest of an event waiting for long.

use handfoot::{
    host::{Pause, Request as TableRequest, RequestError},
    store::Status,
};
use jiff::SignedDuration;

use super::*;

const SUBSTITUTE: u64 = 77;

async fn table_with(
    deadline: SignedDuration,
    closing: Option<SignedDuration>,
) -> (Room, TournamentId, Table) {
    let (room, deadline) = (Room::new().await, Some(deadline));
    let terms = Terms {
        deadline,
        closing,
        ..terms(1)
    };
    let id = room
        .begin(room.sign_up(full_fours(), terms, 1..=4).await)
        .await;
    let table = room.open_tables(id).await.remove(0);
    (room, id, table)
}

#[tokio::test]
async fn a_tables_pauses_total_three_deadlines_or_a_tenth_of_the_time_to_closing() {
    for (deadline, closing, most) in [
        (seconds(30), None, seconds(90)),
        (hours(24), Some(hours(10)), hours(1)),
    ] {
        let (room, _, table) = table_with(deadline, closing).await;
        room.request(by(1), table.id(), TableRequest::Pause).await;
        room.wait(most / 3).await;
        room.request(by(2), table.id(), TableRequest::Resume).await;
        let paused = room.request(by(3), table.id(), TableRequest::Pause).await;
        assert_eq!(
            paused.pause(),
            Some(Pause::Called {
                until: start() + most
            })
        );
        room.wait_until(start() + most).await;
        assert_denied!(
            room.ask(4, table.id(), TableRequest::Pause).await,
            RequestError::NoPausesLeft
        );
        assert_eq!(
            room.table(table.id()).await.deadline(),
            Some(room.now() + deadline)
        );
    }
}

#[tokio::test]
async fn a_substitute_who_is_alone_at_a_table_cannot_pause_for_ever_and_can_be_removed() {
    let (room, id, table) = table_with(seconds(30), None).await;
    room.substitute(by(1), table.id(), 1, SUBSTITUTE).await;
    for person in 2..=4 {
        room.request(by(person), table.id(), TableRequest::Leave)
            .await;
    }
    let paused = room
        .request(by(SUBSTITUTE), table.id(), TableRequest::Pause)
        .await;
    assert_eq!(
        paused.pause(),
        Some(Pause::Called {
            until: start() + seconds(90)
        })
    );
    let remove = Request::Remove(PersonId(SUBSTITUTE));
    let event = room.ask_event(ORGANISER, id, remove).await.unwrap();
    assert_eq!(event.status(), Status::Finished);
}

#[tokio::test]
async fn a_live_table_does_not_wait_for_someone_who_is_away() {
    let (room, _, table) = table_with(seconds(30), Some(hours(1))).await;
    let mover = table.waiting_for().unwrap();
    room.go_away(mover.0, days(3), false).await;
    let table = room.table(table.id()).await;
    assert_eq!(table.stops_waiting_for(mover), Some(start()));
    room.wait(seconds(30)).await;
    assert_eq!(turns(&room.table(table.id()).await), 1);
}

#[tokio::test]
async fn a_slow_table_waits_once_a_game_for_three_deadlines() {
    let (room, _, table) = table_with(hours(24), None).await;
    let (id, mover) = (table.id(), table.waiting_for().unwrap());
    room.go_away(mover.0, days(10), false).await;
    let table = room.table(id).await;
    assert_eq!(table.stops_waiting_for(mover), Some(start() + days(3)));
    assert_eq!(table.deadline(), Some(start() + days(4)));
    room.wait(days(4)).await;
    room.go_away(mover.0, days(12), false).await;
    room.play_until(id, |it| it.waiting_for() == Some(mover))
        .await;
    assert_eq!(room.table(id).await.deadline(), Some(room.now() + days(1)));
}

#[tokio::test]
async fn a_deserted_table_ends_with_no_winner_but_not_during_an_outage() {
    let (mut room, id, table) = table_with(seconds(30), None).await;
    let behind = trailing(&room.play_until_uneven(table.id()).await);
    for person in 1..=4 {
        room.go_away(person, days(3), true).await;
    }
    assert_eq!(
        room.table(table.id()).await.deserted_until(),
        Some(start() + seconds(90))
    );
    room.restart(hours(1)).await;
    room.wait(seconds(89)).await;
    assert_eq!(room.event(id).await.status(), Status::Playing);
    room.wait(seconds(1)).await;
    assert_eq!(room.event(id).await.status(), Status::Finished);
    for person in 1..=4 {
        let losses = behind.contains(&person).into();
        assert_eq!(room.wins_and_losses(person).await, [0, losses]);
    }
}

#[tokio::test]
async fn going_and_coming_back_does_not_start_the_clock_afresh_for_ever() {
    let (room, id, table) = table_with(seconds(30), None).await;
    let mover = table.waiting_for().unwrap().0;
    for person in (1..=4).filter(|&it| it != mover) {
        room.go_away(person, days(3), true).await;
    }
    for _ in 0..4 {
        room.wait(seconds(25)).await;
        room.go_away(mover, days(3), true).await;
        room.settle().await;
        room.service.set_away(PersonId(mover), None).await.unwrap();
    }
    room.settle().await;
    assert_eq!(room.event(id).await.status(), Status::Finished);
}
