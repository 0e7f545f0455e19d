//! Lengths of time, dates, zones and quiet hours, as people type them.

mod clock;
mod length;
mod period;
mod quiet;
mod repeat;
mod until;
mod words;
mod zone;

pub use length::{describe, parse_closing, parse_deadline};
pub use period::Period;
pub use quiet::QuietHours;
pub use repeat::Repeat;
pub use until::{Until, parse_start, parse_until};
pub use zone::{find_zone, suggest_zones, zone_label};

/// The most characters that any of these readers will look at.
const LONGEST_INPUT: usize = 100;

const DEADLINES: &str = "Try `30s`, `12h`, `2 days` or `none`.";
const ZONES: &str = "Try a large city near you, such as `Chicago` or `Europe/Berlin`, or `UTC+2`.";
const HOURS: &str = "Try `22:00-07:00`, `10pm to 7am` or `off`.";
const PERIODS: &str = "Try `this month`, `last year`, `March 2026` or `all time`.";
const REPEATS: &str = "Try `week`, `2 weeks`, `month` or `none`.";
const DATES: &str = "Try `3 days`, `Monday`, `Friday 6pm` or `Jan 5`.";

/// No message repeats what was typed, so each is safe to post as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WhenError {
    #[error("That is over {LONGEST_INPUT} characters long. {example}")]
    TooMuchText { example: &'static str },
    #[error("That is not a length of time that I know. {DEADLINES}")]
    NotALength,
    #[error("That number needs a unit, such as minutes, hours or days. {DEADLINES}")]
    NoUnit,
    #[error("{0} is at least 30 seconds. {DEADLINES}")]
    TooShort(&'static str),
    #[error("{0} is at most {1} days. {DEADLINES}")]
    TooLong(&'static str, i64),
    #[error("That is not a time zone that I know. {ZONES}")]
    UnknownZone,
    #[error("That is not a time zone that I know. Did you mean `{0}`?")]
    MisspeltZone(String),
    #[error("That name stands for more than one time zone. Try `{}`.", .0.join("` or `"))]
    AmbiguousZone(Vec<String>),
    #[error("Quiet hours need two times of day, a start and an end. {HOURS}")]
    NotQuietHours,
    #[error("Those quiet hours start and end at the same time. {HOURS}")]
    QuietEmpty,
    #[error("Quiet hours last at most 16 hours, and {0} is longer. {HOURS}")]
    QuietTooLong(String),
    #[error("That is not a date or a length of time that I know. {DATES}")]
    NotADate,
    #[error("The calendar has no such day. {DATES}")]
    NoSuchDay,
    #[error("That date falls on another day of the week. {DATES}")]
    WrongWeekday,
    #[error("That could mean more than two times: name the month, and add am or pm. {DATES}")]
    TooVague,
    #[error(
        "That could mean two times. Add am or pm, or name the month: `Friday 7pm`, `Jan 5 7pm`."
    )]
    TwoTimes,
    #[error("That time has already passed. {DATES}")]
    Past,
    #[error("That is more than a year away. {DATES}")]
    TooFar,
    #[error("That is not a month or a year that I know. {PERIODS}")]
    NotAPeriod,
    #[error(
        "An event can come round in whole days, weeks or months, up to three months. {REPEATS}"
    )]
    NotARepeat,
}
