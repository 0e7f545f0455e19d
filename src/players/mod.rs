//! Computer players: a view goes in, a move comes out.

pub mod autopilot;
pub mod daily;
mod easy;
mod expert;
mod forecast;
mod habits;
mod hint;
mod level;
pub mod luck;
mod normal;
mod opening;
mod outlook;
mod possible;
mod prospect;
pub mod reasons;
pub mod review;
pub mod selfplay;
mod star;
mod whole_lays;

pub use expert::{Effort, training};
pub use forecast::{Forecast, forecast, stopping_share};
pub use hint::{Hint, hint};
pub use level::{Level, UnknownLevel};
pub use whole_lays::whole_lays;

use crate::engine::{Group, Move, Phase, SeatView};

/// The next move of a seat that is to move or owes a pick. The same view and
/// seed give the same move on any machine.
pub fn choose(level: Level, view: &SeatView, seed: u64) -> Move {
    choose_with(level, view, seed, Effort::FULL)
}

/// The same, with `expert` looking ahead more or less than it usually does.
pub fn choose_with(level: Level, view: &SeatView, seed: u64, effort: Effort) -> Move {
    if owes_pick(view) {
        // With both piles face down, no level can do better than a coin.
        return Move::Pick(best_pick(view).unwrap_or((seed % 2) as usize));
    }
    match level {
        Level::Easy => easy::choose(view),
        Level::Normal => normal::choose(view),
        Level::Star => star::choose(view),
        Level::Expert => expert::choose(view, seed, effort),
    }
}

/// A partner's question comes first, since the table is waiting for the answer.
fn owes_pick(view: &SeatView) -> bool {
    view.me().must_pick && view.check_phase(Phase::Answer).is_err()
}

/// The pile to pick, where the shown cards settle it or tell the two apart. The card that
/// costs more to be caught with is better in the hand.
pub fn best_pick(view: &SeatView) -> Option<usize> {
    let [first, second] = view.shown()?.map(|card| view.rules().held_score(card));
    view.settled_pick().or(Some(usize::from(second < first)))
}

/// A good take, exactly when any take is legal. It lays only the top card's
/// group and what an opening needs, since a take cannot be undone.
pub fn best_take(view: &SeatView) -> Option<Vec<Group>> {
    possible::take(view).map(|draft| draft.groups())
}

/// The lay that is offered in one tap: see [`Hint::lay`].
pub fn suggested_lay(view: &SeatView) -> Option<Vec<Group>> {
    view.check_phase(Phase::Play).ok()?;
    hint::lay_beside(&star::choose(view), view)
}

/// Whether any lay is legal now.
pub fn can_lay(view: &SeatView) -> bool {
    possible::lay(view).is_some()
}
