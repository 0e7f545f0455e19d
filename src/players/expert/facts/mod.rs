//! A position at the end of a turn, as facts for the network.
//!
//! Facts speak of cards short of a book and books short of going out, never of
//! a rank or a rule set, so they mean the same under any rules. Changing any of
//! them calls for training afresh.

mod own;
mod surroundings;

pub use own::OWN;
pub use surroundings::Surroundings;

use crate::engine::{BookCount, Cards, Meld, Player, Rank, Rules, Seat, SeatView, Side};

/// Where the facts that depend on the turn's lay and discard begin.
const FIRST_OWN: usize = 988;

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
    // Sums and not branches: this runs for each rank of each lay tried, and follows no pattern.
    let wilds =
        usize::from(meld.wilds() > 0) * (1 + most_wilds.saturating_sub(meld.wilds()).min(2));
    let shape = 1 + ((book_size - meld.size()).min(4) - 1) * 4 + wilds;
    (usize::from(meld.size() > 0) * shape, 17)
}

fn stage(player: &Player, side: &Side) -> (usize, usize) {
    (usize::from(side.down) + usize::from(player.in_foot), 3)
}

/// How many cards a special book is short, and how much it matters. Zeros where there is none to make.
fn special(
    side: &Side,
    rules: &Rules,
    nth: usize,
    held: impl Fn(Rank) -> usize,
) -> [(usize, usize); 2] {
    let Some(&(rank, _)) = rules.special_books.get(nth) else {
        return [(0, 8), (0, 4)];
    };
    let meld = side.meld(rank);
    let short = (rules.book_size - meld.size()).saturating_sub(held(rank));
    let state = match meld.wilds() {
        0 => 2 + usize::from(side.lacks_rank(rank, rules)),
        _ => 1,
    };
    [(short, 8), (state, 4)]
}

/// How many of a side's ranks are each number of cards short of a book.
/// Each has a byte for each number, from the lowest.
#[derive(Default)]
struct Shortfalls {
    clean: u64,
    all: u64,
}

impl Shortfalls {
    fn note(&mut self, meld: Meld, short: usize) {
        self.all += 1 << (8 * short.min(7));
        self.clean += u64::from(meld.wilds() == 0) << (8 * short.min(7));
    }

    /// The fewest more cards that would make the lacking books: the clean ones, and the dirty.
    fn cards_to_make(&self, lacking: BookCount) -> (usize, usize) {
        let mut clean = lacking.clean;
        let mut dirty = lacking.dirty;
        let mut cards = (0, 0);
        for short in 0..8 {
            let for_clean = clean.min(self.clean.to_le_bytes()[short].into());
            let for_dirty = dirty.min(usize::from(self.all.to_le_bytes()[short]) - for_clean);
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
    /// By rank: whether a partner threw it, or is known to hold it.
    partner: [usize; Rank::COUNT],
    /// By rank: whether the next side has a meld of it, or else a book.
    next_has: [usize; Rank::COUNT],
    /// By rank: low, high or dearer.
    value_band: [usize; Rank::COUNT],
    values: [i32; Rank::COUNT],
    is_special: [bool; Rank::COUNT],
    /// The cards under this turn's discard.
    pile: usize,
    /// The wilds that would come with it.
    pile_wilds: usize,
    most_wilds: usize,
    next: Seat,
}

impl Memory {
    pub fn new(view: &SeatView, unseen: &Cards, pile: usize) -> Memory {
        let table = view.table;
        let rules = view.rules();
        let seats = table.players.len();
        let pool = unseen.len().max(1);
        let last = (view.seat + seats - 1) % seats;
        let flow = |rank: Rank| match table.sides[table.side_of(last)].meld(rank).size() {
            0 => 1 + usize::from(table.players[last].discarded[rank.index()] > 0),
            _ => 0,
        };
        let next = (view.seat + 1) % seats;
        let partner = table.next_partner(view.seat);
        let next_side = &table.sides[table.side_of(next)];
        let mate = &table.players[partner];
        let clue = |rank: Rank| match mate.seen_in_hand.count_rank(rank) {
            _ if partner == view.seat => 0,
            0 => 1 + usize::from(mate.discarded[rank.index()] > 0),
            _ => 3,
        };
        let next_has = |rank: Rank| match next_side.meld(rank).size() {
            0 => usize::from(next_side.has_book(rank)),
            _ => 2,
        };
        let values = Rank::ALL.map(|rank| rules.value(rank));
        let under = table.discards[..pile].iter().rev();
        let under = under.take(rules.cards_taken(pile + 1).saturating_sub(1));
        Memory {
            values,
            value_band: values.map(|value| {
                usize::from(value > rules.low_card) + usize::from(value > rules.high_card)
            }),
            is_special: Rank::ALL.map(|rank| rules.special_bonus_of(rank).is_some()),
            partner: Rank::ALL.map(clue),
            next_has: Rank::ALL.map(next_has),
            pile_wilds: under.filter(|card| card.is_wild()).count(),
            supply: Rank::ALL.map(|rank| (unseen.count_rank(rank) * 81 + pool / 2) / pool),
            flow: Rank::ALL.map(flow),
            pile,
            most_wilds: rules.wilds_allowed(rules.book_size),
            next,
        }
    }
}
