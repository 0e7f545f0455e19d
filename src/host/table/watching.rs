//! Who is watching a table, and whether there is anything new for them to see.

use jiff::{SignedDuration, Timestamp};

use super::{Person, Table};
use crate::{engine::Stamp, ids::PersonId, store::Status};

/// How long after a press someone is taken to be still looking.
pub const WATCHED_FOR: SignedDuration = SignedDuration::from_mins(5);
/// A press that changes nothing is written down only this often.
const NOTED_EVERY: SignedDuration = SignedDuration::from_mins(1);

/// It changes with what one player's panel shows, and so not with another's private moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub rounds_scored: usize,
    stamp: Option<Stamp>,
    last_said: Option<Timestamp>,
    is_paused: bool,
    status: Status,
}

impl Person {
    fn last_press(&self) -> Timestamp {
        self.last_seen.max(self.looked.unwrap_or(self.last_seen))
    }
}

impl Table {
    /// Whether it is played at one sitting.
    pub fn is_live(&self) -> bool {
        self.cx.is_live()
    }

    pub(in crate::host) fn is_watched_by(&self, person: &Person) -> bool {
        let is_sitting = self.is_live() && !self.cx.is_absent(person);
        is_sitting || self.now() < person.last_press() + WATCHED_FOR + NOTED_EVERY
    }

    /// Whether a press of this person's that only looks has to be written down.
    pub(in crate::host) fn is_look_news(&self, id: PersonId) -> bool {
        let is_waiting = self.status() == Status::Playing && self.waiting_for() != Some(id);
        let person = self.seats().person(id).filter(|_| is_waiting);
        !self.is_live() && person.is_some_and(|it| self.now() >= it.last_press() + NOTED_EVERY)
    }

    pub(in crate::host) fn note_look(&mut self, id: PersonId) {
        if let Some(person) = self.cx.seats.person_mut(id) {
            person.looked = Some(self.cx.now);
        }
    }

    pub fn progress_for(&self, id: PersonId) -> Progress {
        Progress {
            rounds_scored: self.public().map_or(0, |game| game.scores.len()),
            stamp: self.view_for(id).map(|(_, stamp)| stamp),
            last_said: self.cx.remarks.last().map(|remark| remark.at),
            is_paused: self.pause().is_some(),
            status: self.status(),
        }
    }
}
