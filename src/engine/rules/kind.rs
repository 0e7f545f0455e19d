//! The values that a setting may have, and how people write them.

use std::fmt;

use serde_json::{Value, json};

use crate::engine::{
    Rank,
    text::{folded, is_invisible, listed, number_named},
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
    /// Pairs of a rank and its bonus, or none.
    RankBonuses,
    /// A number of cards and their bonus, or none.
    SetBonus,
    /// A value of this kind, or none.
    OrNone(&'static Kind),
}

/// The word that a `Choice` has for no choice.
pub(super) const NONE: &str = "none";
pub(super) const RANKS: &[&str] = &[NONE, "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const BONUS: Kind = Kind::Number {
    least: 1,
    most: 10_000,
};
const SET: Kind = Kind::Number { least: 2, most: 28 };
/// Words around a value that add nothing to it.
const PADDING: &[&str] = &[
    "", "and", "or", "for", "then", "each", "point", "points", "pts", "card", "cards", "deck",
    "decks", "book", "books", "player", "players", "times", "top", "the", "bonus",
];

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
                let shows = text.chars().any(|character| !is_invisible(character));
                (is_line && shows && text.chars().count() <= longest).then(|| text.into())
            }
            Kind::RankBonuses => pairs(given, Kind::Choice(&RANKS[1..])).map(Value::from),
            Kind::SetBonus => match &pairs(given, SET)?[..] {
                [] => Some(Value::Null),
                [one] => Some(one.clone()),
                _ => None,
            },
            Kind::OrNone(kind) => match (&words(&plain(given))[..], kind) {
                ([word], _) if choice(word, &[NONE]).is_none() => kind.read(given),
                ([] | [_], Kind::Number { .. }) => Some(Value::Null),
                ([] | [_], _) => Some(json!([])),
                _ => kind.read(given),
            },
        }
    }

    /// Someone who gives one number for a list is told the limits of one.
    pub(super) fn as_meant_by(self, given: &Value) -> Kind {
        let is_one = !given.is_array() && plain(given).parse::<f64>().is_ok();
        match self {
            Kind::Numbers { least, most, .. } if is_one => Kind::Number { least, most },
            _ => self,
        }
    }

    fn read_each(self, given: &Value, longest: usize) -> Option<Value> {
        let items = match given {
            Value::Array(items) => items.clone(),
            Value::String(text) => words(text),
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
            Kind::RankBonuses => write!(f, "none, or pairs of a rank and a bonus up to 10000"),
            Kind::SetBonus => write!(f, "none, or a number from 2 to 28 and a bonus up to 10000"),
            Kind::OrNone(kind) => write!(f, "none, or {kind}"),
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

/// The items of a list that was typed as text.
fn words(text: &str) -> Vec<Value> {
    let text = folded(text);
    let words =
        text.split(|character: char| character.is_whitespace() || ",;:=&/[]\"".contains(character));
    let words = words.map(|word| word.trim_matches(['\'', '‘', '’', '“', '”']));
    let words = words.filter(|word| !PADDING.contains(word));
    words.map(Value::from).collect()
}

/// Pairs of a value of this kind and a bonus: `[[5, 3000]]`, `5: 3000`, `fives 3,000`.
fn pairs(given: &Value, first: Kind) -> Option<Vec<Value>> {
    let text = plain(given);
    if words(&text).is_empty() || number(given) == Some(0) {
        return Some(Vec::new());
    }
    let read = |text: &str| {
        let pair = |pair: &[Value]| Some(json!([first.read(&pair[0])?, BONUS.read(pair.get(1)?)?]));
        words(text).chunks(2).map(pair).collect::<Option<Vec<_>>>()
    };
    // Commas part the items, or else only the thousands.
    read(&text).or_else(|| read(&text.replace(',', "")))
}

pub(super) fn number(given: &Value) -> Option<i64> {
    let text = folded(&plain(given)).replace(['−', '–'], "-");
    let text = match Vec::from_iter(text.split(' ').filter(|word| !PADDING.contains(word)))[..] {
        ["minus" | "-", amount] => format!("-{amount}"),
        [amount] => amount.into(),
        _ => return None,
    };
    let text = text.strip_suffix(".0").unwrap_or(&text);
    if ["off", "no", "never", NONE].contains(&text) {
        return Some(0);
    } else if let Some(number) = number_named(text) {
        return Some(number as i64);
    } else if text.len() > 1 && text.starts_with('0') {
        // In a list, this is the tail of a number such as `1,000`.
        return None;
    }
    // `1,500` is a number, but `1,5` may be a list or a fraction.
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    is_grouped.then(|| text.replace([',', '_'], "").parse().ok())?
}

fn choice(given: &Value, words: &[&str]) -> Option<Value> {
    let text = folded(&plain(given));
    let text = match Rank::from_word(&text) {
        Some(rank) => rank.code(),
        None if ["", "no", "off", "false"].contains(&text.as_str()) => NONE,
        None => &text.replace([' ', '-'], "_"),
    };
    // For passing piles, `none` means the same as `keep`.
    let is_meant = |word: &str| word == text || (word, text) == ("keep", NONE);
    match *words.iter().find(|word| is_meant(word))? {
        NONE => Some(Value::Null),
        word => Some(word.into()),
    }
}
