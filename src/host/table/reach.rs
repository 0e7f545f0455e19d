//! Who can be told things, where, and whether it may make a sound.

use super::{Notice, Person, Table, Told, outbox::AT_ONCE};
use crate::host::{Caller, Denied, Fresh, Status, Subject};

impl Table {
    pub fn has_channel(&self) -> bool {
        self.listing.channel.is_some() && !self.affairs.channel_lost
    }

    pub fn may_attach(&self) -> bool {
        !self.affairs.text_only
    }

    fn is_reached_in_channel(&self, person: &Person) -> bool {
        self.has_channel() && !person.left_server
    }

    pub fn is_told_in_channel(&self, person: &Person) -> bool {
        (person.dms_closed || person.settings.tell_in_channel) && self.is_reached_in_channel(person)
    }

    pub(super) fn is_unreachable(&self, person: &Person) -> bool {
        person.dms_closed && !self.is_reached_in_channel(person) && !self.is_practice()
    }

    /// Tells the player to move, with a new message.
    pub(super) fn call(&mut self, id: u64) {
        if self
            .person(id)
            .is_some_and(|person| self.is_told_in_channel(person))
        {
            self.update_public(Fresh::Loudly, AT_ONCE);
            self.update_panel(id, Fresh::No, AT_ONCE);
        } else {
            self.update_panel(id, Fresh::Loudly, AT_ONCE);
        }
    }

    /// The player to move, once they have been called.
    fn called(&self) -> Option<&Person> {
        self.person(self.waiting_for().filter(|_| self.told() > Told::Nothing)?)
    }

    /// Who a message is news for, asleep or not. None if it should not go out at all.
    fn concerned(&self, subject: &Subject) -> Option<Vec<u64>> {
        let everyone = || self.people().map(|(_, person)| person);
        let people: Vec<&Person> = match subject {
            Subject::PublicTable | Subject::Notice(None, _) if !self.has_channel() => return None,
            Subject::PublicTable if self.status() == Status::Lobby => everyone()
                .filter(|person| Some(person.id) != self.host())
                .collect(),
            Subject::PublicTable => Vec::from_iter(
                self.called()
                    .filter(|person| self.is_told_in_channel(person)),
            ),
            Subject::Panel(id) => {
                let person = self.person(*id).filter(|person| !person.dms_closed)?;
                let is_news = self.called() == Some(person) || !self.status().is_open();
                Vec::from_iter(is_news.then_some(person))
            }
            Subject::Notice(to, notice) => return self.concerned_by(notice, *to),
        };
        Some(people.iter().map(|person| person.id).collect())
    }

    fn concerned_by(&self, notice: &Notice, to: Option<u64>) -> Option<Vec<u64>> {
        if let Some(id) = to {
            self.person(id)
                .filter(|person| !self.is_unreachable(person))?;
        }
        let people = self.people().map(|(_, person)| person);
        let mut ids = match notice {
            Notice::PlayedForYou(_) | Notice::ChannelLost => Vec::from_iter(to),
            Notice::Offer => vec![self.offer_awaits()?],
            Notice::Vote => {
                let (agreed, _) = self.votes_to_end()?;
                people
                    .map(|person| person.id)
                    .filter(|id| !agreed.contains(id))
                    .collect()
            }
            // Each of the others has the news from their panel.
            Notice::GameOver => people
                .filter(|person| self.is_told_in_channel(person))
                .map(|person| person.id)
                .collect(),
            Notice::RoundOver(_) => Vec::new(),
        };
        ids.retain(|&id| to.is_none_or(|to| to == id));
        let is_question = matches!(notice, Notice::Offer | Notice::Vote);
        (!is_question || !ids.is_empty()).then_some(ids)
    }

    fn is_asleep(&self, id: u64) -> bool {
        self.person(id)
            .is_some_and(|person| self.is_quiet_for(person))
    }

    /// How a message that was queued as `fresh` goes out now, and whom it mentions.
    /// None if it should not go out at all.
    pub(in crate::host) fn audience(
        &self,
        subject: &Subject,
        fresh: Fresh,
    ) -> Option<(Fresh, Vec<u64>)> {
        let mut awake = self.concerned(subject)?;
        awake.retain(|&id| !self.is_asleep(id));
        let is_in_channel = match subject {
            Subject::Panel(_) => false,
            Subject::Notice(Some(id), _) => self.is_told_in_channel(self.person(*id)?),
            Subject::PublicTable | Subject::Notice(None, _) => true,
        };
        Some(match fresh {
            Fresh::Loudly if awake.is_empty() => (Fresh::Quietly, Vec::new()),
            Fresh::Loudly if is_in_channel => (fresh, awake),
            _ => (fresh, Vec::new()),
        })
    }

    /// Whether this is a call to the player to move, whose quiet hours have begun since it was queued.
    pub(in crate::host) fn is_late_call(&self, subject: &Subject, fresh: Fresh) -> bool {
        let is_call = fresh == Fresh::Loudly && !matches!(subject, Subject::Notice(..));
        let mover = self
            .called()
            .filter(|mover| is_call && self.is_quiet_for(mover));
        mover.is_some_and(|mover| self.concerned(subject) == Some(vec![mover.id]))
    }

    pub(in crate::host) fn call_later(&mut self, subject: &Subject) {
        let is_late = self.is_late_call(subject, Fresh::Loudly);
        if let Some(wait) = &mut self.affairs.wait {
            wait.unheard |= is_late;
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
        }
        self.affairs.channel_lost = false;
        self.update_public(Fresh::Quietly, AT_ONCE);
        Ok(())
    }

    /// Someone coming back by way of a channel that was lost is a reason to try it again.
    pub(in crate::host) fn try_channel_again(&mut self, caller: &Caller) {
        if self.listing.channel == Some(caller.channel)
            && std::mem::take(&mut self.affairs.channel_lost)
        {
            self.update_public(Fresh::No, AT_ONCE);
        }
    }

    pub(in crate::host) fn lose_dms(&mut self, id: u64) {
        if let Some(person) = self.seat_of(id).and_then(|seat| self.person_at(seat))
            && !std::mem::replace(&mut person.dms_closed, true)
        {
            self.call_again(id);
            self.update_public(Fresh::No, AT_ONCE);
        }
    }

    pub(in crate::host) fn lose_person(&mut self, id: u64) {
        let was_pinged = self
            .person(id)
            .is_some_and(|person| self.is_told_in_channel(person));
        if let Some(person) = self.seat_of(id).and_then(|seat| self.person_at(seat)) {
            person.left_server = true;
            self.update_public(Fresh::No, AT_ONCE);
        }
        if was_pinged {
            self.call_again(id);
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
        let unheard = mover
            .filter(|person| self.is_told_in_channel(person))
            .map(|person| person.id);
        self.affairs.channel_lost = true;
        self.pass_on_host();
        if let Some(mover) = unheard {
            self.call_again(mover);
        }
        if let (Some(host), true) = (self.host(), self.status().is_open()) {
            self.tell(Some(host), &Notice::ChannelLost);
        }
    }

    /// Repeats the last call by the way that is left, if it is this person's move.
    fn call_again(&mut self, id: u64) {
        if self.called().is_some_and(|person| person.id == id) {
            self.call(id);
        }
    }
}
