//! Who the words are for.

use crate::{engine::BookKind, render::words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// For a terminal.
    Plain,
    /// For chat.
    Markdown,
    /// Markdown for a screen reader: cards in words, and no symbols.
    Spoken,
    /// The same words with no markup, for a picture's alt text.
    Alt,
}

impl Style {
    pub(super) fn is_spoken(self) -> bool {
        matches!(self, Style::Spoken | Style::Alt)
    }

    pub(super) fn bold(self, text: &str) -> String {
        match self {
            Style::Plain | Style::Alt => text.into(),
            Style::Markdown | Style::Spoken => format!("**{text}**"),
        }
    }

    /// What stands between the facts on one line.
    pub(super) fn gap(self) -> &'static str {
        match self {
            Style::Plain | Style::Markdown => " · ",
            Style::Spoken | Style::Alt => "; ",
        }
    }

    /// What begins a line that belongs to the heading above it.
    pub(super) fn indent(self) -> &'static str {
        if self == Style::Plain { "  " } else { "" }
    }

    pub fn points(self, value: i32) -> String {
        if self.is_spoken() && value < 0 {
            format!("minus {}", words::points(-value))
        } else {
            words::points(value)
        }
    }

    /// `+350`.
    pub fn signed_points(self, value: i32) -> String {
        if value > 0 {
            words::signed_points(value)
        } else {
            self.points(value)
        }
    }

    /// What stands before the name of a kind of book.
    pub(super) fn book_mark(self, kind: BookKind) -> &'static str {
        match (self, kind) {
            (Style::Markdown, BookKind::Clean) => "🔴 ",
            (Style::Markdown, BookKind::Dirty) => "⚫ ",
            (Style::Markdown, BookKind::Wild) => "🃏 ",
            _ => "",
        }
    }
}
