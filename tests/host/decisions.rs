//! Which turns a review may hold against a player.

use handfoot::{
    host::{Opening, Request, Successor, Table},
    ids::PersonId,
    players::autopilot::Autopilot,
};

use crate::support::kit::*;

#[tokio::test]
async fn only_turns_that_the_seats_holder_played_by_hand_count() {
    let room = Room::new().await;
    let opening = Opening {
        deadline: Some(hours(24)),
        ..Opening::new(gocc().with_rounds(1))
    };
    let id = room.game(opening, &[1, 2, 3, 4]).await;
    room.set(4, |settings| settings.autopilot = Autopilot::Routine)
        .await;
    // The second seat misses its first turn, and the third changes hands after its first.
    room.finish_turn(1, id).await;
    room.wait(hours(25)).await;
    room.finish_turn(3, id).await;
    let with = Successor::Person(PersonId(5));
    room.ask(
        3,
        id,
        Request::Replace {
            seat: Some(2),
            with,
        },
    )
    .await
    .unwrap();
    room.answer(5, id, true).await.unwrap();
    room.ask(2, id, Request::ComeBack).await.unwrap();
    let table: Table = room.play_out(id).await;

    let own = |seat| Vec::from_iter((seat..turns(&table)).step_by(4));
    let mut reviewed = Vec::new();
    for seat in 0..4 {
        let decisions = room.service.decisions(&table, seat, 1).await.unwrap();
        let mut turns = Vec::from_iter(decisions.iter().map(|it| it.turn()));
        turns.dedup();
        reviewed.push(turns);
    }
    let (automatic, by_hand): (Vec<_>, _) = own(3)
        .into_iter()
        .partition(|&turn| table.was_automatic(turn));
    assert!(!automatic.is_empty());
    assert_eq!(
        reviewed,
        [own(0), own(1)[1..].to_vec(), own(2)[1..].to_vec(), by_hand]
    );
    assert!(
        room.service
            .decisions(&table, 0, 0)
            .await
            .unwrap()
            .is_empty()
    );
}
