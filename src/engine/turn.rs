//! What everyone saw of one turn.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Card, Meld, Seat};

/// Whether the partner has allowed going out this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Permission {
    #[default]
    NotAsked,
    Given,
    Refused,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub round: usize,
    pub seat: Seat,
    /// The top discard and how many cards came in all; none after a draw.
    pub took: Option<(Card, usize)>,
    /// The cards laid, one entry a rank.
    pub laid: SmallVec<[Meld; 4]>,
    /// The books finished.
    pub books: SmallVec<[Meld; 4]>,
    pub red_threes: u8,
    /// Whether this was the side's first lay.
    pub opened: bool,
    pub reached_foot: bool,
    pub leave: Permission,
    pub discard: Option<Card>,
    pub went_out: bool,
    /// Whether the discards refilled the stock afterwards.
    pub reshuffled: bool,
    #[serde(default)]
    pub reached_knee: bool,
}

impl Turn {
    pub(super) fn note_laid(&mut self, cards: Meld) {
        match self.laid.iter_mut().find(|laid| laid.rank == cards.rank) {
            Some(laid) => *laid = laid.plus(cards),
            None => self.laid.push(cards),
        }
    }
}
