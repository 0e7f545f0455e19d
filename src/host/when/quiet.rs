//! The hours of each day in which a player is left alone.

use std::fmt;

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, DateTime, Time},
    tz::TimeZone,
};
use serde::{Deserialize, Serialize};

use super::{HOURS, WhenError, clock::Clock, words};

const LONGEST_MINUTES: i64 = 16 * 60;

/// Stored as it is shown: `22:00-07:00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct QuietHours {
    start: Time,
    end: Time,
}

impl QuietHours {
    /// None for `off`.
    pub fn parse(text: &str) -> Result<Option<QuietHours>, WhenError> {
        let text = words::tidy(text, HOURS)?;
        if words::means_none(&text) {
            return Ok(None);
        }
        let spaced = text.replace(['-', '~'], " to ");
        let mut words = words::split(&spaced);
        words.retain(|word| !matches!(*word, "from" | "between"));
        let ends = words.split(|word| matches!(*word, "to" | "until" | "till" | "til" | "and"));
        let ends: Vec<_> = ends.filter(|end| !end.is_empty()).collect();
        let clocks = match ends[..] {
            [start, end] => Clock::read(start).zip(Clock::read(end)),
            _ => None,
        };
        let (start, end) = clocks.ok_or(WhenError::NotQuietHours)?;
        let mut hours = QuietHours {
            start: start.time,
            end: end.time,
        };
        // In `11-7am` and `1-3pm`, the bare hour is the one that makes the shorter spell.
        if words.iter().any(|word| matches!(*word, "am" | "pm")) {
            let starts = start.other.map(|start| QuietHours { start, ..hours });
            let ends = end.other.map(|end| QuietHours { end, ..hours });
            let readings = [Some(hours), starts, ends].into_iter().flatten();
            let readings = readings.filter(|hours| hours.minutes() > 0);
            hours = readings.min_by_key(QuietHours::minutes).unwrap_or(hours);
        }
        match hours.minutes() {
            0 => Err(WhenError::QuietEmpty),
            ..=LONGEST_MINUTES => Ok(Some(hours)),
            _ => Err(WhenError::QuietTooLong(hours.to_string())),
        }
    }

    fn minutes(&self) -> i64 {
        let apart = self.start.duration_until(self.end);
        apart.as_mins().rem_euclid(24 * 60)
    }

    /// The start and end of the spell that holds `at`, or else of the next one.
    /// A spell holds its start and not its end.
    pub fn spell(&self, zone: &TimeZone, at: Timestamp) -> (Timestamp, Timestamp) {
        let yesterday = zone.to_datetime(at).date().saturating_sub(1.day());
        let days = yesterday.series(1.day()).take(5);
        days.filter_map(|day| self.spell_from(day, zone))
            .find(|&(start, end)| start < end && at < end)
            .unwrap_or((Timestamp::MAX, Timestamp::MAX))
    }

    fn spell_from(&self, day: Date, zone: &TimeZone) -> Option<(Timestamp, Timestamp)> {
        let last_day = if self.start < self.end {
            day
        } else {
            day.tomorrow().ok()?
        };
        let (start, _) = moments(day.to_datetime(self.start), zone)?;
        let (_, end) = moments(last_day.to_datetime(self.end), zone)?;
        Some((start, end))
    }
}

/// The first and the last moment at which the clocks reach a time, or jump past it.
fn moments(time: DateTime, zone: &TimeZone) -> Option<(Timestamp, Timestamp)> {
    let first = zone.to_ambiguous_timestamp(time).earlier().ok()?;
    if zone.to_datetime(first) == time {
        return Some((first, zone.to_ambiguous_timestamp(time).later().ok()?));
    }
    let jump = zone.following(first).next()?.timestamp();
    Some((jump, jump))
}

impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [start, end] = [self.start, self.end].map(|time| time.strftime("%H:%M"));
        write!(f, "{start}-{end}")
    }
}

impl From<QuietHours> for String {
    fn from(hours: QuietHours) -> String {
        hours.to_string()
    }
}

impl TryFrom<String> for QuietHours {
    type Error = WhenError;

    fn try_from(text: String) -> Result<QuietHours, WhenError> {
        QuietHours::parse(&text)?.ok_or(WhenError::NotQuietHours)
    }
}
