//! The last few cards of a hand, where laying in the usual order would throw away a book or a wild.

use super::build::build;
use crate::engine::{Draft, Meld, Rank};

/// What a lay achieves, the most important first.
fn merit(draft: &Draft) -> (i32, usize, usize, bool) {
    let towards_wild_book = match draft.view.side().lacking(draft.rules).wild {
        0 => 0,
        _ => draft.side.meld(Rank::WILDS).size(),
    };
    let keeps_wilds = !draft.throws_wild() || draft.view.table.went_out.is_some();
    (
        draft.side.bonus(draft.rules),
        draft.side.books.len(),
        towards_wild_book,
        keeps_wilds,
    )
}

/// Mends a lay that was built on `start`: it holds back a natural to throw, or lays the card that finishes a book.
pub fn without_waste<'a>(start: &Draft<'a>, mut best: Draft<'a>) -> Draft<'a> {
    while best.left() > 0
        && (best.left() <= start.keep || best.has_only_wilds_to_throw())
        && stays_in(&best)
    {
        let would_throw_wild = best.has_only_wilds_to_throw() || best.view.table.went_out.is_some();
        // A wild is spent only if no other way saves it.
        let spending = || {
            would_throw_wild
                .then(|| improved(start, &best, true))
                .flatten()
        };
        match improved(start, &best, false).or_else(spending) {
            Some(better) => best = better,
            None => break,
        }
    }
    best
}

fn stays_in(draft: &Draft) -> bool {
    draft.keeps_enough() && !draft.view.goes_out_leaving(&draft.side, draft.left())
}

/// The best lay that has a natural fewer, a card more or both, if that is better than `lay`.
fn improved<'a>(start: &Draft<'a>, lay: &Draft<'a>, may_spend_wild: bool) -> Option<Draft<'a>> {
    let mut others = Vec::from_iter(with_one_more(lay.clone(), may_spend_wild));
    // A first lay may need every card.
    if start.is_empty() {
        for (rank, shorter) in lay.with_one_fewer(start) {
            let mut built = shorter.clone();
            built.holding_back(rank, build);
            others.extend(with_one_more(shorter.clone(), may_spend_wild).chain([shorter, built]));
        }
    }
    others
        .into_iter()
        .filter(stays_in)
        .max_by_key(merit)
        .filter(|best| merit(best) > merit(lay))
}

/// Each way for one more card to finish a book or join the meld of wilds.
fn with_one_more(mut draft: Draft, may_spend_wild: bool) -> impl Iterator<Item = Draft> {
    let keep = std::mem::take(&mut draft.keep);
    let rules = draft.rules;
    let is_last = draft.view.table.went_out.is_some();
    let needs_clean = draft.side.lacking(rules).clean > 0;
    let may_have_wild = move |meld: Meld| {
        let is_wanted_clean =
            meld.wilds() == 0 && (needs_clean || rules.special_bonus_of(meld.rank).is_some());
        meld.rank.is_wild() || (may_spend_wild && (is_last || !is_wanted_clean))
    };
    let melds = Vec::from_iter(
        draft
            .side
            .melds()
            .filter(|meld| rules.melds_freely(meld.rank)),
    );
    let steps = melds.into_iter().flat_map(|meld| [(meld, 0), (meld, 1)]);
    steps.filter_map(move |(meld, wilds)| {
        let counts = draft.room(meld.rank) == 1 || meld.rank.is_wild();
        let mut next = (counts && (wilds == 0 || may_have_wild(meld))).then(|| draft.clone())?;
        let is_laid = next.meld(meld.rank, 1 - wilds, wilds);
        next.keep = keep;
        is_laid.then_some(next)
    })
}
