//! What the star is slow to suggest: turns that puzzle a player, or make autopilot call one.
//! The network alone often chooses them for a small gain.

use super::tally;
use crate::{
    engine::{Card, Draft, Rank, SeatView},
    players::{opening, outlook},
};

// Each is a share of a round's spread. Raising them makes fewer calls, and gives more points away.
const STAYING_UP: f32 = 0.07;
const LAYING_WILD: f32 = 0.056;
const LAYING_WILD_IN_TIME: f32 = 0.021;
const OFFERING_TAKE: f32 = 0.003;
const LEAVING_BOOK: f32 = 0.06;
const STAYING_IN: f32 = 0.04;
const WAITING_TO_TAKE: f32 = 0.005;
const HOLDING_ONE: f32 = 0.02;
/// Those two count this many times where a wild lets any natural take the pile.
const WITH_WILD: f32 = 2.7;

/// The points that a turn has to gain by each.
#[derive(Clone, Copy)]
pub struct Fuss {
    spread: f32,
    staying_up: f32,
    /// Nothing, unless the search is to do without wilds where it can.
    laying_wild: f32,
}

impl Fuss {
    pub fn new(view: &SeatView) -> Fuss {
        let is_fussy =
            !view.side().down && (!could_have_gone_down(view) || opens_without_wilds(view));
        Fuss {
            spread: tally::spread(view.rules()),
            staying_up: f32::from(is_fussy) * STAYING_UP * weight_of_calls(view),
            laying_wild: 0.0,
        }
    }

    pub fn sparing_wilds(self) -> Fuss {
        let laying_wild = self.spread;
        Fuss {
            laying_wild,
            ..self
        }
    }

    /// Of a turn that does not go out. `danger` is how likely its discard is to be taken, from 0 to 8.
    pub fn of(&self, draft: &Draft, discard: Option<Card>, danger: usize) -> f32 {
        let offering = self.spread * OFFERING_TAKE * danger as f32;
        if !draft.side.down {
            return self.staying_up + offering;
        }
        let (view, rules) = (draft.view, draft.rules);
        let ranks = || Rank::NATURALS.iter().copied();
        let (fewest, weight) = if rules.take_with_wild && draft.wilds() > 0 {
            (1, WITH_WILD)
        } else {
            (2, 1.0)
        };
        let could_take = |&rank: &Rank| {
            draft.held(rank) >= fewest + usize::from(discard.is_some_and(|it| it.rank() == rank))
        };
        let plays_alone = |&rank: &Rank| draft.held(rank) == 1 && draft.side.meld(rank).size() > 0;
        let holding = WAITING_TO_TAKE * ranks().filter(could_take).count() as f32
            + HOLDING_ONE * ranks().filter(plays_alone).count() as f32;
        let could_finish = ranks().any(|rank| draft.held(rank) >= draft.room(rank));
        let has_books = view.me().in_foot && draft.side.lacking(rules).total() == 0;
        let share = weight * holding
            + LEAVING_BOOK * f32::from(could_finish)
            + STAYING_IN * f32::from(has_books);
        self.spread * share + offering + self.laying_wild * f32::from(calls_for_wild(draft))
    }
}

/// Whether autopilot would call for this lay's wilds, and for nothing else in the turn.
pub fn calls_for_wild(draft: &Draft) -> bool {
    let view = draft.view;
    let turn = &view.table.turn;
    let has_called = turn.took.is_some()
        || turn.opened
        || turn.reached_knee
        || turn.reached_foot
        || turn.laid.iter().any(|laid| laid.wilds() > 0);
    view.side().down && !has_called && draft.wilds() < view.hand.wilds() && draft.left() > 1
}

/// The points that such a lay has to gain over a `quiet` one. Few, for a book that cannot wait.
pub fn price_of_wild(lay: &Draft, quiet: &Draft) -> f32 {
    let has_more_books = lay.side.books.len() > quiet.side.books.len();
    let share = if has_more_books && outlook::end_is_near(lay.view) {
        LAYING_WILD_IN_TIME
    } else {
        LAYING_WILD
    };
    share * weight_of_calls(lay.view)
}

/// With few books to make a round is short, and the calls that it cannot do without come thicker.
fn weight_of_calls(view: &SeatView) -> f32 {
    let rules = view.rules();
    let books = (rules.clean_books + rules.dirty_books + rules.wild_books).max(1);
    tally::spread(rules) * (1.0 + 2.0 / books as f32)
}

fn opens_without_wilds(view: &SeatView) -> bool {
    opening::open(Draft::new(view), None).is_some_and(|lay| lay.wilds() == view.hand.wilds())
}

/// In the seat's last turn. If so, autopilot has called for that already.
fn could_have_gone_down(view: &SeatView) -> bool {
    let mut hand = view.hand.clone();
    view.fresh.iter().for_each(|&card| _ = hand.remove(card));
    let before = SeatView {
        hand: &hand,
        ..*view
    };
    view.table.turns >= view.table.players.len()
        && opening::open(Draft::new(&before), None).is_some()
}
