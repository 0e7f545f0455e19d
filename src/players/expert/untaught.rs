//! What the network misses where a first book brings the foot. It was not trained on such rules.

use super::tally;
use crate::engine::{Draft, Rank};

// Each is a share of a round's spread, found by playing `pennies`.
const EARNED_PILE: f32 = 0.1;
/// Such rounds are short, so a book of wilds is made only if it is begun early, for partners to add to.
const WILD_MELDED: f32 = 0.035;

/// In points.
pub fn untaught(draft: &Draft) -> f32 {
    let (rules, side) = (draft.rules, &draft.side);
    if !rules.foot_on_first_book {
        return 0.0;
    }
    let wilds = match side.lacking(rules).wild {
        0 => rules.book_size,
        _ => side.meld(Rank::WILDS).size(),
    };
    let share = EARNED_PILE * f32::from(draft.view.earns_pile(side)) + WILD_MELDED * wilds as f32;
    share * tally::spread(rules)
}
