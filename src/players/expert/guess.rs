//! Guesses at the hidden cards, from one seat's view.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::engine::{Card, Cards, Game, Phase, Rank, Seat, SeatView, Seed, shuffle};

/// The fractions of the golden ratio and of the roots of some primes, in 2^-32.
/// Multiples of each spread evenly, and of no two in step.
const STRIDES: [u32; 6] = [
    0x9e37_79b9,
    0x6a09_e667,
    0xbb67_ae85,
    0xa54f_f53a,
    0x510e_527f,
    0x9b05_688c,
];
/// How readily a card is believed to be in a hand, at the most.
const CERTAIN: u32 = 16;

/// One way that the cards may lie.
pub struct Guess {
    pub game: Game,
    /// For a reshuffle.
    pub seed: Seed,
}

impl Guess {
    /// What is drawn in the turn that is `later` turns on. It is fixed beforehand, so that a
    /// take in one line of play does not change the luck of the rest.
    pub fn draw(&self, later: usize) -> &[Card] {
        let table = self.game.public();
        let place = if later == table.players.len() {
            0
        } else {
            later + 1
        };
        let mut draws = self.game.stock().chunks(table.rules.draw);
        draws.nth(place).unwrap_or_default()
    }
}

pub struct Guesser<'a> {
    view: &'a SeatView<'a>,
    /// Sorted.
    unseen: Vec<Card>,
    rng: ChaCha8Rng,
    /// For each card that the seat itself will draw: where it was last in the sorted cards, in 2^-32.
    places: Vec<u32>,
}

impl<'a> Guesser<'a> {
    pub fn new(view: &'a SeatView<'a>, seed: u64) -> Guesser<'a> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let draws = 1 + usize::from(view.table.phase == Phase::Draw);
        let cards = (draws * view.rules().draw).min(view.table.stock);
        Guesser {
            view,
            unseen: view.unseen().iter().collect(),
            places: (0..cards).map(|_| rng.next_u32()).collect(),
            rng,
        }
    }

    /// For long work. Even at a low priority a thread keeps its core for milliseconds, while a tap may be waiting for it.
    pub fn guess_after_yielding(&mut self) -> Guess {
        std::thread::yield_now();
        self.guess()
    }

    pub fn guess(&mut self) -> Guess {
        let view = self.view;
        let mut pool = self.unseen.clone();
        let hands: Vec<_> = (0..view.table.players.len())
            .map(|seat| self.hand(seat, &mut pool))
            .collect();
        // The seat's own draws matter most, so they step evenly through the cards.
        let mut stock = Vec::with_capacity(pool.len());
        for (place, stride) in self.places.iter_mut().zip(STRIDES.iter().cycle()) {
            *place = place.wrapping_add(*stride);
            stock.push(pool.remove(scaled(*place, pool.len())));
        }
        shuffle(&mut self.rng, &mut pool);
        stock.append(&mut pool);
        Guess {
            game: view.imagine_holding(|seat| &hands[seat], stock),
            seed: Seed::from_rng(&mut self.rng),
        }
    }

    /// Another player's hand, taken from the pool. A pile that has not been played from is left to chance.
    fn hand(&mut self, seat: Seat, pool: &mut Vec<Card>) -> Cards {
        let table = self.view.table;
        let mut hand = table.players[seat].seen_in_hand.clone();
        let last_turn =
            (table.recent.iter()).rfind(|turn| (turn.round, turn.seat) == (table.round, seat));
        let thrown = last_turn.and_then(|turn| turn.discard);
        let is_fresh = table.players[seat].in_foot && !table.players[seat].played_foot;
        let Some(thrown) = thrown.filter(|_| seat != self.view.seat && !is_fresh) else {
            return hand;
        };
        while hand.len() < table.players[seat].hand {
            let place = scaled(self.rng.next_u32(), pool.len());
            if self.rng.next_u32() % CERTAIN < self.likelihood(seat, pool[place], thrown, &hand) {
                hand.add(pool.remove(place));
            }
        }
        hand
    }

    /// People throw their threes first, lay what they can, and save wilds until the foot. Never 0.
    fn likelihood(&self, seat: Seat, card: Card, thrown: Card, hand: &Cards) -> u32 {
        let table = self.view.table;
        let rank = card.rank();
        let side = &table.sides[table.side_of(seat)];
        match rank {
            Rank::Three if thrown.rank() == Rank::Three && (thrown.is_red() || !card.is_red()) => 8,
            Rank::Three => 1,
            Rank::Two | Rank::Joker if table.players[seat].in_foot => 6,
            Rank::Two | Rank::Joker => CERTAIN,
            _ if side.meld(rank).size() > 0 || (side.down && hand.count_rank(rank) >= 2) => 1,
            _ if rank == thrown.rank() => 2,
            _ if side.has_book(rank) => 7,
            _ => 10,
        }
    }
}

/// A fraction of 2^32, as a place below `bound`.
fn scaled(fraction: u32, bound: usize) -> usize {
    ((u64::from(fraction) * bound as u64) >> 32) as usize
}
