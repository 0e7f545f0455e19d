//! A game's two messages.

mod account;
mod hand;
mod public;
mod talk;

pub use self::{
    account::{account, why_stopped},
    hand::{Surface, after_turn, come_round, hand, round_over, which_hand},
    public::public_table,
    talk::suitable,
};
