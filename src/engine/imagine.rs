//! Guessing a whole game from one seat's view, with the hidden cards dealt at random.

use rand::Rng;

use super::{Cards, Game, SeatView, deal::shuffle, game::Held};

impl SeatView<'_> {
    /// The cards that could be anywhere in the stock, the feet or the other hands.
    pub fn unseen(&self) -> Cards {
        let table = self.table;
        let mut unseen = Cards::decks(table.decks());
        let others = table
            .players
            .iter()
            .enumerate()
            .filter(|(seat, _)| *seat != self.seat);
        others
            .flat_map(|(_, player)| player.seen_in_hand.iter())
            .chain(self.hand.iter())
            .chain(self.foot.into_iter().flat_map(Cards::iter))
            .chain(table.laid.iter())
            .chain(table.discards.iter().copied())
            .for_each(|card| _ = unseen.remove(card));
        unseen
    }

    /// A game with this same view, and the unseen cards dealt at random.
    pub fn imagine(&self, rng: &mut impl Rng) -> Game {
        let mut stock: Vec<_> = self.unseen().iter().collect();
        shuffle(rng, &mut stock);
        let mut filled = |known: &Cards, size: usize| {
            let mut cards = known.clone();
            cards.extend(stock.drain(stock.len() - (size - known.len())..));
            cards
        };
        let held = (self.table.players.iter().enumerate())
            .map(|(seat, player)| {
                let (hand, foot) = match seat == self.seat {
                    true => (self.hand, self.foot),
                    false => (&player.seen_in_hand, None),
                };
                Held {
                    hand: filled(hand, player.hand),
                    foot: filled(foot.unwrap_or(&Cards::NONE), player.foot),
                }
            })
            .collect();
        Game {
            table: self.table.clone(),
            held,
            stock,
            fresh: self.fresh.to_vec(),
        }
    }
}
