//! What a server keeps between games.

mod adjusting;
mod clearing;
mod forgetting;
mod rating;
mod results;
mod rule_sets;
mod scrubbing;
mod stats;

pub use crate::store::club::{Standing, Totals};
pub use adjusting::adjust;
pub use rating::shown_rating;
pub(super) use results::{record_result, record_starters};
pub use rule_sets::{Manager, RuleSet, SETS_PER_SERVER, SavedSet, SetError, key_of};
pub use stats::{Leaderboard, Stats};
