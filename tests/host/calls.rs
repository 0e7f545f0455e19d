//! The clock waits for the call, and for a database that can save a move.

use handfoot::{
    engine::Move,
    host::{Opening, ServiceError},
    ids::PersonId,
};

use crate::support::kit::{Trouble::*, *};

#[tokio::test]
async fn a_call_that_discord_holds_up_stops_the_clock_and_marks_nobody() {
    let room = Room::new().await;
    let id = room
        .game(with_deadline(Some(seconds(60))), &[1, 2, 3, 4])
        .await;
    room.trouble(&[Some(1), Some(2), None].map(Failing));
    room.finish_turn(1, id).await;
    room.sent();
    room.wait(hours(2)).await;
    let table = room.table(id).await;
    assert_eq!((table.waiting_for(), turns(&table)), (Some(PersonId(2)), 1));
    assert!(table.has_channel() && table.seats().people().all(|(_, it)| !it.dms_closed));

    room.trouble(&[]);
    let mut rings = Vec::new();
    while rings.is_empty() {
        room.wait(seconds(1)).await;
        rings = room.rings(2);
    }
    let deadline = room.table(id).await.deadline().unwrap();
    assert_eq!(deadline, start() + rings[0] + seconds(60));
    room.wait_until(deadline + seconds(1)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(3)));
}

#[tokio::test]
async fn a_call_that_waits_in_the_queue_untried_stops_the_clock_too() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.finish_turn(1, id).await;
    room.skip_to(start() + hours(30)).await;
    for _ in 0..2 {
        assert_eq!(
            room.service.run_timer(id).await.unwrap().waiting_for(),
            Some(PersonId(2))
        );
    }
    room.deliver_all().await;
    assert_eq!(room.table(id).await.deadline(), Some(start() + hours(54)));
}

#[tokio::test]
async fn a_call_that_keeps_failing_one_way_goes_the_other_and_the_clock_runs() {
    for (in_channel, trouble) in [
        (false, Failing(Some(2))),
        (true, Failing(None)),
        (false, Malformed(Some(2))),
        (true, Malformed(None)),
    ] {
        let room = Room::new().await;
        room.set(2, |it| it.tell_in_channel = in_channel).await;
        let id = room.usual_game().await;
        room.trouble(&[trouble]);
        room.sent();
        room.finish_turn(1, id).await;
        room.wait(seconds(90)).await;
        assert_eq!(room.rings(2).len(), 1, "{trouble:?}");
        room.wait(hours(24)).await;
        let table = room.table(id).await;
        assert_eq!(table.waiting_for(), Some(PersonId(3)), "{trouble:?}");
        assert!(table.seats().chairs().iter().all(|chair| !chair.is_excused));
    }
}

#[tokio::test]
async fn a_turn_whose_call_we_could_not_write_is_not_held_against_the_player() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.trouble(&[Malformed(Some(2)), Malformed(None)]);
    room.finish_turn(1, id).await;
    room.wait(hours(24) + seconds(5)).await;
    let untold = Vec::from_iter(
        room.table(id)
            .await
            .seats()
            .chairs()
            .iter()
            .map(|it| it.is_excused),
    );
    assert_eq!(untold, [false, true, false, false]);
}

const FULL_DISK: &str = "CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql
                         AS $$ BEGIN RAISE disk_full; END $$;";

#[tokio::test]
async fn time_in_which_no_move_could_be_saved_does_not_count() {
    // The second is a disk with room for the rehearsal's rows, and none for this table's.
    for (refused, is_pressed) in [("true", false), ("NEW.table_id > 0", true)] {
        let room = Room::new().await;
        let id = room.game(Opening::new(gocc()), &[1, 2]).await;
        room.wait(hours(1)).await;
        room.database.load(&format!(
            "{FULL_DISK} CREATE TRIGGER full_disk BEFORE INSERT ON moves
             FOR EACH ROW WHEN ({refused}) EXECUTE FUNCTION full_disk()"
        ));
        for _ in 0..30 {
            if is_pressed {
                let played = room.play(1, id, Move::Draw).await;
                assert!(matches!(played, Err(ServiceError::Store(_))));
            }
            room.clock.set(room.now() + hours(1));
            assert_eq!(
                room.service.shards_up(&[0], 1, false).await.is_ok(),
                is_pressed
            );
            room.settle().await;
        }
        room.execute("DROP TRIGGER full_disk ON moves").await;
        room.skip_to(room.now()).await;
        room.wait(hours(22)).await;
        let table = room.table(id).await;
        assert_eq!(
            (table.waiting_for(), table.deadline()),
            (Some(PersonId(1)), Some(start() + hours(54)))
        );
        assert_eq!(room.count("SELECT count(*) FROM tables").await, 1);
    }
}
