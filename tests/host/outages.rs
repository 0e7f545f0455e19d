//! Time in which the players could not reach the bot is given back.

use handfoot::{
    host::{Caller, Opening, Request},
    ids::{PersonId, ServerId, TableId},
};
use jiff::SignedDuration;

use crate::support::kit::*;

/// Runs for some hours with only these of three shards connected.
async fn run_with(room: &Room, shards: &[u32], length: SignedDuration) {
    for _ in 0..length.as_hours() {
        room.clock.set(room.now() + hours(1));
        room.service.shards_up(shards, 3, false).await.unwrap();
        room.settle().await;
    }
}

async fn game_on_shard(room: &Room, shard: u64) -> TableId {
    let caller = || Caller {
        server: Some(ServerId((3 + shard) << 22)),
        ..by(1)
    };
    let opening = Opening {
        deadline: Some(hours(4)),
        ..Opening::new(gocc())
    };
    let id = room.service.open(&caller(), opening).await.unwrap().id();
    for request in [
        Request::FillSeats,
        Request::Start {
            first: Some(PersonId(1)),
        },
    ] {
        room.service.request(&caller(), id, request).await.unwrap();
    }
    room.settle().await;
    id
}

async fn misses(room: &Room, id: TableId) -> u8 {
    room.table(id)
        .await
        .seats()
        .person(PersonId(1))
        .unwrap()
        .misses
}

#[tokio::test]
async fn a_restart_gives_its_time_back_and_doubles_no_reminder() {
    let mut room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(13)).await;
    room.restart(days(3)).await;
    room.wait(hours(1)).await;
    assert_eq!(room.table(id).await.deadline(), Some(start() + days(4)));
    room.wait(hours(10)).await;
    assert_eq!(
        room.rings(1),
        [hours(0), hours(12), days(3) + hours(22), days(4)]
    );
}

#[tokio::test]
async fn an_outage_in_quiet_hours_is_not_given_back_twice() {
    let mut room = Room::new().await;
    room.set(1, sleeps).await;
    room.usual_game().await;
    room.wait(hours(9)).await;
    room.restart(hours(5)).await;
    room.wait(hours(30)).await;
    assert_eq!(room.rings(1), [0, 22, 32, 43].map(hours));
}

#[tokio::test]
async fn no_deadline_fires_while_shard_0_or_the_tables_own_is_down() {
    for (up, down) in [([1, 2], 0), ([0, 2], 1)] {
        let room = Room::new().await;
        room.service.shards_up(&[0, 1, 2], 3, true).await.unwrap();
        let (id, neighbour) = (game_on_shard(&room, 1).await, game_on_shard(&room, 2).await);
        run_with(&room, &[0, 1, 2], hours(1)).await;
        run_with(&room, &up, hours(5)).await;
        assert_eq!(
            (misses(&room, id).await, misses(&room, neighbour).await),
            (0, down as u8)
        );
        room.service.shards_up(&[down], 3, true).await.unwrap();
        run_with(&room, &[0, 1, 2], hours(2)).await;
        assert_eq!(misses(&room, id).await, 0);
        run_with(&room, &[0, 1, 2], hours(1)).await;
        assert_eq!(misses(&room, id).await, 1);
    }
}

#[tokio::test]
async fn a_new_shard_that_starts_late_gives_back_the_time_that_it_missed() {
    let room = Room::new().await;
    let id = game_on_shard(&room, 1).await;
    room.service.shards_up(&[0], 3, true).await.unwrap();
    run_with(&room, &[0], hours(5)).await;
    room.service.shards_up(&[1], 3, true).await.unwrap();
    run_with(&room, &[0, 1], hours(3)).await;
    assert_eq!(room.table(id).await.deadline(), Some(start() + hours(9)));
    assert_eq!(misses(&room, id).await, 0);
}

#[tokio::test]
async fn processes_are_counted_while_they_report() {
    let room = Room::new().await;
    assert_eq!(room.service.process_up(1).await.unwrap(), 1);
    assert_eq!(room.service.process_up(2).await.unwrap(), 2);
    room.skip_to(start() + seconds(11)).await;
    assert_eq!(room.service.process_up(2).await.unwrap(), 1);
}
