//! How fast this machine can upload, judged by its own calls, and what is on its way.
//!
//! Files are let through only as fast as they arrive. That leaves room for the small calls
//! that acknowledge a tap. Discord itself can take seconds over a file, so one late file says
//! nothing: the link is slow only if every file is late. The caller brings the clock and does the waiting.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::HTTP_TIMEOUT;

/// Bytes a second, until calls show better or worse.
const FIRST_GUESS: f64 = 32_000.0;
const SLOWEST: f64 = 250.0;
/// Files on their way take about this long in all.
const BACKLOG: Duration = Duration::from_millis(1500);
/// Files that could wait hold up the others by at most this.
const SPARE: Duration = Duration::from_millis(300);
/// This many files may always be on their way, so that one slow call holds up no other.
const FEW_FILES: usize = 2;
/// A file that takes longer than this is late.
const PROMPT: Duration = Duration::from_millis(1300);
/// The link is slow once late files, with no prompt one among them, have taken this long in all.
const EVIDENCE: Duration = Duration::from_secs(15);
/// So it takes at least three.
const MOST_FROM_ONE: Duration = Duration::from_secs(5);
/// More than the evidence ever needs.
const LATE_FILES_KEPT: usize = 16;
/// A slow link that is kept busy shows itself again well within this.
const MEMORY: Duration = Duration::from_secs(60);
const LONGEST_TIMEOUT: Duration = Duration::from_secs(600);

struct Upload {
    bytes: usize,
    is_file: bool,
    began: Instant,
    /// `Uplink::arrived` as it began.
    arrived_before: usize,
}

struct Late {
    took: Duration,
    /// Bytes a second, if the link was to blame.
    speed: f64,
}

pub(super) struct Uplink {
    /// Bytes a second.
    speed: f64,
    /// The bytes of every call that has been answered.
    arrived: usize,
    next_id: u64,
    /// Oldest first.
    under_way: BTreeMap<u64, Upload>,
    /// The newest file that has arrived promptly.
    last_prompt: u64,
    /// The files after that one that have ended late.
    late: BTreeMap<u64, Late>,
    slow_until: Option<Instant>,
}

impl Default for Uplink {
    fn default() -> Self {
        Self {
            speed: FIRST_GUESS,
            arrived: 0,
            next_id: 0,
            under_way: BTreeMap::new(),
            last_prompt: 0,
            late: BTreeMap::new(),
            slow_until: None,
        }
    }
}

impl Uplink {
    /// How long the link would hold up a call of this size now. Zero unless it has proved slow.
    pub fn time_for(&self, bytes: usize, now: Instant) -> Duration {
        if self.is_slow(now) {
            self.longest_time_for(bytes, now)
        } else {
            Duration::ZERO
        }
    }

    pub fn is_slow(&self, now: Instant) -> bool {
        Some(now) < self.slow_until || self.is_falling_behind(now)
    }

    fn is_falling_behind(&self, now: Instant) -> bool {
        let newer = self.under_way.range(self.last_prompt + 1..);
        let overdue = newer.filter_map(|(_, it)| it.is_file.then_some(now - it.began));
        let late = overdue.chain(self.late.values().map(|late| late.took));
        let evidence = late.filter(|&took| took > PROMPT);
        evidence.map(|it| it.min(MOST_FROM_ONE)).sum::<Duration>() >= EVIDENCE
    }

    /// Going by the speed that the link has been seen to have, which may be far less than it has.
    fn longest_time_for(&self, bytes: usize, now: Instant) -> Duration {
        // Until one of the overdue files ends, only their age says how slow the link has become.
        let oldest = self.files().next().filter(|_| self.is_falling_behind(now));
        let overdue = oldest.map(|file| now - file.began).unwrap_or_default();
        self.backlog_with(bytes).max(overdue)
    }

