//! A game's two messages.

mod account;
mod hand;
mod public;

pub use self::{
    account::{account, why_stopped},
    hand::{after_turn, come_round, hand, which_hand},
    public::public_table,
};
