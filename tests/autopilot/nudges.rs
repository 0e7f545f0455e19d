//! Ringing the player to move.

use handfoot::{
    host::{
        NoNudge, Report,
        Request::{self, Nudge},
        RequestError,
    },
    ids::PersonId,
};

use crate::support::kit::*;

#[tokio::test]
async fn a_nudge_rings_once_in_six_hours_and_leaves_the_deadline() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(1)).await;
    let (deadline, _) = (room.table(id).await.deadline(), room.sent());
    room.ask(2, id, Nudge).await.unwrap();
    for _ in 0..5 {
        room.wait(hours(1)).await;
        for who in [2, 3] {
            assert_denied!(
                room.ask(who, id, Nudge).await,
                RequestError::Nudge(NoNudge::TooSoon(_))
            );
        }
    }
    room.wait(hours(1)).await;
    room.ask(3, id, Nudge).await.unwrap();
    room.wait(hours(1)).await;
    assert_eq!(room.rings(1), [hours(1), hours(7)]);
    assert_eq!(room.table(id).await.deadline(), deadline);
}

#[tokio::test]
async fn nobody_is_nudged_who_should_not_be() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.sent();
    assert_denied!(room.ask(9, id, Nudge).await, RequestError::NotSeated);
    assert_denied!(
        room.ask(1, id, Nudge).await,
        RequestError::Nudge(NoNudge::OwnMove)
    );
    room.set(1, |it| it.refuses_nudges = true).await;
    assert_denied!(
        room.ask(2, id, Nudge).await,
        RequestError::Nudge(NoNudge::TurnedOff)
    );
    room.set(1, |it| it.refuses_nudges = false).await;
    room.go_away(1, hours(2), false).await;
    assert_denied!(
        room.ask(2, id, Nudge).await,
        RequestError::Nudge(NoNudge::Away)
    );
    room.set(1, sleeps).await;
    room.wait(hours(11)).await;
    assert_denied!(
        room.ask(2, id, Nudge).await,
        RequestError::Nudge(NoNudge::QuietHours)
    );
    room.ask(2, id, Request::Pause).await.unwrap();
    assert_denied!(room.ask(2, id, Nudge).await, RequestError::Paused);
    assert_eq!(room.notices(), []);
}

#[tokio::test]
async fn a_nudge_goes_where_calls_go_and_is_dropped_once_the_move_is_made() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.ask(2, id, Nudge).await.unwrap();
    room.finish_turn(1, id).await;
    room.settle().await;
    assert_eq!(room.notices(), []);

    room.report(id, Report::DmsRefused(PersonId(2))).await;
    room.settle().await;
    room.sent();
    room.ask(1, id, Nudge).await.unwrap();
    room.settle().await;
    assert_eq!(
        Vec::from_iter(room.sent().into_iter().map(|it| it.pings)),
        [[2]]
    );
}

#[tokio::test]
async fn the_button_and_the_command_ring_and_the_setting_stops_them() {
    let room = BotRoom::dealt().await;
    let [north, east, south, _, stranger, _] = room.people;
    let public = room.public().await;
    privately(
        room.discord.press(stranger, &public, "Nudge").await,
        "not seated",
    );
    let settings = room.in_dm(north, "settings").await.message().clone();
    let off = room.discord.press(north, &settings, "Nudges: on").await;
    privately(room.command(east, "table nudge").await, "turned nudges off");
    room.discord
        .press(north, off.message(), "Nudges: off")
        .await;

    privately(
        room.discord.press(east, &public, "Nudge").await,
        "nudged **North**",
    );
    privately(room.in_dm(south, "table nudge").await, "six hours");
    let nudge = room.told(north, "**East** nudges you").await;
    assert_eq!(nudge.notified, [north]);
    let answer = room.discord.press(north, &nudge, "My hand").await;
    assert!(!answer.in_place && answer.message().has_button("★ Draw"));
}
