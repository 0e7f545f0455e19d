//! One line of a record.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Fault;
use crate::engine::{
    Card, Deal, Group, Move, Rules, Seat, Seed,
    text::{clipped, quoted},
};

pub(super) const FORMAT: u64 = 1;

/// `Display` writes it, with no line end, and `FromStr` reads it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Line {
    Game {
        format: u64,
        rules: Value,
        seats: Vec<String>,
        first: Seat,
    },
    Deal {
        #[serde(flatten)]
        deal: Deal,
        /// Other programs note seeds of their own here, so it is ours only beside `seed_hash`.
        #[serde(default, skip_serializing_if = "Value::is_null")]
        seed: Value,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seed_hash: Option<String>,
    },
    Pick {
        seat: Seat,
        pile: usize,
    },
    Draw {
        seat: Seat,
    },
    Take {
        seat: Seat,
        groups: Vec<Group>,
    },
    Meld {
        seat: Seat,
        groups: Vec<Group>,
    },
    Discard {
        seat: Seat,
        card: Card,
    },
    AskLeave {
        seat: Seat,
    },
    Answer {
        seat: Seat,
        yes: bool,
    },
    Reshuffle {
        cards: Vec<Card>,
    },
    /// No part of the game: a request to `suggest` for the next move.
    Ask,
}

impl Line {
    /// The first line, with every setting written out.
    pub fn game(rules: &Rules, names: &[String], first: Seat) -> Line {
        Line::Game {
            format: FORMAT,
            rules: json!(rules),
            seats: names.to_vec(),
            first,
        }
    }

    /// `seed` is the one that made this deal, if any did.
    pub fn deal(deal: Deal, seed: Option<&Seed>) -> Line {
        Line::Deal {
            deal,
            seed: seed.map(Seed::reveal).into(),
            seed_hash: seed.map(Seed::hash),
        }
    }

    pub fn of_move(seat: Seat, action: &Move) -> Line {
        match action.clone() {
            Move::Pick(pile) => Line::Pick { seat, pile },
            Move::Draw => Line::Draw { seat },
            Move::Take(groups) => Line::Take { seat, groups },
            Move::Meld(groups) => Line::Meld { seat, groups },
            Move::Discard(card) => Line::Discard { seat, card },
            Move::AskLeave => Line::AskLeave { seat },
            Move::Answer(yes) => Line::Answer { seat, yes },
        }
    }

    /// The seat and its move, if this line is a move.
    pub fn into_move(self) -> Option<(Seat, Move)> {
        Some(match self {
            Line::Pick { seat, pile } => (seat, Move::Pick(pile)),
            Line::Draw { seat } => (seat, Move::Draw),
            Line::Take { seat, groups } => (seat, Move::Take(groups)),
            Line::Meld { seat, groups } => (seat, Move::Meld(groups)),
            Line::Discard { seat, card } => (seat, Move::Discard(card)),
            Line::AskLeave { seat } => (seat, Move::AskLeave),
            Line::Answer { seat, yes } => (seat, Move::Answer(yes)),
            Line::Game { .. } | Line::Deal { .. } | Line::Reshuffle { .. } | Line::Ask => {
                return None;
            }
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Line {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Line, Fault> {
        // serde would also read a list, as the fields in order.
        if !text.trim_start().starts_with('{') {
            return Err(Fault::NotAnObject);
        }
        serde_json::from_str(text).map_err(|error| {
            let (message, column) = (error.to_string(), error.column());
            let cause = message.rsplit_once(" at line ").map(|(cause, _)| cause);
            let cause = clipped(cause.unwrap_or(&message), 200);
            match error.classify() {
                serde_json::error::Category::Eof => Fault::CutShort,
                serde_json::error::Category::Data => match faulty_key(text, &cause) {
                    Some(key) => Fault::BadValue {
                        key: quoted(&key),
                        cause: in_plain_words(&cause),
                    },
                    None => Fault::BadLine(in_plain_words(&cause)),
                },
                _ => Fault::NotJson { column, cause },
            }
        })
    }
}

/// serde does not say whose value is wrong, so this finds the key without which the fault is another.
fn faulty_key(text: &str, cause: &str) -> Option<String> {
    const MOST_TRIED: usize = 20;
    let mut object: Value = text
        .parse()
        .ok()
        .filter(|_| !cause.starts_with("missing"))?;
    let fault = |object: &Value| Line::deserialize(object).err().map(|why| why.to_string());
    let with_all = fault(&object)?;
    let keys = object.as_object()?.keys().filter(|&key| key != "type");
    let keys: Vec<_> = keys.take(MOST_TRIED).cloned().collect();
    for key in keys {
        let value = object.as_object_mut()?.remove(&key)?;
        if fault(&object).as_ref() != Some(&with_all) {
            return Some(key);
        }
        object[key] = value;
    }
    None
}

/// serde names Rust's types; a record's reader knows JSON's.
fn in_plain_words(cause: &str) -> String {
    let words = [
        ("expected usize", "expected a whole number from 0"),
        ("expected u64", "expected a whole number from 0"),
        ("struct Group", "a group"),
        ("variant identifier", "a word"),
        ("unknown variant", "unknown word"),
        ("a sequence", "a list"),
    ];
    (words.iter()).fold(cause.into(), |cause: String, (rust, plain)| {
        cause.replace(rust, plain)
    })
}
