//! Calling the player to move, and following the call until it has arrived.

use jiff::SignedDuration;

use super::{Person, Table, Told, affairs::Call, outbox::AT_ONCE};
use crate::{
    host::{Fresh, Subject},
    store::Uptime,
};

/// With the queue's back-off, this many attempts take about a minute.
const ATTEMPTS_BY_ONE_WAY: u32 = 8;
/// A call may take this long, or a hundredth of the allowance, before the clock is set back.
const PROMPT: SignedDuration = SignedDuration::from_secs(2);

impl Table {
    pub fn is_told_in_channel(&self, person: &Person) -> bool {
        (person.dms_closed || person.settings.tell_in_channel) && self.is_reached_in_channel(person)
    }

    /// Whether a new call to this person would mention them in the channel.
    fn needs_ping(&self, person: &Person) -> bool {
        self.is_told_in_channel(person)
            || (self.is_called_both_ways(person) && self.is_reached_in_channel(person))
    }

    /// Whether the call that this person has been given is a mention in the channel.
    pub(super) fn is_pinged(&self, person: &Person) -> bool {
        let was_pinged = self.affairs.wait.as_ref().is_some_and(|wait| wait.pinged)
            && self.waiting_for() == Some(person.id);
        self.needs_ping(person) || (was_pinged && self.is_reached_in_channel(person))
    }

    /// Whether a call to this person goes by DM.
    fn is_messaged(&self, person: &Person) -> bool {
        !person.dms_closed && (!self.is_told_in_channel(person) || self.is_called_both_ways(person))
    }

    fn is_called_both_ways(&self, person: &Person) -> bool {
        self.call_state() == Some(Call::BothWays) && self.waiting_for() == Some(person.id)
    }

    fn call_state(&self) -> Option<Call> {
        self.affairs.wait.as_ref().map(|wait| wait.call)
    }

    /// Nothing undoes a call that has been heard.
    pub(super) fn note_call(&mut self, call: Call) {
        if let Some(wait) = (self.affairs.wait.as_mut()).filter(|wait| wait.call != Call::Heard) {
            wait.call = call;
        }
    }

    /// The player to move, once they have been called.
    pub(super) fn called(&self) -> Option<&Person> {
        self.person(self.waiting_for().filter(|_| self.told() > Told::Nothing)?)
    }

    /// Tells the player to move, with a new message.
    pub(super) fn call(&mut self, id: u64) {
        let Some(person) = self.person(id) else {
            return;
        };
        let (is_pinged, is_messaged) = (self.needs_ping(person), self.is_messaged(person));
        if let Some(wait) = &mut self.affairs.wait {
            wait.pinged = is_pinged;
        }
        if is_pinged {
            self.update_public(Fresh::Loudly, AT_ONCE);
        }
        let panel = match is_messaged {
            true => Fresh::Loudly,
            false => Fresh::No,
        };
        self.update_panel(id, panel, AT_ONCE);
        if !is_pinged && !is_messaged && self.told() == Told::Arrived {
            self.note_call(Call::Refused);
        }
    }

    /// Repeats the last call by the way that is left, if it is this person's move.
    pub(super) fn call_again(&mut self, id: u64) {
        if self.called().is_some_and(|person| person.id == id) {
            self.call(id);
        }
    }

    /// The player to move, if this message is a call to them.
    fn called_by(&self, subject: &Subject, fresh: Fresh) -> Option<&Person> {
        self.called().filter(|mover| match subject {
            _ if fresh != Fresh::Loudly => false,
            Subject::Panel(id) => *id == mover.id && !mover.dms_closed,
            Subject::PublicTable => self.is_pinged(mover),
            Subject::Notice(..) => false,
        })
    }

    /// Whether the player to move may not know yet that it is their turn.
    fn is_first_call(&self) -> bool {
        self.told() == Told::Arrived && self.call_state() != Some(Call::Heard)
    }

    /// Whether the first call is still in the queue, which stops the clock.
    pub(super) fn is_call_queued(&self, uptime: &Uptime) -> bool {
        let is_queued = |to| uptime.unposted(to) == Fresh::Loudly;
        let mover = self.called().filter(|_| self.is_first_call());
        mover.is_some_and(|mover| {
            (self.is_pinged(mover) && is_queued(None))
                || (self.is_messaged(mover) && is_queued(Some(mover.id)))
        })
    }

    /// Makes up for the time that a call has spent in the queue, just before an attempt at
    /// sending it. Says whether that changed anything.
    pub(in crate::host) fn prepare_call(
        &mut self,
        subject: &Subject,
        fresh: Fresh,
        attempts: u32,
    ) -> bool {
        let Some(mover) = self.called_by(subject, fresh) else {
            return false;
        };
        let (is_asleep, is_first) = (self.is_quiet_for(mover), self.is_first_call());
        let slack = self.allowance().map(|all| (all / 100).max(PROMPT));
        let is_late = is_first && slack.is_some_and(|slack| self.time_used() > slack);
        let is_stuck =
            is_first && attempts >= ATTEMPTS_BY_ONE_WAY && self.call_state() == Some(Call::Sent);
        if is_late {
            self.reset_clock();
            self.update_public(Fresh::No, AT_ONCE);
        }
        if is_stuck {
            self.call_the_other_way(subject);
        }
        if let Some(wait) = &mut self.affairs.wait {
            wait.unheard |= is_asleep;
        }
        is_late || is_stuck || is_asleep
    }

    /// Says whether there is another way.
    fn call_the_other_way(&mut self, stuck: &Subject) -> bool {
        self.note_call(Call::BothWays);
        let Some(mover) = self.called() else {
            return false;
        };
        let (other, is_open) = match stuck {
            Subject::PublicTable => (Some(mover.id), self.is_messaged(mover)),
            _ => (None, self.is_pinged(mover)),
        };
        if is_open {
            self.update(other, Fresh::Loudly, AT_ONCE);
        }
        is_open
    }

    /// A message could not be sent, and will not be tried again.
    pub(in crate::host) fn give_up_call(&mut self, subject: &Subject, fresh: Fresh) {
        if self.called_by(subject, fresh).is_some() && self.is_first_call() {
            let has_other_way =
                self.call_state() == Some(Call::Sent) && self.call_the_other_way(subject);
            if !has_other_way {
                self.note_call(Call::Refused);
            }
        }
    }

    /// Whether this message is a call that the table has had doubts about.
    pub(in crate::host) fn is_doubtful_call(&self, subject: &Subject, fresh: Fresh) -> bool {
        self.called_by(subject, fresh).is_some()
            && matches!(self.call_state(), Some(Call::BothWays | Call::Refused))
    }

    pub(in crate::host) fn call_arrived(&mut self, subject: &Subject, fresh: Fresh) {
        if !self.is_doubtful_call(subject, fresh) {
            return;
        }
        // What got through is a reminder, and it is the first that they know of this turn.
        if self.call_state() == Some(Call::Refused) && self.told() > Told::Arrived {
            self.reset_clock();
            self.show_new_deadline();
        }
        self.note_call(Call::Heard);
    }
}
