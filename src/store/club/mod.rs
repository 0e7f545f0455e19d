//! What a server keeps between games.

mod clearing;
mod forgetting;
mod results;
mod rule_sets;
mod stats;

pub use results::{GameRow, ResultRow, Skill, Starter};
pub use rule_sets::{RuleSetRow, StoredRules};
pub use stats::{Partner, Standing, Totals};
