//! When the next thing is due at a table, and doing it.

use jiff::{SignedDuration, Timestamp};

use super::{Pause, Person, Table, Told, affairs::Wait, stopwatch::Stopwatch};
use crate::{
    host::{LONGEST_WAIT, Status},
    store::Uptime,
};

const LOBBY_LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);
/// A game with a shorter deadline is live: no reminders, and no quiet hours.
const LIVE_UNDER: SignedDuration = SignedDuration::from_hours(1);
const SHORTEST_LAST_CALL: SignedDuration = SignedDuration::from_mins(10);
/// How soon and how late to look again at something that is held up.
pub(super) const RECHECK: (SignedDuration, SignedDuration) =
    (SignedDuration::from_secs(1), SignedDuration::from_mins(5));

impl Table {
    /// The person whose move the table is waiting for.
    pub fn waiting_for(&self) -> Option<u64> {
        self.waiting().map(|(_, person)| person.id)
    }

    fn waiting(&self) -> Option<(&Wait, &Person)> {
        let is_running = self.pause().is_none() && self.stand_in().is_none();
        let wait = self.affairs.wait.as_ref().filter(|_| is_running)?;
        Some((wait, self.chairs()[wait.seat].person()?))
    }

    pub fn told(&self) -> Told {
        self.waiting().map_or(Told::Nothing, |(wait, _)| wait.told)
    }

