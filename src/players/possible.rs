//! Exactly whether a seat can lay or take, with the smallest way to do it.

use super::opening;
use crate::engine::{Draft, Phase, Rank, SeatView, Target, rules::MeldThrees, way_out};

/// If a group is legal, so is a part of it of at most three cards. More are
/// needed only to go out from a hand that three would leave too short.
const LARGEST_GROUP: usize = 4;

pub(super) fn lay<'a>(view: &'a SeatView) -> Option<Draft<'a>> {
    view.check_phase(Phase::Play).ok()?;
    if view.is_obliged() && view.hand.len() > 1 {
        way_out::find(&Draft::new(view))
    } else if view.is_obliged() {
        extend(&Draft::new(view))
            .filter(Draft::goes_out)
            .or_else(|| out_with_threes(view))
    } else if view.side().down {
        extend(&Draft::new(view)).or_else(|| out_with_threes(view))
    } else {
        opening::open(Draft::new(view), None)
    }
}

/// Threes may be all that can be laid, and only by going out.
fn out_with_threes<'a>(view: &'a SeatView) -> Option<Draft<'a>> {
    let has_them = view.rules().meld_threes == Some(MeldThrees::GoingOut)
        && view.hand.count_for_meld(Rank::Three) > 0;
    let out = has_them.then(|| way_out::find(&Draft::new(view)))?;
    out.filter(|out| !out.is_empty() && view.may_go_out(&out.side))
}

pub(super) fn take<'a>(view: &'a SeatView) -> Option<Draft<'a>> {
    let top = view.takeable_top().ok()?;
    let alike = view.hand.count_rank(top.rank());
    let wilds = view.hand.wilds();
    if !view.is_enough_to_take(top, alike, wilds, Target::Meld) {
        return None;
    }
    let draft = Draft::taking(view, top);
    if view.side().down {
        with_group(&draft, top.meld_rank(), 0)
    } else {
        opening::open(draft, Some(top))
    }
}

/// A legal lay that adds something to `draft`.
pub(super) fn extend<'a>(draft: &Draft<'a>) -> Option<Draft<'a>> {
    let mut ranks = draft.rules.meld_ranks().iter().chain([&Rank::WILDS]);
    ranks.find_map(|&rank| with_group(draft, rank, 1))
}

fn with_group<'a>(draft: &Draft<'a>, rank: Rank, fewest: usize) -> Option<Draft<'a>> {
    let mut next = draft.clone();
    for wilds in 0..=draft.wilds().min(LARGEST_GROUP) {
        for naturals in 0..=draft.held(rank).min(LARGEST_GROUP - wilds) {
            for to in [Target::Meld, Target::Book] {
                if naturals + wilds < fewest || !next.lay(rank, naturals, wilds, to) {
                    continue;
                } else if next.keeps_enough() {
                    return Some(next);
                } else if let Some(longer) = extend(&next) {
                    // The last card goes down too, to go out or to finish a first book.
                    return Some(longer);
                }
                next = draft.clone();
            }
        }
    }
    None
}
