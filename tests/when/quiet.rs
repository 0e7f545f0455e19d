use handfoot::host::when::{QuietHours, WhenError};
use jiff::{Timestamp, ToSpan, civil::time, tz::TimeZone};

use crate::when::{local, new_york};

fn hours(typed: &str) -> QuietHours {
    QuietHours::parse(typed).unwrap().unwrap()
}

#[test]
fn quiet_hours_are_read_however_they_are_written() {
    for (typed, meant) in [
        ("22:00-07:00", "22:00-07:00"),
        ("10pm to 7am", "22:00-07:00"),
        ("22-7", "22:00-07:00"),
        ("2200–0700", "22:00-07:00"),
        ("from 10.30 P.M. until 7 a.m.", "22:30-07:00"),
        ("between midnight and noon", "00:00-12:00"),
        ("11-7am", "23:00-07:00"),
        ("1-3pm", "13:00-15:00"),
        ("9am-5", "09:00-17:00"),
        ("8-24", "08:00-00:00"),
    ] {
        assert_eq!(hours(typed).to_string(), meant, "{typed}");
    }
    assert_eq!(QuietHours::parse("Off"), Ok(None));
}

#[test]
fn bad_quiet_hours_are_refused_with_their_cause() {
    for (typed, why) in [
        ("night", WhenError::NotQuietHours),
        ("22", WhenError::NotQuietHours),
        ("25-7", WhenError::NotQuietHours),
        ("22:60-7", WhenError::NotQuietHours),
        ("13pm-7am", WhenError::NotQuietHours),
        ("7-7", WhenError::QuietEmpty),
        ("7:59-24", WhenError::QuietTooLong("07:59-00:00".into())),
    ] {
        assert_eq!(QuietHours::parse(typed), Err(why), "{typed}");
    }
}

#[test]
fn quiet_hours_are_stored_as_they_are_shown() {
    let stored = serde_json::to_string(&hours("22-7")).unwrap();
    assert_eq!(stored, r#""22:00-07:00""#);
    assert_eq!(serde_json::from_str(&stored).ok(), Some(hours("22-7")));
}

#[test]
fn a_spell_holds_its_start_and_not_its_end() {
    let spell = |at| hours("22-7").spell(&new_york(), local(at));
    let night = (local("2027-01-04 22:00"), local("2027-01-05 07:00"));
    assert_eq!(spell("2027-01-04 07:00"), night);
    assert_eq!(spell("2027-01-04 22:00"), night);
    assert_eq!(spell("2027-01-05 06:59"), night);
}

#[test]
fn a_spell_that_the_clocks_skip_gives_way_to_the_next() {
    let (start, _) = hours("02:10-02:50").spell(&new_york(), local("2027-03-14 01:00"));
    assert_eq!(start, local("2027-03-15 02:10"));
}

#[test]
fn spells_follow_the_wall_clock_when_it_changes() {
    for (zone, from) in [
        ("America/New_York", "2027-03-13T00:00Z"),
        ("America/New_York", "2027-11-06T00:00Z"),
        ("Australia/Lord_Howe", "2027-10-01T00:00Z"),
        ("Pacific/Apia", "2011-12-29T00:00Z"),
    ] {
        let (zone, from): (_, Timestamp) = (TimeZone::get(zone).unwrap(), from.parse().unwrap());
        for (start, end) in [(22, 7), (2, 9), (20, 2)] {
            let quiet = hours(&format!("{start}:15-{end}:15"));
            let (start, end) = (time(start, 15, 0, 0), time(end, 15, 0, 0));
            for at in from.series(5.minutes()).take(12 * 72) {
                let shown = zone.to_datetime(at).time();
                let is_quiet = (shown >= start) ^ (shown >= end) ^ (start > end);
                let spell = quiet.spell(&zone, at);
                assert!(at < spell.1);
                assert_eq!(spell.0 <= at, is_quiet, "{quiet} at {at}");
            }
        }
    }
}
