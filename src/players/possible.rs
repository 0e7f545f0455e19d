//! Exactly whether a seat can lay or take, with the smallest way to do it.

use super::{draft::Draft, opening};
use crate::engine::{Phase, Rank, SeatView, Target};

/// If a group is legal, so is a part of it of at most three cards. More are
/// needed only to go out from a hand that three would leave too short.
const LARGEST_GROUP: usize = 4;

pub(super) fn lay<'a>(view: &'a SeatView) -> Option<Draft<'a>> {
    view.check_phase(Phase::Play).ok()?;
    match view.side().down {
        true => extend(&Draft::new(view)),
        false => opening::open(Draft::new(view), None),
    }
}

pub(super) fn take<'a>(view: &'a SeatView) -> Option<Draft<'a>> {
    let top = view.takeable_top().ok()?;
    let or_wild = view.rules().take_with_wild && view.hand.wilds() > 0;
    if view.hand.count_rank(top.rank()) < if or_wild { 1 } else { 2 } {
        return None;
    }
    let draft = Draft::taking(view, top);
    if !view.side().down {
        return opening::open(draft, Some(top.rank()));
    }
    with_group(&draft, top.rank(), |naturals, wilds| {
        naturals >= 2 || (or_wild && naturals == 1 && wilds > 0)
    })
}

/// A legal lay that adds something to `draft`.
pub(super) fn extend<'a>(draft: &Draft<'a>) -> Option<Draft<'a>> {
    let mut ranks = Rank::NATURALS.iter().chain([&Rank::WILDS]);
    ranks.find_map(|&rank| with_group(draft, rank, |naturals, wilds| naturals + wilds > 0))
}

fn with_group<'a>(
    draft: &Draft<'a>,
    rank: Rank,
    is_wanted: impl Fn(usize, usize) -> bool,
) -> Option<Draft<'a>> {
    let mut next = draft.clone();
    for wilds in 0..=draft.wilds().min(LARGEST_GROUP) {
        for naturals in 0..=draft.held(rank).min(LARGEST_GROUP - wilds) {
            for to in [Target::Meld, Target::Book] {
                if !is_wanted(naturals, wilds) || !next.lay(rank, naturals, wilds, to) {
                    continue;
                } else if next.keeps_enough() {
                    return Some(next);
                } else if let Some(longer) = extend(&next) {
                    // The last card finishes a book that lets the player go out.
                    return Some(longer);
                }
                next = draft.clone();
            }
        }
    }
    None
}
