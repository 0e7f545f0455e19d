//! Notifying the player to move, and following the notification until it has arrived.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Playing;
use crate::{
    engine::Seat,
    host::table::{Context, Event, Person, Told, turn_clock::recheck},
    ids::{PersonId, Recipient},
    store::Uptime,
};

/// With the queue's back-off, this many attempts take about a minute.
const ATTEMPTS_BY_ONE_ROUTE: u32 = 8;
/// A notification may take this long, or a hundredth of the allowance, before the clock is set back.
const PROMPT: SignedDuration = SignedDuration::from_secs(2);
/// How long the computer waits for a last try at someone who has been told another way.
const LONGEST_LAST_TRY: SignedDuration = SignedDuration::from_mins(1);

/// What has become of a turn's first notification.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notification {
    /// It goes by the usual route, and has arrived once it has left the queue.
    #[default]
    Sent,
    /// The usual route keeps failing, so it goes both by DM and in the channel.
    BothWays,
    /// It could go by neither.
    Refused,
    /// The player is known to have had it.
    Heard,
}

/// The try at an unreachable person that comes before the computer plays for them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LastTry {
    #[default]
    NotMade,
    UnderWay {
        since: Timestamp,
        look_again: Timestamp,
    },
    Made,
}

/// The ways by which a notification goes.
#[derive(Clone, Copy)]
pub struct Routes {
    pub in_channel: bool,
    pub by_dm: bool,
}

