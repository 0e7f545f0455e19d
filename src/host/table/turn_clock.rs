//! The clock of one seat's move: how much of the allowance has gone, and which reminder is due.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    Context, Person,
    playing::{LastTry, Notification},
    stopwatch::Stopwatch,
};
use crate::{
    engine::Seat,
    host::{Away, json::is_default},
    store::Uptime,
};

const SHORTEST_LAST_REMINDER: SignedDuration = SignedDuration::from_mins(10);

/// When to look again at something that has been held up since `since`: soon at first, then less often.
pub(super) fn recheck(since: Timestamp, now: Timestamp) -> Timestamp {
    let least = SignedDuration::from_secs(1);
    let most = SignedDuration::from_mins(5);
    now + (now.duration_since(since) / 2).clamp(least, most)
}

/// The last thing that the player to move was told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Told {
    #[default]
    Nothing,
    Arrived,
    Halfway,
    #[serde(rename = "last_call")]
    LastReminder,
}

/// Time is only ever added by `count`, which leaves out all in which the player could not have moved.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TurnClock {
    seat: Seat,
    /// The stamp's turn, which tells one move of the seat's from its next.
    turn: u32,
    began: Timestamp,
    /// At this time `spent` of the allowance had gone.
    counted_to: Timestamp,
    spent: SignedDuration,
    told: Told,
    /// Set while the clock is held up, so that the timer does not spin.
    #[serde(default, skip_serializing_if = "is_default")]
    not_before: Option<Timestamp>,
    /// When the player first went away, if that was after the clock began.
    #[serde(default, skip_serializing_if = "is_default")]
    away_since: Option<Timestamp>,
    /// The latest notification went out silently, in quiet hours, and is owed again.
    #[serde(default, skip_serializing_if = "is_default")]
    unheard: bool,
    #[serde(rename = "call", default, skip_serializing_if = "is_default")]
    notification: Notification,
    /// The latest notification was queued as a mention, and stays one if the player's DMs open meanwhile.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pinged: bool,
    /// The computer has made a move on this clock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub covered: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_try: LastTry,
}

