//! Turns that run out of time, and people who stay away.

use handfoot::{
    engine::Move,
    host::{Notice, Opening, Pause, Request, RequestError},
    ids::{PersonId, TableId},
};

use crate::support::kit::*;

/// Player 1 lets three turns pass, at which player 2 plays at once.
async fn miss_three(room: &Room) -> TableId {
    let id = room.game(Opening::new(gocc()), &[1, 2]).await;
    for miss in 1..=3 {
        room.play_until(id, |table| table.waiting_for() == Some(PersonId(1)))
            .await;
        room.wait(hours(24)).await;
        assert_eq!(room.table(id).await.is_absent(0), miss == 3);
    }
    id
}

#[tokio::test]
async fn at_the_deadline_the_computer_finishes_the_turn_and_the_player_is_told_what_it_did() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.play(1, id, Move::Draw).await.unwrap();
    room.wait(hours(24) - seconds(1)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(1)));
    room.wait(seconds(1)).await;
    let table = room.table(id).await;
    assert_eq!(
        (turns(&table), table.deadline()),
        (1, Some(start() + hours(48)))
    );
    let turn = table.public().unwrap().recent.back().cloned();
    assert_eq!(room.notices(), [(Some(1), Notice::PlayedForYou(turn))]);
}

#[tokio::test]
async fn the_computer_picks_a_pile_for_a_player_who_has_not() {
    let room = Room::new().await;
    let id = room.game(Opening::new(mattson()), &[1, 2]).await;
    room.wait(hours(24)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
}

#[tokio::test]
async fn after_three_misses_the_computer_keeps_the_seat_until_the_player_is_back() {
    let room = Room::new().await;
    let id = miss_three(&room).await;
    assert_eq!(room.table(id).await.seats().host(), Some(PersonId(2)));
    room.sent();
    room.finish_turn(2, id).await;
    room.wait(seconds(5)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
    assert!(room.rings(1).is_empty());

    room.ask(1, id, Request::ComeBack).await.unwrap();
    room.finish_turn(2, id).await;
    room.settle().await;
    let table = room.table(id).await;
    assert_eq!(
        (table.waiting_for(), table.deadline()),
        (Some(PersonId(1)), Some(room.now() + hours(24)))
    );
}

#[tokio::test]
async fn saying_that_one_is_not_away_takes_back_every_seat_lost_to_deadlines() {
    let room = Room::new().await;
    let id = miss_three(&room).await;
    room.service.set_away(PersonId(1), None).await.unwrap();
    assert!(!room.table(id).await.is_absent(0));
}

#[tokio::test]
async fn misses_count_only_in_a_row() {
    let room = Room::new().await;
    let id = room.game(Opening::new(gocc()), &[1]).await;
    room.wait(hours(48)).await;
    room.finish_turn(1, id).await;
    room.wait(hours(48)).await;
    let table = room.table(id).await;
    let person = table.seats().person(PersonId(1)).unwrap();
    assert_eq!(
        (person.misses, person.covered_turns, person.own_turns),
        (2, 4, 1)
    );
}

#[tokio::test]
async fn a_table_with_everyone_absent_pauses_until_one_of_them_returns() {
    let room = Room::new().await;
    let id = room.game(Opening::new(gocc()), &[1, 2]).await;
    room.wait(days(60)).await;
    let table = room.table(id).await;
    assert_eq!((table.pause(), turns(&table)), (Some(Pause::AllAbsent), 10));
    assert_eq!(room.next_due().await, None);
    assert_denied!(
        room.service.request(&manager(), id, Request::Resume).await,
        RequestError::NobodyThere
    );
    room.ask(2, id, Request::ComeBack).await.unwrap();
    room.settle().await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
}
