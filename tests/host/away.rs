//! Players who have said that they are away.

use handfoot::{
    host::{Away, Opening, Pause, Request, RequestError, Subject},
    ids::PersonId,
};

use crate::support::kit::*;

#[tokio::test]
async fn all_of_a_players_tables_wait_in_silence_and_then_give_the_time_that_was_left() {
    let room = Room::new().await;
    let before = room.usual_game().await;
    room.wait(hours(4)).await;
    room.go_away(1, days(5), false).await;
    let after = room.usual_game().await;
    let back = room.now() + days(5);
    assert_eq!(room.table(before).await.deadline(), Some(back + hours(20)));
    assert_eq!(room.table(after).await.deadline(), Some(back + hours(24)));
    room.wait_until(back).await;
    assert_eq!(room.rings(1), [hours(0), hours(4) + days(5)]);
}

#[tokio::test]
async fn coming_back_early_starts_the_clock_again() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(4)).await;
    room.go_away(1, days(10), false).await;
    room.wait(days(2)).await;
    let table = room.ask(1, id, Request::ComeBack).await.unwrap();
    assert_eq!(table.deadline(), Some(room.now() + hours(20)));
    assert_eq!(room.service.settings(PersonId(1)).await.unwrap().away, None);
}

#[tokio::test]
async fn tables_wait_for_at_most_fourteen_days_but_the_computer_plays_for_longer() {
    let room = Room::new().await;
    let away = async |length, computer_plays| {
        let until = start() + length;
        room.service
            .set_away(
                PersonId(1),
                Some(Away {
                    until,
                    computer_plays,
                }),
            )
            .await
    };
    assert_denied!(
        away(days(14) + seconds(1), false).await,
        RequestError::AwayTooLong
    );
    assert_denied!(away(-days(1), true).await, RequestError::AwayInPast);
    away(days(60), true).await.unwrap();
}

#[tokio::test]
async fn going_away_late_in_a_turn_gets_the_full_fourteen_days_but_only_once() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(20)).await;
    room.go_away(1, days(14), false).await;
    let deadline = Some(start() + days(15));
    assert_eq!(room.table(id).await.deadline(), deadline);
    room.wait(days(13)).await;
    room.go_away(1, days(14), false).await;
    assert_eq!(room.table(id).await.deadline(), deadline);
    room.wait(hours(28)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
}

#[tokio::test]
async fn the_computer_plays_at_once_for_someone_away_and_stops_on_the_day() {
    let room = Room::new().await;
    let id = room.game(with_deadline(None), &[1, 2]).await;
    room.go_away(1, days(3), true).await;
    room.settle().await;
    let table = room.table(id).await;
    assert_eq!(
        (table.waiting_for(), table.seats().host()),
        (Some(PersonId(2)), Some(PersonId(2)))
    );
    room.wait(days(3)).await;
    room.finish_turn(2, id).await;
    room.settle().await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(1)));
    assert_eq!(room.notices(), []);
}

#[tokio::test]
async fn a_table_whose_only_person_is_away_pauses_and_wakes_by_itself() {
    let room = Room::new().await;
    let id = room.game(Opening::new(gocc()), &[1]).await;
    room.go_away(1, days(20), true).await;
    room.wait(days(19)).await;
    assert_eq!(room.table(id).await.pause(), Some(Pause::AllAbsent));
    room.wait(days(1)).await;
    assert_eq!(room.table(id).await.deadline(), Some(start() + days(21)));
    assert_eq!(room.rings(1), [days(0), days(20)]);
}

#[tokio::test]
async fn a_draw_made_while_away_stays_private() {
    let room = Room::new().await;
    let id = room.game(Opening::new(gocc()), &[1]).await;
    room.go_away(1, days(20), true).await;
    room.settle().await;
    room.sent();
    room.step(1, id).await.unwrap();
    room.wait(seconds(5)).await;
    assert_eq!(
        Vec::from_iter(room.sent().into_iter().map(|sent| sent.subject)),
        [Subject::Panel(PersonId(1))]
    );
}

#[tokio::test]
async fn resuming_a_table_ends_a_trip_only_if_the_table_needs_that_player() {
    let room = Room::new().await;
    let shared = room.usual_game().await;
    let alone = room.game(Opening::new(gocc()), &[2]).await;
    room.go_away(2, days(5), true).await;
    room.ask(1, shared, Request::Pause).await.unwrap();
    assert!(
        room.ask(2, shared, Request::Resume)
            .await
            .unwrap()
            .is_absent(1)
    );
    assert_eq!(
        room.ask(2, alone, Request::Resume)
            .await
            .unwrap()
            .waiting_for(),
        Some(PersonId(2))
    );
}
