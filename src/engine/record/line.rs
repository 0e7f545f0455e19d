//! One line of a record.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{RecordErrorKind, fields::Fields};
use crate::engine::{Card, Deal, Group, Move, Rules, Seat, Seed, text::quoted};

pub(super) const FORMAT: u64 = 1;
/// Every key that some type of line has.
const KEYS: &[&str] = &[
    "type",
    "format",
    "rules",
    "seats",
    "first",
    "cuts",
    "piles",
    "stock",
    "seed",
    "seed_hash",
    "seat",
    "pile",
    "groups",
    "card",
    "yes",
    "cards",
];
const TYPES: &str = "game, deal, pick, draw, take, meld, discard, ask_leave, answer or reshuffle";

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
    type Err = RecordErrorKind;

    /// The derived `Deserialize` would first parse every value, wanted or not.
    fn from_str(text: &str) -> Result<Line, RecordErrorKind> {
        let fields = Fields::of(text, KEYS)?;
        let seat = || fields.get("seat");
        let groups = || fields.objects("groups", &["rank", "to", "cards"], group);
        Ok(match fields.get::<String>("type")?.as_str() {
            "game" => Line::Game {
                format: fields.get("format")?,
                rules: fields.get("rules")?,
                seats: fields.get("seats")?,
                first: fields.get("first")?,
            },
            "deal" => Line::Deal {
                deal: Deal {
                    cuts: fields.get("cuts")?,
                    piles: fields.get("piles")?,
                    stock: fields.get("stock")?,
                },
                // One that cannot be read is not ours.
                seed: fields.get("seed").unwrap_or_default(),
                seed_hash: fields.get_or_default("seed_hash")?,
            },
            "pick" => Line::Pick {
                seat: seat()?,
                pile: fields.get("pile")?,
            },
            "draw" => Line::Draw { seat: seat()? },
            "take" => Line::Take {
                seat: seat()?,
                groups: groups()?,
            },
            "meld" => Line::Meld {
                seat: seat()?,
                groups: groups()?,
            },
            "discard" => Line::Discard {
                seat: seat()?,
                card: fields.get("card")?,
            },
            "ask_leave" => Line::AskLeave { seat: seat()? },
            "answer" => Line::Answer {
                seat: seat()?,
                yes: fields.get("yes")?,
            },
            "reshuffle" => Line::Reshuffle {
                cards: fields.get("cards")?,
            },
            "ask" => Line::Ask,
            other => {
                let cause = format!("unknown word {}, expected {TYPES}", quoted(other));
                return Err(RecordErrorKind::BadLine(cause));
            }
        })
    }
}

fn group(fields: Fields) -> Result<Group, RecordErrorKind> {
    Ok(Group {
        rank: fields.get("rank")?,
        to: fields.get_or_default("to")?,
        cards: fields.get("cards")?,
    })
}
