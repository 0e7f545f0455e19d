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
}

fn as_key(key: &str) -> String {
    format!("`{key}`")
}

impl Problem {
    /// The message for someone at a menu, who knows the settings by what `name` makes of their keys.
    pub fn in_menu(&self, name: fn(&str) -> String) -> String {
        let Problem::NoEffect { key, .. } = self else {
            return self.naming(name);
        };
        let unless = match *key {
            "wild_bonus" | "wild_books" => format!("{} is yes", name("wild_melds")),
            "red_three_bonus" => format!("{} is yes", name("lay_red_threes")),
            "special_bonus" => format!("{} names a rank", name("special_rank")),
            "wilds_on_dirty_books" => format!(
                "{} is yes and {} is 2 or more",
                name("add_to_books"),
                name("max_wilds")
            ),
            "take_up_to" => format!(
                "it is at least {}, and {} is no",
                name("take"),
                name("take_whole_pile")
            ),
            "passing" => format!("{} is 2 or more, where it says partner", name("side_size")),
            _ => format!("{} is 2 or more", name("side_size")),
        };
        format!("{} does nothing unless {unless}.", name(key))
    }

    fn naming(&self, name: fn(&str) -> String) -> String {
        match self {
            Problem::BadValue {
                key,
                allowed,
                given,
            } => format!("{} must be {allowed}, not {}.", name(key), quoted(given)),
            Problem::NoSpecialBonus => format!(
                "{} is 0, so a clean book of the {} would earn nothing. Give it a bonus, or set {} to none.",
                name("special_bonus"),
                name("special_rank"),
                name("special_rank")
            ),
            Problem::RepeatedSize(size) => format!("{} lists {size} twice.", name("players")),
            Problem::DecksPerSize { sizes, decks } => format!(
                "{} needs one number for each table size in {}: it has {decks} for {sizes}.",
                name("decks"),
                name("players")
            ),
            Problem::UnevenSides { players, side_size } => format!(
                "{} allows {players}, who cannot form two or more sides with a {} of {side_size}.",
                name("players"),
                name("side_size")
            ),
            Problem::TooFewCards {
                players,
                pile_size,
                needed,
                has,
            } => format!(
                "Too few cards: {players} players with a {} of {pile_size} need {needed} for the deal and a draw, and {} gives them {has}.",
                name("pile_size"),
                name("decks")
            ),
            Problem::MinimumOutOfReach {
                players,
                minimum,
                best,
            } => format!(
                "{} asks for {minimum} points, but with {players} players no hand can lay more than {best}.",
                name("minimums")
            ),
            Problem::NoWildsForDirtyBooks => format!(
                "{} asks for books with wilds in them, but {} is 0. Raise one or lower the other.",
                name("dirty_books"),
                name("max_wilds")
            ),
            Problem::BooksOutOfReach {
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
            Problem::HandsNeverGrow { needed, dealt } => format!(
                "With {} and {} both 1 a hand never grows, so a side dealt {dealt} cards cannot lay the {needed} of its books. Raise {}, {} or {}, or ask for fewer books.",
                name("draw"),
                name("take"),
                name("draw"),
                name("take"),
                name("pile_size")
            ),
            names_none => names_none.to_string(),
        }
    }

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
