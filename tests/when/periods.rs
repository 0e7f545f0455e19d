//! Months and years, for the leaderboard.

use handfoot::host::when::{Period, WhenError};
use jiff::Timestamp;

fn now() -> Timestamp {
    "2026-03-01T00:30:00Z".parse().unwrap()
}

#[test]
fn a_period_is_read_as_people_type_it() {
    for (meant, spellings) in [
        ("all time", "all|All time|all-time|ever"),
        (
            "March 2026",
            "month|This Month|march|mar 2026|2026-03|3/2026|Mar. 2026|２０２６－０３",
        ),
        ("February 2026", "last month|feb|February, 2026"),
        ("December 2025", "december|2025-12|dec2025"),
        ("2026", "year|this year| 2026 "),
        ("2025", "last year|2025"),
    ] {
        for typed in spellings.split('|') {
            let read =
                Period::parse(typed, now(), &jiff::tz::TimeZone::UTC).map(|it| it.to_string());
            assert_eq!(read.as_deref(), Ok(meant), "{typed}");
        }
    }
    for typed in [
        "",
        "soon",
        "2026-13",
        "26",
        "99999",
        "next month",
        "3 4",
        "0/2026",
    ] {
        assert_eq!(
            Period::parse(typed, now(), &jiff::tz::TimeZone::UTC),
            Err(WhenError::NotAPeriod),
            "{typed}"
        );
    }
}

#[test]
fn each_suggestion_means_the_same_on_a_later_day() {
    let later = "2031-07-09T12:00:00Z".parse().unwrap();
    let suggested = Period::lately(now(), &jiff::tz::TimeZone::UTC);
    assert_eq!(suggested.len(), 16);
    for period in suggested {
        assert_eq!(
            Period::parse(&period.to_string(), later, &jiff::tz::TimeZone::UTC),
            Ok(period)
        );
    }
}
