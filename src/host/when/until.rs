//! When someone will be back.

use jiff::{
    Timestamp, ToSpan, ZonedDateTime,
    civil::{Date, Time, Weekday, time},
    tz::TimeZone,
};

use super::{
    DATES, WhenError,
    clock::Clock,
    length::Length,
    words::{self, whole},
};

/// When a day with no time of day begins, for someone coming back.
const MORNING: Time = time(9, 0, 0, 0);

const MONTHS: &str =
    "january february march april may june july august september october november december";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const FILLERS: &str = "until untill till til to for in on at by the this coming back away im";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    At(Timestamp),
    /// Two readings, the earlier first, for the player to choose between.
    Either(Timestamp, Timestamp),
}

/// A moment after `now` and within a year. A day with no time means 09:00, or the end of today.
pub fn parse_until(text: &str, now: Timestamp, zone: &TimeZone) -> Result<Until, WhenError> {
    let text = words::tidy(text, DATES)?;
    let now = now.to_zoned_datetime(zone.clone());
    let mut moments = match Length::read(&meaningful_words(&text)) {
        Ok(length) => {
            let end = length.span().and_then(|span| now.checked_add(span).ok());
            vec![end.ok_or(WhenError::TooFar)?.timestamp()]
        }
        Err(_) => named_moments(&meaningful_words(&text.replace(',', " ")), &now)?,
    };
    moments.sort();
    moments.dedup();
    moments.retain(|&moment| moment > now.timestamp());
    if moments.is_empty() {
        return Err(WhenError::Past);
    }
    let limit = now.saturating_add(1.year()).timestamp();
    moments.retain(|&moment| moment <= limit);
    match moments[..] {
        [] => Err(WhenError::TooFar),
        [only] => Ok(Until::At(only)),
        [earlier, later] => Ok(Until::Either(earlier, later)),
        _ => Err(WhenError::TooVague),
    }
}

/// The same where only one reading will do. None for `none`.
pub fn parse_start(
    text: &str,
    now: Timestamp,
    zone: &TimeZone,
) -> Result<Option<Timestamp>, WhenError> {
    if words::means_none(&words::tidy(text, DATES)?) {
        return Ok(None);
    }
    match parse_until(text, now, zone)? {
        Until::At(time) => Ok(Some(time)),
        Until::Either(..) => Err(WhenError::TwoTimes),
    }
}

fn meaningful_words(text: &str) -> Vec<&str> {
    let mut words = words::split(text);
    words.retain(|word| !FILLERS.split(' ').any(|filler| filler == *word));
    words
}

/// Every reading of a day, a time of day, or both in either order.
fn named_moments(words: &[&str], now: &ZonedDateTime) -> Result<Vec<Timestamp>, WhenError> {
    let today = now.date();
    let on = |day: Date, time| now.time_zone().to_timestamp(day.to_datetime(time)).ok();
    let tomorrow = today.tomorrow().map_err(|_| WhenError::TooFar)?;
    let mut error = match days(words, today, false) {
        Ok(days) => {
            let moment = |day| {
                if day == today {
                    on(tomorrow, Time::midnight())
                } else {
                    on(day, MORNING)
                }
            };
            return Ok(days.into_iter().filter_map(moment).collect());
        }
        Err(error) => error,
    };
    let splits = (0..=words.len()).map(|cut| words.split_at(cut));
    for (day_words, time_words) in splits.flat_map(|(head, tail)| [(head, tail), (tail, head)]) {
        let Some(clock) = time_of_day(time_words) else {
            continue;
        };
        // A bare number could be days, hours or a date.
        if day_words.is_empty() && whole::<u32>(&time_words.concat()).is_none() {
            let next = |time| on(if time > now.time() { today } else { tomorrow }, time);
            return Ok(clock.readings().filter_map(next).collect());
        }
        let mut moments = Vec::new();
        for time in clock.readings() {
            // Friday at midnight is the end of Friday.
            let days_on = i64::from(time_words.contains(&"midnight")).days();
            let moment = |day: Date| on(day.saturating_add(days_on), time);
            match days(day_words, today, moment(today) > Some(now.timestamp())) {
                Ok(days) => moments.extend(days.into_iter().filter_map(moment)),
                Err(WhenError::NotADate) => {}
                Err(why) => error = why,
            }
        }
        if !moments.is_empty() {
            return Ok(moments);
        }
    }
    Err(error)
}

fn time_of_day(words: &[&str]) -> Option<Clock> {
    let clock = match words {
        ["morning"] => Clock::read(&["9", "am"]),
        ["afternoon"] => Clock::read(&["3", "pm"]),
        ["evening"] => Clock::read(&["6", "pm"]),
        ["night" | "tonight"] => Clock::read(&["9", "pm"]),
        ["morning", hour] | [hour, "morning"] => Clock::read(&[hour, "am"]),
        ["afternoon" | "evening" | "night" | "tonight", hour]
        | [hour, "afternoon" | "evening" | "night" | "tonight"] => Clock::read(&[hour, "pm"]),
        // Four digits are a year.
        [digits] if digits.len() > 2 && whole::<u32>(digits).is_some() => None,
        _ => Clock::read(words),
    }?;
    // `9:30` is the morning, but `6:30` and a bare `9` could be either.
    let is_morning = clock.time.hour() >= 8 && words[0].contains(':');
    let other = clock.other.filter(|_| !is_morning);
    Some(Clock { other, ..clock })
}

