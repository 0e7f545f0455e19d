//! Guessing a whole game from one seat's view, with the hidden cards dealt at random.

use rand::Rng;

use super::{Card, Cards, Deal, Game, Phase, Pile, Seat, SeatView, deal::shuffle, game::Held};

impl SeatView<'_> {
    /// The cards that could be anywhere in the stock, the feet or the other hands.
    pub fn unseen(&self) -> Cards {
        let table = self.table;
        let mut unseen = table.pack();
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
            shares: Vec::new(),
            fresh: Vec::from(if self.me().must_pick { &[] } else { self.fresh }),
        }
    }
}

impl Game {
    /// Bottom first. Only for games that are imagined, or played to learn from.
    pub(crate) fn stock(&self) -> &[Card] {
        &self.stock
    }

    /// A seat's cards, face down or not. Only for a round that is over.
    pub(crate) fn cards_of(&self, seat: Seat) -> impl Iterator<Item = Card> {
        let held = &self.held[seat];
        (held.face_down.iter().chain([&held.hand])).flat_map(Cards::iter)
    }

    /// This round, which has just been dealt, from another deal.
    pub(crate) fn dealt_otherwise(&self, deal: &Deal) -> Option<Game> {
        let mut game = self.clone();
        game.table.phase = Phase::Deal;
        game.deal(deal).ok().map(|()| game)
    }

    /// Deals again every card that nobody has seen: the stock, and the piles that are face down.
    pub(crate) fn redeal_unseen(&mut self, rng: &mut impl Rng) {
        let may_peek = self.table.rules.peek_at_foot;
        let mut piles = Vec::new();
        for (held, player) in self.held.iter_mut().zip(&self.table.players) {
            let [in_hand, in_foot] = held.shown.map_or([None; 2], |cards| cards.map(Some));
            let peeked = usize::from(may_peek && !player.must_pick);
            let shown = [in_foot].into_iter().chain(std::iter::repeat(None));
            piles.extend(held.face_down.iter_mut().zip(shown).skip(peeked));
            piles.extend(player.must_pick.then_some((&mut held.hand, in_hand)));
        }
        let stock = self.stock.len();
        for (pile, shown) in &mut piles {
            shown.iter().for_each(|&card| _ = pile.remove(card));
            self.stock.extend(pile.iter());
        }
        // A stock that has been refilled cannot trade cards with the piles that were dealt.
        let is_refilled = self.table.reshuffles + self.table.spare_decks > 0;
        let apart = if is_refilled { stock } else { 0 };
        shuffle(rng, &mut self.stock[..apart]);
        shuffle(rng, &mut self.stock[apart..]);
        for (pile, shown) in piles {
            let cards = self.stock.drain(self.stock.len() - pile.len()..);
            *pile = cards.chain(shown).collect();
        }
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
