//! Mutations of good input. `HANDFOOT_FUZZ_CASES` makes the run longer.

use handfoot::host::when::*;
use jiff::{SignedDuration, tz::TimeZone};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::when::{local, new_york};

const GOOD: &str = "30s|1.5 hours|1h30m|a day and a half|none|22:00-07:00|10pm to 7am|UTC+5:30|\
    gmt-12|New York|Etc/GMT+2|next friday 6pm|5th of January|2027-01-05 14:30|5.1.|3/4/27|\
    the 31st|tomorrow midnight|mon feb 29 2028|9999-12-31|for 11 months";
const SCRAPS: &str = "0|9|12|24|127|128|32767|99999999999999999999|-|+|.|,|:|/| |é|٣|½|İ|ﷺ|\0|🃏";

fn mutant(rng: &mut ChaCha8Rng) -> String {
    let pick = |rng: &mut ChaCha8Rng, from: &str| -> Vec<char> {
        let from: Vec<_> = from.split('|').collect();
        from.choose(rng).unwrap().chars().collect()
    };
    let mut text = pick(rng, GOOD);
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=text.len());
        let end = (start + rng.random_range(0..3)).min(text.len());
        let from = *[SCRAPS, SCRAPS, GOOD, ""].choose(rng).unwrap();
        text.splice(start..end, pick(rng, from));
    }
    text.into_iter().collect()
}

fn check(text: &str) -> Vec<WhenError> {
    let (now, zone) = (local("2026-12-23 10:00"), new_york());
    let deadline = parse_deadline(text).map(|length| {
        if let Some(length) = length {
            assert!((30..=14 * 86_400).contains(&length.as_secs()), "{text:?}");
            assert_eq!(parse_deadline(&describe(length)), Ok(Some(length)));
        }
    });
    let quiet = QuietHours::parse(text).map(|hours| {
        if let Some(hours) = hours {
            assert_eq!(QuietHours::parse(&hours.to_string()), Ok(Some(hours)));
            let (start, end) = hours.spell(&zone, now);
            assert!(now < end && start.duration_until(end) <= SignedDuration::from_hours(16));
        }
    });
    let until = parse_until(text, now, &zone).map(|until| {
        let (first, last) = match until {
            Until::At(only) => (only, only),
            Until::Either(earlier, later) => (earlier, later),
        };
        assert!(now < first && first <= last, "{text:?}");
        assert!(last <= local("2027-12-23 10:00"), "{text:?}");
    });
    let found = find_zone(text).map(|name| assert!(TimeZone::get(&name).is_ok(), "{text:?}"));
    assert!(suggest_zones(text).len() <= 25);
    let results = [deadline, quiet, until, found];
    results.into_iter().filter_map(Result::err).collect()
}

#[test]
fn any_text_gives_a_value_in_range_or_an_error_with_an_example() {
    let cases = std::env::var("HANDFOOT_FUZZ_CASES").map_or(1500, |n| n.parse().unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..cases {
        for error in check(&mutant(&mut rng)) {
            assert!(error.to_string().contains('`'), "{error}");
        }
    }
}

#[test]
fn over_long_text_is_refused_unread() {
    let errors = check(&"1 day ".repeat(100_000));
    let is_refusal = |error| matches!(error, &WhenError::TooMuchText { .. });
    assert!(errors.len() == 4 && errors.iter().all(is_refusal));
}