impl Playing {
    /// The player to move, once they have been notified.
    pub fn notified<'a>(&self, cx: &'a Context) -> Option<&'a Person> {
        self.waiting(cx)
            .filter(|_| self.clock.told() > Told::Nothing)
    }

    /// How a new notification to the player to move would go.
    fn routes(&self, cx: &Context, person: &Person) -> Routes {
        let usually_pinged = cx.is_told_in_channel(person);
        let both = self.clock.notification() == Notification::BothWays;
        Routes {
            in_channel: usually_pinged || (both && cx.is_reached_in_channel(person)),
            by_dm: !person.dms_closed && (!usually_pinged || both),
        }
    }

    /// The player to move, if they are being notified by a mention in the channel.
    pub fn pinged<'a>(&self, cx: &'a Context) -> Option<&'a Person> {
        let was_pinged = |person| self.clock.pinged && cx.is_reached_in_channel(person);
        self.notified(cx)
            .filter(|person| self.routes(cx, person).in_channel || was_pinged(person))
    }

    /// Whether this person is to move, and has been notified by DM.
    pub fn is_notified_by_dm(&self, cx: &Context, id: PersonId) -> bool {
        (self.notified(cx)).is_some_and(|person| person.id == id && self.routes(cx, person).by_dm)
    }

    pub(super) fn announce_turn(&mut self, cx: &mut Context) {
        if (self.waiting(cx)).is_some_and(|person| self.clock.is_notification_due(cx, person)) {
            self.remind(cx, Told::Arrived);
        }
    }

    pub(super) fn remind(&mut self, cx: &mut Context, told: Told) {
        self.clock.note_told(told);
        self.notify(cx);
        if self.waiting(cx).is_some_and(|it| cx.is_unreachable(it)) {
            cx.emit(Event::RetryDue);
        }
    }

    /// Makes the last notification again, by whatever routes there are now.
    pub fn notify(&mut self, cx: &mut Context) {
        let Some(mover) = self.notified(cx) else {
            return;
        };
        let routes = self.routes(cx, mover);
        self.clock.pinged = routes.in_channel;
        if !routes.in_channel && !routes.by_dm && self.clock.told() == Told::Arrived {
            self.clock.note_notification(Notification::Refused);
        }
        cx.emit(Event::Notified(mover.id, routes));
    }

    /// The player to move, if a message that notifies `to` is a notification to them.
    fn notified_at<'a>(&self, cx: &'a Context, to: Recipient) -> Option<&'a Person> {
        match to {
            Recipient::Channel => self.pinged(cx),
            Recipient::Person(id) => self.notified(cx).filter(|it| it.id == id && !it.dms_closed),
        }
    }

    /// Whether the player to move may not know yet that it is their turn.
    fn is_first_notification(&self) -> bool {
        self.clock.told() == Told::Arrived && self.clock.notification() != Notification::Heard
    }

    /// Whether the first notification is still in the queue, which stops the clock.
    pub(super) fn is_notification_queued(&self, cx: &Context, uptime: &Uptime) -> bool {
        let mover = self.notified(cx).filter(|_| self.is_first_notification());
        let is_notifying = |to| uptime.notifying.contains(&to);
        mover.is_some_and(|mover| {
            (self.pinged(cx).is_some() && is_notifying(Recipient::Channel))
                || (self.routes(cx, mover).by_dm && is_notifying(Recipient::Person(mover.id)))
        })
    }

    /// Makes up for the time that a notification has spent in the queue, just before an attempt at
    /// sending it. Says whether that changed anything.
    pub fn before_notifying(&mut self, cx: &mut Context, to: Recipient, attempts: u32) -> bool {
        let Some(mover) = self.notified_at(cx, to) else {
            // In a pause the notification goes out silently, so it is owed when play resumes.
            let mover = cx.seats.at(self.clock.seat()).map(|person| person.id);
            let is_mover = to.person().is_none_or(|id| Some(id) == mover);
            let is_silenced = self.pause.is_some() && is_mover;
            if is_silenced {
                self.clock.note_unheard();
            }
            return is_silenced;
        };
        let is_asleep = cx.is_asleep(mover);
        let is_first = self.is_first_notification();
        let slack = cx.allowance.map(|all| (all / 100).max(PROMPT));
        let is_late = is_first && slack.is_some_and(|it| self.clock.time_used(cx, mover) > it);
        let is_stuck = is_first
            && attempts >= ATTEMPTS_BY_ONE_ROUTE
            && self.clock.notification() == Notification::Sent;
        if is_asleep {
            self.clock.note_unheard();
        }
        if is_late {
            self.clock.reset(cx.now);
            cx.emit(Event::DeadlineMoved);
        }
        if is_stuck {
            self.notify_the_other_way(cx, to);
        }
        is_asleep || is_late || is_stuck
    }

    /// Says whether there is another way.
    fn notify_the_other_way(&mut self, cx: &mut Context, stuck: Recipient) -> bool {
        self.clock.note_notification(Notification::BothWays);
        let Some(mover) = self.notified(cx) else {
            return false;
        };
        let mut routes = self.routes(cx, mover);
        routes.in_channel &= stuck != Recipient::Channel;
        routes.by_dm &= stuck == Recipient::Channel;
        if routes.in_channel || routes.by_dm {
            cx.emit(Event::Notified(mover.id, routes));
        }
        routes.in_channel || routes.by_dm
    }

    /// A message that would have notified `to` could not be sent, and will not be tried again.
    pub fn notification_dropped(&mut self, cx: &mut Context, to: Recipient) {
        if self.notified_at(cx, to).is_some()
            && self.is_first_notification()
            && !(self.clock.notification() == Notification::Sent
                && self.notify_the_other_way(cx, to))
        {
            self.clock.note_notification(Notification::Refused);
        }
    }

    /// A message that notifies `to` has arrived. Says whether the table had doubted that it would.
    pub fn notification_arrived(&mut self, cx: &mut Context, to: Recipient) -> bool {
        let notification = self.clock.notification();
        if self.notified_at(cx, to).is_none()
            || matches!(notification, Notification::Sent | Notification::Heard)
        {
            return false;
        }
        // What got through is a reminder, and it is the first that they know of this turn.
        if notification == Notification::Refused && self.clock.told() > Told::Arrived {
            self.clock.reset(cx.now);
            cx.emit(Event::DeadlineMoved);
        }
        self.clock.note_notification(Notification::Heard);
        true
    }

    /// Someone who can be reached again is let off the deadlines that they were never told of,
    /// and gets a whole new one if it is their move.
    pub fn reached_again(&mut self, cx: &mut Context, seat: Seat) {
        let mut is_owed =
            self.clock.seat() == seat && self.clock.notification() == Notification::Refused;
        if let Some(person) = cx.seats.at_mut(seat).filter(|it| it.missed_untold) {
            (person.misses, person.missed_untold, is_owed) = (0, false, true);
        }
        if is_owed {
            self.restart_clock_of(cx, seat);
        }
    }

    /// The unreachable person whom the computer is about to play for, until their routes have been tried.
    pub(super) fn owed_last_try<'a>(&self, cx: &'a Context) -> Option<&'a Person> {
        let person = cx
            .seats
            .at(self.stand_in(cx)?.0)
            .filter(|_| !cx.is_winding_up());
        person.filter(|person| self.clock.last_try != LastTry::Made && cx.has_closed_route(person))
    }

    /// When to look again at a last try that is under way.
    pub(super) fn last_try_due(&self, cx: &Context) -> Option<Timestamp> {
        match self.clock.last_try {
            LastTry::UnderWay { look_again, .. } => self.owed_last_try(cx).and(Some(look_again)),
            LastTry::NotMade | LastTry::Made => None,
        }
    }

    /// Starts the last try, or ends it once Discord has answered.
    pub(super) fn make_last_try(&mut self, cx: &mut Context, uptime: &Uptime) {
        let Some(person) = self.owed_last_try(cx) else {
            return;
        };
        let routes = [Recipient::Channel, Recipient::Person(person.id)];
        let is_unanswered = routes.iter().any(|to| uptime.posting_to.contains(to));
        let may_wait = |since| cx.is_unreachable(person) || cx.now < since + LONGEST_LAST_TRY;
        let since = match self.clock.last_try {
            LastTry::UnderWay { since, .. } if is_unanswered && may_wait(since) => since,
            LastTry::NotMade => {
                cx.emit(Event::RetryDue);
                cx.now
            }
            _ => return self.clock.last_try = LastTry::Made,
        };
        let look_again = recheck(since, cx.now);
        self.clock.last_try = LastTry::UnderWay { since, look_again };
    }
}
