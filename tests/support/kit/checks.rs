//! Assertions on denials and on messages.

use crate::support::discord::{Answer, Message};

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
