//! Steps of a lay that every level takes in the same way.

use crate::engine::{Card, Draft, Meld, Rank, Target};

impl Draft<'_> {
    /// The card of a rank to throw: of threes, the one that costs most to hold.
    pub fn card_to_discard(&self, rank: Rank) -> Option<Card> {
        // `groups` lays the first suits, so the last one is still held.
        let held = rank.cards().filter(|&card| self.view.hand.count(card) > 0);
        match rank {
            Rank::Three => held.min_by_key(|&card| self.rules.held_score(card)),
            _ => held.last(),
        }
    }

    /// Whether the lay leaves only wilds to discard, where that would not bring up a pile or end the round.
    pub fn throws_wild(&self) -> bool {
        let is_last = self.left() == 1
            && (!self.view.me().in_foot || self.view.goes_out_leaving(&self.side, 1));
        self.left() > 0 && self.left() == self.wilds() && !is_last
    }

    /// Lays every natural that needs no wild: on open melds, and as new melds of three or more.
    pub fn meld_naturals(&mut self) {
        for &rank in Rank::NATURALS {
            while self.held(rank) > 0 {
                let spare = self.left().saturating_sub(self.keep);
                let count = self.held(rank).min(self.room(rank)).min(spare);
                let size = self.side.meld(rank).size() + count;
                if size < Meld::SHORTEST || !self.meld(rank, count, 0) {
                    break;
                }
            }
        }
    }

    /// Puts naturals on books, of the ranks of which at most `most` are held.
    pub fn add_to_books(&mut self, most: usize) {
        for book in 0..self.side.books.len() {
            let rank = self.side.books[book].rank;
            let count = self.held(rank).min(self.left().saturating_sub(self.keep));
            if count > 0 && self.held(rank) <= most {
                self.lay(rank, count, 0, Target::Book);
            }
        }
    }

    /// Starts a meld with each rank of which exactly `naturals` are held, while wilds last.
    pub fn start_with_wilds(&mut self, naturals: usize) {
        for &rank in Rank::NATURALS.iter().rev() {
            if self.held(rank) == naturals
                && self.side.meld(rank).size() == 0
                && !self.side.lacks_rank(rank, self.rules)
            {
                self.meld(rank, naturals, Meld::SHORTEST - naturals);
            }
        }
    }
}
