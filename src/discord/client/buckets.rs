//! The calls that Discord has said are left, for each route in each channel or server.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{
    route::{Lane, Verb},
    stated::{Allowance, Stated},
};

/// How long an idle bucket's size is remembered.
const MEMORY: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Name {
    /// Until Discord names the route's bucket.
    Route(Verb),
    Stated(Arc<str>),
}

/// A place in a bucket, to be given back with [`Buckets::leave`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slot(Name, u64);

#[derive(Debug, PartialEq)]
pub(super) enum Full {
    Until(Instant),
    /// Calls under way have every place, and their answers will say more. The last began then.
    Since(Instant),
}

struct Bucket {
    /// `None` until Discord has said, and meanwhile `first_calls` go at a time.
    limit: Option<u32>,
    first_calls: u32,
    remaining: u32,
    reset_at: Instant,
    under_way: u32,
    entered_at: Instant,
}

impl Bucket {
    fn new(verb: Verb, now: Instant) -> Bucket {
        Bucket {
            limit: None,
            // A panel's text may have to overtake its picture.
            first_calls: if verb == Verb::LateAnswer { 2 } else { 1 },
            remaining: 0,
            reset_at: now,
            under_way: 0,
            entered_at: now,
        }
    }

    fn check(&self, now: Instant) -> Result<(), Full> {
        let is_counting = now < self.reset_at;
        let room = if is_counting {
            self.remaining
        } else {
            self.limit.unwrap_or(self.first_calls)
        };
        if is_counting && room == 0 {
            Err(Full::Until(self.reset_at))
        } else if self.under_way >= room {
            Err(Full::Since(self.entered_at))
        } else {
            Ok(())
        }
    }

    /// Answers can come out of order, so until the reset the lowest figure counts.
    fn learn(&mut self, stated: Allowance, now: Instant) {
        self.remaining = if now < self.reset_at {
            self.remaining.min(stated.remaining)
        } else {
            stated.remaining
        };
        self.reset_at = self.reset_at.max(now + stated.reset_after);
        self.limit = Some(stated.limit);
    }
}

#[derive(Default)]
pub(super) struct Buckets {
    names: HashMap<Verb, Arc<str>>,
    buckets: HashMap<Slot, Bucket>,
}

impl Buckets {
    pub fn check(&self, lane: Lane, now: Instant) -> Result<(), Full> {
        let bucket = self.buckets.get(&self.place(lane));
        bucket.map_or(Ok(()), |bucket| bucket.check(now))
    }

    pub fn enter(&mut self, lane: Lane, now: Instant) -> Result<Slot, Full> {
        self.check(lane, now)?;
        let bucket = self.bucket(lane, now);
        (bucket.under_way, bucket.entered_at) = (bucket.under_way + 1, now);
        Ok(self.place(lane))
    }

    pub fn leave(&mut self, place: &Slot) {
        if let Some(bucket) = self.buckets.get_mut(place) {
            bucket.under_way -= 1;
        }
    }

    pub fn learn(&mut self, lane: Lane, stated: &Stated, worked: bool, now: Instant) {
        if let Some(name) = &stated.bucket {
            self.names.insert(lane.0, name.as_str().into());
        }
        match stated.allowance {
            Some(allowance) => self.bucket(lane, now).learn(allowance, now),
            // The route has no limit, or a proxy takes care of it.
            None if worked => _ = self.bucket(lane, now).limit.get_or_insert(u32::MAX),
            None => {}
        }
    }

    pub fn len(&self) -> usize {
        self.buckets.len()
    }

    pub fn forget_idle(&mut self, now: Instant) {
        self.buckets.retain(|_, bucket| {
            bucket.under_way > 0 || now < bucket.reset_at.max(bucket.entered_at + MEMORY)
        });
        self.buckets.shrink_to_fit();
    }

    fn place(&self, (verb, major): Lane) -> Slot {
        let name = self.names.get(&verb).cloned();
        Slot(name.map_or(Name::Route(verb), Name::Stated), major)
    }

    fn bucket(&mut self, lane: Lane, now: Instant) -> &mut Bucket {
        let entry = self.buckets.entry(self.place(lane));
        entry.or_insert_with(|| Bucket::new(lane.0, now))
    }
}
