use handfoot::host::when::{Until, WhenError, parse_until};

use crate::when::{local, new_york};

/// As typed on a Wednesday morning.
fn until(typed: &str) -> Result<Until, WhenError> {
    parse_until(typed, local("2026-12-23 10:00"), &new_york())
}

#[test]
fn a_return_is_read_however_it_is_written() {
    for (typed, meant) in [
        ("3 days", "2026-12-26 10:00"),
        ("for a week", "2026-12-30 10:00"),
        ("90 min", "2026-12-23 11:30"),
        ("3 months", "2027-03-23 10:00"),
        ("a year", "2027-12-23 10:00"),
        ("today", "2026-12-24 00:00"),
        ("tonight", "2026-12-23 21:00"),
        ("6pm", "2026-12-23 18:00"),
        ("8am", "2026-12-24 08:00"),
        ("Tomorrow", "2026-12-24 09:00"),
        ("tomorrow evening", "2026-12-24 18:00"),
        ("9:30 tomorrow", "2026-12-24 09:30"),
        ("until Monday.", "2026-12-28 09:00"),
        ("next monday", "2026-12-28 09:00"),
        ("next week", "2026-12-28 09:00"),
        ("wed", "2026-12-30 09:00"),
        ("wed 6pm", "2026-12-23 18:00"),
        ("’til Friday at 6 p.m.", "2026-12-25 18:00"),
        ("friday midnight", "2026-12-26 00:00"),
        ("Jan 5", "2027-01-05 09:00"),
        ("June 5 2027", "2027-06-05 09:00"),
        ("Tue, Jan. 5, 2027", "2027-01-05 09:00"),
        ("5th of January", "2027-01-05 09:00"),
        ("5-Jan-2027", "2027-01-05 09:00"),
        ("the 5th", "2027-01-05 09:00"),
        ("jan 5 at 18", "2027-01-05 18:00"),
        ("2027-01-05", "2027-01-05 09:00"),
        ("2027-01-05 14:30", "2027-01-05 14:30"),
        ("5.1.", "2027-01-05 09:00"),
        ("5.1.27", "2027-01-05 09:00"),
        ("1/13", "2027-01-13 09:00"),
        ("13/1", "2027-01-13 09:00"),
        ("4/4", "2027-04-04 09:00"),
        ("February", "2027-02-01 09:00"),
    ] {
        assert_eq!(until(typed), Ok(Until::At(local(meant))), "{typed}");
    }
}

#[test]
fn a_return_that_could_be_two_times_gives_both() {
    for (typed, earlier, later) in [
        ("3/4", "2027-03-04 09:00", "2027-04-03 09:00"),
        ("4/3/2027 5pm", "2027-03-04 17:00", "2027-04-03 17:00"),
        ("next friday 6pm", "2026-12-25 18:00", "2027-01-01 18:00"),
        ("friday at 6", "2026-12-25 06:00", "2026-12-25 18:00"),
    ] {
        let both = Until::Either(local(earlier), local(later));
        assert_eq!(until(typed), Ok(both), "{typed}");
    }
}

#[test]
fn a_bad_return_is_refused_with_its_cause() {
    for (typed, why) in [
        ("", WhenError::NotADate),
        ("whenever", WhenError::NotADate),
        ("3", WhenError::NotADate),
        ("-3 days", WhenError::NotADate),
        ("tomorrow 25:00", WhenError::NotADate),
        ("Feb 30", WhenError::NoSuchDay),
        ("2027-13-01", WhenError::NoSuchDay),
        ("Monday Jan 5", WhenError::WrongWeekday),
        ("3/4 at 6", WhenError::TooVague),
        ("yesterday", WhenError::Past),
        ("today 8am", WhenError::Past),
        ("0 days", WhenError::Past),
        ("2026-01-05", WhenError::Past),
        ("2028-01-05", WhenError::TooFar),
        ("Feb 29", WhenError::TooFar),
        ("99999999999 years", WhenError::TooFar),
    ] {
        assert_eq!(until(typed), Err(why), "{typed}");
    }
}
