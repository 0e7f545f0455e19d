//! A seat on its way to someone else.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{engine::Seat, host::json::is_default, ids::PersonId, players::Level};

const LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Successor {
    Person(PersonId),
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatOffer {
    pub seat: Seat,
    pub to: Successor,
    /// An answer names its offer by this, so it differs from that of the offer before.
    pub made: Timestamp,
    /// Whether the holder has agreed, and not just been silent.
    consented: bool,
    /// The last question went to the holder, and not to the successor.
    pub(super) holder_asked: bool,
    /// The seat of whoever made the offer, if they have had one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) by: Option<Seat>,
}

impl SeatOffer {
    /// `last` is the offer that this one takes the place of.
    pub(super) fn new(seat: Seat, to: Successor, now: Timestamp, last: Option<Self>) -> Self {
        let after_last = last.map_or(now, |last| last.made + SignedDuration::from_millis(1));
        SeatOffer {
            seat,
            to,
            made: now.max(after_last),
            consented: false,
            holder_asked: false,
            by: None,
        }
    }

    pub(super) fn is_open(&self, now: Timestamp) -> bool {
        now < self.made + LIFE
    }

    pub(super) fn has_consent(&self) -> bool {
        self.consented
    }

    pub(super) fn with_consent(self, consented: bool) -> SeatOffer {
        let consented = self.consented || consented;
        SeatOffer { consented, ..self }
    }
}
