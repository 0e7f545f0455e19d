//! When each REST call may leave. The caller brings the clock and does the waiting.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::buckets::{Buckets, Full, Slot};
use super::stated::Stated;
use super::{
    ResponseErrorKind,
    route::{Lane, Verb},
};

/// The longest that a call waits for its bucket, and again for its departure among all calls.
pub(super) const LONGEST_WAIT_TO_LEAVE: Duration = Duration::from_secs(1);

/// Of Discord's limit on all calls, this much is used steadily and `BURST` more at once.
const STEADY: f64 = 0.9;
const SECOND: Duration = Duration::from_secs(1);
const BURST: Duration = Duration::from_millis(60);
/// Discord quarantines a bot that opens many DMs quickly. This many can be opened at once.
const DM_BURST: u32 = 10;
/// Of those, these are kept for turn notices.
const DMS_KEPT: u32 = 2;
/// The period of `HANDFOOT_CALLS_PER_CHANNEL`.
const CAP_PERIOD: Duration = Duration::from_secs(5);
/// A channel that refuses more often than this is not asked again for `REFUSAL_REST`.
const FREE_REFUSALS: u32 = 2;
const REFUSAL_REST: Duration = Duration::from_secs(2);
/// Long enough that a call without its file gets a place in a channel whose bucket was full.
const FILES_REST: Duration = Duration::from_secs(7);
const TOKEN_REST: Duration = Duration::from_secs(5);
/// Discord bans an address for 10,000 answers of 401, 403 or 429 in any ten minutes,
/// which can span two of our periods.
const INVALID_PER_PERIOD: f64 = 4500.0;
const INVALID_PERIOD: Duration = Duration::from_secs(600);

/// What came of a call that left.
pub(super) struct Outcome<'a> {
    pub stated: &'a Stated,
    pub failure: Option<&'a ResponseErrorKind>,
    /// It had a file, and a permission was lacking.
    pub may_be_the_file: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Entry {
    In(Option<Slot>),
    /// Ask again by then, or as soon as another call ends.
    Wait(Instant),
}

#[derive(Default)]
struct LaneState {
    /// No call leaves before this.
    held_until: Option<Instant>,
    refusals: u32,
    /// Given again until then, so that a crowd of tables can go another way without a call each.
    refusal: Option<(ResponseErrorKind, Instant)>,
    no_files_until: Option<Instant>,
    /// Recent calls, kept only under a cap.
    calls: VecDeque<Instant>,
}

impl LaneState {
    fn matters(&self, now: Instant) -> bool {
        let capped_until = self.calls.back().map(|&call| call + CAP_PERIOD);
        let refused_until = self.refusal.as_ref().map(|refusal| refusal.1);
        let ends = [
            self.held_until,
            self.no_files_until,
            capped_until,
            refused_until,
        ];
        ends.into_iter().any(|end| end > Some(now))
    }
}

pub(super) struct Pace {
    share: f64,
    calls_per_second: u32,
    calls_per_channel: Option<usize>,
    dms_per_minute: u32,
    /// When the DMs that have been opened will all have been paid for.
    dms_paid_at: Instant,
    next_departure: Instant,
    /// The departures of the last second, oldest first.
    departures: VecDeque<Instant>,
    /// The end of a global wait.
    held_until: Instant,
    buckets: Buckets,
    lanes: HashMap<Lane, LaneState>,
    sweep_at: usize,
    bad_token_until: Instant,
    invalid: u32,
    period_end: Instant,
}

impl Default for Pace {
    fn default() -> Self {
        let now = Instant::now();
        Self {
            share: 1.0,
            calls_per_second: 50,
            calls_per_channel: None,
            dms_per_minute: 30,
            dms_paid_at: now,
            next_departure: now,
            departures: VecDeque::new(),
            held_until: now,
            buckets: Buckets::default(),
            lanes: HashMap::new(),
            sweep_at: 0,
            bad_token_until: now,
            invalid: 0,
            period_end: now,
        }
    }
}

impl Pace {
    pub fn set_share(&mut self, fraction: f64) {
        if !fraction.is_nan() {
            self.share = fraction.clamp(0.001, 1.0);
        }
    }

    pub fn set_calls_per_second(&mut self, calls: u32) {
        self.calls_per_second = calls.max(1);
    }

    pub fn set_calls_per_channel(&mut self, calls: u32) {
        self.calls_per_channel = Some(calls.max(1) as usize);
    }

