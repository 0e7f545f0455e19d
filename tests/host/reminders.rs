//! When a player's phone sounds.

use handfoot::{
    host::{Opening, Subject, Told},
    ids::PersonId,
};
use jiff::{SignedDuration, Timestamp};

use crate::support::kit::*;

#[tokio::test]
async fn a_player_is_told_when_the_turn_arrives_halfway_and_shortly_before_the_deadline() {
    let room = Room::new().await;
    room.usual_game().await;
    room.wait(hours(23)).await;
    let rings = room
        .sent()
        .into_iter()
        .filter(|sent| !sent.notifies().is_empty());
    let rings = rings.map(|sent| (sent.notifies(), sent.told, sent.at.duration_since(start())));
    let expected = [
        (Told::Arrived, 0),
        (Told::Halfway, 12),
        (Told::LastReminder, 22),
    ];
    assert_eq!(
        Vec::from_iter(rings),
        expected.map(|(told, at)| (vec![1], told, hours(at)))
    );
}

#[tokio::test]
async fn reminders_are_dropped_when_the_turn_moves_on() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(11)).await;
    room.finish_turn(1, id).await;
    room.wait(hours(20)).await;
    assert_eq!(room.rings(1), [hours(0)]);
}

#[tokio::test]
async fn a_live_game_gets_only_the_first_notice_and_ignores_quiet_hours() {
    let room = Room::new().await;
    room.set(1, sleeps).await;
    room.wait(hours(12)).await;
    let allowance = SignedDuration::from_mins(59);
    let id = room.game(with_deadline(Some(allowance)), &[1, 2]).await;
    room.wait(allowance - seconds(1)).await;
    assert_eq!(room.rings(1), [hours(12)]);
    room.wait(seconds(1)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
}

#[tokio::test]
async fn without_a_deadline_a_player_is_told_once_and_the_table_keeps_no_timer() {
    let room = Room::new().await;
    room.game(with_deadline(None), &[1, 2]).await;
    room.wait(days(90)).await;
    assert_eq!(room.rings(1), [hours(0)]);
    assert_eq!(room.next_due().await, None);
}

#[tokio::test]
async fn quiet_hours_stop_the_clock() {
    let room = Room::new().await;
    room.set(1, sleeps).await;
    let id = room.usual_game().await;
    assert_eq!(room.table(id).await.deadline(), Some(start() + hours(33)));
    room.wait(hours(34)).await;
    assert_eq!(room.rings(1), [0, 21, 31, 33].map(hours));
}

#[tokio::test]
async fn a_turn_that_arrives_in_quiet_hours_is_shown_at_once_and_rings_when_they_end() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.set(2, sleeps).await;
    room.wait(hours(11)).await;
    room.sent();
    room.finish_turn(1, id).await;
    room.wait(hours(9)).await;
    let panels = room
        .sent()
        .into_iter()
        .filter(|sent| sent.subject == Subject::Panel(PersonId(2)));
    let panels = Vec::from_iter(panels.map(|sent| (sent.at, sent.notifies())));
    assert_eq!(
        panels,
        [
            (start() + hours(11), vec![]),
            (start() + hours(19), vec![2])
        ]
    );
}

#[tokio::test]
async fn a_call_held_up_into_quiet_hours_is_silent_and_rings_in_the_morning() {
    for tell_in_channel in [false, true] {
        let mut room = Room::new().await;
        let id = room.game(with_deadline(None), &[1, 2]).await;
        room.set(2, sleeps).await;
        room.set(2, |settings| settings.tell_in_channel = tell_in_channel)
            .await;
        room.wait(hours(10) - seconds(1)).await;
        room.finish_turn(1, id).await;
        room.restart(seconds(30)).await;
        room.wait(days(3)).await;
        assert_eq!(room.rings(2), [hours(19)]);
    }
}

#[tokio::test]
async fn quiet_hours_follow_the_players_own_clock_when_it_changes_for_the_summer() {
    let room = Room::new().await;
    let at = |time: &str| time.parse::<Timestamp>().unwrap();
    room.set(1, sleeps).await;
    room.set(1, |settings| {
        settings.zone = Some("America/New_York".into())
    })
    .await;
    room.wait_until(at("2026-03-07T23:00-05:00")).await;
    let id = room.game(Opening::new(gocc()), &[1, 2]).await;
    assert_eq!(
        room.table(id).await.deadline(),
        Some(at("2026-03-09T16:00-04:00"))
    );
    room.wait(hours(12)).await;
    assert_eq!(
        room.rings(1),
        [at("2026-03-08T07:00-04:00").duration_since(start())]
    );
}

#[tokio::test]
async fn quiet_hours_chosen_in_mid_turn_count_only_from_then() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(15)).await;
    room.set(1, sleeps).await;
    assert_eq!(room.table(id).await.deadline(), Some(start() + hours(28)));
    room.wait(hours(2)).await;
    room.set(1, |settings| settings.quiet = None).await;
    assert_eq!(room.table(id).await.deadline(), Some(start() + hours(26)));
}

#[tokio::test]
async fn a_player_who_prefers_the_channel_is_pinged_there_and_never_rung_by_dm() {
    let room = Room::new().await;
    room.set(1, |settings| settings.tell_in_channel = true)
        .await;
    let id = room.game(Opening::new(short(gocc())), &[1, 2]).await;
    room.wait(hours(24)).await;
    room.play_out(id).await;
    room.wait(seconds(5)).await;
    let rings = room
        .sent()
        .into_iter()
        .filter(|sent| sent.notifies().contains(&1));
    // Three calls, the turn played for them, and the end of the game.
    assert_eq!(Vec::from_iter(rings.map(|sent| sent.pings)), [[1]; 5]);
}
