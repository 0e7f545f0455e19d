//! The suggestions: `expert`'s network, without its look ahead, and with a taste for plain play.

use super::expert;
use crate::engine::{Group, Move, SeatView};

/// A position has one suggestion, however often it is drawn.
const SEED: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) fn choose(view: &SeatView) -> Move {
    match expert::choose_plainly(view, SEED) {
        Move::Meld(groups) => Move::Meld(whole_lay(view, groups)),
        action => action,
    }
}

/// With all that a second look would add, so that a lay is one tap.
fn whole_lay(view: &SeatView, mut groups: Vec<Group>) -> Vec<Group> {
    let next = |after: &SeatView| expert::choose_plainly(after, SEED);
    while let Some(Move::Meld(more)) = view.supposing(&groups, next) {
        for group in more {
            groups = joined(view, groups, group);
        }
    }
    groups
}

/// As one group with the last of its rank, where that comes to the same.
fn joined(view: &SeatView, groups: Vec<Group>, group: Group) -> Vec<Group> {
    let mut merged = groups.clone();
    let last = merged
        .iter_mut()
        .rfind(|it| it.meld_rank() == group.meld_rank());
    if let Some(last) = last.filter(|it| it.to == group.to) {
        last.cards.extend(&group.cards);
    }
    let apart = [groups, vec![group]].concat();
    let table = |groups| view.preview_meld(groups).ok().map(|after| after.side);
    let is_same = table(&apart).is_some_and(|side| Some(side) == table(&merged));
    if is_same { merged } else { apart }
}
