//! When each REST call may leave. The caller brings the clock and does the waiting.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::Failure;

/// The longest that a call waits to leave: half for its channel, half for the whole bot.
pub const LONGEST_WAIT: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(1);

/// Of Discord's limit, this much is used steadily and `BURST` more at once.
const STEADY: f64 = 0.9;
const BURST: Duration = Duration::from_millis(60);
/// Discord's five seconds, and a margin for calls that are slow to arrive.
const CHANNEL_WINDOW: Duration = Duration::from_millis(5250);
const LONGEST_HOLD: Duration = Duration::from_secs(60);
/// A 429 does not say whether the whole bot went too fast, so everyone eases off a little.
const BREATHER: Duration = Duration::from_millis(200);
/// A channel that refuses more often than this is held.
const FREE_REFUSALS: u32 = 2;
/// Long enough for the calls without files to get a turn in a full channel.
const FILES_REST: Duration = Duration::from_secs(15);
/// Discord bans an address for 10,000 answers of 401, 403 or 429 in any ten minutes,
/// which can span two of our periods.
const INVALID_PER_PERIOD: f64 = 4500.0;
const INVALID_PERIOD: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Verb {
    Send,
    Edit,
    Delete,
    OpenDm,
    Look,
}

/// Discord counts each kind of call in each channel apart.
pub(super) type Lane = (Verb, u64);

struct LaneState {
    turns: VecDeque<Instant>,
    strikes: u32,
    held_until: Instant,
    /// Given again while the lane is held, so that the caller can go another way at once.
    refusal: Option<Failure>,
    no_files_until: Instant,
}

impl LaneState {
    fn new(now: Instant) -> Self {
        Self {
            turns: VecDeque::new(),
            strikes: 0,
            held_until: now,
            refusal: None,
            no_files_until: now,
        }
    }

    fn next_turn(&self, calls_per_window: usize, now: Instant) -> Instant {
        let blocking = self.turns.iter().rev().nth(calls_per_window - 1);
        blocking.map_or(now, |&turn| now.max(turn + CHANNEL_WINDOW))
    }

    fn matters(&self, now: Instant) -> bool {
        self.turns
            .back()
            .is_some_and(|&turn| now < turn + CHANNEL_WINDOW)
            || now < self.no_files_until
            || (self.strikes > 0 && now < self.held_until + LONGEST_HOLD)
    }
}

pub(super) struct Pace {
    share: f64,
    calls_per_second: u32,
    calls_per_channel: usize,
    next_turn: Instant,
    lanes: HashMap<Lane, LaneState>,
    sweep_at: usize,
    bad_token_until: Instant,
    invalid: u32,
    period_end: Instant,
}

impl Pace {
    pub fn new(share: f64) -> Self {
        let now = Instant::now();
        Self {
            share,
            calls_per_second: 50,
            calls_per_channel: 5,
            next_turn: now,
            lanes: HashMap::new(),
            sweep_at: 0,
            bad_token_until: now,
            invalid: 0,
            period_end: now,
        }
    }

    pub fn set_share(&mut self, fraction: f64) {
        if !fraction.is_nan() {
            self.share = fraction.clamp(0.001, 1.0);
        }
    }

    pub fn set_calls_per_second(&mut self, calls: u32) {
        self.calls_per_second = calls.max(1);
    }

    pub fn set_calls_per_channel(&mut self, calls: u32) {
        self.calls_per_channel = calls.max(1) as usize;
    }

    fn rate(&self) -> f64 {
        f64::from(self.calls_per_second) * STEADY * self.share
    }

    /// How many calls can wait for a turn together, with none of them turned back.
    pub fn room(&self) -> usize {
        (self.rate() * PATIENCE.as_secs_f64() * 0.7).ceil() as usize
    }

    /// Says, without booking a turn, whether the lane would turn a call back for now.
    pub fn peek(&self, lane: Lane, now: Instant) -> Result<(), Failure> {
        match self.lanes.get(&lane) {
            Some(state) if now < state.held_until => match state.refusal {
                Some(_) => Ok(()),
                None => Err(Failure::NotYet(state.held_until - now)),
            },
            Some(state) => soon(state.next_turn(self.calls_per_channel, now), now).map(drop),
            None => Ok(()),
        }
    }

