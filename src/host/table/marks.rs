//! Marks on a person or a channel that Discord has refused for a lasting reason.
//!
//! Even those reasons pass, so every mark is tried again: the table queues the message that was
//! refused, and a post that gets through clears the mark.

use jiff::{SignedDuration, Timestamp};

use super::{
    Notice, Person, Table,
    affairs::{Call, LastTry, Retry},
    outbox::AT_ONCE,
    schedule::RECHECK,
};
use crate::{
    engine::Seat,
    host::{Caller, Denied, Fresh},
    store::Uptime,
};

/// Each later wait is four times the one before, up to the longest.
const FIRST_RETRY: SignedDuration = SignedDuration::from_secs(15);
const LONGEST_RETRY: SignedDuration = SignedDuration::from_hours(7 * 24);
/// These take about 20 minutes, after which the result is no longer news.
const RETRIES_ONCE_OVER: u32 = 4;
/// How long the computer waits for a last try at someone who has been told another way.
const LONGEST_LAST_TRY: SignedDuration = SignedDuration::from_mins(1);

impl Table {
    pub fn has_channel(&self) -> bool {
        self.listing.channel.is_some() && !self.affairs.channel_lost
    }

    pub fn may_attach(&self) -> bool {
        !self.affairs.text_only
    }

    pub(super) fn is_reached_in_channel(&self, person: &Person) -> bool {
        self.has_channel() && !person.left_server
    }

    pub fn is_unreachable(&self, person: &Person) -> bool {
        person.dms_closed && !self.is_reached_in_channel(person)
    }

    /// Whether either way to this person is marked.
    fn is_marked(&self, person: &Person) -> bool {
        person.dms_closed || person.left_server || self.affairs.channel_lost
    }

    fn has_marks(&self) -> bool {
        self.affairs.channel_lost
            || self.affairs.text_only
            || self.people().any(|(_, person)| self.is_marked(person))
    }

    pub(in crate::host) fn lose_dms(&mut self, id: u64) {
        if let Some(person) = self.person_mut(id)
            && !std::mem::replace(&mut person.dms_closed, true)
        {
            self.retry_after(0);
            self.call_again(id);
            self.update_public(Fresh::No, AT_ONCE);
        }
    }

    pub(in crate::host) fn lose_person(&mut self, id: u64) {
        let was_pinged = self.person(id).is_some_and(|person| self.is_pinged(person));
        if let Some(person) = self.person_mut(id)
            && !std::mem::replace(&mut person.left_server, true)
        {
            self.retry_after(0);
            self.update_public(Fresh::No, AT_ONCE);
            // Discord accepts a mention of someone who has left, so none of them was seen.
            if was_pinged && self.waiting_for() == Some(id) {
                self.note_call(Call::Refused);
                self.call_again(id);
            }
        }
    }

    pub(in crate::host) fn lose_pictures(&mut self) {
        self.affairs.text_only = true;
    }

    pub(in crate::host) fn lose_channel(&mut self, channel: u64) {
        if self.listing.channel != Some(channel) || !self.has_channel() {
            return;
        }
        let mover = self.waiting_for().and_then(|id| self.person(id));
        let pinged = mover.filter(|person| self.is_pinged(person));
        let pinged = pinged.map(|person| person.id);
        self.affairs.channel_lost = true;
        self.retry_after(0);
        self.pass_on_host();
        if let Some(mover) = pinged {
            self.call_again(mover);
        }
        if let (Some(host), true) = (self.host(), self.status().is_open()) {
            self.tell(Some(host), &Notice::ChannelLost);
        }
    }

    pub(in crate::host) fn regain_dms(&mut self, id: u64) {
        self.clear_marks(|table| {
            if let Some(person) = table.person_mut(id) {
                (person.dms_closed, person.left_server) = (false, false);
            }
        });
    }

    pub(in crate::host) fn regain_person(&mut self, id: u64) {
        self.clear_marks(|table| {
            if let Some(person) = table.person_mut(id) {
                person.left_server = false;
            }
        });
    }

    pub(in crate::host) fn regain_channel(&mut self, channel: u64) {
        if self.listing.channel == Some(channel) {
            self.clear_marks(|table| table.affairs.channel_lost = false);
        }
    }

    /// Whoever can now be reached is let off the deadlines that they were never told of,
    /// and gets a whole new one if it is their move.
    fn clear_marks(&mut self, clear: impl FnOnce(&mut Table)) {
        let unreachable = |table: &Table| -> Vec<Seat> {
            let people = table.people();
            let people = people.filter(|(_, person)| table.is_unreachable(person));
            people.map(|(seat, _)| seat).collect()
        };
        let mut regained = unreachable(self);
        clear(self);
        regained.retain(|seat| !unreachable(self).contains(seat));
        for seat in regained {
            let wait = self.affairs.wait.as_ref();
            let mut is_owed =
                wait.is_some_and(|wait| wait.seat == seat && wait.call == Call::Refused);
            if let Some(person) = self.person_at(seat).filter(|person| person.missed_untold) {
                (person.misses, person.missed_untold, is_owed) = (0, false, true);
            }
            if is_owed {
                self.restart_wait_for(seat);
            }
            self.update_public(Fresh::No, AT_ONCE);
        }
    }

