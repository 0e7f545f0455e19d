//! Typed text, made uniform and cut into words and numbers.

use super::{LONGEST_INPUT, WhenError};
use crate::engine::text::folded;

/// Lower case, with plain spaces, digits and dashes, and no quotes around it.
pub fn tidy(text: &str, example: &'static str) -> Result<String, WhenError> {
    if text.chars().nth(LONGEST_INPUT).is_some() {
        return Err(WhenError::TooMuchText { example });
    }
    let text = folded(text);
    let plain = text.chars().filter_map(|c| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '`' | '"' | '\'' | '‘' | '’' | '“' | '”' => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    });
    let text = String::from_iter(plain);
    let text = text.replace("a.m", "am").replace("p.m", "pm");
    Ok(text.trim().trim_end_matches('!').to_owned())
}

/// Runs of letters and runs of anything else: `1h30m` is `1`, `h`, `30`, `m`.
pub fn split(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(' ') {
        while let Some(first) = rest.chars().next() {
            let changes = |c: char| c.is_alphabetic() != first.is_alphabetic();
            let (word, after) = rest.split_at(rest.find(changes).unwrap_or(rest.len()));
            words.push(word);
            rest = after;
        }
    }
    words.retain(|word| !matches!(*word, "." | ","));
    words
}

pub fn means_none(text: &str) -> bool {
    let text = text.trim_end_matches('.');
    let text = text.strip_prefix("no ").map_or(text, |rest| match rest {
        "deadline" | "limit" | "time limit" | "quiet hours" => "no",
        _ => text,
    });
    matches!(text, "none" | "off" | "never" | "no" | "unlimited")
}

/// Digits alone, with no sign.
pub fn whole<T: std::str::FromStr>(word: &str) -> Option<T> {
    let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().ok().filter(|_| is_digits)
}
