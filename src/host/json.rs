//! The JSON that is kept in the database.

use serde::{Serialize, de::DeserializeOwned};

/// Why a stored table cannot be used. It names no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("a newer release of handfoot has saved it")]
    Newer,
    #[error("its seats and clock, in `tables.details`, are damaged")]
    Details,
    #[error("its rules, in `table_rules`, are damaged")]
    Rules,
    #[error("its entry number {0}, in `moves`, is damaged or missing")]
    Entry(usize),
}

pub type Decoded<T> = Result<T, Unreadable>;

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys")
}

/// Well-formed JSON with a word that is not known here is a newer release's. Anything else is `damaged`.
pub fn read_json<T: DeserializeOwned>(json: &str, damaged: Unreadable) -> Decoded<T> {
    serde_json::from_str(json).map_err(|error| {
        // serde tells these apart from other errors only in words.
        let words = error.to_string();
        let is_unknown = words.starts_with("unknown field") || words.starts_with("unknown variant");
        if is_unknown && serde_json::from_str::<serde_json::Value>(json).is_ok() {
            Unreadable::Newer
        } else {
            damaged
        }
    })
}
