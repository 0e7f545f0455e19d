//! Lengths of time.

use jiff::{SignedDuration, Span, SpanRelativeTo};

use super::{DEADLINES, WhenError, words};
use crate::engine::text::count;
use crate::engine::text::number_named;

const DAY: i64 = 24 * 60 * 60;
const SHORTEST_LIMIT: f64 = 30.0;

/// Months and days are kept apart from seconds, since the calendar decides how long they are.
#[derive(Clone, Copy, Default)]
pub(super) struct Length {
    months: f64,
    days: f64,
    seconds: f64,
}

impl Length {
    pub fn read(words: &[&str]) -> Result<Length, WhenError> {
        let mut total = Length::default();
        let mut count = None;
        let mut last_unit = None;
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            if let Some(unit) = Length::unit(word) {
                // "week" alone is one week.
                let count = count.take().or(last_unit.is_none().then_some(1.0));
                total.add(unit, count.ok_or(WhenError::NotALength)?);
                last_unit = Some(unit);
                continue;
            }
            count = match (word, count) {
                ("and" | "of", _) => count,
                ("a" | "an", _) if matches!(words.peek(), Some(&"half" | &"couple")) => count,
                ("a" | "an", _) => count.or(Some(1.0)),
                ("half", _) => Some(count.unwrap_or(0.0) + 0.5),
                (_, None) => Some(number(word).ok_or(WhenError::NotALength)?),
                (_, Some(_)) => return Err(WhenError::NotALength),
            };
        }
        match (count, last_unit) {
            (None, Some(_)) => {}
            (None, None) => return Err(WhenError::NotALength),
            // "a day and a half", and "1h30".
            (Some(0.5), Some(unit)) => total.add(unit, 0.5),
            (Some(minutes @ ..60.0), Some(unit)) if unit.seconds == 3600.0 => {
                total.seconds += minutes * 60.0;
            }
            (Some(_), _) => return Err(WhenError::NoUnit),
        }
        Ok(total)
    }

    /// jiff knows the units' spellings, but not fractions of a day or numbers in words.
    fn unit(word: &str) -> Option<Length> {
        let span: Span = match word {
            "fortnight" | "fortnights" => Span::new().weeks(2),
            _ if word.chars().all(char::is_alphabetic) => format!("1{word}").parse().ok()?,
            _ => return None,
        };
        let clock = span.years(0).months(0).weeks(0).days(0);
        let clock = clock.to_duration(SpanRelativeTo::days_are_24_hours());
        Some(Length {
            months: f64::from(i32::from(span.get_years()) * 12 + span.get_months()),
            days: f64::from(span.get_weeks() * 7 + span.get_days()),
            seconds: clock.ok()?.as_secs_f64(),
        })
    }

    fn add(&mut self, unit: Length, count: f64) {
        self.months += unit.months * count;
        self.days += unit.days * count;
        self.seconds += unit.seconds * count;
    }

    /// None if it is longer than any calendar.
    pub fn span(self) -> Option<Span> {
        let days = self.days + self.months.fract() * 30.0;
        let seconds = self.seconds + days.fract() * DAY as f64;
        let span = Span::new().try_months(self.months as i64).ok()?;
        let span = span.try_days(days as i64).ok()?;
        span.try_seconds(seconds.round() as i64).ok()
    }
}

fn number(word: &str) -> Option<f64> {
    if let Some(number) = number_named(word) {
        return Some(number as f64);
    }
    // A comma before three digits groups thousands; any other is a decimal point.
    let digits = match word.split_once(',') {
        Some((_, after)) if after.len() == 3 => word.replace(',', ""),
        _ => word.replace(',', "."),
    };
    let is_plain = digits.bytes().all(|b| b.is_ascii_digit() || b == b'.');
    match word {
        "couple" => Some(2.0),
        _ => digits.parse().ok().filter(|_| is_plain),
    }
}

/// How long a turn may take; None for no deadline.
pub fn parse_deadline(text: &str) -> Result<Option<SignedDuration>, WhenError> {
    parse_limit(text, "A deadline", 14)
}

/// How long a game may take; None for no limit.
pub fn parse_closing(text: &str) -> Result<Option<SignedDuration>, WhenError> {
    parse_limit(text, "The time for a game", 90)
}

fn parse_limit(
    text: &str,
    what: &'static str,
    most_days: i64,
) -> Result<Option<SignedDuration>, WhenError> {
    let text = words::tidy(text, DEADLINES)?;
    if words::means_none(&text) {
        return Ok(None);
    }
    let length = Length::read(&words::split(&text))?;
    let days = length.months * 30.0 + length.days;
    match (days * DAY as f64 + length.seconds).round() {
        ..SHORTEST_LIMIT => Err(WhenError::TooShort(what)),
        seconds if seconds <= (most_days * DAY) as f64 => {
            Ok(Some(SignedDuration::from_secs(seconds as i64)))
        }
        _ => Err(WhenError::TooLong(what, most_days)),
    }
}

/// `30 seconds`, `1 hour 30 minutes`, `24 hours`, `2 days`.
pub fn describe(length: SignedDuration) -> String {
    let mut left = length.as_secs().max(0);
    let units = [(DAY, "day"), (3600, "hour"), (60, "minute"), (1, "second")];
    let mut parts = Vec::new();
    for (size, name) in &units[usize::from(left < 2 * DAY)..] {
        parts.extend((left >= *size).then(|| count((left / size) as usize, name)));
        left %= size;
    }
    if parts.is_empty() {
        "0 seconds".into()
    } else {
        parts.join(" ")
    }
}
