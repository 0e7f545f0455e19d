//! Steps of a lay that every level takes in the same way.

use crate::engine::{Card, Draft, Meld, Rank, Target};

impl Draft<'_> {
    /// The card of a rank to throw: of threes, the one that costs most to hold.
    pub fn card_to_discard(&self, rank: Rank) -> Option<Card> {
        let cards = rank.cards().filter(|&card| self.view.hand.count(card) > 0);
        match rank {
            Rank::Three => cards
                .filter(|&card| self.leaves(card))
                .min_by_key(|&card| self.rules.held_score(card)),
            // `groups` lays the first suits, so the last one is still held.
            _ => cards.last(),
        }
    }

    fn leaves(&self, card: Card) -> bool {
        let (rank, hand) = (card.meld_rank(), self.view.hand);
        let later = rank.meld_cards().filter(|&other| other > card);
        self.held(rank) > later.map(|other| hand.count(other)).sum()
    }

    /// Whether the lay leaves only wilds to discard, where that would not bring up a pile or end the round.
    pub fn throws_wild(&self) -> bool {
        let is_last = self.left() == 1
            && (!self.view.me().in_foot || self.view.goes_out_leaving(&self.side, 1));
        self.has_only_wilds_to_throw() && !is_last && !self.view.earns_pile(&self.side)
    }

    pub fn has_only_wilds_to_throw(&self) -> bool {
        let kept = self.side.kept_ranks(self.rules).map(|rank| self.held(rank));
        self.wilds() > 0 && self.left() == self.wilds() + kept.sum::<usize>()
    }

    /// Lays every natural that needs no wild: on open melds, and as new melds of three or more.
    pub fn meld_naturals(&mut self) {
        for &rank in self.rules.meld_ranks() {
            // Most ranks fail this, and one test is easier to foresee than two.
            let fewest = if self.side.meld(rank).size() > 0 {
                1
            } else {
                Meld::SHORTEST
            };
            if self.held(rank) < fewest {
                continue;
            }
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
            if count > 0 && self.held(rank) <= most && self.rules.melds_freely(rank) {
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
