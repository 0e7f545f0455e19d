//! A table's name, which is numbered where another has it.

use crate::{host::house_rules::key_of, render::names::clean};

const LONGEST: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::host) struct Name {
    pub text: String,
    /// The number that has been added to the end of what people called it.
    pub number: Option<u32>,
}

impl Name {
    pub fn new(text: &str) -> Name {
        let text = clean(text);
        let number = None;
        Name { text, number }
    }

    /// `Sunday 2` after `Sunday`, and then `Sunday 3`.
    pub fn next(&self) -> Name {
        let added = self
            .number
            .map_or(String::new(), |number| format!(" {number}"));
        let stem = self.text.strip_suffix(&added).unwrap_or(&self.text);
        let number = self.number.unwrap_or(1).saturating_add(1);
        let ending = format!(" {number}");
        let room = match stem.chars().count() {
            ..=LONGEST => LONGEST - ending.len(),
            whole => whole,
        };
        Name {
            text: String::from_iter(stem.chars().take(room))
                .trim_end()
                .to_string()
                + &ending,
            number: Some(number),
        }
    }

    /// An event's table. It may be longer than any that is typed, so that it has all of the event's name.
    pub fn at_event(event: &str, game: usize, table: usize) -> Name {
        let text = format!("{event}, game {game} table {table}");
        let number = None;
        Name { text, number }
    }

    /// This name, or the first after it that is not taken in any letter case.
    pub fn unlike(mut self, taken: &[String]) -> Name {
        // `key_of` reads only as much as can be typed.
        let key = |text: &str| key_of(text) + &String::from_iter(text.chars().skip(LONGEST));
        let taken = std::collections::HashSet::<_>::from_iter(taken.iter().map(|it| key(it)));
        while taken.contains(&key(&self.text)) {
            self = self.next();
        }
        self
    }

    /// Whether it is such as a table gets when nobody names it.
    pub fn is_usual(&self) -> bool {
        let numbers = ["Table ", "Practice "].map(|kind| self.text.strip_prefix(kind));
        let mut numbers = numbers.into_iter().flatten();
        numbers.any(|it| it.split(' ').all(|number| number.parse::<u32>().is_ok()))
    }
}

/// Within a longer word, a short name is there by chance. That test is for Latin letters only,
/// since some scripts put no spaces between words.
pub(in crate::host) fn mentions(title: &str, name: &str) -> bool {
    let title = title.to_lowercase();
    let name = name.to_lowercase();
    let is_letter = |letter: char| letter.is_ascii_alphanumeric();
    title.match_indices(&name).any(|(at, _)| {
        let after = title[at + name.len()..].trim_start_matches('s');
        !title[..at].ends_with(is_letter) && !after.starts_with(is_letter)
    })
}

/// It uses only the end of the id, which has nine digits or more after a restore.
pub fn numbered_name(kind: &str, id: i64) -> Name {
    Name::new(&format!("{kind} {}", id % 100_000))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_that_was_added_goes_up() {
        let after = |text, times| (0..times).fold(Name::new(text), |name, _| name.next()).text;
        assert_eq!(after("Sunday", 2), "Sunday 3");
        assert_eq!(after("Christmas 2026", 1), "Christmas 2026 2");
        assert_eq!(after(&"é".repeat(32), 9), "é".repeat(29) + " 10");
    }
}
