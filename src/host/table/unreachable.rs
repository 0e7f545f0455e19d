//! A person or a channel that Discord has refused for a lasting reason.
//!
//! Even those reasons pass, so every closed route is tried again, and a post that gets through reopens it.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Context, Event, Person, Stage, Table, playing::Notification};
use crate::{
    ids::{ChannelId, PersonId, Recipient},
    store::Posted,
};

/// Each later wait is four times the one before, up to the longest.
const FIRST_RETRY: SignedDuration = SignedDuration::from_secs(15);
const LONGEST_RETRY: SignedDuration = SignedDuration::from_hours(7 * 24);
/// These take about 20 minutes, after which the result is no longer news.
const RETRIES_ONCE_OVER: u32 = 4;

/// The channel's closed routes, and when all of the table's are next tried. A person's are kept with their seat.
#[derive(Clone, Default)]
pub(super) struct Unreachable {
    pub channel_lost: bool,
    /// The bot may not attach files in the channel.
    pub text_only: bool,
    pub retry: Option<Retry>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Retry {
    pub due: Timestamp,
    tries: u32,
}

impl Retry {
    fn after(tries: u32, now: Timestamp) -> Option<Retry> {
        let due = now + (FIRST_RETRY * 4_i32.pow(tries.min(10))).min(LONGEST_RETRY);
        Some(Retry { due, tries })
    }
}

/// What Discord has said of an attempt to reach a table's people.
#[derive(Clone, Copy, Debug)]
pub enum Report {
    DmsRefused(PersonId),
    DmArrived(PersonId),
    LeftServer(PersonId),
    InServer(PersonId),
    ChannelRefused(ChannelId),
    ChannelOpen(ChannelId),
    /// The thread that has been made for the table, or None if there will be none.
    Thread(Option<ChannelId>),
    /// The public table is at this new message. If that is a notification, another will soon replace it.
    TablePosted {
        at: Posted,
        is_notification: bool,
    },
    /// The sheet of a round has been posted, below the table.
    RoundTold,
    PicturesRefused,
    /// A message that notifies is about to be tried, for this many times in all.
    Notifying(Recipient, u32),
    NotificationArrived(Recipient),
    /// It could not be sent, and will not be tried again.
    NotificationDropped(Recipient),
}

impl Table {
    /// Says whether the report changed anything.
    pub(in crate::host) fn note(&mut self, report: Report) -> bool {
        let here = self.cx.place.map(|place| place.channel);
        let cx = &mut self.cx;
        match (report, &mut self.stage) {
            (Report::DmsRefused(id), _) => self.close_route(id, |person| &mut person.dms_closed),
            (Report::LeftServer(id), _) => self.close_route(id, |person| &mut person.left_server),
            (Report::ChannelRefused(channel), _) => {
                here == Some(channel) && (self.leave_thread() || self.close_channel())
            }
            (Report::Thread(thread), _) => self.note_thread(thread),
            (Report::PicturesRefused, _) => !std::mem::replace(&mut cx.unreachable.text_only, true),
            (Report::DmArrived(id), _) => {
                self.reopen_route(|cx| Some(&mut cx.seats.person_mut(id)?.dms_closed))
                    | self.note(Report::InServer(id))
            }
            (Report::InServer(id), _) => {
                self.reopen_route(|cx| Some(&mut cx.seats.person_mut(id)?.left_server))
            }
            (
                Report::TablePosted {
                    at,
                    is_notification,
                },
                _,
            ) => {
                let is_new = here == Some(at.channel) && cx.message != Some(at.message);
                // Until the first post, panels link to the channel, which is not worth an edit each to improve.
                if is_new && cx.message.replace(at.message).is_some() && !is_notification {
                    cx.emit(Event::Reposted);
                }
                is_new | self.note(Report::ChannelOpen(at.channel))
            }
            (Report::RoundTold, Stage::Playing(_)) => {
                cx.emit(Event::Shown);
                true
            }
            (Report::ChannelOpen(channel), _) => {
                here == Some(channel)
                    && self.reopen_route(|cx| Some(&mut cx.unreachable.channel_lost))
            }
            (Report::Notifying(to, attempts), Stage::Playing(game)) => {
                game.before_notifying(cx, to, attempts)
            }
            (Report::NotificationArrived(to), Stage::Playing(game)) => {
                game.notification_arrived(cx, to)
            }
            (Report::NotificationDropped(to), Stage::Playing(game)) => {
                game.notification_dropped(cx, to);
                true
            }
            (
                Report::RoundTold
                | Report::Notifying(..)
                | Report::NotificationArrived(_)
                | Report::NotificationDropped(_),
                _,
            ) => false,
        }
    }

