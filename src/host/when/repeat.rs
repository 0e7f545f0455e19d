//! How often something comes round again.

use jiff::{Span, Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{REPEATS, WhenError, length::Length, words};
use crate::engine::text::count;

/// It keeps its time of day when the clocks change. It is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    months: u8,
    days: u8,
    zone: Option<String>,
}

impl Repeat {
    /// From a day to three months. None for `none`.
    pub fn parse(text: &str, zone: &TimeZone) -> Result<Option<Repeat>, WhenError> {
        let text = words::tidy(text, REPEATS)?;
        if words::means_none(&text) {
            return Ok(None);
        }
        let mut words = words::split(&text);
        words.retain(|word| !matches!(*word, "every" | "each" | "once" | "a"));
        let length = match words[..] {
            ["daily"] => vec!["1", "day"],
            ["weekly"] => vec!["1", "week"],
            ["fortnight" | "fortnightly"] => vec!["2", "weeks"],
            ["monthly"] => vec!["1", "month"],
            ["other", unit] => vec!["2", unit],
            [unit] if !unit.contains(|it: char| it.is_ascii_digit()) => vec!["1", unit],
            _ => words,
        };
        let span = Length::read(&length).ok().and_then(Length::span);
        match span.map(|it| (it.get_months(), it.get_days(), it.get_seconds())) {
            Some((months @ 1..=3, days @ 0, 0) | (months @ 0, days @ 1..=92, 0)) => {
                Ok(Some(Repeat {
                    months: months as u8,
                    days: days as u8,
                    zone: zone.iana_name().map(Into::into),
                }))
            }
            _ => Err(WhenError::NotARepeat),
        }
    }

    /// Always later.
    pub fn after(&self, time: Timestamp) -> Timestamp {
        let zone = self.zone.as_ref().and_then(|it| TimeZone::get(it).ok());
        let days = self.days.max(u8::from(self.months == 0));
        let span = Span::new().months(self.months).days(days);
        let time = time.to_zoned_datetime(zone.unwrap_or(TimeZone::UTC));
        time.saturating_add(span).timestamp()
    }
}

/// `every week`, `every 2 months`.
impl std::fmt::Display for Repeat {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (number, unit) = match (self.months, self.days) {
            (0, days) if days.is_multiple_of(7) => (days / 7, "week"),
            (0, days) => (days, "day"),
            (months, _) => (months, "month"),
        };
        match number {
            1 => write!(f, "every {unit}"),
            _ => write!(f, "every {}", count(number.into(), unit)),
        }
    }
}
