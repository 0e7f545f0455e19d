//! Who has lately been notified of what, so that asking again and again rings nobody twice.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::stored::is_default;
use crate::ids::PersonId;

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
    /// How long after one ring the next is silent: about as long as the question stays open.
    fn hush(self) -> SignedDuration {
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
struct Ring {
    topic: Topic,
    /// None for the whole table.
    #[serde(default, skip_serializing_if = "is_default")]
    who: Option<PersonId>,
    at: Timestamp,
}

/// Oldest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Rings(Vec<Ring>);

impl Rings {
    /// Says whether a ring is allowed now, and if so counts it as made.
    pub fn ring(&mut self, topic: Topic, who: Option<PersonId>, now: Timestamp) -> bool {
        self.0.retain(|ring| now < ring.at + ring.topic.hush());
        let is_new = self.hushed_until(topic, who, now).is_none();
        self.0.extend(is_new.then_some(Ring {
            topic,
            who,
            at: now,
        }));
        is_new
    }

    /// When a ring will be allowed, if it is not now.
    pub fn hushed_until(
        &self,
        topic: Topic,
        who: Option<PersonId>,
        now: Timestamp,
    ) -> Option<Timestamp> {
        let last = self
            .0
            .iter()
            .rfind(|ring| (ring.topic, ring.who) == (topic, who))?;
        Some(last.at + topic.hush()).filter(|&until| now < until)
    }

    /// Those whom the latest ring on a topic was for.
    pub fn latest(&self, topic: Topic) -> impl Iterator<Item = PersonId> {
        let rings = self.0.iter().filter(move |ring| ring.topic == topic);
        let latest = rings.clone().next_back().map(|ring| ring.at);
        rings.filter_map(move |ring| ring.who.filter(|_| Some(ring.at) == latest))
    }

    pub fn forget(&mut self, id: PersonId) {
        self.0.retain(|ring| ring.who != Some(id));
    }

    pub fn forget_topic(&mut self, topic: Topic) {
        self.0.retain(|ring| ring.topic != topic);
    }
}
