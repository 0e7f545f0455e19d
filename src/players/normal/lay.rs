//! What a careful player lays.

use super::{build::build, waste::without_waste};
use crate::{
    engine::{Draft, SeatView, way_out},
    players::{opening, outlook},
};

/// In the game, with this round as it would probably be scored.
const WELL_AHEAD: i32 = 2500;
/// Enough for some pairs to take with, and for a new meld.
const KEPT_TO_GROW: usize = 8;

/// Everything worth laying now, so that nothing is left for a second lay.
pub fn lay<'a>(view: &'a SeatView) -> Option<Draft<'a>> {
    let may_go_out = view.side().down && view.me().in_foot && !outlook::awaits_permission(view);
    let out = may_go_out.then(|| wanted_out(view)).flatten();
    out.or_else(|| playing_on(view))
        .filter(|draft| !draft.is_empty())
}

/// The lay of a turn that does not set out to end the round. None if the side cannot go down.
fn playing_on<'a>(view: &'a SeatView) -> Option<Draft<'a>> {
    let mut start = Draft::new(view);
    if !view.side().down {
        start = opening::open_carefully(start)?;
    }
    if view.side().down || !view.me().in_foot {
        start.keep = view.kept_to_play_on();
    }
    if saves_cards(view) {
        let mut sparing = start.clone();
        sparing.keep = KEPT_TO_GROW;
        let draft = build_without_waste(sparing);
        if draft.side.lacking(draft.rules).total() > 0 {
            return Some(draft);
        }
    }
    let draft = build_without_waste(start);
    if !draft.keeps_enough()
        || (view.goes_out_leaving(&draft.side, draft.left()) && !is_wanted(&draft))
    {
        let mut start = Draft::new(view);
        start.keep = 2;
        return Some(build_without_waste(start));
    }
    Some(draft)
}

/// With a draw of one, only a take makes a hand grow. A foot that is laid down to its last cards can then never make a book.
pub fn saves_cards(view: &SeatView) -> bool {
    let rules = view.rules();
    rules.draw == 1
        && view.me().in_foot
        && view.side().lacking(rules).total() > 0
        && !outlook::end_is_near(view)
}

pub fn build_without_waste(start: Draft) -> Draft {
    let mut best = start.clone();
    // A mended lay may leave room for more. This seldom goes round twice.
    for _ in 0..4 {
        let mut built = best.clone();
        build(&mut built);
        let mended = without_waste(&start, built.clone());
        let is_settled = mended.lays_the_same_as(&built) || mended.lays_the_same_as(&best);
        best = mended;
        if is_settled {
            break;
        }
    }
    best
}

fn is_wanted(out: &Draft) -> bool {
    outlook::ending(out.view, &out.side, out.view.seat).is_wanted()
}

pub fn wanted_out<'a>(view: &'a SeatView) -> Option<Draft<'a>> {
    let is_better_than_staying =
        |out: &Draft| playing_on(view).is_some_and(|stay| is_passed_up(out, &stay));
    way_out::find(&Draft::new(view)).filter(|out| is_wanted(out) || is_better_than_staying(out))
}

/// Whether a side that is well ahead would give up a book, a wild or the game by staying in.
pub fn is_passed_up(out: &Draft, stay: &Draft) -> bool {
    let view = out.view;
    let side = &out.side;
    (stay.throws_wild()
        || side.bonus(out.rules) > stay.side.bonus(out.rules)
        || outlook::final_lead(view, side, view.seat).is_some())
        && outlook::lead_in_game(view, side, view.seat) >= WELL_AHEAD
}
