//! Turning away repeats and floods before they cost anything.

use std::{
    collections::VecDeque,
    num::NonZeroU32,
    sync::{Mutex, PoisonError},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::{
    host::Caller,
    ids::{InteractionId, PersonId},
};

const PRESSES_A_SECOND: NonZeroU32 = NonZeroU32::new(20).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(600).unwrap();
/// A repeat comes close behind its original. Tables know older ones for themselves.
const INTERACTIONS_KEPT: usize = 2048;

pub enum Verdict {
    Admitted,
    Repeated,
    TooFast,
}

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
    pub fn admit(&self, caller: &Caller) -> Verdict {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.contains(&caller.request) {
            return Verdict::Repeated;
        }
        seen.truncate(INTERACTIONS_KEPT - 1);
        seen.push_front(caller.request);
        match self.pace.check_key(&caller.id) {
            Ok(()) => Verdict::Admitted,
            Err(_) => Verdict::TooFast,
        }
    }

    /// Forgets people who have gone quiet, so that memory follows activity.
    pub fn tidy(&self) {
        self.pace.retain_recent();
        self.pace.shrink_to_fit();
    }
}