    pub fn has_room(&self, bytes: usize, now: Instant) -> bool {
        // Files that are this late may be stuck at Discord, and another one will tell.
        let time_limit = BACKLOG.max(self.backlog_with(0) * 2);
        let is_stuck = |newest: &Upload| now - newest.began > time_limit;
        self.files().count() < FEW_FILES
            || self.longest_time_for(bytes, now) <= BACKLOG
            || self.files().last().is_some_and(is_stuck)
    }

    /// How many files of this size can go now, of those that could wait.
    pub fn spare(&self, bytes: usize, now: Instant) -> usize {
        let time_left = SPARE.saturating_sub(self.backlog_with(0));
        let files = (time_left.as_secs_f64() * self.speed) as usize / bytes;
        // The speed that has been seen may be far less than the link has.
        let is_idle = self.files().next().is_none() && !self.is_slow(now);
        files.max(is_idle.into())
    }

    /// After a late file, the next is given the time that it would need if the link was to blame.
    pub fn timeout_for(&self, bytes: usize) -> Duration {
        let slowest = self
            .late
            .values()
            .map(|it| it.speed)
            .fold(self.speed, f64::min);
        let upload = self.backlog_with(bytes).mul_f64(self.speed / slowest);
        (HTTP_TIMEOUT + upload * 3).min(LONGEST_TIMEOUT)
    }

    pub fn begin(&mut self, bytes: usize, is_file: bool, now: Instant) -> u64 {
        let upload = Upload {
            bytes,
            is_file,
            began: now,
            arrived_before: self.arrived,
        };
        self.next_id += 1;
        self.under_way.insert(self.next_id, upload);
        self.next_id
    }

    pub fn end(&mut self, id: u64, was_answered: bool, now: Instant) {
        let Some(upload) = self.under_way.remove(&id) else {
            return;
        };
        let took = (now - upload.began).max(Duration::from_millis(1));
        let speed_of = |bytes: usize| (bytes as f64 / took.as_secs_f64()).max(SLOWEST);
        // What others sent meanwhile shared the link with it.
        let shared = speed_of(self.arrived - upload.arrived_before + upload.bytes);
        if upload.is_file && took > PROMPT {
            self.note_late(
                id,
                Late {
                    took,
                    speed: shared,
                },
                was_answered,
                now,
            );
        } else if upload.is_file && was_answered {
            self.speed = self.speed.max(shared);
            self.last_prompt = self.last_prompt.max(id);
            self.late = self.late.split_off(&self.last_prompt);
        } else if was_answered {
            self.speed = self.speed.max(speed_of(upload.bytes));
        }
        if was_answered {
            self.arrived += upload.bytes;
            // A call that a like one overtook by far is waiting on Discord, not on the link.
            self.under_way.retain(|_, other| {
                let times_larger = (other.bytes as f64 / upload.bytes.max(1) as f64).max(1.0);
                now - other.began < BACKLOG.max(took.mul_f64(3.0 * times_larger))
            });
        }
    }

    fn note_late(&mut self, id: u64, late: Late, was_answered: bool, now: Instant) {
        let speed = late.speed;
        if id > self.last_prompt {
            self.late.insert(id, late);
        }
        if self.late.len() > LATE_FILES_KEPT {
            self.late.pop_first();
        }
        if self.is_falling_behind(now) {
            self.slow_until = Some(now + MEMORY);
            self.speed = if was_answered {
                speed
            } else {
                self.speed.min(speed)
            };
        } else if was_answered {
            self.speed = self.speed.max(speed);
        }
    }

    fn files(&self) -> impl Iterator<Item = &Upload> {
        self.under_way.values().filter(|upload| upload.is_file)
    }

    fn backlog_with(&self, bytes: usize) -> Duration {
        let queued: usize = self.under_way.values().map(|upload| upload.bytes).sum();
        Duration::from_secs_f64((queued + bytes) as f64 / self.speed)
    }
}

#[cfg(test)]
mod tests;
