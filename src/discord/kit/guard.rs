//! Turning away repeats and floods before they cost anything, and noticing double taps.

use std::{
    collections::VecDeque,
    num::NonZeroU32,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::error::InteractionError;
use crate::{
    host::{Caller, RequestError},
    ids::{InteractionId, MessageId, PersonId},
};

const PRESSES_A_SECOND: NonZeroU32 = NonZeroU32::new(20).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(600).unwrap();
/// A repeat comes close behind its original. Tables know older ones for themselves.
const INTERACTIONS_KEPT: usize = 2048;
const TOO_FAST: &str = "That is faster than I take presses. Wait a few seconds, and try again.";

pub struct Guard {
    seen: Mutex<VecDeque<InteractionId>>,
    pace: DefaultKeyedRateLimiter<PersonId>,
    double_tap: Duration,
    /// The messages that answers have changed within that time. All of one message's presses
    /// come by one shard, and so to one process.
    changed: Mutex<VecDeque<(MessageId, Instant)>>,
}

impl Guard {
    /// A press within `double_tap` of a change to its message may have been meant for what was there before.
    pub fn new(double_tap: Duration) -> Guard {
        Guard {
            double_tap,
            changed: Mutex::default(),
            seen: Mutex::default(),
            pace: RateLimiter::keyed(Quota::per_second(PRESSES_A_SECOND).allow_burst(BURST)),
        }
    }

    fn lately_changed(&self) -> MutexGuard<'_, VecDeque<(MessageId, Instant)>> {
        let mut changed = self.changed.lock().unwrap_or_else(PoisonError::into_inner);
        while changed
            .pop_front_if(|(_, at)| at.elapsed() >= self.double_tap)
            .is_some()
        {}
        changed
    }

    pub fn note_change(&self, message: MessageId) {
        self.lately_changed().push_back((message, Instant::now()));
    }

    pub fn has_just_changed(&self, message: MessageId) -> bool {
        self.lately_changed().iter().any(|&(id, _)| id == message)
    }

    pub fn admit(&self, caller: &Caller) -> Result<(), InteractionError> {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.contains(&caller.request) {
            return Err(RequestError::Repeated.into());
        }
        seen.truncate(INTERACTIONS_KEPT - 1);
        seen.push_front(caller.request);
        let admitted = self.pace.check_key(&caller.id);
        admitted.map_err(|_| InteractionError::said(TOO_FAST))
    }

    /// Forgets people who have gone quiet, so that memory follows activity.
    pub fn tidy(&self) {
        self.pace.retain_recent();
        self.pace.shrink_to_fit();
    }
}