    pub fn set_dms_per_minute(&mut self, dms: u32) {
        self.dms_per_minute = dms.max(1);
    }

    fn between_dms(&self) -> Duration {
        Duration::from_secs_f64(60.0 / (f64::from(self.dms_per_minute) * self.share))
    }

    /// How long until a DM can be opened, with `kept` more to spare.
    fn wait_for_dm(&self, kept: u32, now: Instant) -> Duration {
        let credit = self.between_dms() * (DM_BURST - 1 - kept);
        self.dms_paid_at.saturating_duration_since(now + credit)
    }

    pub fn has_spare_dm(&self, now: Instant) -> Result<(), ResponseErrorKind> {
        match self.wait_for_dm(DMS_KEPT, now) {
            Duration::ZERO => Ok(()),
            wait => Err(ResponseErrorKind::NotYet(wait)),
        }
    }

    fn rate(&self) -> f64 {
        f64::from(self.calls_per_second) * STEADY * self.share
    }

    /// How many calls can wait to leave together, with none of them turned back.
    pub fn room(&self) -> usize {
        (self.rate() * LONGEST_WAIT_TO_LEAVE.as_secs_f64() * 0.7).ceil() as usize
    }

    /// Until when no call but an answer may leave.
    pub fn held_until(&self) -> Instant {
        if f64::from(self.invalid) >= INVALID_PER_PERIOD * self.share {
            self.held_until.max(self.period_end)
        } else {
            self.held_until
        }
    }

    /// Fails during a wait, whether it is for the lane or for all.
    pub fn check_holds(&self, lane: Lane, now: Instant) -> Result<(), ResponseErrorKind> {
        let for_all = (!lane.0.is_answer()).then(|| self.held_until());
        match for_all.max(self.lanes.get(&lane).and_then(|state| state.held_until)) {
            Some(end) if now < end => Err(ResponseErrorKind::NotYet(end - now)),
            _ => Ok(()),
        }
    }

    /// Fails if the lane has no place soon. Otherwise says by when to look again, if it has none now.
    pub fn peek(&self, lane: Lane, now: Instant) -> Result<Option<Instant>, ResponseErrorKind> {
        self.check_holds(lane, now)?;
        let capped_until = self.cap(lane).and_then(|most| {
            let blocking = self.lanes.get(&lane)?.calls.iter().rev().nth(most - 1)?;
            Some(*blocking + CAP_PERIOD).filter(|&end| now < end)
        });
        let full_until = match self.buckets.check(lane, now) {
            Ok(()) => None,
            Err(Full::Until(reset)) => Some(reset),
            Err(Full::Since(last)) if now < last + LONGEST_WAIT_TO_LEAVE => {
                Some(last + LONGEST_WAIT_TO_LEAVE)
            }
            Err(Full::Since(_)) => return Err(ResponseErrorKind::NotYet(LONGEST_WAIT_TO_LEAVE)),
        };
        let next_dm = (lane.0 == Verb::OpenDm).then(|| now + self.wait_for_dm(0, now));
        let end = capped_until
            .max(full_until)
            .max(next_dm.filter(|&it| now < it));
        end.map(|end| soon(end, now)).transpose()
    }

    /// Takes a place in the lane's bucket, if there is one.
    pub fn enter(
        &mut self,
        lane: Lane,
        has_file: bool,
        now: Instant,
    ) -> Result<Entry, ResponseErrorKind> {
        self.sweep(now);
        self.recall_refusal(lane, has_file, now)?;
        if let Some(end) = self.peek(lane, now)? {
            return Ok(Entry::Wait(end));
        } else if lane.0 == Verb::Answer {
            // An interaction takes one first answer, so there is nothing to count.
            return Ok(Entry::In(None));
        }
        if lane.0 == Verb::OpenDm {
            self.dms_paid_at = self.dms_paid_at.max(now) + self.between_dms();
        }
        if self.cap(lane).is_some() {
            let calls = &mut self.lanes.entry(lane).or_default().calls;
            calls.retain(|&call| now < call + CAP_PERIOD);
            calls.push_back(now);
        }
        Ok(Entry::In(self.buckets.enter(lane, now).ok()))
    }

    pub fn leave(&mut self, place: &Slot) {
        self.buckets.leave(place);
    }