    pub(in crate::host) fn show(
        &mut self,
        caller: &Caller,
        may_attach: bool,
    ) -> Result<(), Denied> {
        if self.is_practice() {
            return Err(Denied::Practice);
        }
        if caller.server.is_some() {
            if self.listing.channel != Some(caller.channel) && !self.affairs.channel_lost {
                self.require_host(caller)?;
            }
            self.listing.channel = Some(caller.channel);
            self.affairs.text_only = !may_attach;
            self.regain_channel(caller.channel);
        }
        self.update(None, Fresh::Quietly, AT_ONCE);
        Ok(())
    }

    /// Queues a post to each marked person and to a marked channel.
    pub(in crate::host) fn try_marks(&mut self) {
        if self.affairs.channel_lost {
            self.update(None, Fresh::Quietly, AT_ONCE);
        }
        let marked = self.people().map(|(_, person)| person);
        let marked = marked.filter(|person| person.dms_closed || person.left_server);
        // A lobby has no panel to send.
        let marked = marked.filter(|_| self.game.is_some());
        for id in Vec::from_iter(marked.map(|person| person.id)) {
            self.update(Some(id), Fresh::Quietly, AT_ONCE);
        }
    }

    fn retry_after(&mut self, tries: u32) {
        let wait = (FIRST_RETRY * 4_i32.pow(tries.min(10))).min(LONGEST_RETRY);
        let due = self.now + wait;
        self.affairs.retry = Some(Retry { due, tries });
    }

    /// Sees that no open table has a mark without a retry.
    pub(super) fn schedule_retry(&mut self) {
        if self.affairs.retry.is_none() && self.has_marks() && self.status().is_open() {
            self.retry_after(0);
        }
    }

    pub(super) fn retry_if_due(&mut self) {
        let now = self.now;
        let Some(Retry { tries, .. }) = self.affairs.retry.take_if(|retry| retry.due <= now) else {
            return;
        };
        if self.has_marks() && (self.status().is_open() || tries < RETRIES_ONCE_OVER) {
            self.retry_after(tries.saturating_add(1));
            self.try_marks();
            // A picture that is refused again is sent as text, and puts this mark back.
            if std::mem::take(&mut self.affairs.text_only) {
                self.update_public(Fresh::No, AT_ONCE);
            }
        }
    }

    /// The marked person whom the computer is about to play for, until their marks have been tried.
    pub(super) fn owed_last_try(&self) -> Option<&Person> {
        let (seat, _) = self.stand_in()?;
        let is_made = self.affairs.wait.as_ref()?.last_try == LastTry::Made;
        let person = self.chairs()[seat].person();
        person.filter(|person| !is_made && self.is_marked(person))
    }

    /// When to look again at a last try that is under way.
    pub(super) fn last_try_due(&self) -> Option<Timestamp> {
        match self
            .owed_last_try()
            .and(self.affairs.wait.as_ref())?
            .last_try
        {
            LastTry::UnderWay { look_again, .. } => Some(look_again),
            LastTry::NotMade | LastTry::Made => None,
        }
    }

    /// Starts the last try, or ends it once Discord has answered.
    pub(super) fn make_last_try(&mut self, uptime: &Uptime) {
        let (Some(person), Some(wait)) = (self.owed_last_try(), &self.affairs.wait) else {
            return;
        };
        let under_way = |since: Timestamp| {
            let pause = (self.now.duration_since(since) / 2).clamp(RECHECK.0, RECHECK.1);
            let look_again = self.now + pause;
            LastTry::UnderWay { since, look_again }
        };
        let is_unanswered = [None, Some(person.id)].map(|to| uptime.unposted(to) > Fresh::No);
        let is_worth_waiting =
            |since| self.is_unreachable(person) || self.now < since + LONGEST_LAST_TRY;
        let (was, next) = match wait.last_try {
            LastTry::NotMade => (LastTry::NotMade, under_way(self.now)),
            was @ LastTry::UnderWay { since, .. }
                if is_unanswered.contains(&true) && is_worth_waiting(since) =>
            {
                (was, under_way(since))
            }
            was => (was, LastTry::Made),
        };
        if was == LastTry::NotMade {
            self.try_marks();
        }
        if let Some(wait) = &mut self.affairs.wait {
            wait.last_try = next;
        }
    }

    /// Notes that a seat is being played, or given away, with its holder never told.
    pub(super) fn note_untold(&mut self, seat: Seat) {
        let chair = &mut self.affairs.chairs[seat];
        chair.untold |= !chair.changed_hands;
        if let Some(person) = self.person_at(seat) {
            person.missed_untold = true;
        }
    }
}
