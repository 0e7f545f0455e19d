//! What everyone saw of one turn.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{BookKind, Card, Meld, Rules, Seat};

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
    /// Whether a spare deck refilled the stock afterwards.
    #[serde(default)]
    pub spare_deck: bool,
}

/// The fewest cards that make a take a big one, and a rare one.
const BIG_TAKE: usize = 5;
const RARE_TAKE: usize = 20;
const RARE_BOOKS: usize = 3;

/// What makes a turn one that the whole room hears of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    DownAndOut,
    WildBook,
    Books(usize),
    Take(usize),
    DownAndFoot,
}

impl Turn {
    pub fn cards_laid(&self) -> usize {
        self.laid.iter().map(|meld| meld.size()).sum()
    }

    /// How many cards came from the discards, if that is many.
    pub fn big_take(&self) -> Option<usize> {
        let (_, cards) = self.took?;
        (cards >= BIG_TAKE).then_some(cards)
    }

    /// Whether it has a book, a big take, the foot or going out.
    pub fn is_moment(&self) -> bool {
        !self.books.is_empty() || self.big_take().is_some() || self.reached_foot || self.went_out
    }

    pub fn rarity(&self, rules: &Rules) -> Option<Rarity> {
        let has_wild_book = self.books.iter().any(|it| it.kind() == BookKind::Wild);
        Some(match (self.books.len(), self.big_take()) {
            _ if self.opened && self.went_out => Rarity::DownAndOut,
            _ if has_wild_book && rules.books_to_go_out().wild == 0 => Rarity::WildBook,
            (books @ RARE_BOOKS.., _) => Rarity::Books(books),
            (_, Some(cards @ RARE_TAKE..)) => Rarity::Take(cards),
            _ if self.opened && self.reached_foot => Rarity::DownAndFoot,
            _ => return None,
        })
    }

    pub(super) fn note_laid(&mut self, cards: Meld) {
        match self.laid.iter_mut().find(|laid| laid.rank == cards.rank) {
            Some(laid) => *laid = laid.plus(cards),
            None => self.laid.push(cards),
        }
    }
}
