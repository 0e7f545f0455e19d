//! A first lay of any number of melds. Ranks compete only for wilds, so it is a knapsack over
//! ranks, run for no wilds, then one, then two, until the minimum is met.

use std::collections::BTreeSet;

use smallvec::{SmallVec, smallvec};

use super::lay_pile;
use crate::engine::{Card, Draft, Meld, Rank, SeatView, Target};

/// The naturals and wilds of one meld or book.
type Piece = (usize, usize);
/// One rank's cards on the table, in the order laid: books, then at most one open meld.
type Pieces = SmallVec<[Piece; 2]>;

/// The best that the ranks up to one can do with exactly some number of wilds.
#[derive(Clone, Copy)]
struct Best {
    /// Of naturals alone.
    points: i32,
    /// The last of those ranks' share of the wilds.
    wilds: usize,
}

/// It lays every natural that it can. With `book`, it makes a book of that rank.
pub(super) fn open(mut draft: Draft, discard: Option<Card>, book: Option<Rank>) -> Option<Draft> {
    let rules = draft.rules;
    let top = discard.map(Card::meld_rank);
    let minimum = draft.view.minimum();
    let held = |rank: Rank| match rank {
        Rank::WILDS => 0,
        _ => draft.held(rank) + usize::from(top == Some(rank)),
    };
    let fewest = Meld::SHORTEST - rules.wilds_allowed(Meld::SHORTEST).min(draft.wilds());
    let others = rules.meld_ranks().iter().rev().copied();
    let ranks: SmallVec<[Rank; 12]> = (top.into_iter())
        .chain(others.filter(|&rank| top != Some(rank) && held(rank) >= fewest))
        .chain((rules.wild_melds && top != Some(Rank::WILDS)).then_some(Rank::WILDS))
        .collect();
    let wild_points = |wilds: usize| {
        let mut cards = draft.dearest_wilds(Rank::WILDS, wilds);
        // A wild that is taken brings two of its own kind down with it, whichever kind is dearer.
        if let Some(top) = discard.filter(|top| top.is_wild()) {
            cards = draft.with_pair_of(top, cards).unwrap_or(cards);
            _ = cards.add(top);
        }
        cards.points(rules)
    };
    let natural_points = |&rank: &Rank| held(rank) as i32 * rules.value(rank);
    let ceiling: i32 = ranks.iter().map(natural_points).sum();
    if ranks.is_empty()
        || book.is_some_and(|rank| !ranks.contains(&rank))
        || ceiling + wild_points(draft.wilds()) < minimum
    {
        return None;
    }

    let mut splitter = Splitter {
        view: draft.view,
        top: discard,
        hopeless: BTreeSet::new(),
    };
    // Both have a row for each number of wilds, and a column for each rank.
    let mut usable: SmallVec<[Option<usize>; 32]> = SmallVec::new();
    let mut best: SmallVec<[Option<Best>; 32]> = SmallVec::new();
    let at = |wilds: usize, column: usize| wilds * ranks.len() + column;
    let mut wilds = (0..=draft.wilds()).find(|&wilds| {
        for (column, &rank) in ranks.iter().enumerate() {
            let is_take = top == Some(rank);
            let fits = |&count: &usize| {
                let size = count + wilds + usize::from(is_take && rank.is_wild());
                (book != Some(rank) || size >= rules.book_size)
                    && splitter.split(rank, (count, wilds), is_take).is_some()
            };
            usable.push((0..=held(rank)).rev().find(fits));
            let with_share = |share: usize| {
                let earlier = match column {
                    0 => (share == wilds).then_some(0)?,
                    _ => best[at(wilds - share, column - 1)]?.points,
                };
                let points = earlier + usable[at(share, column)]? as i32 * rules.value(rank);
                Some(Best {
                    points,
                    wilds: share,
                })
            };
            let shares = (0..=wilds).filter_map(with_share);
            best.push(shares.max_by_key(|best| best.points));
        }
        let lays_a_card = wilds > 0 || usable.iter().any(|&count| count > Some(0));
        let all = best[at(wilds, ranks.len() - 1)];
        lays_a_card && all.is_some_and(|all| all.points + wild_points(wilds) >= minimum)
    })?;

    let mut shares: SmallVec<[Piece; 12]> = smallvec![(0, 0); ranks.len()];
    for column in (0..ranks.len()).rev() {
        let share = best[at(wilds, column)]?.wilds;
        shares[column] = (usable[at(share, column)]?, share);
        wilds -= share;
    }
    for (&rank, share) in ranks.iter().zip(shares) {
        let mut from_pile = usize::from(top == Some(rank) && !rank.is_wild());
        for (naturals, wilds) in splitter.split(rank, share, top == Some(rank))? {
            let is_laid = lay_pile(&mut draft, rank, naturals - from_pile, wilds);
            from_pile = is_laid.then_some(0)?;
        }
    }
    Some(draft)
}

