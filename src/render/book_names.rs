//! What a server calls its two kinds of book.
//!
//! Our own text says "clean" and "dirty", and is reworded just before it is shown.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::engine::{BookKind, text::capitalised};

static OURS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?-u)\b([Cc]lean|[Dd]irty)\b").expect("the pattern is valid"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BookNames {
    #[default]
    CleanAndDirty,
    RedAndBlack,
    NaturalAndMixed,
}

impl BookNames {
    pub const ALL: [BookNames; 3] = [
        BookNames::CleanAndDirty,
        BookNames::RedAndBlack,
        BookNames::NaturalAndMixed,
    ];

    /// By the word for a book with no wilds, which is how the choice is stored.
    pub fn named(word: &str) -> Option<BookNames> {
        let mut all = BookNames::ALL.into_iter();
        all.find(|names| names.word(BookKind::Clean) == word)
    }

    pub fn word(self, kind: BookKind) -> &'static str {
        match (self, kind) {
            (BookNames::RedAndBlack, BookKind::Clean) => "red",
            (BookNames::RedAndBlack, BookKind::Dirty) => "black",
            (BookNames::NaturalAndMixed, BookKind::Clean) => "natural",
            (BookNames::NaturalAndMixed, BookKind::Dirty) => "mixed",
            _ => kind.word(),
        }
    }

    pub fn reword(self, text: &str) -> String {
        if self == BookNames::default() {
            return text.into();
        }
        let theirs = |found: &Captures| {
            let ours = &found[0];
            let word = self.word(if ours.ends_with("lean") {
                BookKind::Clean
            } else {
                BookKind::Dirty
            });
            if ours.starts_with(char::is_uppercase) {
                capitalised(word)
            } else {
                word.into()
            }
        };
        OURS.replace_all(text, theirs).into()
    }
}

/// Someone's own text, with an invisible joiner in each word that would be reworded.
pub fn verbatim(text: &str) -> String {
    let joined = |found: &Captures| format!("{}\u{2060}{}", &found[0][..1], &found[0][1..]);
    OURS.replace_all(text, joined).into()
}
