//! Turning away repeats and floods before they cost anything.

use std::{
    collections::VecDeque,
    num::NonZeroU32,
    sync::{Mutex, PoisonError},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::reply::Problem;
use crate::{
    host::{Caller, Denied},
    ids::{InteractionId, PersonId},
};

const PRESSES_A_SECOND: NonZeroU32 = NonZeroU32::new(20).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(600).unwrap();
/// A repeat comes close behind its original. Tables know older ones for themselves.
const INTERACTIONS_KEPT: usize = 2048;
const TOO_FAST: &str = "That is faster than I take presses. Wait a few seconds, and try again.";

pub struct Guard {
    seen: Mutex<VecDeque<InteractionId>>,
    pace: DefaultKeyedRateLimiter<PersonId>,
}

impl Default for Guard {
    fn default() -> Guard {
        Guard {
            seen: Mutex::default(),
            pace: RateLimiter::keyed(Quota::per_second(PRESSES_A_SECOND).allow_burst(BURST)),
        }
    }
}

impl Guard {
    pub fn admit(&self, caller: &Caller) -> Result<(), Problem> {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.contains(&caller.request) {
            return Err(Denied::Repeated.into());
        }
        seen.truncate(INTERACTIONS_KEPT - 1);
        seen.push_front(caller.request);
        let admitted = self.pace.check_key(&caller.id);
        admitted.map_err(|_| Problem::said(TOO_FAST))
    }

    /// Forgets people who have gone quiet, so that memory follows activity.
    pub fn tidy(&self) {
        self.pace.retain_recent();
        self.pace.shrink_to_fit();
    }
}
