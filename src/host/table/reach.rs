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

    /// How a message that was queued as `fresh` goes out now, and whom it mentions.
    /// None if it should not go out at all.
    pub(in crate::host) fn audience(
        &self,
        subject: &Subject,
        fresh: Fresh,
    ) -> Option<(Fresh, Vec<u64>)> {
        let everyone = || self.people().map(|(_, person)| person.id);
        let mover = self.waiting_for().and_then(|id| self.person(id));
        let (concerned, mentions): (Vec<u64>, bool) = match subject {
            Subject::PublicTable | Subject::Notice(None, _) if !self.has_channel() => return None,
            Subject::PublicTable if self.status() == Status::Lobby => (
                everyone().filter(|&id| Some(id) != self.host()).collect(),
                true,
            ),
            Subject::PublicTable => {
                let mover = mover.filter(|person| self.is_told_in_channel(person));
                (Vec::from_iter(mover.map(|person| person.id)), true)
            }
            Subject::Panel(id) => {
                self.person(*id).filter(|person| !person.dms_closed)?;
                let is_news = self.waiting_for() == Some(*id) || !self.status().is_open();
                (Vec::from_iter(is_news.then_some(*id)), false)
            }
            Subject::Notice(Some(id), _) => {
                let person = self
                    .person(*id)
                    .filter(|person| !self.is_unreachable(person))?;
                (vec![*id], self.is_told_in_channel(person))
            }
            Subject::Notice(None, Notice::Offer) => (vec![self.offer_awaits()?], true),
            Subject::Notice(None, Notice::Vote) => {
                let (agreed, _) = self.votes_to_end()?;
                (everyone().filter(|id| !agreed.contains(id)).collect(), true)
            }
            // A score sheet is never urgent, and each player's panel brings the news.
            Subject::Notice(None, _) => (Vec::new(), false),
        };
        let is_awake = |id: &u64| {
            self.person(*id)
                .is_none_or(|person| !self.is_quiet_for(person))
        };
        let awake: Vec<_> = concerned.into_iter().filter(is_awake).collect();
        Some(match fresh {
            Fresh::Loudly if awake.is_empty() => (Fresh::Quietly, Vec::new()),
            Fresh::Loudly if mentions => (fresh, awake),
            _ => (fresh, Vec::new()),
        })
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

    pub(in crate::host) fn lose_dms(&mut self, id: u64) {
        if let Some(person) = self.seat_of(id).and_then(|seat| self.person_at(seat))
            && !std::mem::replace(&mut person.dms_closed, true)
        {
            self.call_again(id);
            self.update_public(Fresh::No, AT_ONCE);
        }
    }

    pub(in crate::host) fn lose_person(&mut self, id: u64) {
        if let Some(person) = self.seat_of(id).and_then(|seat| self.person_at(seat)) {
            person.left_server = true;
            self.update_public(Fresh::No, AT_ONCE);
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
        if let Some(mover) = unheard {
            self.call_again(mover);
        }
        if let (Some(host), true) = (self.host(), self.status().is_open()) {
            self.tell(Some(host), &Notice::ChannelLost);
        }
    }

    /// Repeats the last call by the way that is left, if it is this person's move.
    fn call_again(&mut self, id: u64) {
        if self.waiting_for() == Some(id) && self.told() > Told::Nothing {
            self.call(id);
        }
    }
}
