//! Why a rule set is refused.

use super::{MAX_DECKS, MAX_FILE_BYTES, MAX_SIDES, presets};
use crate::engine::{
    BookCount, Rank,
    text::{did_you_mean, listed, plural, quoted},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{kind}", .line.map(|line| format!("Line {line}: ")).unwrap_or_default())]
pub struct RulesError {
    /// Counted from 1, where the rules came from a file and one line is at fault.
    pub line: Option<usize>,
    pub kind: RulesErrorKind,
}

impl From<RulesErrorKind> for RulesError {
    fn from(kind: RulesErrorKind) -> RulesError {
        let line = None;
        RulesError { line, kind }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesErrorKind {
    #[error("A rules file may be at most {} KB.", MAX_FILE_BYTES / 1024)]
    TooLarge,
    #[error("{} cannot be read ({cause}). A setting looks like `draw = 2`.", quoted(.text))]
    Syntax { text: String, cause: &'static str },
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
    #[error("{}", self.naming(as_key))]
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
        /// The other settings that it needs, each with a value in words.
        met_by: &'static [(&'static str, &'static str)],
    },
    #[error("{}", self.naming(as_key))]
    NoSpecialBonus,
    #[error("{}", self.naming(as_key))]
    RepeatedSize(usize),
    #[error("{}", self.naming(as_key))]
    DecksPerSize { sizes: usize, decks: usize },
    #[error("{}", self.naming(as_key))]
    UnevenSides { players: usize, side_size: usize },
    #[error("{}", self.naming(as_key))]
    TooFewCards {
        players: usize,
        pile_size: usize,
        needed: usize,
        has: usize,
    },
    #[error("{}", self.naming(as_key))]
    MinimumOutOfReach {
        players: usize,
        minimum: i32,
        best: i32,
    },
    #[error("{}", self.naming(as_key))]
    NoWildsForDirtyBooks,
    #[error("{}", self.naming(as_key))]
    BooksOutOfReach {
        players: usize,
        books: BookCount,
        book_size: usize,
    },
    #[error("{}", self.naming(as_key))]
    HandsNeverGrow { needed: usize, dealt: usize },
    #[error("{}", self.naming(as_key))]
    SidesPerSize { sizes: usize, sides: usize },
    #[error("{}", self.naming(as_key))]
    TooManySides { players: usize, side_size: usize },
    #[error("{}", self.naming(as_key))]
    DecksOutOfRange { players: usize },
    #[error("{}", self.naming(as_key))]
    PileTooSmall(&'static str),
    #[error("{}", self.naming(as_key))]
    RepeatedSpecial(Rank),
    /// A list whose numbers have to rise.
    #[error("{}", self.naming(as_key))]
    Falls(&'static str),
    #[error("{}", self.naming(as_key))]
    StepsPerMinimum { steps: usize, minimums: usize },
    #[error(
        "This looks like a sheet of rules in words. A rules file has one setting a line, such as `draw = 2`."
    )]
    Prose,
    /// Two settings that cannot both hold.
    #[error("{}", self.naming(as_key))]
    Contradiction {
        keys: [&'static str; 2],
        why: &'static str,
    },
}

fn as_key(key: &str) -> String {
    format!("`{key}`")
}

impl RulesErrorKind {
    /// The message for someone at a menu, who knows the settings by what `name` makes of their keys.
    pub fn in_menu(&self, name: fn(&str) -> String) -> String {
        let RulesErrorKind::NoEffect { key, met_by, .. } = self else {
            return self.naming(name);
        };
        let needs = (met_by.iter()).map(|(key, value)| format!("{} is {value}", name(key)));
        format!(
            "{} does nothing unless {}.",
            name(key),
            listed(needs, "and")
        )
    }

    fn naming(&self, name: fn(&str) -> String) -> String {
        match self {
            RulesErrorKind::BadValue {
                key,
                allowed,
                given,
            } => format!("{} must be {allowed}, not {}.", name(key), quoted(given)),
            RulesErrorKind::NoSpecialBonus => format!(
                "With no {}, a clean book of the {} would earn nothing. Give it a bonus, or set {} to none.",
                name("special_bonus"),
                name("special_rank"),
                name("special_rank")
            ),
            RulesErrorKind::RepeatedSize(size) => {
                format!("{} lists {size} twice.", name("players"))
            }
            RulesErrorKind::DecksPerSize { sizes, decks } => format!(
                "{} needs one number for each table size in {}: it has {decks} for {sizes}.",
                name("decks"),
                name("players")
            ),
            RulesErrorKind::UnevenSides { players, side_size } => format!(
                "{} allows {players}, who cannot form two or more sides with a {} of {side_size}.",
                name("players"),
                name("side_size")
            ),
            RulesErrorKind::TooFewCards {
                players,
                pile_size,
                needed,
                has,
            } => format!(
                "Too few cards: {players} players with a {} of {pile_size} need {needed} for the deal and a draw, and {} gives them {has}.",
                name("pile_size"),
                name("decks")
            ),
            RulesErrorKind::MinimumOutOfReach {
                players,
                minimum,
                best,
            } => format!(
                "{} asks for {minimum} points, but with {players} players no hand can lay more than {best}.",
                name("minimums")
            ),
            RulesErrorKind::NoWildsForDirtyBooks => format!(
                "{} asks for books with wilds in them, but {} allows none. Raise one or lower the other.",
                name("dirty_books"),
                name("max_wilds")
            ),
            RulesErrorKind::BooksOutOfReach {
                players,
                books,
                book_size,
            } => format!(
                "With {players} players a side cannot get the cards for {books} of {book_size}. Raise {}, or lower {}, {}, {} or {}.",
                name("decks"),
                name("book_size"),
                name("clean_books"),
                name("dirty_books"),
                name("wild_books")
            ),
            RulesErrorKind::HandsNeverGrow { needed, dealt } => format!(
                "With {} and {} at most 1 a hand never grows, so a side dealt {dealt} cards cannot lay the {needed} of its books. Raise {}, {} or {}, or ask for fewer books.",
                name("draw"),
                name("take"),
                name("draw"),
                name("take"),
                name("pile_size")
            ),
            RulesErrorKind::SidesPerSize { sizes, sides } => format!(
                "{} needs one number, or one for each table size in {}: it has {sides} for {sizes}.",
                name("side_size"),
                name("players")
            ),
            RulesErrorKind::TooManySides { players, side_size } => format!(
                "{} allows {players}, who would make {} sides with a {} of {side_size}. A table has at most {MAX_SIDES}.",
                name("players"),
                players / side_size,
                name("side_size")
            ),
            RulesErrorKind::DecksOutOfRange { players } => format!(
                "{} must come to between 1 and {MAX_DECKS}, and with {players} players it does not. Give a number for each table size.",
                name("decks")
            ),
            RulesErrorKind::PileTooSmall(key) => {
                format!("{} must be none, or at least 3.", name(key))
            }
            RulesErrorKind::RepeatedSpecial(rank) => format!(
                "The {} have two bonuses in {} and {}. Keep one.",
                rank.meld_word(),
                name("special_rank"),
                name("special_books")
            ),
            RulesErrorKind::Falls(key) => {
                format!("Give the numbers of {} from the lowest up.", name(key))
            }
            RulesErrorKind::StepsPerMinimum { steps, minimums } => format!(
                "{} needs one number fewer than {}, since the first minimum needs no score: it has {steps} for {minimums}.",
                name("minimums_by_score"),
                name("minimums")
            ),
            RulesErrorKind::Contradiction { keys, why } => format!(
                "{} and {} contradict each other: {why}. Change one of them.",
                name(keys[0]),
                name(keys[1])
            ),
            names_none => names_none.to_string(),
        }
    }

    /// The settings that a fault in their combination is blamed on, likeliest first.
    pub(super) fn keys(&self) -> &[&'static str] {
        match self {
            RulesErrorKind::NoEffect { key, .. }
            | RulesErrorKind::PileTooSmall(key)
            | RulesErrorKind::Falls(key) => std::slice::from_ref(key),
            RulesErrorKind::Contradiction { keys, .. } => keys,
            RulesErrorKind::StepsPerMinimum { .. } => &["minimums_by_score", "minimums"],
            RulesErrorKind::SidesPerSize { .. } => &["side_size", "players"],
            RulesErrorKind::RepeatedSpecial(_) => &["special_books", "special_rank"],
            RulesErrorKind::NoSpecialBonus => &["special_bonus", "special_rank"],
            RulesErrorKind::RepeatedSize(_) => &["players"],
            RulesErrorKind::DecksPerSize { .. } | RulesErrorKind::DecksOutOfRange { .. } => {
                &["decks", "players"]
            }
            RulesErrorKind::UnevenSides { .. } | RulesErrorKind::TooManySides { .. } => {
                &["players", "side_size"]
            }
            RulesErrorKind::TooFewCards { .. } => &["decks", "pile_size", "players"],
            RulesErrorKind::MinimumOutOfReach { .. } => &["minimums"],
            RulesErrorKind::NoWildsForDirtyBooks => &["max_wilds", "dirty_books"],
            RulesErrorKind::BooksOutOfReach { .. } => &[
                "book_size",
                "wild_books",
                "clean_books",
                "dirty_books",
                "decks",
            ],
            RulesErrorKind::HandsNeverGrow { .. } => &["draw", "take", "pile_size", "side_size"],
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
