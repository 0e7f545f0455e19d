//! Who has lately been notified of what, so that asking again and again notifies nobody twice.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{host::json::is_default, ids::PersonId};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Topic {
    Invitation,
    SeatOffer,
    Ending,
    Rematch,
    Nudge,
}

impl Topic {
    /// How long after one notification the next is silent: about as long as the question stays open.
    fn length(self) -> SignedDuration {
        SignedDuration::from_hours(match self {
            Topic::Invitation | Topic::SeatOffer => 7 * 24,
            Topic::Ending => 3 * 24,
            Topic::Rematch => 24,
            Topic::Nudge => 6,
        })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Cooldown {
    topic: Topic,
    /// None for the whole table.
    #[serde(default, skip_serializing_if = "is_default")]
    who: Option<PersonId>,
    at: Timestamp,
}

/// Oldest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Cooldowns(Vec<Cooldown>);

impl Cooldowns {
    /// Says whether a notification is allowed now, and if so starts the cooldown.
    pub fn try_start(&mut self, topic: Topic, who: Option<PersonId>, now: Timestamp) -> bool {
        self.0
            .retain(|cooldown| now < cooldown.at + cooldown.topic.length());
        let is_new = self.muted_until(topic, who, now).is_none();
        self.0.extend(is_new.then_some(Cooldown {
            topic,
            who,
            at: now,
        }));
        is_new
    }

    /// When a notification will be allowed, if it is not now.
    pub fn muted_until(
        &self,
        topic: Topic,
        who: Option<PersonId>,
        now: Timestamp,
    ) -> Option<Timestamp> {
        let last = self
            .0
            .iter()
            .rfind(|cooldown| (cooldown.topic, cooldown.who) == (topic, who))?;
        Some(last.at + topic.length()).filter(|&until| now < until)
    }

    /// Those whom the latest notification on a topic was for.
    pub fn latest(&self, topic: Topic) -> impl Iterator<Item = PersonId> {
        let cooldowns = self
            .0
            .iter()
            .filter(move |cooldown| cooldown.topic == topic);
        let latest = cooldowns.clone().next_back().map(|cooldown| cooldown.at);
        cooldowns.filter_map(move |cooldown| cooldown.who.filter(|_| Some(cooldown.at) == latest))
    }

    pub fn forget(&mut self, id: PersonId) {
        self.0.retain(|cooldown| cooldown.who != Some(id));
    }

    pub fn forget_topic(&mut self, topic: Topic) {
        self.0.retain(|cooldown| cooldown.topic != topic);
    }
}
