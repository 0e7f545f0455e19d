//! Guessing a whole game from one seat's view, with the hidden cards dealt at random.

use rand::Rng;

use super::{Card, Cards, Game, Pile, Seat, SeatView, deal::shuffle, game::Held};

impl SeatView<'_> {
    /// The cards that could be anywhere in the stock, the feet or the other hands.
    pub fn unseen(&self) -> Cards {
        let table = self.table;
        let mut unseen = table.rules.pack(table.players.len());
        let others = table
            .players
            .iter()
            .enumerate()
            .filter(|(seat, _)| *seat != self.seat);
        others
            .flat_map(|(_, player)| player.seen_in_hand.iter())
            .chain(self.hand.iter())
            .chain(self.foot.into_iter().flat_map(Cards::iter))
            .chain(self.shown().into_iter().flatten())
            .chain(table.laid.iter())
            .chain(table.discards.iter().copied())
            .for_each(|card| _ = unseen.remove(card));
        unseen
    }

    /// A game with this same view, and the unseen cards dealt at random.
    pub fn imagine(&self, rng: &mut impl Rng) -> Game {
        let mut stock: Vec<_> = self.unseen().iter().collect();
        shuffle(rng, &mut stock);
        self.imagine_holding(|seat| &self.table.players[seat].seen_in_hand, stock)
    }

    /// The same, where each other hand has at least the cards of `supposed`.
    /// The rest is dealt from the end of `stock`, which holds every other unseen card.
    pub(crate) fn imagine_holding<'h>(
        &self,
        supposed: impl Fn(Seat) -> &'h Cards,
        mut stock: Vec<Card>,
    ) -> Game {
        let mut filled = |known: &Cards, size: usize| {
            let mut cards = known.clone();
            cards.extend(stock.drain(stock.len() - (size - known.len())..));
            cards
        };
        let held = (self.table.players.iter().enumerate())
            .map(|(seat, player)| {
                let own_shown = self.shown().filter(|_| seat == self.seat);
                let [hand, foot] = match own_shown {
                    Some(shown) => shown.map(|card| Cards::from_iter([card])),
                    None if seat == self.seat => {
                        [self.hand, self.foot.unwrap_or(&Cards::NONE)].map(Cards::clone)
                    }
                    None => [supposed(seat).clone(), Cards::NONE],
                };
                let mut held = Held {
                    hand: filled(&hand, player.hand),
                    ..Held::default()
                };
                for (pile, size) in player.face_down().rev() {
                    let known = if pile == Pile::Foot {
                        &foot
                    } else {
                        &Cards::NONE
                    };
                    held.face_down.push(filled(known, size));
                }
                if player.must_pick && self.rules().shown_card.is_some() {
                    let any = || held.hand.iter().zip(held.face_down[0].iter()).next();
                    held.shown = own_shown.or(any().map(Into::into));
                }
                held
            })
            .collect();
        Game {
            table: self.table.clone(),
            held,
            stock,
            fresh: Vec::from(if self.me().must_pick { &[] } else { self.fresh }),
        }
    }
}

impl Game {
    /// Bottom first. Only for games that are imagined, or played to learn from.
    pub(crate) fn stock(&self) -> &[Card] {
        &self.stock
    }

    /// Brings these cards to the top of the stock, where it has them.
    pub(crate) fn stack_stock(&mut self, cards: &[Card]) {
        for card in cards {
            if let Some(place) = self.stock.iter().position(|other| other == card) {
                self.stock[place..].rotate_left(1);
            }
        }
    }
}
