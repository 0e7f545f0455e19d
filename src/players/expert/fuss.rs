//! What the star is slow to suggest: turns that puzzle a player, or make autopilot call one.
//! The network alone often chooses them for a small gain.

use crate::engine::{Card, Draft, Rank};

// Each is a share of a round's spread. Raising them makes fewer calls, and gives more points away.
const STAYING_UP: f32 = 0.11;
const LAYING_WILD: f32 = 0.045;
const WAITING_TO_TAKE: f32 = 0.005;
const LEAVING_BOOK: f32 = 0.06;
const HOLDING_ONE: f32 = 0.02;
const STAYING_IN: f32 = 0.04;

/// Of a turn that does not go out.
pub fn fuss(draft: &Draft, discard: Option<Card>) -> f32 {
    let (view, rules) = (draft.view, draft.rules);
    if !draft.side.down {
        return STAYING_UP;
    }
    let fewest = if rules.take_with_wild && draft.wilds() > 0 {
        1
    } else {
        2
    };
    let could_take = |&&rank: &&Rank| {
        draft.held(rank) >= fewest + usize::from(discard.is_some_and(|it| it.rank() == rank))
    };
    let could_finish = |&rank: &Rank| draft.held(rank) >= draft.room(rank);
    let plays_alone = |&&rank: &&Rank| draft.held(rank) == 1 && draft.side.meld(rank).size() > 0;
    let lays_wild = view.side().down && draft.wilds() < view.hand.wilds() && draft.left() > 1;
    let has_books = view.me().in_foot && draft.side.lacking(rules).total() == 0;
    WAITING_TO_TAKE * Rank::NATURALS.iter().filter(could_take).count() as f32
        + LEAVING_BOOK * f32::from(Rank::NATURALS.iter().any(could_finish))
        + HOLDING_ONE * Rank::NATURALS.iter().filter(plays_alone).count() as f32
        + LAYING_WILD * f32::from(lays_wild)
        + STAYING_IN * f32::from(has_books)
}
