//! A side's first lay: the minimum, reached with as few wilds as can reach it. The search is exact.

mod knapsack;
mod one_meld;

use super::outlook;
use crate::engine::{Card, Draft, Rank, Target};

/// Puts an opening on `draft`, which is a take if there is a `top`.
pub(super) fn open(draft: Draft, top: Option<Card>) -> Option<Draft> {
    let mut opening = if draft.rules.minimum_in_one_meld {
        one_meld::open(&draft, top)
    } else if draft.view.awaits_first_book() {
        keeping_enough(&draft, top)
    } else {
        knapsack::open(draft, top, None)
    }?;
    opening.side.down = true;
    Some(opening)
}

/// The same without a take. While there is time, it puts no wild on a rank that the side needs clean.
pub(super) fn open_carefully(mut start: Draft) -> Option<Draft> {
    if !start.rules.special_books_needed || outlook::end_is_near(start.view) {
        return open(start, None);
    }
    let opening = open(start.clone(), None)?;
    let is_spoilt = |&rank: &Rank| opening.side.meld(rank).wilds() > 0;
    let Some(rank) = start.side.lacking_ranks(start.rules).find(is_spoilt) else {
        return Some(opening);
    };
    let mut sparing = start.holding_back(rank, |fewer| open_carefully(fewer.clone()))?;
    sparing.give_back(rank);
    Some(sparing)
}

/// Before a first book, a lay has to leave two cards or else make that book.
fn keeping_enough<'a>(draft: &Draft<'a>, top: Option<Card>) -> Option<Draft<'a>> {
    let fullest = knapsack::open(draft.clone(), top, None)?;
    if fullest.keeps_enough() {
        return Some(fullest);
    }
    let ranks = draft.rules.meld_ranks().iter().chain([&Rank::WILDS]);
    let with_books = ranks.filter_map(|&rank| knapsack::open(draft.clone(), top, Some(rank)));
    let ways = with_books.chain(holding_back(&mut draft.clone(), top, 2));
    ways.max_by_key(|way| (way.wilds(), way.side.books.len()))
}

/// The opening with the fewest wilds that does without up to so many cards, and then leaves enough.
fn holding_back<'a>(draft: &mut Draft<'a>, top: Option<Card>, cards: usize) -> Option<Draft<'a>> {
    let fullest = knapsack::open(draft.clone(), top, None)?;
    if fullest.keeps_enough() {
        return Some(fullest);
    }
    let fewer = cards.checked_sub(1)?;
    let ways = Rank::every().filter_map(|rank| {
        let without = |draft: &mut Draft<'a>| holding_back(draft, top, fewer);
        let mut way = (draft.held(rank) > 0).then(|| draft.holding_back(rank, without))??;
        way.give_back(rank);
        Some(way)
    });
    ways.max_by_key(Draft::wilds)
}

/// Lays one meld or book. Wilds that do not fit among its first cards go on it afterwards.
fn lay_pile(draft: &mut Draft, rank: Rank, naturals: usize, wilds: usize) -> bool {
    let rules = draft.rules;
    let (at_once, each) = match wilds.min(rules.wilds_allowed(rules.book_size)) {
        _ if rank.is_wild() => (wilds, 1),
        at_once if at_once == wilds || (rules.wilds_on_dirty_books && at_once > 0) => (at_once, 1),
        _ => (0, wilds),
    };
    let mut later = (at_once..wilds).step_by(each);
    draft.meld(rank, naturals, at_once) && later.all(|_| draft.lay(rank, 0, each, Target::Book))
}
