use handfoot::host::when::{WhenError, describe, parse_deadline};

#[test]
fn a_deadline_is_read_however_it_is_written() {
    for (typed, meant) in [
        ("30s", "30 seconds"),
        ("12h", "12 hours"),
        (" 12 HRS. ", "12 hours"),
        ("１２ｈ", "12 hours"),
        ("`2 days`", "2 days"),
        ("2\u{a0}days", "2 days"),
        ("1 day", "24 hours"),
        ("1.5 hours", "1 hour 30 minutes"),
        ("1,5 hours", "1 hour 30 minutes"),
        ("1,440 minutes", "24 hours"),
        ("1h30m", "1 hour 30 minutes"),
        ("1h30", "1 hour 30 minutes"),
        ("1.5 days", "36 hours"),
        ("2 days, 3 hours and 1 minute", "2 days 3 hours 1 minute"),
        ("a week", "7 days"),
        ("week", "7 days"),
        ("a fortnight", "14 days"),
        ("half an hour", "30 minutes"),
        ("an hour and a half", "1 hour 30 minutes"),
        ("two and a half days", "2 days 12 hours"),
        ("a couple of days", "2 days"),
    ] {
        let read = parse_deadline(typed).map(|length| length.map(describe));
        assert_eq!(read, Ok(Some(meant.into())), "{typed}");
    }
}

#[test]
fn a_table_may_have_no_deadline() {
    for typed in ["none", "Off", "NEVER", "no deadline"] {
        assert_eq!(parse_deadline(typed), Ok(None), "{typed}");
    }
}

#[test]
fn a_bad_deadline_is_refused_with_its_cause() {
    for (typed, why) in [
        ("29s", WhenError::TooShort("A deadline")),
        ("0 days", WhenError::TooShort("A deadline")),
        ("14 days 1 second", WhenError::TooLong("A deadline", 14)),
        ("1 month", WhenError::TooLong("A deadline", 14)),
        (
            "99999999999999999999999 years",
            WhenError::TooLong("A deadline", 14),
        ),
        ("24", WhenError::NoUnit),
        ("2 days 3", WhenError::NoUnit),
        ("", WhenError::NotALength),
        ("soon", WhenError::NotALength),
        ("-2h", WhenError::NotALength),
        ("2h ago", WhenError::NotALength),
        ("inf hours", WhenError::NotALength),
        ("1 2 hours", WhenError::NotALength),
    ] {
        assert_eq!(parse_deadline(typed), Err(why), "{typed}");
    }
}
