//! What a table is opened with.

use jiff::SignedDuration;

use crate::{engine::Rules, host::house_rules::RuleSet, ids::PersonId};

/// What a host chooses for a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub name: Option<String>,
    pub rules: Rules,
    /// The preset that the rules were made from.
    pub base: Option<String>,
    /// In place of the number that the rules have.
    pub rounds: Option<usize>,
    pub deadline: Option<SignedDuration>,
    /// If there are any, nobody else may join.
    pub invite: Vec<PersonId>,
    /// Everyone starts with autopilot on `routine`.
    pub is_fast: bool,
    /// Nobody gets suggestions, or autopilot.
    pub is_unaided: bool,
    pub may_attach: bool,
    /// It shares the channel if Discord will not make one.
    pub wants_thread: bool,
}

impl Opening {
    pub const USUAL_DEADLINE: SignedDuration = SignedDuration::from_hours(24);
    pub const LIVE_DEADLINE: SignedDuration = SignedDuration::from_mins(3);

    pub fn new(rules: Rules) -> Opening {
        Opening {
            name: None,
            rules,
            base: None,
            rounds: None,
            invite: Vec::new(),
            deadline: Some(Opening::USUAL_DEADLINE),
            is_fast: false,
            is_unaided: false,
            may_attach: true,
            wants_thread: false,
        }
    }
}

impl From<RuleSet> for Opening {
    fn from(set: RuleSet) -> Opening {
        Opening {
            base: Some(set.base),
            ..Opening::new(set.rules)
        }
    }
}
