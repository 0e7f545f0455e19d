//! The values that a setting may have, and how people write them.

use std::fmt;

use serde_json::Value;

use crate::engine::{
    Rank,
    text::{folded, is_invisible, listed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Yes or no.
    Switch,
    Number {
        least: i64,
        most: i64,
    },
    /// One to `longest` numbers.
    Numbers {
        least: i64,
        most: i64,
        longest: usize,
    },
    /// One of these words.
    Choice(&'static [&'static str]),
    /// One to `longest` of these words, which may repeat.
    Choices {
        words: &'static [&'static str],
        longest: usize,
    },
    /// One line, of one to `longest` characters.
    Text {
        longest: usize,
    },
}

/// The word that a `Choice` has for no choice.
pub(super) const NONE: &str = "none";

impl Kind {
    /// A value as `Rules` stores it, if it is of this kind and in range. Any kind may come as text.
    pub(super) fn read(self, given: &Value) -> Option<Value> {
        match self {
            Kind::Switch => match folded(&plain(given)).as_str() {
                "true" | "yes" | "y" | "on" => Some(true.into()),
                "false" | "no" | "n" | "off" => Some(false.into()),
                _ => None,
            },
            Kind::Number { least, most } => number(given)
                .filter(|number| (least..=most).contains(number))
                .map(Value::from),
            Kind::Numbers {
                least,
                most,
                longest,
            } => Kind::Number { least, most }.read_each(given, longest),
            Kind::Choice(words) => choice(given, words),
            Kind::Choices { words, longest } => Kind::Choice(words).read_each(given, longest),
            Kind::Text { longest } => {
                let text = (given.is_string() || given.is_number()).then(|| plain(given))?;
                let is_line = !text.contains(char::is_control);
                let shows = text.chars().any(|mark| !is_invisible(mark));
                (is_line && shows && text.chars().count() <= longest).then(|| text.into())
            }
        }
    }

    fn read_each(self, given: &Value, longest: usize) -> Option<Value> {
        let items = match given {
            Value::Array(items) => items.clone(),
            Value::String(text) => folded(text)
                .split(|mark: char| mark.is_whitespace() || ",;/[]\"".contains(mark))
                .filter(|word| !["", "and", "or"].contains(word))
                .map(Value::from)
                .collect(),
            one => vec![one.clone()],
        };
        let fits = (1..=longest).contains(&items.len());
        fits.then(|| items.iter().map(|item| self.read(item)).collect())?
    }
}

/// What is allowed, in words: `a whole number from 1 to 4`.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Kind::Switch => write!(f, "true or false"),
            Kind::Number { least, most } => write!(f, "a whole number from {least} to {most}"),
            Kind::Numbers {
                least,
                most,
                longest,
            } => write!(f, "a list of 1 to {longest} numbers from {least} to {most}"),
            Kind::Choice(words) => write!(f, "{}", listed(words, "or")),
            Kind::Choices { words, longest } => {
                write!(f, "a list of 1 to {longest} of {}", listed(words, "and"))
            }
            Kind::Text { longest } => write!(f, "one line of 1 to {longest} characters"),
        }
    }
}

/// A value as a person would write it, with no quotation marks.
pub(super) fn plain(value: &Value) -> String {
    match value {
        Value::Null => NONE.into(),
        Value::String(text) => text.trim().into(),
        other => other.to_string(),
    }
}

fn number(given: &Value) -> Option<i64> {
    let text = folded(&plain(given)).replace(['−', '–'], "-");
    let text = text.strip_suffix(".0").unwrap_or(&text);
    if ["off", NONE].contains(&text) {
        return Some(0);
    } else if text.len() > 1 && text.starts_with('0') {
        // In a list, this is the tail of a number such as `1,000`.
        return None;
    }
    // `1,500` is a number, but `1,5` may be a list or a fraction.
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    is_grouped.then(|| text.replace(',', "").parse().ok())?
}

fn choice(given: &Value, words: &[&str]) -> Option<Value> {
    let text = folded(&plain(given));
    let text = match Rank::from_word(&text) {
        Some(rank) => rank.code(),
        None if ["", "no", "off", "false"].contains(&text.as_str()) => NONE,
        None => &text,
    };
    // For passing piles, `none` means the same as `keep`.
    let is_meant = |word: &str| word == text || (word, text) == ("keep", NONE);
    match *words.iter().find(|word| is_meant(word))? {
        NONE => Some(Value::Null),
        word => Some(word.into()),
    }
}
