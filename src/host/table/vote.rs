//! A proposal to end a game early.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Context;
use crate::ids::PersonId;

const LIFE: SignedDuration = SignedDuration::from_hours(3 * 24);

/// Each voter is in it once.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EndVote {
    opened: Timestamp,
    to_end: Vec<PersonId>,
}

impl EndVote {
    pub fn new(proposer: PersonId, opened: Timestamp) -> EndVote {
        let to_end = vec![proposer];
        EndVote { opened, to_end }
    }

    pub fn agree(&mut self, person: PersonId) {
        if !self.to_end.contains(&person) {
            self.to_end.push(person);
        }
    }

    /// None once nobody is left in favour.
    pub fn without(mut self, person: PersonId) -> Option<EndVote> {
        self.to_end.retain(|&voter| voter != person);
        (!self.to_end.is_empty()).then_some(self)
    }

    /// Who has agreed and how many have to, until it lapses. The absent have no say, unless everyone is absent.
    pub fn count(&self, cx: &Context) -> Option<(Vec<PersonId>, usize)> {
        let mut voters = cx.present();
        if voters.is_empty() {
            voters.extend(cx.seats.ids());
        }
        let agreed = self.to_end.iter().filter(|person| voters.contains(person));
        (cx.now < self.opened + LIFE).then(|| (agreed.copied().collect(), voters.len() / 2 + 1))
    }
}
