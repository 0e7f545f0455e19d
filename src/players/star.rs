//! The suggestions: `expert`'s network, with little of its look ahead, and with a taste for plain play.

use super::expert;
use crate::engine::{Group, Move, SeatView};

/// A position has one suggestion, however often it is drawn.
const SEED: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) fn choose(view: &SeatView) -> Move {
    choose_with_next(view).0
}

/// The move, and what follows a lay that brings no new cards. A lay has all that a second look
/// would add, so that it is one tap.
pub(super) fn choose_with_next(view: &SeatView) -> (Move, Option<Move>) {
    let look = |view: &SeatView| expert::choose_plainly(view, SEED);
    let mut groups = match look(view) {
        Move::Meld(groups) => groups,
        action => return (action, None),
    };
    loop {
        match view.supposing(&groups, look) {
            Some(Move::Meld(more)) => {
                groups = (more.into_iter()).fold(groups, |all, group| joined(view, all, group))
            }
            next => return (Move::Meld(groups), next),
        }
    }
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
