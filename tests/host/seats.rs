//! Seats that change hands.

use handfoot::{
    engine::Move,
    host::{Notice, Opening, Request, RequestError, Subject, Successor},
    ids::{PersonId, Recipient},
    players::Level,
    store::{Delivery, Status},
};

use crate::support::kit::*;

const COMPUTER: Successor = Successor::Computer(Level::Easy);

fn give(seat: usize, with: Successor) -> Request {
    Request::Replace {
        seat: Some(seat),
        with,
    }
}

#[tokio::test]
async fn a_seat_passes_with_the_holders_consent_and_the_successors_and_keeps_its_cards() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    let before = room.play(1, id, Move::Draw).await.unwrap();
    room.wait(hours(5)).await;
    room.sent();
    room.ask(2, id, give(0, Successor::Person(PersonId(5))))
        .await
        .unwrap();
    assert_denied!(room.answer(5, id, true).await, RequestError::NotYourAnswer);
    assert_denied!(room.answer(6, id, true).await, RequestError::NoOffer);
    for who in [1, 5] {
        room.settle().await;
        assert_eq!(room.sent()[0].pings, [who]);
        room.answer(who, id, true).await.unwrap();
    }
    let table = room.table(id).await;
    assert_eq!(
        table.view_for(PersonId(5)).unwrap().0.hand,
        before.view_for(PersonId(1)).unwrap().0.hand
    );
    assert_eq!(
        (table.seats().host(), table.deadline()),
        (Some(PersonId(5)), Some(start() + hours(29)))
    );
    assert_denied!(room.step(1, id).await, RequestError::NotSeated);
    room.settle().await;
    assert_eq!(room.rings(5), [hours(5)]);
}

#[tokio::test]
async fn a_former_holder_is_sent_nothing_that_was_still_queued_for_them() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.sent();
    room.play(1, id, Move::Draw).await.unwrap();
    let table = room.ask(1, id, Request::Leave).await.unwrap();
    assert_eq!(
        (table.seats().chairs()[0].computer(), table.seats().host()),
        (Some(Level::Normal), Some(PersonId(2)))
    );
    room.wait(seconds(5)).await;
    assert!(
        room.sent()
            .iter()
            .all(|sent| sent.subject != Subject::Panel(PersonId(1)))
    );
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
}

#[tokio::test]
async fn a_holder_who_says_no_keeps_the_seat() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.service
        .request(&manager(), id, give(0, COMPUTER))
        .await
        .unwrap();
    let table = room.answer(1, id, false).await.unwrap();
    assert_eq!(
        (table.offer(), table.seats().seat_of(PersonId(1))),
        (None, Some(0))
    );
}

#[tokio::test]
async fn after_a_missed_deadline_no_consent_is_needed() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(24)).await;
    let table = room.ask(3, id, give(0, COMPUTER)).await.unwrap();
    assert_eq!(table.seats().chairs()[0].computer(), Some(Level::Easy));
    assert_denied!(
        room.ask(3, id, give(0, COMPUTER)).await,
        RequestError::AlreadyComputer
    );
}

#[tokio::test]
async fn a_weeks_silence_counts_only_against_the_player_who_is_waited_for() {
    let room = Room::new().await;
    let id = room.game(with_deadline(None), &[1, 2, 3]).await;
    room.wait(days(7) - seconds(1)).await;
    let asked = room.ask(3, id, give(0, COMPUTER)).await.unwrap();
    assert_eq!(asked.offer_awaits(), Some(PersonId(1)));
    room.ask(3, id, give(1, COMPUTER)).await.unwrap();
    room.wait(seconds(1)).await;
    assert_eq!(room.table(id).await.offer_awaits(), Some(PersonId(2)));
    assert_eq!(
        room.ask(3, id, give(0, COMPUTER))
            .await
            .unwrap()
            .seats()
            .seat_of(PersonId(1)),
        None
    );
}

#[tokio::test]
async fn time_away_is_not_silence() {
    let room = Room::new().await;
    let id = room.game(with_deadline(None), &[1, 2]).await;
    room.go_away(1, days(10), false).await;
    room.wait(days(16)).await;
    assert_eq!(
        room.ask(2, id, give(0, COMPUTER))
            .await
            .unwrap()
            .offer_awaits(),
        Some(PersonId(1))
    );
}

#[tokio::test]
async fn nobody_who_has_seen_one_hand_gets_another_until_the_next_round() {
    let room = Room::new().await;
    let id = room
        .game(Opening::new(short(gocc()).with_rounds(2)), &[1, 2, 3])
        .await;
    assert_denied!(
        room.ask(1, id, give(3, Successor::Person(PersonId(2))))
            .await,
        RequestError::TheyAreSeated
    );
    room.ask(2, id, Request::Leave).await.unwrap();
    assert_denied!(
        room.ask(1, id, give(3, Successor::Person(PersonId(2))))
            .await,
        RequestError::SeenAnotherHand
    );
    room.ask(1, id, give(1, Successor::Person(PersonId(2))))
        .await
        .unwrap();
    room.play_until(id, |table| table.public().unwrap().round == 1)
        .await;
    room.ask(1, id, give(3, Successor::Person(PersonId(2))))
        .await
        .unwrap();
    assert_eq!(
        room.answer(2, id, true)
            .await
            .unwrap()
            .seats()
            .seat_of(PersonId(2)),
        Some(3)
    );
}

#[tokio::test]
async fn an_offer_does_not_ring_in_the_quiet_hours_of_someone_not_yet_seated() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.set(5, sleeps).await;
    room.wait(hours(11)).await;
    room.sent();
    room.ask(1, id, give(0, Successor::Person(PersonId(5))))
        .await
        .unwrap();
    room.settle().await;
    let sent = &room.sent()[0];
    assert_eq!(
        (&sent.subject, sent.delivery),
        (
            &Subject::Notice(Recipient::Channel, Notice::Offer),
            Delivery::PostSilently
        )
    );
}

#[tokio::test]
async fn a_game_ends_when_its_last_person_leaves() {
    let room = Room::new().await;
    let id = room.game(Opening::new(gocc()), &[1]).await;
    assert_eq!(
        room.ask(1, id, Request::Leave).await.unwrap().status(),
        Status::Finished
    );
    room.wait(seconds(5)).await;
    assert_eq!(room.next_due().await, None);
}

#[tokio::test]
async fn an_unanswered_offer_goes_ahead_when_the_holders_silence_reaches_a_week() {
    let room = Room::new().await;
    let id = room.game(with_deadline(None), &[1, 2, 3, 4]).await;
    room.wait(days(2)).await;
    room.ask(2, id, give(0, COMPUTER)).await.unwrap();
    room.wait(days(4)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(1)));
    room.wait(days(2)).await;
    let table = room.table(id).await;
    assert_eq!(
        (table.seats().seat_of(PersonId(1)), table.waiting_for()),
        (None, Some(PersonId(2)))
    );
}

#[tokio::test]
async fn the_successor_is_asked_once_the_holder_has_missed_a_deadline() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.ask(2, id, give(0, Successor::Person(PersonId(5))))
        .await
        .unwrap();
    room.wait(hours(25)).await;
    assert_eq!(
        room.sent().iter().filter(|sent| sent.pings == [5]).count(),
        1
    );
}
