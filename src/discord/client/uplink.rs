//! How fast this machine can upload, judged by its own calls, and what is on its way.
//!
//! Files are let through only as fast as they arrive. That leaves room for the small calls
//! that acknowledge a tap. The caller brings the clock and does the waiting.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::HTTP_TIMEOUT;

/// Bytes a second, until calls show better or worse.
const FIRST_GUESS: f64 = 32_000.0;
const SLOWEST: f64 = 250.0;
/// Files on their way take about this long in all.
const BACKLOG: Duration = Duration::from_millis(1500);
/// This many files may always be on their way, so that one slow call holds up no other.
const FEW_FILES: usize = 2;
/// A file that takes longer than this shows the real speed, and not just the least that it can be.
const TELLING: Duration = Duration::from_millis(1300);
const LONGEST_TIMEOUT: Duration = Duration::from_secs(600);

struct Upload {
    bytes: usize,
    is_file: bool,
    began: Instant,
    /// `Uplink::arrived` as it began.
    arrived_before: usize,
}

pub(super) struct Uplink {
    /// Bytes a second.
    speed: f64,
    /// The bytes of every call that has been answered.
    arrived: usize,
    next_id: u64,
    /// Oldest first.
    under_way: BTreeMap<u64, Upload>,
}

impl Default for Uplink {
    fn default() -> Self {
        Self {
            speed: FIRST_GUESS,
            arrived: 0,
            next_id: 0,
            under_way: BTreeMap::new(),
        }
    }
}

impl Uplink {
    /// How long a call of this size would take now.
    pub fn time_for(&self, bytes: usize, now: Instant) -> Duration {
        // A file that is overdue is the first sign that the link has slowed.
        let oldest = self.files().next().map(|file| now - file.began);
        self.backlog_with(bytes).max(oldest.unwrap_or_default())
    }

    pub fn has_room(&self, bytes: usize, now: Instant) -> bool {
        // Files that are this late may be stuck at Discord, and another one will tell.
        let time_limit = BACKLOG.max(self.backlog_with(0) * 2);
        let is_stuck = |newest: &Upload| now - newest.began > time_limit;
        self.files().count() < FEW_FILES
            || self.time_for(bytes, now) <= BACKLOG
            || self.files().last().is_some_and(is_stuck)
    }

    /// A file that runs out of time lowers the speed, so its next try gets longer.
    pub fn timeout_for(&self, bytes: usize) -> Duration {
        (HTTP_TIMEOUT + self.backlog_with(bytes) * 3).min(LONGEST_TIMEOUT)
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
        self.speed = match (upload.is_file, was_answered, took > TELLING) {
            (true, true, true) => shared,
            (true, true, false) => self.speed.max(shared),
            (true, false, true) => self.speed.min(shared),
            (false, true, _) => self.speed.max(speed_of(upload.bytes)),
            (_, false, _) => self.speed,
        };
        if was_answered {
            self.arrived += upload.bytes;
            // A call that a like one overtook by far is waiting on Discord, not on the link.
            self.under_way.retain(|_, other| {
                let times_larger = (other.bytes as f64 / upload.bytes.max(1) as f64).max(1.0);
                now - other.began < BACKLOG.max(took.mul_f64(3.0 * times_larger))
            });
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
mod tests {
    use super::*;

    const PICTURE: usize = 15_000;

    /// Uploads as many pictures as it may for a minute, over a link that they share evenly and
    /// with Discord taking `latency` more. Returns the pictures sent, and the most at once at the end.
    fn flood(uplink: &mut Uplink, bytes_a_second: f64, latency: Duration) -> (usize, usize) {
        let (zero, step) = (Instant::now(), Duration::from_millis(10));
        let (mut sending, mut sent, mut most) = (Vec::new(), 0, 0);
        for nth in 0..6000 {
            let now = zero + step * nth;
            while sending.len() < 32 && uplink.has_room(PICTURE, now) {
                sending.push((uplink.begin(PICTURE, true, now), PICTURE as f64, now));
            }
            let on_the_link = sending.iter().filter(|upload| upload.1 > 0.0).count();
            sending.retain_mut(|(id, left, last_sent)| {
                if *left > 0.0 {
                    *left -= bytes_a_second * step.as_secs_f64() / on_the_link as f64;
                    *last_sent = now;
                }
                let is_done = *left <= 0.0 && now >= *last_sent + latency;
                if is_done {
                    uplink.end(*id, true, now);
                    sent += 1;
                }
                !is_done
            });
            most = if nth < 3000 { 0 } else { most.max(on_the_link) };
        }
        (sent, most)
    }

    #[test]
    fn a_slow_link_is_kept_busy_with_few_files_at_once() {
        for (bytes_a_second, most_at_once) in [(125_000.0, 20), (32_000.0, 6), (4000.0, 3)] {
            let (sent, most) = flood(&mut Uplink::default(), bytes_a_second, Duration::ZERO);
            let possible = bytes_a_second * 60.0 / PICTURE as f64;
            assert!(sent as f64 > possible * 0.85, "{sent} of {possible}");
            assert!(most <= most_at_once, "{most} at {bytes_a_second}");
        }
    }

    #[test]
    fn a_fast_link_is_not_held_back_by_discords_own_delay() {
        let (sent, _) = flood(&mut Uplink::default(), 1e7, Duration::from_millis(600));
        assert!(sent > 45 * 60, "{sent}");
    }

    #[test]
    fn a_file_that_ran_out_of_time_gets_longer() {
        let (mut uplink, now) = (Uplink::default(), Instant::now());
        let first = uplink.timeout_for(PICTURE);
        let id = uplink.begin(PICTURE, true, now);
        uplink.end(id, false, now + first);
        assert!(uplink.timeout_for(PICTURE) > first * 3);
    }

    #[test]
    fn files_that_hang_at_discord_hold_up_others_only_briefly() {
        let (mut uplink, now) = (Uplink::default(), Instant::now());
        let quick = uplink.begin(PICTURE, true, now);
        uplink.end(quick, true, now + Duration::from_millis(20));
        let hanging = [(); 5].map(|()| uplink.begin(PICTURE, true, now));
        let later = now + Duration::from_secs(2);
        assert!(uplink.has_room(PICTURE, later));
        let next = uplink.begin(PICTURE, true, later);
        uplink.end(next, true, later + Duration::from_millis(20));
        uplink.end(hanging[0], false, now + HTTP_TIMEOUT);
        assert!(uplink.time_for(PICTURE, now + HTTP_TIMEOUT) < Duration::from_millis(100));
    }
}
