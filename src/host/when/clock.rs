//! Times of day.

use jiff::civil::Time;

use super::words::whole;

#[derive(Clone, Copy)]
pub struct Clock {
    /// As a 24-hour clock reads it.
    pub time: Time,
    /// Twelve hours from that, where nothing says which half of the day is meant.
    pub other: Option<Time>,
}

impl Clock {
    /// `22`, `22:30`, `2230`, `10.30 pm`, `noon`.
    pub fn read(words: &[&str]) -> Option<Clock> {
        let (digits, half) = match *words {
            ["noon" | "midday"] | ["12", "noon"] => ("12", "pm"),
            ["midnight"] | ["12", "midnight"] => ("12", "am"),
            [digits] | [digits, "h" | "oclock"] => (digits, ""),
            [digits, half] => (digits, half),
            _ => return None,
        };
        let (hours, minutes) = match digits.split_once([':', '.']) {
            Some(parts) => parts,
            None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
            None => (digits, "00"),
        };
        let (hour, minute): (i8, i8) = (whole(hours)?, whole(minutes)?);
        let at = |hour| Time::new(hour, minute, 0, 0).ok();
        let on_dial = (1..=12).contains(&hour);
        let time = match half {
            _ if minutes.len() != 2 => None,
            "" if (hour, minute) == (24, 0) => at(0),
            "" => at(hour),
            "am" | "a" if on_dial => at(hour % 12),
            "pm" | "p" if on_dial => at(hour % 12 + 12),
            _ => None,
        }?;
        let other = if half.is_empty() && on_dial && !hours.starts_with('0') {
            at((hour + 12) % 24)
        } else {
            None
        };
        Some(Clock { time, other })
    }

    pub fn readings(self) -> impl Iterator<Item = Time> {
        std::iter::once(self.time).chain(self.other)
    }
}
