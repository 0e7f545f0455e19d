//! Assertions on denials, on messages and on what is stored.

use crate::support::{
    discord::{Answer, Message},
    postgres::TestDatabase,
};

/// Fails unless the outcome is this denial.
macro_rules! assert_denied {
    ($outcome:expr, $denial:pat) => {
        match $outcome {
            Err(handfoot::host::ServiceError::Denied($denial)) => {}
            other => panic!("expected {}, got {other:?}", stringify!($denial)),
        }
    };
}
pub(crate) use assert_denied;

#[track_caller]
pub fn says(message: &Message, words: &str) {
    let text = message.text();
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

/// Asserts that an answer is for its asker alone, and has a picture of so many cards.
#[track_caller]
pub fn holding(answer: Answer, cards: usize) -> Message {
    let message = privately(answer, "");
    let own = message.own_cards();
    assert!(own.contains(&format!("({cards} cards)")), "{own}");
    message
}

/// Asserts that an answer is for its asker alone and has these words.
#[track_caller]
pub fn privately(answer: Answer, words: &str) -> Message {
    let message = answer.message();
    assert!(
        message.private_to.is_some(),
        "not private: {}",
        message.text()
    );
    says(message, words);
    message.clone()
}

/// The lines of a dump of the whole database that have any of these words.
pub fn traces(database: &TestDatabase, of: &[&dyn ToString]) -> Vec<String> {
    let words = Vec::from_iter(of.iter().map(|word| word.to_string().to_lowercase()));
    let has_trace = |line: &&str| words.iter().any(|word| line.to_lowercase().contains(word));
    database
        .dump()
        .lines()
        .filter(has_trace)
        .map(String::from)
        .collect()
}