    /// When the computer will finish this turn, as things stand.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.time_at(self.allowance()?)
    }

    pub fn lobby_closes(&self) -> Timestamp {
        self.affairs.opened + LOBBY_LIFE
    }

    fn is_live(&self) -> bool {
        self.is_practice()
            || self
                .allowance()
                .is_some_and(|allowance| allowance < LIVE_UNDER)
    }

    fn quiet_hours(&self, person: &Person) -> Stopwatch {
        let hours = person.settings.quiet.filter(|_| !self.is_live());
        Stopwatch {
            quiet: hours.map(|hours| (hours, person.settings.time_zone())),
            stops: Vec::new(),
        }
    }

    pub(super) fn is_quiet_for(&self, person: &Person) -> bool {
        self.quiet_hours(person)
            .after(self.now, SignedDuration::ZERO)
            > self.now
    }

    fn stopwatch(&self, wait: &Wait, person: &Person) -> Stopwatch {
        let mut stopwatch = self.quiet_hours(person);
        // Going away again and again cannot hold one turn up for longer than going once.
        let away = person.settings.away.filter(|_| !self.is_practice());
        let latest = wait.away_since.unwrap_or(wait.began) + LONGEST_WAIT;
        let away = away.map(|away| (wait.began, away.until.min(latest)));
        stopwatch.stops.extend(away);
        stopwatch
    }

    /// When this much of the allowance will have gone.
    fn time_at(&self, mark: SignedDuration) -> Option<Timestamp> {
        let (wait, person) = self.waiting()?;
        Some(
            self.stopwatch(wait, person)
                .after(wait.counted_to, mark - wait.spent),
        )
    }

    /// The first moment from now at which the player to move may be disturbed.
    fn next_chance_to_tell(&self) -> Option<Timestamp> {
        let (wait, person) = self.waiting()?;
        Some(
            self.stopwatch(wait, person)
                .after(self.now, SignedDuration::ZERO),
        )
    }

    /// The reminders after the first, each with how much of the allowance has gone by then.
    fn reminders(&self) -> Vec<(Told, SignedDuration)> {
        let Some(allowance) = self.allowance().filter(|_| !self.is_live()) else {
            return Vec::new();
        };
        let last_call = allowance - (allowance / 12).max(SHORTEST_LAST_CALL);
        vec![(Told::Halfway, allowance / 2), (Told::LastCall, last_call)]
    }

    pub(super) fn next_due(&self) -> Option<Timestamp> {
        let retry = self.affairs.retry.map(|retry| retry.due);
        self.next_due_in_game().into_iter().chain(retry).min()
    }

    fn next_due_in_game(&self) -> Option<Timestamp> {
        match (self.status(), self.pause()) {
            (Status::Lobby, _) => Some(self.lobby_closes()),
            (Status::Playing, Some(Pause::Called { until })) => Some(until),
            (Status::Playing, Some(Pause::AllAbsent)) => {
                let away = self
                    .people()
                    .filter_map(|(_, person)| person.settings.away_at(self.now));
                away.map(|away| away.until).min()
            }
            (Status::Playing, None) => self
                .next_due_in_turn()
                .into_iter()
                .chain(self.offer_due())
                .min(),
            _ => None,
        }
    }

    fn next_due_in_turn(&self) -> Option<Timestamp> {
        let Some((wait, _)) = self.waiting() else {
            let at_once = self.affairs.wait.as_ref().map(|wait| wait.began);
            return self.last_try_due().or(at_once);
        };
        if wait.told == Told::Nothing || wait.unheard {
            return self.next_chance_to_tell();
        }
        let reminder = self
            .reminders()
            .into_iter()
            .find(|(told, _)| *told > wait.told);
        let due = self.time_at(reminder.map(|(_, mark)| mark).or(self.allowance())?);
        due.max(wait.not_before)
    }

    /// Tells the player that their turn has come, unless that has to wait.
    pub(super) fn announce_turn(&mut self) {
        let is_owed = |(wait, _): (&Wait, _)| wait.told == Told::Nothing || wait.unheard;
        if self.waiting().is_some_and(is_owed) && self.next_chance_to_tell() == Some(self.now) {
            self.remind(self.told().max(Told::Arrived));
        }
    }

    fn remind(&mut self, told: Told) {
        if let (Some(person), Some(wait)) = (self.waiting_for(), &mut self.affairs.wait) {
            (wait.told, wait.unheard) = (told, false);
            self.call(person);
            if self
                .person(person)
                .is_some_and(|it| self.is_unreachable(it))
            {
                self.try_marks();
            }
        }
    }

    /// The time before which no outage matters any more.
    pub(in crate::host) fn counted_to(&self) -> Timestamp {
        self.affairs
            .wait
            .as_ref()
            .map_or(self.now, |wait| wait.counted_to)
    }

    /// How much of the allowance has gone, if there has been no outage.
    pub(super) fn time_used(&self) -> SignedDuration {
        self.waiting()
            .map_or(SignedDuration::ZERO, |(wait, person)| {
                wait.spent + (self.stopwatch(wait, person)).between(wait.counted_to, self.now)
            })
    }

    /// Gives the whole allowance from now, to a player who needs no new call.
    pub(super) fn reset_clock(&mut self) {
        if let Some(wait) = &mut self.affairs.wait {
            (wait.spent, wait.counted_to) = (SignedDuration::ZERO, self.now);
            (wait.told, wait.not_before) = (Told::Arrived, None);
        }
    }

    /// Brings `spent` up to date, counting only time when the player could have moved.
    pub(super) fn count_time(&mut self, uptime: &Uptime) {
        let Some((wait, person)) = self.waiting().filter(|_| !self.is_call_queued(uptime)) else {
            return;
        };
        let mut stopwatch = self.stopwatch(wait, person);
        stopwatch.stops.extend(&uptime.outages);
        let until = uptime.known_until.min(self.now).max(wait.counted_to);
        let run = stopwatch.between(wait.counted_to, until);
        if let Some(wait) = &mut self.affairs.wait {
            (wait.spent, wait.counted_to) = (wait.spent + run, until);
        }
    }

    /// Does what has come due. It is harmless to call when nothing has.
    pub(in crate::host) fn wake(&mut self, uptime: &Uptime) {
        self.outbox.timer_claimed = true;
        self.retry_if_due();
        match (self.status(), self.pause()) {
            (Status::Lobby, _) if self.now >= self.lobby_closes() => self.end_early(),
            (Status::Playing, Some(Pause::Called { until })) if self.now >= until => self.unpause(),
            (Status::Playing, None) if self.told() > Told::Nothing => self.check_clock(uptime),
            (Status::Playing, None) => self.make_last_try(uptime),
            _ => {}
        }
    }

    fn check_clock(&mut self, uptime: &Uptime) {
        let promised = self.deadline();
        self.count_time(uptime);
        let (Some((wait, _)), Some(chance)) = (self.waiting(), self.next_chance_to_tell()) else {
            return;
        };
        let (seat, spent, told) = (wait.seat, wait.spent, wait.told);
        if self.allowance().is_some_and(|allowance| spent >= allowance) {
            self.affairs.overdue.push(seat);
            return;
        }
        let reminder = self
            .reminders()
            .into_iter()
            .rfind(|&(_, mark)| mark <= spent);
        match reminder.filter(|(reminder, _)| *reminder > told && chance == self.now) {
            Some((reminder, _)) => self.remind(reminder),
            None if self.deadline() != promised => self.show_new_deadline(),
            None => {}
        }
        let unknown = self.now.duration_since(self.counted_to());
        let recheck = self.now + (unknown / 2).clamp(RECHECK.0, RECHECK.1);
        if let Some(wait) = &mut self.affairs.wait {
            wait.not_before = Some(recheck.max(chance));
        }
    }
}