/// Finds how so many cards of one rank can all go on an empty table.
struct Splitter<'a> {
    view: &'a SeatView<'a>,
    top: Option<Card>,
    hopeless: BTreeSet<Piece>,
}

impl Splitter<'_> {
    fn split(&mut self, rank: Rank, cards: Piece, is_take: bool) -> Option<Pieces> {
        let (rules, (naturals, wilds)) = (self.view.rules(), cards);
        if cards == (0, 0) {
            return (!is_take).then(Pieces::new);
        } else if rank.is_three() && wilds > 0 {
            return None;
        } else if rank == Rank::WILDS {
            let all = wilds + usize::from(is_take);
            let rest = all % rules.book_size;
            let books = std::iter::repeat_n((0, rules.book_size), all / rules.book_size);
            let mut pieces = Pieces::from_iter(books.chain((rest > 0).then_some((0, rest))));
            pieces[0].1 -= usize::from(is_take);
            let are_few_enough = pieces.len() == 1 || !rules.one_pile_per_rank;
            return ((rest == 0 || rest >= Meld::SHORTEST) && are_few_enough).then_some(pieces);
        } else if self.stands(cards, is_take) {
            return Some(smallvec![cards]);
        } else if naturals + wilds < rules.book_size + Meld::SHORTEST
            || rules.one_pile_per_rank
            || (!is_take && self.hopeless.contains(&cards))
        {
            return None;
        }
        for book_wilds in 0..=wilds.min(rules.max_wilds()) {
            for book_naturals in rules.book_size.saturating_sub(book_wilds)..=naturals {
                let book = (book_naturals, book_wilds);
                let rest = (naturals - book_naturals, wilds - book_wilds);
                if self.stands(book, is_take)
                    && let Some(mut pieces) = self.split(rank, rest, false)
                {
                    pieces.insert(0, book);
                    return Some(pieces);
                }
            }
        }
        if !is_take {
            self.hopeless.insert(cards);
        }
        None
    }

    /// Whether these cards, the top discard among them in a take, can make one meld or book.
    fn stands(&self, (naturals, wilds): Piece, is_take: bool) -> bool {
        let rules = self.view.rules();
        let size = naturals + wilds;
        let takes = |top| {
            naturals > 0 && (self.view).is_enough_to_take(top, naturals - 1, wilds, Target::Meld)
        };
        let at_once = rules.wilds_allowed(size.min(rules.book_size));
        let adds_wilds = (rules.wilds_on_dirty_books && at_once > 0)
            || (rules.wilds_on_clean_books && naturals >= rules.book_size);
        let allowed = if adds_wilds {
            rules.wilds_allowed(size)
        } else {
            at_once
        };
        (!is_take || self.top.is_some_and(takes))
            && size >= Meld::SHORTEST
            && (size <= rules.book_size || rules.add_to_books)
            && wilds <= allowed
    }
}