impl TurnClock {
    pub fn new((seat, turn): (Seat, u32), now: Timestamp) -> TurnClock {
        TurnClock {
            seat,
            turn,
            began: now,
            counted_to: now,
            ..TurnClock::default()
        }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn seat_and_turn(&self) -> (Seat, u32) {
        (self.seat, self.turn)
    }

    pub fn began(&self) -> Timestamp {
        self.began
    }

    pub fn counted_to(&self) -> Timestamp {
        self.counted_to
    }

    pub fn told(&self) -> Told {
        self.told
    }

    pub fn note_told(&mut self, told: Told) {
        (self.told, self.unheard) = (self.told.max(told), false);
    }

    pub fn note_unheard(&mut self) {
        self.unheard = true;
    }

    pub fn notification(&self) -> Notification {
        self.notification
    }

    /// Nothing undoes a notification that has been heard.
    pub fn note_notification(&mut self, notification: Notification) {
        if self.notification != Notification::Heard {
            self.notification = notification;
        }
    }

    /// Gives the whole allowance from now, to a player who needs no new notification.
    pub fn reset(&mut self, now: Timestamp) {
        (self.spent, self.counted_to) = (SignedDuration::ZERO, now);
        (self.told, self.not_before) = (Told::Arrived, None);
    }

    /// Goes on after a pause of this length, with the time that had gone before it.
    pub fn resume(&mut self, paused_for: SignedDuration, now: Timestamp) {
        self.began = (self.began + paused_for).min(now);
        (self.counted_to, self.not_before) = (now, None);
    }

    /// The reminders are due again, at their new times.
    pub fn note_longer_allowance(&mut self) {
        if self.told > Told::Arrived {
            self.told = Told::Arrived;
            self.notification = if self.notification == Notification::Refused {
                self.notification
            } else {
                Notification::Heard
            };
        }
        self.not_before = None;
    }

    /// The player's settings have changed, and with them perhaps their time away.
    pub fn note_settings(&mut self, before: Option<Away>, after: Option<Away>, now: Timestamp) {
        self.not_before = None;
        if after.is_some() && after != before {
            let was_away = before.is_some_and(|away| away.until > self.began);
            self.away_since
                .get_or_insert(if was_away { self.began } else { now });
        }
    }

    /// When this turn stops waiting for its player to be back. Going away again does not put that off.
    pub fn waits_until(&self, cx: &Context, person: &Person) -> Timestamp {
        let promised = person.awaited_until.filter(|_| cx.is_arranged);
        promised.unwrap_or(self.away_since.unwrap_or(self.began) + cx.longest_wait())
    }

    fn stopwatch(&self, cx: &Context, person: &Person) -> Stopwatch {
        let quiet = person.settings.quiet.filter(|_| !cx.is_live());
        let latest = self.waits_until(cx, person);
        let away = cx.away(person).map(|it| (self.began, it.until.min(latest)));
        Stopwatch {
            quiet: quiet.map(|hours| (hours, person.settings.time_zone())),
            stops: Vec::from_iter(away),
        }
    }

    /// When this much of the allowance will have gone.
    pub fn time_at(
        &self,
        cx: &Context,
        person: &Person,
        spent_by_then: SignedDuration,
    ) -> Timestamp {
        self.stopwatch(cx, person)
            .after(self.counted_to, spent_by_then - self.spent)
    }

    /// How much of the allowance has gone, if there has been no outage.
    pub fn time_used(&self, cx: &Context, person: &Person) -> SignedDuration {
        self.spent + self.stopwatch(cx, person).between(self.counted_to, cx.now)
    }

    /// The first moment from now at which the player may be disturbed.
    fn next_chance(&self, cx: &Context, person: &Person) -> Timestamp {
        self.stopwatch(cx, person)
            .after(cx.now, SignedDuration::ZERO)
    }

    pub fn count(&mut self, cx: &Context, person: &Person, uptime: &Uptime) {
        let mut stopwatch = self.stopwatch(cx, person);
        stopwatch.stops.extend(&uptime.outages);
        let until = uptime.known_until.min(cx.now).max(self.counted_to);
        self.spent += stopwatch.between(self.counted_to, until);
        self.counted_to = until;
    }

    pub fn has_run_out(&self, cx: &Context) -> bool {
        cx.allowance
            .is_some_and(|allowance| self.spent >= allowance)
    }

    /// The reminders still to come, each with how much of the allowance has gone by then.
    fn reminders(&self, cx: &Context) -> impl Iterator<Item = (Told, SignedDuration)> {
        let times = cx.allowance.filter(|_| !cx.is_live()).map(|allowance| {
            let last_reminder = allowance - (allowance / 12).max(SHORTEST_LAST_REMINDER);
            [
                (Told::Halfway, allowance / 2),
                (Told::LastReminder, last_reminder),
            ]
        });
        (times.into_iter().flatten()).filter(|(told, _)| *told > self.told)
    }

    /// The latest reminder that has come due, if the player may be disturbed now.
    pub fn reminder_due(&self, cx: &Context, person: &Person) -> Option<Told> {
        let due = self
            .reminders(cx)
            .filter(|&(_, spent_by_then)| spent_by_then <= self.spent);
        let (told, _) = due.last()?;
        (self.next_chance(cx, person) == cx.now).then_some(told)
    }

    fn owes_notification(&self) -> bool {
        self.told == Told::Nothing || self.unheard
    }

    pub fn is_notification_due(&self, cx: &Context, person: &Person) -> bool {
        self.owes_notification() && self.next_chance(cx, person) == cx.now
    }

    pub fn note_checked(&mut self, cx: &Context, person: &Person) {
        self.not_before = Some(recheck(self.counted_to, cx.now).max(self.next_chance(cx, person)));
    }

    pub fn next_due(&self, cx: &Context, person: &Person) -> Option<Timestamp> {
        if self.owes_notification() {
            return Some(self.next_chance(cx, person));
        }
        let spent_by_then = self
            .reminders(cx)
            .next()
            .map(|(_, spent_by_then)| spent_by_then);
        Some(self.time_at(cx, person, spent_by_then.or(cx.allowance)?)).max(self.not_before)
    }
}
