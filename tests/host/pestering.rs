//! Nobody can stall a table, or ring its players again and again.

use handfoot::{
    host::{Change, Pause, Request, RequestError, Successor},
    ids::{PersonId, TableId},
    players::Level,
    store::Status,
};
use jiff::SignedDuration;

use crate::{host::marks::rewind_schema, support::kit::*};

async fn pause_for(room: &Room, who: u64, id: TableId, length: SignedDuration) {
    room.ask(who, id, Request::Pause).await.unwrap();
    room.wait(length).await;
    room.ask(who, id, Request::Resume).await.unwrap();
    room.settle().await;
}

#[tokio::test]
async fn twenty_pauses_win_no_time_and_ring_nobody_again() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    for _ in 0..20 {
        room.wait(hours(1)).await;
        pause_for(&room, 1, id, hours(2)).await;
    }
    assert_eq!(room.table(id).await.deadline(), Some(room.now() + hours(4)));
    // The call, and the reminder halfway.
    assert_eq!(room.rings(1), [hours(0), hours(34)]);
}

#[tokio::test]
async fn going_away_and_back_inside_a_pause_wins_no_time() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(10)).await;
    room.ask(1, id, Request::Pause).await.unwrap();
    room.go_away(1, days(1), true).await;
    room.ask(1, id, Request::ComeBack).await.unwrap();
    let table = room.ask(1, id, Request::Resume).await.unwrap();
    assert_eq!(table.deadline(), Some(room.now() + hours(14)));
}

#[tokio::test]
async fn a_call_that_a_pause_has_silenced_rings_when_play_resumes() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.finish_turn(1, id).await;
    pause_for(&room, 1, id, hours(5)).await;
    pause_for(&room, 1, id, hours(5)).await;
    assert_eq!(room.rings(2), [hours(5)]);
}

#[tokio::test]
async fn an_outage_before_a_pause_is_still_given_back() {
    let mut room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(1)).await;
    room.restart(hours(8)).await;
    pause_for(&room, 2, id, hours(1)).await;
    assert_eq!(
        room.table(id).await.deadline(),
        Some(room.now() + hours(23))
    );
}

#[tokio::test]
async fn one_persons_pauses_total_fourteen_days_unless_another_player_agrees() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    let until = |days_on| {
        Some(Pause::Called {
            until: start() + days(days_on),
        })
    };
    pause_for(&room, 2, id, days(10)).await;
    assert_eq!(
        room.ask(2, id, Request::Pause).await.unwrap().pause(),
        until(14)
    );
    room.wait(days(4)).await;
    assert_denied!(
        room.ask(3, id, Request::AgreeToPause).await,
        RequestError::NoPauseAsked
    );
    assert_eq!(room.ask(2, id, Request::Pause).await.unwrap().pause(), None);
    assert_denied!(
        room.ask(2, id, Request::AgreeToPause).await,
        RequestError::PauseAsked
    );
    assert_eq!(
        room.ask(3, id, Request::AgreeToPause)
            .await
            .unwrap()
            .pause(),
        until(28)
    );
    room.wait(days(14)).await;
    // Agreeing cost none of that player's own days.
    assert_eq!(
        room.ask(3, id, Request::Pause).await.unwrap().pause(),
        until(42)
    );
}

#[tokio::test]
async fn repeated_offers_and_proposals_ring_a_person_once() {
    let room = Room::new().await;
    let id = room.game(with_deadline(None), &[1, 2, 3, 4]).await;
    room.sent();
    let offer = |with| Request::Replace {
        seat: Some(2),
        with,
    };
    for _ in 0..5 {
        for with in [
            Successor::Computer(Level::Normal),
            Successor::Person(PersonId(9)),
        ] {
            room.ask(2, id, offer(with)).await.unwrap();
            assert_denied!(room.ask(4, id, offer(with)).await, RequestError::OfferOpen);
            room.settle().await;
        }
        room.answer(3, id, false).await.unwrap();
    }
    assert_eq!(room.rings(3).len(), 1);
    for _ in 0..5 {
        room.ask(2, id, Request::End).await.unwrap();
        room.settle().await;
        room.ask(2, id, Request::Vote { to_end: false })
            .await
            .unwrap();
    }
    assert_eq!(room.rings(3).len(), 1);
    room.wait(days(7)).await;
    room.ask(2, id, offer(Successor::Person(PersonId(9))))
        .await
        .unwrap();
    room.settle().await;
    assert_eq!(room.rings(3).len(), 1);
}