    fn close_route(&mut self, id: PersonId, route: fn(&mut Person) -> &mut bool) -> bool {
        let was_pinged = self.pinged() == Some(id);
        let person = self.cx.seats.person_mut(id);
        let Some(route) = person.map(route).filter(|is_set| !**is_set) else {
            return false;
        };
        *route = true;
        let is_pinged = self.pinged() == Some(id);
        let has_dms = self.seats().person(id).is_some_and(|it| !it.dms_closed);
        let is_mover = self.waiting_for() == Some(id);
        if let (Stage::Playing(game), true) = (&mut self.stage, is_mover) {
            // Discord accepts a mention of someone who has left the server, so none was seen.
            if was_pinged && !is_pinged {
                game.clock.note_notification(Notification::Refused);
            }
            if was_pinged || !has_dms {
                game.notify(&mut self.cx);
            }
        }
        self.cx.unreachable.retry = Retry::after(0, self.cx.now);
        self.cx.emit(Event::PresenceChanged);
        true
    }

    fn close_channel(&mut self) -> bool {
        let was_pinged = self.pinged().is_some();
        if std::mem::replace(&mut self.cx.unreachable.channel_lost, true) {
            return false;
        }
        if let (Stage::Playing(game), true) = (&mut self.stage, was_pinged) {
            game.notify(&mut self.cx);
        }
        self.cx.unreachable.retry = Retry::after(0, self.cx.now);
        self.cx.emit(Event::ChannelLost);
        true
    }

    /// Says whether the route was closed.
    fn reopen_route(&mut self, route: impl FnOnce(&mut Context) -> Option<&mut bool>) -> bool {
        let cx = &mut self.cx;
        let is_unreachable =
            |cx: &Context, seat| cx.seats.at(seat).is_some_and(|it| cx.is_unreachable(it));
        let seats = 0..cx.seats.chairs().len();
        let mut regained = Vec::from_iter(seats.filter(|&seat| is_unreachable(cx, seat)));
        let was_closed = route(cx).is_some_and(std::mem::take);
        regained.retain(|&seat| !is_unreachable(cx, seat));
        for seat in regained {
            if let Stage::Playing(game) = &mut self.stage {
                game.reached_again(cx, seat);
            }
            cx.emit(Event::PresenceChanged);
        }
        was_closed
    }

    fn has_closed_routes(&self) -> bool {
        let cx = &self.cx;
        let mut people = self.seats().people();
        cx.unreachable.channel_lost
            || cx.unreachable.text_only
            || people.any(|(_, it)| cx.has_closed_route(it))
    }

    /// Sees that no open table has a closed route without a retry.
    pub(super) fn schedule_retry(&mut self) {
        if self.cx.unreachable.retry.is_none()
            && self.has_closed_routes()
            && self.status().is_open()
        {
            self.cx.unreachable.retry = Retry::after(0, self.cx.now);
        }
    }

    pub(super) fn retry_if_due(&mut self) {
        let now = self.cx.now;
        let Some(Retry { tries, .. }) = self.cx.unreachable.retry.take_if(|it| it.due <= now)
        else {
            return;
        };
        if self.has_closed_routes() && (self.status().is_open() || tries < RETRIES_ONCE_OVER) {
            self.cx.unreachable.retry = Retry::after(tries.saturating_add(1), now);
            self.cx.emit(Event::RetryDue);
            // A picture that is refused again is sent as text, and sets this again.
            if std::mem::take(&mut self.cx.unreachable.text_only) {
                self.cx.emit(Event::PresenceChanged);
            }
        }
    }
}
