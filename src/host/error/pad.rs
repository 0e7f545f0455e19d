//! Why a request about a score pad is turned down, in words for whoever made it.

use crate::{
    engine::{
        pad::SheetError,
        rules::{MAX_PLAYERS, MAX_SIDES},
    },
    host::PADS_PER_PERSON,
};

const EXAMPLE: &str =
    "Put commas between the sides, and join partners with &: `North & South, East & West`.";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PadError {
    #[error("{0} Nothing was changed.")]
    Sheet(#[from] SheetError),
    #[error("I can't find that score pad here. `/pad start` begins one.")]
    NotFound,
    #[error("That could mean any of {0} score pads. Choose one with the `pad` option.")]
    Ambiguous(usize),
    #[error(
        "I cannot read this score pad, and have left it untouched. Please tell whoever runs the bot."
    )]
    Unreadable,
    #[error(
        "You already keep {PADS_PER_PERSON} open score pads, which is the limit. Finish one first, or use `/pad end`."
    )]
    TooMany,
    #[error("A game needs at least two sides. {EXAMPLE}")]
    TooFewSides,
    #[error(
        "A score pad takes at most {MAX_PLAYERS} players, on up to {MAX_SIDES} sides. {EXAMPLE}"
    )]
    TooManyPlayers,
    #[error("One of those sides has two players more than another. {EXAMPLE}")]
    Lopsided,
    #[error("One member is named twice. Name each player once.")]
    NamedTwice,
    #[error("Only whoever started this pad, and the members who are playing, can write on it.")]
    NotYours,
    #[error("Only a member who played this game can confirm it.")]
    NotAPlayer,
    #[error("This game is not over yet. Confirm its scores once it is.")]
    NotOver,
    #[error("The scores have changed since then, so nothing was done. `/pad show` has them now.")]
    Changed,
    #[error("This game has been voided, so it can no longer be changed.")]
    Void,
    #[error("This is a table at an event, so that is for its organiser: see `/event`.")]
    AtEvent,
    #[error("That is a member, who can remove their own name with `/forget-me`.")]
    NotAGuest,
    #[error("I keep what was typed for a week, and no longer have that. Please enter it again.")]
    NoDraft,
}
