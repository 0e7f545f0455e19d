//! A position at the end of a turn, as facts for the network.
//!
//! Facts speak of cards short of a book and books short of going out, never of
//! a rank or a rule set, so they mean the same under any rules. Changing any of
//! them calls for training afresh.

mod own;
mod surroundings;

pub use own::OWN;
pub use surroundings::Surroundings;

use crate::engine::{BookCount, Cards, Meld, Player, Rank, Seat, SeatView, Side};

/// Where the facts that depend on the turn's lay and discard begin.
const FIRST_OWN: usize = 588;

/// Gives each fact a number. Each call of `fact` takes the next free block of numbers.
#[derive(Clone, Copy)]
struct Numbering(usize);

impl Numbering {
    /// Each part is a value and how many values it has; larger ones count as the last.
    #[inline(always)]
    fn fact<const N: usize>(&mut self, parts: [(usize, usize); N]) -> u16 {
        let (mut index, mut block) = (0, 1);
        for (value, values) in parts {
            index = index * values + value.min(values - 1);
            block *= values;
        }
        self.0 += block;
        (self.0 - block + index) as u16
    }
}

fn flag(value: bool) -> (usize, usize) {
    (value.into(), 2)
}

/// Exact for a few cards, and coarser for many.
fn size(cards: usize) -> (usize, usize) {
    const BANDS: [u8; 18] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 8, 8, 9];
    (BANDS[cards.min(BANDS.len() - 1)].into(), 10)
}

/// No meld, or how short of a book it is and how many more wilds it may have.
fn shape(meld: Meld, book_size: usize, most_wilds: usize) -> (usize, usize) {
    let wilds = match meld.wilds() {
        0 => 0,
        wilds => 1 + most_wilds.saturating_sub(wilds).min(2),
    };
    match meld.size() {
        0 => (0, 17),
        size => (1 + ((book_size - size).min(4) - 1) * 4 + wilds, 17),
    }
}

fn stage(player: &Player, side: &Side) -> (usize, usize) {
    (usize::from(side.down) + usize::from(player.in_foot), 3)
}

/// How many of a side's ranks are each number of cards short of a book.
#[derive(Default)]
struct Shortfalls {
    clean: [u8; 8],
    dirty: [u8; 8],
}

impl Shortfalls {
    fn note(&mut self, meld: Meld, short: usize) {
        let ranks = if meld.wilds() == 0 {
            &mut self.clean
        } else {
            &mut self.dirty
        };
        ranks[short.min(7)] += 1;
    }

    /// The fewest more cards that would make the lacking books: the clean ones, and the dirty.
    fn cards_to_make(&self, lacking: BookCount) -> (usize, usize) {
        let (mut clean, mut dirty, mut cards) = (lacking.clean, lacking.dirty, (0, 0));
        for short in 0..8 {
            let for_clean = clean.min(self.clean[short].into());
            let for_dirty =
                dirty.min(usize::from(self.clean[short] + self.dirty[short]) - for_clean);
            (clean, dirty) = (clean - for_clean, dirty - for_dirty);
            cards = (cards.0 + for_clean * short, cards.1 + for_dirty * short);
        }
        (cards.0 + clean * 7, cards.1 + dirty * 7)
    }
}

/// What a seat remembers and counts, none of which its own lay changes.
#[derive(Clone)]
pub struct Memory {
    /// By rank: how common it is among the unseen cards; 6 is as in a fresh pack.
    supply: [usize; Rank::COUNT],
    /// By rank: whether the last player is likely to throw it.
    flow: [usize; Rank::COUNT],
    /// The cards under this turn's discard.
    pile: usize,
    most_wilds: usize,
    next: Seat,
}

impl Memory {
    pub fn new(view: &SeatView, unseen: &Cards, pile: usize) -> Memory {
        let (table, rules) = (view.table, view.rules());
        let (seats, pool) = (table.players.len(), unseen.len().max(1));
        let last = (view.seat + seats - 1) % seats;
        let flow = |rank: Rank| match table.sides[table.side_of(last)].meld(rank).size() {
            0 => 1 + usize::from(table.players[last].discarded[rank.index()] > 0),
            _ => 0,
        };
        Memory {
            supply: Rank::ALL.map(|rank| (unseen.count_rank(rank) * 81 + pool / 2) / pool),
            flow: Rank::ALL.map(flow),
            pile,
            most_wilds: rules.wilds_allowed(rules.book_size),
            next: (view.seat + 1) % seats,
        }
    }
}
