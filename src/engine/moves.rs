//! What a player can do.

use serde::{Deserialize, Serialize};

use super::{Card, Rank};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Chooses pile 0 or 1 as the hand.
    Pick(usize),
    Draw,
    /// The first group receives the top discard, and lists only cards from the hand.
    Take(Vec<Group>),
    Meld(Vec<Group>),
    Discard(Card),
    /// Asks the partner's permission to go out this turn.
    AskLeave,
    /// The partner's yes or no.
    Answer(bool),
}

/// Cards from the hand that go to one place on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// `Three` for threes of either colour.
    pub rank: Rank,
    #[serde(default)]
    pub to: Target,
    pub cards: Vec<Card>,
}

impl Group {
    /// Its rank, with red threes told from black.
    pub fn meld_rank(&self) -> Rank {
        let three = self
            .cards
            .iter()
            .find(|card| card.rank() == Rank::Three && self.rank.is_three());
        three.map_or(self.rank, |card| card.meld_rank())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    /// The side's open meld of that rank, or a new one.
    #[default]
    Meld,
    /// The side's oldest book of that rank that can have the cards.
    Book,
}
