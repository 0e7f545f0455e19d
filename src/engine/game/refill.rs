//! Refilling a stock that has run out: with a spare deck while there is one, and then with the discards.

use super::Game;
use crate::engine::{Card, Cards, DealError, Phase, Refill, Seed, deal::check_same_cards};

impl Game {
    /// The discards that a reshuffle would move, bottom first.
    pub fn discards_to_reshuffle(&self) -> &[Card] {
        let discards = &self.table.discards;
        &discards[..discards.len().saturating_sub(self.table.rules.least_take())]
    }

    /// What the round's seed gives, if a refill is due.
    pub fn refill_due(&self, seed: &Seed) -> Option<Refill> {
        let table = &self.table;
        (table.phase == Phase::Reshuffle).then(|| {
            if table.has_spare_deck() {
                Refill::SpareDeck(seed.spare_deck(table.spare_decks + 1, &table.rules))
            } else {
                Refill::Reshuffle(
                    seed.reshuffle(table.reshuffles + 1, self.discards_to_reshuffle()),
                )
            }
        })
    }

    /// Makes the refill that the round's seed gives, if one is due, and returns it.
    pub fn refill_if_due(&mut self, seed: &Seed) -> Option<Refill> {
        let refill = self.refill_due(seed)?;
        self.refill(&refill).ok().map(|()| refill)
    }

    /// Puts these cards under the stock, or refuses them and changes nothing.
    pub fn refill(&mut self, refill: &Refill) -> Result<(), DealError> {
        let is_due = self.table.phase == Phase::Reshuffle;
        let is_spare = self.table.has_spare_deck();
        let cards = match refill {
            Refill::SpareDeck(_) if !is_due || !is_spare => return Err(DealError::SpareDeckNotDue),
            Refill::Reshuffle(_) if !is_due => return Err(DealError::ReshuffleNotDue),
            Refill::Reshuffle(_) if is_spare => return Err(DealError::SpareDeckDue),
            Refill::SpareDeck(cards) => {
                check_same_cards(cards, &Cards::pack(1, self.table.rules.jokers_per_deck))?;
                self.table.spare_decks += 1;
                cards
            }
            Refill::Reshuffle(cards) => {
                check_same_cards(
                    cards,
                    &self.discards_to_reshuffle().iter().copied().collect(),
                )?;
                self.table.discards.drain(..cards.len());
                self.table.reshuffles += 1;
                cards
            }
        };
        self.stock.splice(..0, cards.iter().rev().copied());
        self.table.stock = self.stock.len();
        if let Some(last) = self.table.recent.back_mut() {
            (last.spare_deck, last.reshuffled) = (is_spare, !is_spare);
        }
        self.begin_turn((self.table.turn.seat + 1) % self.held.len());
        Ok(())
    }
}
