//! Making what people call themselves safe to show.

use unicode_normalization::{UnicodeNormalization, char::canonical_combining_class};

use super::verbatim;
use crate::engine::text::is_invisible;

const LONGEST: usize = 32;
/// Enough for any language, and too few to spill over other lines.
const ACCENTS_ON_A_LETTER: usize = 2;

/// One line of at most 32 characters, all of them visible, and never empty.
pub fn clean(name: &str) -> String {
    let spaced = name
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c });
    let mut kept: Vec<char> = Vec::new();
    let mut accents = 0;
    for letter in spaced
        .filter(|&c| !c.is_control() && !is_invisible(c))
        .nfc()
    {
        let starts_word = kept.last().is_none_or(|&last| last == ' ');
        let is_accent = canonical_combining_class(letter) != 0;
        accents = if is_accent { accents + 1 } else { 0 };
        if accents > ACCENTS_ON_A_LETTER || starts_word && (is_accent || letter == ' ') {
            continue;
        }
        kept.push(letter);
        if kept.len() == LONGEST {
            break;
        }
    }
    match String::from_iter(kept).trim_end() {
        "" => "Player".into(),
        name => name.into(),
    }
}

/// The same text for a chat message, where it makes no markup, mention, link or
/// emoji. It is at most twice as long.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    // Headings and lists begin only a line, after spaces or a number.
    let mut opens_line = true;
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_markup = match letter {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | ':' => true,
            '#' | '-' | '+' => opens_line,
            '.' => opens_line || letters.peek().is_some_and(|next| next.is_alphanumeric()),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(letter);
        if letter == '@' {
            // A backslash does not stop a mention; a space of no width does.
            escaped.push('\u{200B}');
        }
        opens_line = letter == '\n' || opens_line && (letter == ' ' || letter.is_ascii_digit());
    }
    verbatim(&escaped)
}
