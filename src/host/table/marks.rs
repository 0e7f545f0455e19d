//! Marks on a person or a channel that Discord has refused for a lasting reason.
//!
//! Even those reasons pass, so every mark is tried again, and a post that gets through clears it.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Context, Event, Person, Stage, Table, playing::Call};
use crate::{
    host::Posted,
    ids::{ChannelId, PersonId, Recipient},
};

/// Each later wait is four times the one before, up to the longest.
const FIRST_RETRY: SignedDuration = SignedDuration::from_secs(15);
const LONGEST_RETRY: SignedDuration = SignedDuration::from_hours(7 * 24);
/// These take about 20 minutes, after which the result is no longer news.
const RETRIES_ONCE_OVER: u32 = 4;

/// The channel's marks, and when all of the table's are next tried. A person's are kept with their seat.
#[derive(Clone, Default)]
pub(super) struct Marks {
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
    /// The public table is at this new message. If that is a call, another will soon replace it.
    TablePosted {
        at: Posted,
        is_call: bool,
    },
    /// The sheet of a round has been posted, below the table.
    RoundTold,
    PicturesRefused,
    /// A message that notifies is about to be tried, for this many times in all.
    Calling(Recipient, u32),
    CallArrived(Recipient),
    /// It could not be sent, and will not be tried again.
    CallDropped(Recipient),
}

impl Table {
    /// Says whether the report changed anything.
    pub(in crate::host) fn note(&mut self, report: Report) -> bool {
        let (here, cx) = (self.cx.place.map(|place| place.channel), &mut self.cx);
        match (report, &mut self.stage) {
            (Report::DmsRefused(id), _) => self.mark(id, |person| &mut person.dms_closed),
            (Report::LeftServer(id), _) => self.mark(id, |person| &mut person.left_server),
            (Report::ChannelRefused(channel), _) => {
                here == Some(channel) && (self.leave_thread() || self.mark_channel())
            }
            (Report::Thread(thread), _) => self.note_thread(thread),
            (Report::PicturesRefused, _) => !std::mem::replace(&mut cx.marks.text_only, true),
            (Report::DmArrived(id), _) => {
                self.unmark(|cx| Some(&mut cx.seats.person_mut(id)?.dms_closed))
                    | self.note(Report::InServer(id))
            }
            (Report::InServer(id), _) => {
                self.unmark(|cx| Some(&mut cx.seats.person_mut(id)?.left_server))
            }
            (Report::TablePosted { at, is_call }, _) => {
                let is_new = here == Some(at.channel) && cx.message != Some(at.message);
                // Until the first post, panels link to the channel, which is not worth an edit each to improve.
                if is_new && cx.message.replace(at.message).is_some() && !is_call {
                    cx.emit(Event::Reposted);
                }
                is_new | self.note(Report::ChannelOpen(at.channel))
            }
            (Report::RoundTold, Stage::Playing(_)) => {
                cx.emit(Event::Shown);
                true
            }
            (Report::ChannelOpen(channel), _) => {
                here == Some(channel) && self.unmark(|cx| Some(&mut cx.marks.channel_lost))
            }
            (Report::Calling(to, attempts), Stage::Playing(game)) => {
                game.before_call(cx, to, attempts)
            }
            (Report::CallArrived(to), Stage::Playing(game)) => game.call_arrived(cx, to),
            (Report::CallDropped(to), Stage::Playing(game)) => {
                game.call_dropped(cx, to);
                true
            }
            (
                Report::RoundTold
                | Report::Calling(..)
                | Report::CallArrived(_)
                | Report::CallDropped(_),
                _,
            ) => false,
        }
    }

    fn mark(&mut self, id: PersonId, mark: fn(&mut Person) -> &mut bool) -> bool {
        let was_pinged = self.pinged() == Some(id);
        let person = self.cx.seats.person_mut(id);
        let Some(mark) = person.map(mark).filter(|is_set| !**is_set) else {
            return false;
        };
        *mark = true;
        let is_pinged = self.pinged() == Some(id);
        let has_dms = self.seats().person(id).is_some_and(|it| !it.dms_closed);
        let is_mover = self.waiting_for() == Some(id);
        if let (Stage::Playing(game), true) = (&mut self.stage, is_mover) {
            // Discord accepts a mention of someone who has left the server, so none was seen.
            if was_pinged && !is_pinged {
                game.clock.note_call(Call::Refused);
            }
            if was_pinged || !has_dms {
                game.call(&mut self.cx);
            }
        }
        self.cx.marks.retry = Retry::after(0, self.cx.now);
        self.cx.emit(Event::PresenceChanged);
        true
    }

    fn mark_channel(&mut self) -> bool {
        let was_pinged = self.pinged().is_some();
        if std::mem::replace(&mut self.cx.marks.channel_lost, true) {
            return false;
        }
        if let (Stage::Playing(game), true) = (&mut self.stage, was_pinged) {
            game.call(&mut self.cx);
        }
        self.cx.marks.retry = Retry::after(0, self.cx.now);
        self.cx.emit(Event::ChannelLost);
        true
    }

    /// Takes a mark off, and says whether there was one.
    fn unmark(&mut self, mark: impl FnOnce(&mut Context) -> Option<&mut bool>) -> bool {
        let cx = &mut self.cx;
        let is_unreachable =
            |cx: &Context, seat| cx.seats.at(seat).is_some_and(|it| cx.is_unreachable(it));
        let seats = 0..cx.seats.chairs().len();
        let mut regained = Vec::from_iter(seats.filter(|&seat| is_unreachable(cx, seat)));
        let was_marked = mark(cx).is_some_and(std::mem::take);
        regained.retain(|&seat| !is_unreachable(cx, seat));
        for seat in regained {
            if let Stage::Playing(game) = &mut self.stage {
                game.reached_again(cx, seat);
            }
            cx.emit(Event::PresenceChanged);
        }
        was_marked
    }

    fn has_marks(&self) -> bool {
        let (cx, mut people) = (&self.cx, self.seats().people());
        cx.marks.channel_lost || cx.marks.text_only || people.any(|(_, it)| cx.is_marked(it))
    }

    /// Sees that no open table has a mark without a retry.
    pub(super) fn schedule_retry(&mut self) {
        if self.cx.marks.retry.is_none() && self.has_marks() && self.status().is_open() {
            self.cx.marks.retry = Retry::after(0, self.cx.now);
        }
    }

    pub(super) fn retry_if_due(&mut self) {
        let now = self.cx.now;
        let Some(Retry { tries, .. }) = self.cx.marks.retry.take_if(|it| it.due <= now) else {
            return;
        };
        if self.has_marks() && (self.status().is_open() || tries < RETRIES_ONCE_OVER) {
            self.cx.marks.retry = Retry::after(tries.saturating_add(1), now);
            self.cx.emit(Event::RetryDue);
            // A picture that is refused again is sent as text, and puts this mark back.
            if std::mem::take(&mut self.cx.marks.text_only) {
                self.cx.emit(Event::PresenceChanged);
            }
        }
    }
}
