//! The sources of time and chance, which tests can take control of.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicI64, Ordering},
};

use jiff::Timestamp;
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

use crate::engine::Seed;

#[derive(Clone, Debug)]
pub struct Clock(Option<Arc<AtomicI64>>);

impl Clock {
    pub const SYSTEM: Clock = Clock(None);

    /// A clock that stands still until it is `set`.
    pub fn stopped_at(time: Timestamp) -> Clock {
        Clock(Some(Arc::new(time.as_millisecond().into())))
    }

    pub fn set(&self, time: Timestamp) {
        if let Some(millis) = &self.0 {
            millis.store(time.as_millisecond(), Ordering::SeqCst);
        }
    }

    /// In whole milliseconds, as the database keeps time.
    pub fn now(&self) -> Timestamp {
        let millis = match &self.0 {
            Some(millis) => millis.load(Ordering::SeqCst),
            None => Timestamp::now().as_millisecond(),
        };
        Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX)
    }
}

#[derive(Clone)]
pub struct Rng(Option<Arc<Mutex<ChaCha20Rng>>>);

impl Rng {
    /// A cryptographic generator that the operating system seeds.
    pub const SYSTEM: Rng = Rng(None);

    pub fn seeded(seed: u64) -> Rng {
        Rng(Some(Arc::new(ChaCha20Rng::seed_from_u64(seed).into())))
    }

    fn with<T>(&self, draw: impl FnOnce(&mut dyn rand::Rng) -> T) -> T {
        match &self.0 {
            Some(rng) => draw(&mut *rng.lock().unwrap_or_else(PoisonError::into_inner)),
            None => draw(&mut rand::rng()),
        }
    }

    pub(super) fn seed(&self) -> Seed {
        self.with(|mut rng| Seed::from_rng(&mut rng))
    }

    pub(super) fn number(&self) -> u64 {
        self.with(|rng| rand::Rng::next_u64(rng))
    }
}
