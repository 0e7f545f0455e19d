//! Numbers, lists and books in English.

use crate::engine::{BookCount, BookKind};

/// `-1,250`.
pub fn points(value: i32) -> String {
    let digits = value.unsigned_abs().to_string();
    let mut text = String::from(if value < 0 { "-" } else { "" });
    for (n, digit) in digits.chars().enumerate() {
        if n > 0 && (digits.len() - n).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 card`, `2 cards`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a, b and c`.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    list_with(items, " and ")
}

pub fn list_with(items: impl IntoIterator<Item = String>, last_joint: &str) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{}{last_joint}{last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn joined(items: impl IntoIterator<Item = String>, joint: &str) -> String {
    items.into_iter().collect::<Vec<_>>().join(joint)
}

/// The first of ever briefer wordings that is within the limit; failing that, the last cut short.
///
/// Lengths are in UTF-16 units, the strictest way that a chat service counts.
pub fn first_to_fit(limit: usize, wordings: impl IntoIterator<Item = String>) -> String {
    let mut briefest = String::new();
    for wording in wordings {
        if wording.encode_utf16().count() <= limit {
            return wording;
        }
        briefest = wording;
    }
    let mut used = 0;
    let kept = briefest.chars().take_while(|letter| {
        used += letter.len_utf16();
        used < limit
    });
    kept.chain(['…']).collect()
}

/// `clean`, `dirty` or `wild`.
pub fn book_word(kind: BookKind) -> &'static str {
    match kind {
        BookKind::Clean => "clean",
        BookKind::Dirty => "dirty",
        BookKind::Wild => "wild",
    }
}

/// Each kind of book with its number, in the order in which they are always shown.
pub fn by_kind(books: BookCount) -> [(BookKind, usize); 3] {
    [
        (BookKind::Clean, books.clean),
        (BookKind::Dirty, books.dirty),
        (BookKind::Wild, books.wild),
    ]
}