    /// Books the process's next departure. First come, first served.
    pub fn book_departure(&mut self, now: Instant) -> Result<Instant, ResponseErrorKind> {
        let departure = soon(
            now + self.next_departure.saturating_duration_since(now + BURST),
            now,
        )?;
        self.next_departure =
            self.next_departure.max(now) + Duration::from_secs_f64(1.0 / self.rate());
        while self
            .departures
            .pop_front_if(|old| *old + SECOND <= now)
            .is_some()
        {}
        self.departures.push_back(departure);
        Ok(departure)
    }

    /// How many more calls would keep within this share of the last second's allowance.
    pub fn spare(&self, share: f64, now: Instant) -> usize {
        let used = self
            .departures
            .iter()
            .filter(|&&departure| now < departure + SECOND);
        let is_any_waiting = self.next_departure > now + BURST;
        if now < self.held_until() || is_any_waiting {
            0
        } else {
            ((self.rate() * share).ceil() as usize).saturating_sub(used.count())
        }
    }

    pub fn learn(&mut self, lane: Lane, outcome: &Outcome, now: Instant) {
        let Outcome {
            stated, failure, ..
        } = *outcome;
        if lane.0 != Verb::Answer {
            self.buckets.learn(lane, stated, failure.is_none(), now);
        }
        if stated.is_invalid {
            if now >= self.period_end {
                (self.invalid, self.period_end) = (0, now + INVALID_PERIOD);
            }
            self.invalid += 1;
        }
        let Some(failure) = failure else {
            if let Some(state) = self.lanes.get_mut(&lane) {
                (state.refusals, state.refusal) = (0, None);
            }
            return;
        };
        let state = self.lanes.entry(lane).or_default();
        match *failure {
            ResponseErrorKind::NotYet(wait) => {
                state.held_until = state.held_until.max(Some(now + wait));
                if stated.is_global {
                    self.held_until = self.held_until.max(now + wait);
                }
            }
            _ if !lane.0.is_delivery() => {}
            ResponseErrorKind::BadToken => self.bad_token_until = now + TOKEN_REST,
            ResponseErrorKind::Later(wait) => {
                state.held_until = state.held_until.max(Some(now + wait))
            }
            ResponseErrorKind::NoAccess if outcome.may_be_the_file => {
                state.no_files_until = Some(now + FILES_REST);
            }
            // Everyone's DMs are opened in one lane, and one person's refusal is their own.
            ResponseErrorKind::DmsClosed | ResponseErrorKind::NoAccess
                if lane.0 != Verb::OpenDm =>
            {
                (state.refusals, state.no_files_until) = (state.refusals + 1, None);
                if state.refusals > FREE_REFUSALS {
                    state.refusal = Some((failure.clone(), now + REFUSAL_REST));
                }
            }
            _ => {}
        }
    }

    fn recall_refusal(
        &self,
        lane: Lane,
        has_file: bool,
        now: Instant,
    ) -> Result<(), ResponseErrorKind> {
        if now < self.bad_token_until && lane.0.is_delivery() {
            return Err(ResponseErrorKind::BadToken);
        }
        let Some(state) = self.lanes.get(&lane) else {
            return Ok(());
        };
        match &state.refusal {
            Some((refusal, end)) if now < *end => Err(refusal.clone()),
            _ if has_file && Some(now) < state.no_files_until => Err(ResponseErrorKind::NoAccess),
            _ => Ok(()),
        }
    }

    fn cap(&self, lane: Lane) -> Option<usize> {
        let is_capped = matches!(lane.0, Verb::Send | Verb::Edit);
        self.calls_per_channel.filter(|_| is_capped)
    }

    fn len(&self) -> usize {
        self.lanes.len() + self.buckets.len()
    }

    /// Forgets what is idle whenever the number kept has doubled.
    fn sweep(&mut self, now: Instant) {
        if self.len() >= self.sweep_at {
            self.lanes.retain(|_, state| state.matters(now));
            self.lanes.shrink_to_fit();
            self.buckets.forget_idle(now);
            self.sweep_at = (self.len() * 2).max(256);
        }
    }
}

fn soon(departure: Instant, now: Instant) -> Result<Instant, ResponseErrorKind> {
    match departure.saturating_duration_since(now) {
        wait if wait > LONGEST_WAIT_TO_LEAVE => Err(ResponseErrorKind::NotYet(wait)),
        _ => Ok(departure),
    }
}

#[cfg(test)]
mod tests;
