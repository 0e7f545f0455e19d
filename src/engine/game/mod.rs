//! A whole game, hidden cards and all.

mod play;
mod refill;
mod round;

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Card, Cards, DealError, PublicView, Rules, Seat, SeatView};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub(super) table: PublicView,
    /// By seat.
    pub(super) held: Vec<Held>,
    /// Top last.
    pub(super) stock: Vec<Card>,
    /// Under `split_stock`: how many cards each seat's share has left. They lie in seat order, from the top.
    #[serde(default)]
    pub(super) shares: Vec<usize>,
    /// What the player whose turn it is has drawn or taken.
    pub(super) fresh: Vec<Card>,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Held {
    /// The pile being played. Before a pick, it is pile 0.
    pub hand: Cards,
    /// The piles to come, the next one last. So the first is the foot.
    pub face_down: SmallVec<[Cards; 2]>,
    /// One card of each pile to pick from, where the rules show it.
    #[serde(default)]
    pub shown: Option<[Card; 2]>,
}

impl Held {
    fn cards(&self) -> impl Iterator<Item = Card> {
        let face_down = self.face_down.iter().flat_map(Cards::iter);
        self.hand.iter().chain(face_down)
    }
}

/// Shows only what is public, so that no log or error can leak a card.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Game").field(&self.table).finish()
    }
}

impl Game {
    /// A game that waits for its first deal.
    pub fn new(rules: Arc<Rules>, players: usize, first: Seat) -> Result<Game, DealError> {
        if rules.decks_for(players).is_none() {
            let allowed = rules.sizes_in_words();
            return Err(DealError::WrongPlayerCount { players, allowed });
        } else if first >= players {
            return Err(DealError::NoSuchFirst { first, players });
        }
        let rules = rules.at(players, 0);
        let sides = players / rules.side_size;
        let table = PublicView::undealt(rules, players, sides, first);
        Ok(Game {
            table,
            held: vec![Held::default(); players],
            stock: Vec::new(),
            shares: Vec::new(),
            fresh: Vec::new(),
        })
    }

    pub fn public(&self) -> &PublicView {
        &self.table
    }

    pub fn view(&self, seat: Seat) -> SeatView<'_> {
        let held = &self.held[seat];
        let player = &self.table.players[seat];
        let sees_foot = self.table.rules.peek_at_foot && !player.must_pick && !player.in_foot;
        SeatView {
            table: &self.table,
            seat,
            hand: if player.must_pick {
                &Cards::NONE
            } else {
                &held.hand
            },
            foot: held.face_down.first().filter(|_| sees_foot),
            fresh: match &held.shown {
                Some(shown) => shown,
                None if self.table.turn.seat == seat => &self.fresh,
                None => &[],
            },
        }
    }

    /// Every card of the round, wherever it lies. Always the full pack, so it gives nothing away.
    pub fn all_cards(&self) -> Cards {
        let held = self.held.iter().flat_map(Held::cards);
        let piles = self.stock.iter().chain(&self.table.discards).copied();
        held.chain(piles).chain(self.table.laid.iter()).collect()
    }

    /// The seat's next card from the stock. If its share is used up, that is the next share's.
    fn next_card(&mut self, seat: Seat) -> Option<Card> {
        let seats = self.shares.len();
        let mut owners = (0..seats).map(|later| (seat + later) % seats);
        let Some(owner) = owners.find(|&owner| self.shares[owner] > 0) else {
            return self.stock.pop();
        };
        let above: usize = self.shares[..owner].iter().sum();
        self.shares[owner] -= 1;
        Some(self.stock.remove(self.stock.len() - 1 - above))
    }

    /// Brings the public counts up to date with one seat's cards and the stock.
    fn recount(&mut self, seat: Seat) {
        let player = &mut self.table.players[seat];
        let held = &self.held[seat];
        player.hand = held.hand.len();
        [player.foot, player.knee] = [0, 1].map(|n| held.face_down.get(n).map_or(0, Cards::len));
        self.table.stock = self.stock.len();
    }
}
