//! Events that start by themselves, and come round again.

use handfoot::{
    host::{
        tournament::{NextSignUp, Term},
        when::{Repeat, WhenError},
    },
    store::Status,
};
use jiff::{Timestamp, tz::TimeZone};

use super::*;

fn chicago() -> TimeZone {
    TimeZone::get("America/Chicago").unwrap()
}

fn starting(at: Timestamp, every: &str) -> Terms {
    Terms {
        start: Some(at),
        every: Repeat::parse(every, &chicago()).unwrap(),
        deadline: Some(seconds(120)),
        ..terms(1)
    }
}

#[test]
fn how_often_is_read_as_people_type_it() {
    for (meant, spellings) in [
        (
            "every week",
            "week|Weekly|every week|1 week|7 days|7d|once a week|a week",
        ),
        (
            "every 2 weeks",
            "2 weeks|fortnight|every other week|two weeks",
        ),
        ("every month", "month|monthly"),
        ("every day", "day|daily"),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(
                Repeat::parse(typed, &chicago())
                    .unwrap()
                    .unwrap()
                    .to_string(),
                meant,
                "{typed}"
            );
        }
    }
    for typed in [
        "", "7", "hour", "30m", "1.5 days", "year", "0 days", "often", "300 days",
    ] {
        assert_eq!(
            Repeat::parse(typed, &chicago()),
            Err(WhenError::NotARepeat),
            "{typed}"
        );
    }
}

#[tokio::test]
async fn it_reminds_an_hour_before_and_starts_at_its_time_which_can_be_put_back() {
    let room = Room::new().await;
    let id = room
        .sign_up(fours(), starting(start() + days(40), "none"), 1..=4)
        .await;
    let state = async || {
        let event = room.event(id).await;
        (event.is_reminded(), event.games_dealt())
    };
    room.wait_until(start() + days(40) - hours(1) - seconds(1))
        .await;
    assert_eq!(state().await, (false, 0));
    room.wait(seconds(1)).await;
    assert_eq!(state().await, (true, 0));
    let later = Term::Start(Some(start() + days(41)));
    room.revise(&by(ORGANISER), id, Revision::Terms(vec![later]))
        .await
        .unwrap();
    room.wait(hours(2)).await;
    assert_eq!(state().await, (false, 0));
    room.wait_until(start() + days(41)).await;
    assert_eq!(state().await, (true, 1));
}

#[tokio::test]
async fn it_waits_for_its_organiser_if_too_few_have_come_or_the_bot_was_down() {
    let mut room = Room::new().await;
    let at = |hour| starting(start() + hours(hour), "none");
    let (few, late) = (
        room.sign_up(fours(), at(1), 1..=3).await,
        room.sign_up(fours(), at(2), 1..=4).await,
    );
    room.wait(hours(1)).await;
    room.restart(hours(2)).await;
    room.settle().await;
    for id in [few, late] {
        let event = room.event(id).await;
        assert!(event.has_missed_start() && event.status() == Status::Lobby);
    }
    assert_eq!(room.open_tables(room.begin(late).await).await.len(), 1);
}

#[tokio::test]
async fn a_weekly_night_keeps_its_hour_when_the_clocks_change_and_stops_once_nobody_comes() {
    let room = Room::new().await;
    let first: Timestamp = "2026-10-29T19:00-05:00".parse().unwrap();
    room.skip_to(first - days(1)).await;
    let id = room.sign_up(fours(), starting(first, "week"), 1..=4).await;
    room.wait_until(first).await;
    assert_eq!(room.count("SELECT count(*) FROM tournaments").await, 1);
    room.play_game(id).await;
    let next = room.event(TournamentId(2)).await;
    assert_eq!((next.name(), next.headcount()), ("Club night 2", 0));
    assert_eq!(
        next.terms(),
        &starting("2026-11-05T19:00-06:00".parse().unwrap(), "week")
    );

    room.wait(days(60)).await;
    let last = room.event(TournamentId(4)).await;
    assert_eq!(
        (last.name(), last.status(), last.next_sign_up()),
        ("Club night 4", Status::Closed, NextSignUp::GivenUp)
    );
    assert_eq!(
        (
            room.count("SELECT count(*) FROM tournaments").await,
            room.next_due().await
        ),
        (4, None)
    );
}

#[tokio::test]
async fn the_next_sign_up_does_not_wait_for_a_night_that_never_ends_and_ending_a_sign_up_stops_the_series()
 {
    let room = Room::new().await;
    let terms = Terms {
        in_person: true,
        deadline: None,
        ..starting(start() + hours(1), "week")
    };
    room.sign_up(fours(), terms, 1..=4).await;
    room.wait(days(4)).await;
    room.end_event(&by(ORGANISER), TournamentId(2), false)
        .await
        .unwrap();
    room.wait(days(30)).await;
    assert_eq!(room.count("SELECT count(*) FROM tournaments").await, 2);
}

#[tokio::test]
async fn the_reminder_rings_those_who_have_joined_and_a_time_is_read_in_the_servers_zone() {
    let room = BotRoom::managed().await;
    let create = || {
        room.manage("event create")
            .with("in_person", true)
            .with("every", "week")
    };
    privately(
        create().with("start", "Friday 7").await,
        "That could mean two times.",
    );
    privately(
        create().with("deadline", "2h").await,
        "Real cards have no clock",
    );
    privately(
        create().with("start", "tomorrow 7pm").await,
        "I read that by UTC.",
    );
    room.manage("season zone").with("zone", "Chicago").await;
    let told = read(
        create()
            .with("start", "tomorrow 7pm")
            .with("name", "Late")
            .await,
    );
    let hour = chicago()
        .to_datetime(room.event(TournamentId(2)).await.terms().start.unwrap())
        .hour();
    assert!(hour == 19 && !told.text().contains("UTC"));

    for &person in &room.people[..4] {
        room.command(person, "event join")
            .with("event", "Late")
            .await;
    }
    room.manage("event change")
        .with("event", "Late")
        .with("start", "12s")
        .await;
    assert_eq!(room.said("**Late** starts <t:").await.notified.len(), 4);
    room.said("**Late** · Game 1 of 3").await;
}
