//! Why a rule set is refused.

use super::{MAX_FILE_BYTES, presets};
use crate::engine::{
    BookCount,
    text::{did_you_mean, listed, plural, quoted},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", .line.map(|line| format!("Line {line}: ")).unwrap_or_default())]
pub struct RulesError {
    /// Counted from 1, where the rules came from a file and one line is at fault.
    pub line: Option<usize>,
    pub problem: Problem,
}

impl From<Problem> for RulesError {
    fn from(problem: Problem) -> RulesError {
        let line = None;
        RulesError { line, problem }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("A rules file may be at most {} KB.", MAX_FILE_BYTES / 1024)]
    TooLarge,
    #[error("{} cannot be read ({cause}). A setting looks like `draw = 2`.", quoted(.text))]
    Syntax { text: String, cause: String },
    #[error("Rules are a preset's name, or an object of settings.")]
    NotSettings,
    #[error("{} is a heading, and a rules file has none: give each setting as a line such as `draw = 2`.", quoted(.0))]
    Heading(String),
    #[error("There is no setting {}.{}", quoted(.key), did_you_mean(*.nearest))]
    UnknownKey {
        key: String,
        nearest: Option<&'static str>,
    },
    #[error("There is no preset {}: `base` and the rules' name may be {}.", quoted(.0), preset_names())]
    UnknownPreset(String),
    #[error("`{0}` is given twice.")]
    Repeated(&'static str),
    #[error("`{key}` must be {allowed}, not {}.", quoted(.given))]
    BadValue {
        key: &'static str,
        allowed: String,
        given: String,
    },
    #[error("{} missing. Give every setting of the game, or start from a preset with `base = \"gocc\"`.", missing(.0))]
    Missing(Vec<&'static str>),
    #[error("`{key}` does nothing unless {unless}.")]
    NoEffect {
        key: &'static str,
        unless: &'static str,
    },
    #[error(
        "`special_bonus` is 0, so a clean book of the `special_rank` would earn nothing. Give it a bonus, or set `special_rank` to none."
    )]
    NoSpecialBonus,
    #[error("`players` lists {0} twice.")]
    RepeatedSize(usize),
    #[error(
        "`decks` needs one number for each table size in `players`: it has {decks} for {sizes}."
    )]
    DecksPerSize { sizes: usize, decks: usize },
    #[error(
        "`players` allows {players}, who cannot form two or more sides with a `side_size` of {side_size}."
    )]
    UnevenSides { players: usize, side_size: usize },
    #[error(
        "Too few cards: {players} players with a `pile_size` of {pile_size} need {needed} for the deal and a draw, and `decks` gives them {has}."
    )]
    TooFewCards {
        players: usize,
        pile_size: usize,
        needed: usize,
        has: usize,
    },
    #[error(
        "`minimums` asks for {minimum} points, but with {players} players no hand can lay more than {best}."
    )]
    MinimumOutOfReach {
        players: usize,
        minimum: i32,
        best: i32,
    },
    #[error(
        "`dirty_books` asks for books with wilds in them, but `max_wilds` is 0. Raise one or lower the other."
    )]
    NoWildsForDirtyBooks,
    #[error(
        "With {players} players a side cannot get the cards for {books} of {book_size}. Raise `decks`, or lower `book_size`, `clean_books`, `dirty_books` or `wild_books`."
    )]
    BooksOutOfReach {
        players: usize,
        books: BookCount,
        book_size: usize,
    },
    #[error(
        "With `draw` and `take` both 1 a hand never grows, so a side dealt {dealt} cards cannot lay the {needed} of its books. Raise `draw`, `take` or `pile_size`, or ask for fewer books."
    )]
    HandsNeverGrow { needed: usize, dealt: usize },
}

impl Problem {
    /// The settings that a fault in their combination is blamed on, likeliest first.
    pub(super) fn keys(&self) -> &[&'static str] {
        match self {
            Problem::NoEffect { key, .. } => std::slice::from_ref(key),
            Problem::NoSpecialBonus => &["special_bonus", "special_rank"],
            Problem::RepeatedSize(_) => &["players"],
            Problem::DecksPerSize { .. } => &["decks", "players"],
            Problem::UnevenSides { .. } => &["players", "side_size"],
            Problem::TooFewCards { .. } => &["decks", "pile_size", "players"],
            Problem::MinimumOutOfReach { .. } => &["minimums"],
            Problem::NoWildsForDirtyBooks => &["max_wilds", "dirty_books"],
            Problem::BooksOutOfReach { .. } => &[
                "book_size",
                "wild_books",
                "clean_books",
                "dirty_books",
                "decks",
            ],
            Problem::HandsNeverGrow { .. } => &["draw", "take", "pile_size", "side_size"],
            _ => &[],
        }
    }
}

fn preset_names() -> String {
    listed(presets().iter().map(|(name, _)| name), "or")
}

fn missing(keys: &[&str]) -> String {
    const NAMED: usize = 5;
    let named = keys.iter().take(NAMED).map(|key| format!("`{key}`"));
    let more = (keys.len() > NAMED).then(|| format!("{} more", keys.len() - NAMED));
    let verb = plural(keys.len(), "is", "are");
    format!("{} {verb}", listed(named.chain(more), "and"))
}