/// The days that these words could name. `later_today` lets a weekday be this very day.
fn days(words: &[&str], today: Date, later_today: bool) -> Result<Vec<Date>, WhenError> {
    let after = |days: i8| today.saturating_add(days.days());
    let coming = |weekday: Weekday| match today.weekday().until(weekday) {
        0 => after(7),
        days => after(days),
    };
    let next_week = coming(Weekday::Monday);
    Ok(match *words {
        ["today"] => vec![today],
        ["yesterday"] => vec![after(-1)],
        ["tomorrow" | "tommorow" | "tomorow" | "tmrw" | "tmr"] => vec![after(1)],
        ["day", "after", "tomorrow"] => vec![after(2)],
        ["next", "week"] => vec![next_week],
        ["next", "month"] => vec![today.last_of_month().saturating_add(1.day())],
        ["weekend"] => vec![coming(Weekday::Saturday)],
        // People disagree on whether next Friday can be in this week.
        ["next", word] if let Some(weekday) = weekday(word) => match coming(weekday) {
            day if day < next_week => vec![day, day.saturating_add(1.week())],
            day => vec![day],
        },
        [word] if let Some(weekday) = weekday(word) => {
            let is_today = later_today && weekday == today.weekday();
            vec![if is_today { today } else { coming(weekday) }]
        }
        [word, ref date @ ..] if let Some(weekday) = weekday(word) => {
            let mut days = dates(date, today)?;
            days.retain(|day| day.weekday() == weekday);
            if days.is_empty() {
                return Err(WhenError::WrongWeekday);
            }
            days
        }
        _ => dates(words, today)?,
    })
}

fn dates(words: &[&str], today: Date) -> Result<Vec<Date>, WhenError> {
    let is_suffix = |word: &str| matches!(word, "st" | "nd" | "rd" | "th");
    let parts = words.iter().flat_map(|word| word.split(['.', '/', '-']));
    let parts = parts.filter(|part| !part.is_empty() && !is_suffix(part) && *part != "of");
    let parts: Vec<_> = parts.collect();
    // `5.1.` and `5.1.2027` are written only where the day comes first.
    let day_first = words.concat().matches('.').count() > 1;
    let read = |day, month: Option<i8>, year| Some((whole::<i8>(day)?, month?, year));
    let readings = match parts[..] {
        [day] if words.iter().any(|word| is_suffix(word)) => {
            let months = today.first_of_month().series(1.month()).take(3);
            let day = whole(day).ok_or(WhenError::NotADate)?;
            let mut days = months.filter_map(|month| month.with().day(day).build().ok());
            let day = days.find(|&day| day > today);
            return Ok(vec![day.ok_or(WhenError::NoSuchDay)?]);
        }
        [name] => vec![read("1", month(name), None)],
        [year, middle, day] if year.len() == 4 && month(year).is_none() => {
            vec![read(day, whole(middle).or(month(middle)), Some(year))]
        }
        [first, second, ref year @ ..] if year.len() < 2 => {
            let year = year.first().copied();
            let in_digits = |month| whole(month).filter(|_| words.len() == 1);
            vec![
                read(first, month(second).or(in_digits(second)), year),
                read(second, month(first), year),
                read(second, in_digits(first).filter(|_| !day_first), year),
            ]
        }
        _ => Vec::new(),
    };
    let mut days = Vec::new();
    let mut error = WhenError::NotADate;
    for (day, month, year) in readings.into_iter().flatten() {
        let date = |year| Date::new(year, month, day).ok();
        let found = match year.map(|year| (year.len(), whole::<i16>(year))) {
            None => (today.year()..today.year() + 5)
                .filter_map(date)
                .find(|&day| day >= today),
            Some((4, Some(year))) => date(year),
            // After a month's name, a smaller number is an hour.
            Some((2, Some(year))) if year > 24 || words.len() == 1 => date(2000 + year),
            Some(_) => continue,
        };
        days.extend(found);
        error = WhenError::NoSuchDay;
    }
    if days.is_empty() {
        Err(error)
    } else {
        Ok(days)
    }
}

/// Where a word, or its first three letters or more, stands among `names`, from 1.
fn place_among(names: &str, word: &str) -> Option<i8> {
    let is_it = |name: &str| word.len() >= 3 && name.starts_with(word);
    names.split(' ').position(is_it).map(|n| n as i8 + 1)
}

pub(super) fn month(word: &str) -> Option<i8> {
    place_among(MONTHS, word)
}

fn weekday(word: &str) -> Option<Weekday> {
    Weekday::from_monday_one_offset(place_among(WEEKDAYS, word)?).ok()
}
