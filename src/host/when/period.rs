//! A month, a year or all time, in a server's time zone.

use std::ops::Range;

use jiff::{Timestamp, ToSpan, civil::Date, tz::TimeZone};

use super::{PERIODS, WhenError, until::month, words};

/// From Discord's first year. Any later one that has four digits is far enough.
const YEARS: Range<i16> = 2015..9000;

/// A date is the first day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    AllTime,
    Year(Date),
    Month(Date),
}

impl Period {
    /// A month with no year is the latest to have begun.
    pub fn parse(text: &str, now: Timestamp, zone: &TimeZone) -> Result<Period, WhenError> {
        let today = zone.to_datetime(now).date();
        let text = words::tidy(text, PERIODS)?.replace(['-', '/', '.', ',', '_'], " ");
        let this_month = today.first_of_month();
        let this_year = today.first_of_year();
        let year = |word: &str| words::whole(word).filter(|year| YEARS.contains(year));
        let month_of = |name: &str, year: Option<i16>| {
            let first = Date::new(year?, month(name).or(words::whole(name))?, 1);
            first.ok().map(Period::Month)
        };
        let period = match words::split(&text)[..] {
            ["all" | "alltime" | "ever"] | ["all", "time"] => Some(Period::AllTime),
            ["month"] | ["this", "month"] => Some(Period::Month(this_month)),
            ["year"] | ["this", "year"] => Some(Period::Year(this_year)),
            ["last", "month"] => Some(Period::Month(this_month - 1.month())),
            ["last", "year"] => Some(Period::Year(this_year - 1.year())),
            [name] if let Some(number) = month(name) => {
                month_of(name, Some(today.year() - i16::from(number > today.month())))
            }
            [word] => year(word).and_then(|it| Date::new(it, 1, 1).ok().map(Period::Year)),
            [one, other] => month_of(one, year(other)).or(month_of(other, year(one))),
            _ => None,
        };
        period.ok_or(WhenError::NotAPeriod)
    }

    /// All time, this month and year, and those that went before, the likeliest first.
    pub fn lately(now: Timestamp, zone: &TimeZone) -> Vec<Period> {
        let today = zone.to_datetime(now).date();
        let months = today.first_of_month().series(-1.month()).map(Period::Month);
        let years = today.first_of_year().series(-1.year()).map(Period::Year);
        let first = months.clone().zip(years).take(2).flat_map(<[_; 2]>::from);
        let all = [Period::AllTime].into_iter().chain(first);
        all.chain(months.skip(2).take(11)).collect()
    }

    pub fn times(self, zone: &TimeZone) -> Range<Timestamp> {
        let midnight = |day: Date| zone.to_timestamp(day.into()).unwrap_or(Timestamp::MAX);
        match self {
            Period::AllTime => Timestamp::MIN..Timestamp::MAX,
            Period::Year(first) => midnight(first)..midnight(first + 1.year()),
            Period::Month(first) => midnight(first)..midnight(first + 1.month()),
        }
    }
}

/// `parse` reads this back as the same period, on any day.
impl std::fmt::Display for Period {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Period::AllTime => write!(f, "all time"),
            Period::Year(first) => first.year().fmt(f),
            Period::Month(first) => first.strftime("%B %Y").fmt(f),
        }
    }
}
