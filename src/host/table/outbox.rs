//! What a change leaves to be logged and said.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{Table, to_json};
use crate::{
    engine::{Entry, Turn},
    host::Fresh,
    store::Wanted,
};

/// Long enough for the answer to a press, or a run of computers' turns, to make an edit needless.
pub(super) const MOMENT: SignedDuration = SignedDuration::from_secs(2);
pub(super) const AT_ONCE: SignedDuration = SignedDuration::ZERO;

/// Something said once. It holds no id, name or hidden card, and is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    RoundOver(usize),
    GameOver,
    /// A deadline passed. There is no turn if all that was owed was an answer.
    PlayedForYou(Option<Turn>),
    ChannelLost,
    Offer,
    Vote,
    /// The table cannot be read.
    SetAside,
    /// It can be read again.
    Mended,
    /// The database has come from a backup.
    Restored,
}

#[derive(Clone, Default)]
pub(super) struct Outbox {
    pub log: Vec<Entry>,
    pub messages: Vec<Wanted>,
    /// A claim has moved the timer's row, so it has to be set again.
    pub timer_claimed: bool,
    /// The game ended in this transaction.
    pub has_finished: bool,
    /// Who asked for this change, and so will see the answer.
    pub caller: Option<u64>,
    pub people_before: Vec<(u64, bool)>,
}

impl Table {
    pub(super) fn update_public(&mut self, fresh: Fresh, delay: SignedDuration) {
        if self.has_channel() {
            self.update(None, fresh, delay);
        }
    }

    pub(super) fn update_panel(&mut self, person: u64, fresh: Fresh, delay: SignedDuration) {
        if self.person(person).is_some_and(|person| !person.dms_closed) {
            self.update(Some(person), fresh, delay);
        }
    }

    pub(super) fn update_every_panel(&mut self, fresh: Fresh) {
        for person in Vec::from_iter(self.people().map(|(_, person)| person.id)) {
            self.update_panel(person, fresh, AT_ONCE);
        }
    }

    pub(super) fn update(&mut self, person: Option<u64>, fresh: Fresh, delay: SignedDuration) {
        // A practice game is played at one sitting, on one message.
        let (fresh, delay) = match self.is_practice() && self.version > 0 {
            true => (Fresh::No, MOMENT),
            false => (fresh, delay),
        };
        let (messages, due) = (&mut self.outbox.messages, self.now + delay);
        match messages
            .iter_mut()
            .find(|old| old.person == person && old.notice.is_none())
        {
            Some(old) => (old.fresh, old.due) = (old.fresh.max(fresh), old.due.min(due)),
            None => messages.push(Wanted {
                person,
                notice: None,
                fresh,
                due,
            }),
        }
    }

    /// What is meant for a channel that has been lost goes to each player instead.
    pub(in crate::host) fn tell(&mut self, person: Option<u64>, notice: &Notice) {
        if person.is_none() && self.affairs.channel_lost {
            for person in Vec::from_iter(self.people().map(|(_, person)| person.id)) {
                self.tell(Some(person), notice);
            }
        } else if person.is_some() || self.has_channel() {
            self.outbox.messages.push(Wanted {
                person,
                notice: Some(to_json(notice)),
                fresh: Fresh::Loudly,
                due: self.now,
            });
        }
    }
}