#[tokio::test]
async fn a_rematch_closes_with_its_last_yes_and_opening_it_again_rings_nobody() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.request(manager(), id, Request::End).await;
    room.settle().await;
    room.sent();
    for _ in 0..3 {
        let rematch = room.service.rematch(&by(1), id).await.unwrap().id();
        room.settle().await;
        assert_denied!(
            room.ask(2, rematch, Request::FillSeats).await,
            RequestError::NotHost
        );
        let left = room.ask(1, rematch, Request::Leave).await.unwrap();
        assert_eq!(left.status(), Status::Closed);
    }
    assert_eq!(room.rings(2).len(), 1);
}

#[tokio::test]
async fn a_no_to_a_rematch_frees_the_seat_and_keeps_the_other_partners_together() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.request(manager(), id, Request::End).await;
    let rematch = room.service.rematch(&by(1), id).await.unwrap().id();
    room.ask(2, rematch, Request::LeaveLobby).await.unwrap();
    for who in [3, 4, 5] {
        assert_eq!(
            room.ask(who, rematch, JOIN).await.unwrap().status(),
            Status::Lobby
        );
    }
    room.start_as(by(1), rematch).await;
    let seated = Vec::from_iter(room.table(rematch).await.seats().ids().map(|id| id.0));
    assert_eq!(seated, [1, 4, 3, 5]);
}

#[tokio::test]
async fn the_upgrade_asks_those_whom_a_rematch_had_seated_and_finds_each_tables_message() {
    let mut room = Room::new().await;
    let (id, lobby) = (
        room.usual_game().await,
        room.lobby(with_deadline(None), &[1, 2]).await,
    );
    room.request(manager(), id, Request::End).await;
    let rematch = room.service.rematch(&by(2), id).await.unwrap().id();
    room.settle().await;
    let message = room.table(lobby).await.message();
    room.execute(
        r#"UPDATE tables SET details = replace(details::text, ', "invited": true', '')::jsonb"#,
    )
    .await;
    assert_eq!(room.table(rematch).await.seats().invited().count(), 0);
    rewind_schema(&room).await;
    room.restart(seconds(1)).await;
    let invited = Vec::from_iter(room.table(rematch).await.seats().invited());
    assert_eq!(invited, [1, 3, 4].map(PersonId));
    let lobby = room.table(lobby).await;
    assert!(
        message.is_some() && lobby.message() == message && lobby.seats().invited().count() == 0
    );
}

#[tokio::test]
async fn a_longer_deadline_holds_at_once_and_a_shorter_one_from_the_next_turn() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    let set = async |deadline| {
        let change = Change {
            deadline: Some(deadline),
            ..Change::default()
        };
        room.service
            .change_terms(&by(1), id, change)
            .await
            .unwrap()
            .deadline()
    };
    room.wait(hours(23)).await;
    assert_eq!(set(Some(seconds(30))).await, Some(start() + hours(24)));
    assert_eq!(set(Some(hours(48))).await, Some(start() + hours(48)));
    room.sent();
    room.wait(hours(22)).await;
    assert_eq!(room.rings(1), [hours(24), hours(44)]);
    assert_eq!(set(None).await, None);
    assert_eq!(set(Some(hours(2))).await, None);
    assert_eq!(
        room.finish_turn(1, id).await.deadline(),
        Some(room.now() + hours(2))
    );
}
