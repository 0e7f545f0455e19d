//! One line of a record.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_json::{Value, error::Category, json};

use super::RecordErrorKind;
use crate::engine::{Card, Deal, Group, Move, Refill, Rules, Seat, Seed, text::clipped};

pub(super) const FORMAT: u64 = 1;
/// Far more than any game needs, since twelve decks take 4 KB. Parsed JSON can take 30 times the room.
pub(super) const MAX_LINE_BYTES: usize = 1024 * 1024;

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
        /// Checked only when `seed_hash` is there too, since other programs put their own seeds here.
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
    SpareDeck {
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
            Line::Game { .. }
            | Line::Deal { .. }
            | Line::Reshuffle { .. }
            | Line::SpareDeck { .. }
            | Line::Ask => {
                return None;
            }
        })
    }
}

impl From<Refill> for Line {
    fn from(refill: Refill) -> Line {
        match refill {
            Refill::SpareDeck(cards) => Line::SpareDeck { cards },
            Refill::Reshuffle(cards) => Line::Reshuffle { cards },
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Line {
    type Err = RecordErrorKind;

    fn from_str(text: &str) -> Result<Line, RecordErrorKind> {
        if text.len() > MAX_LINE_BYTES {
            return Err(RecordErrorKind::LineTooLong);
        } else if !text.trim_start().starts_with('{') {
            return Err(RecordErrorKind::NotAnObject);
        }
        serde_json::from_str(text).map_err(|error| match error.classify() {
            Category::Eof => RecordErrorKind::CutShort,
            Category::Data => RecordErrorKind::BadLine(cause(&error)),
            Category::Syntax | Category::Io => RecordErrorKind::NotJson {
                column: error.column(),
                cause: cause(&error),
            },
        })
    }
}

/// serde's errors name Rust types, which mean nothing to someone who reads a record.
fn cause(error: &serde_json::Error) -> String {
    let words = [
        ("expected usize", "expected a whole number from 0"),
        ("expected u64", "expected a whole number from 0"),
        ("struct Group", "a group"),
        ("variant identifier", "a word"),
        ("unknown variant", "unknown word"),
        ("a sequence", "a list"),
    ];
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map(|(cause, _)| cause);
    let cause = clipped(cause.unwrap_or(&message), 200);
    (words.iter()).fold(cause, |cause, (rust, plain)| cause.replace(rust, plain))
}