    /// Books the lane's next turn.
    pub fn enter_lane(&mut self, lane: Lane, now: Instant) -> Result<Instant, Failure> {
        if now < self.bad_token_until {
            return Err(Failure::BadToken);
        }
        // A call that the whole bot has no room for must not use up its channel's turns.
        self.shared_turn(now)?;
        self.sweep(now);
        let state = self
            .lanes
            .entry(lane)
            .or_insert_with(|| LaneState::new(now));
        if now < state.held_until {
            let later = Failure::NotYet(state.held_until - now);
            return Err(state.refusal.clone().unwrap_or(later));
        }
        if lane.0 == Verb::OpenDm {
            return Ok(now);
        }
        while state
            .turns
            .pop_front_if(|turn| *turn + CHANNEL_WINDOW <= now)
            .is_some()
        {}
        let turn = soon(state.next_turn(self.calls_per_channel, now), now)?;
        state.turns.push_back(turn);
        Ok(turn)
    }

    /// Books the process's next turn. First come, first served.
    pub fn take_turn(&mut self, now: Instant) -> Result<Instant, Failure> {
        let turn = self.shared_turn(now)?;
        self.next_turn = self.next_turn.max(now) + Duration::from_secs_f64(1.0 / self.rate());
        Ok(turn)
    }

    fn shared_turn(&self, now: Instant) -> Result<Instant, Failure> {
        if now < self.period_end && f64::from(self.invalid) >= INVALID_PER_PERIOD * self.share {
            return Err(Failure::NotYet(self.period_end - now));
        }
        soon(
            now + self.next_turn.saturating_duration_since(now + BURST),
            now,
        )
    }

    pub fn succeeded(&mut self, lane: Lane) {
        if let Some(state) = self.lanes.get_mut(&lane) {
            state.strikes = 0;
        }
    }

    /// It may be only files that are forbidden, so calls without any can still go.
    pub fn file_refused(&mut self, lane: Lane, now: Instant) {
        self.note_invalid(now);
        let state = self.lanes.entry(lane).or_insert(LaneState::new(now));
        state.no_files_until = now + FILES_REST;
    }

    pub fn takes_files(&self, lane: Lane, now: Instant) -> bool {
        let state = self.lanes.get(&lane);
        state.is_none_or(|state| state.no_files_until <= now)
    }

    /// Counts an answer of 401, 403 or 429.
    fn note_invalid(&mut self, now: Instant) {
        if now >= self.period_end {
            (self.invalid, self.period_end) = (0, now + INVALID_PERIOD);
        }
        self.invalid += 1;
    }

    /// Holds the lane as the failure deserves, and returns what the caller should hear.
    pub fn failed(
        &mut self,
        lane: Lane,
        failure: Failure,
        status: Option<u16>,
        now: Instant,
    ) -> Failure {
        if matches!(status, Some(401 | 403 | 429)) {
            self.note_invalid(now);
        }
        let state = self
            .lanes
            .entry(lane)
            .or_insert_with(|| LaneState::new(now));
        match failure {
            Failure::BadToken => self.bad_token_until = now + LONGEST_HOLD,
            Failure::Later(_) => {
                if status == Some(429) {
                    self.next_turn = self.next_turn.max(now + BREATHER);
                }
                // Calls that were under way together fail together, and count once.
                if now >= state.held_until {
                    state.strikes += 1;
                    state.held_until = now + backoff(state.strikes);
                    state.refusal = None;
                }
                return Failure::Later(state.held_until - now);
            }
            // Everyone's DMs are opened in one lane, and one person's refusal is their own.
            Failure::DmsClosed | Failure::NoAccess if lane.0 != Verb::OpenDm => {
                state.strikes += 1;
                if state.strikes > FREE_REFUSALS {
                    state.held_until = now + backoff(state.strikes - FREE_REFUSALS);
                    state.refusal = Some(failure.clone());
                }
            }
            _ => {}
        }
        failure
    }

    /// Forgets idle lanes whenever their number has doubled.
    fn sweep(&mut self, now: Instant) {
        if self.lanes.len() >= self.sweep_at {
            self.lanes.retain(|_, state| state.matters(now));
            self.sweep_at = (self.lanes.len() * 2).max(256);
            self.lanes.shrink_to(self.sweep_at);
        }
    }
}

fn soon(turn: Instant, now: Instant) -> Result<Instant, Failure> {
    match turn.saturating_duration_since(now) {
        wait if wait > PATIENCE => Err(Failure::NotYet(wait)),
        _ => Ok(turn),
    }
}

/// About 1, 2, 4… seconds, with jitter so that channels do not all come back at once.
fn backoff(strikes: u32) -> Duration {
    let doubled = Duration::from_secs(1 << (strikes - 1).min(6));
    doubled
        .mul_f64(rand::random_range(1.0..1.5))
        .min(LONGEST_HOLD)
}

#[cfg(test)]
mod tests;
