//! A table that is dealt at once, to people who have agreed elsewhere to sit wherever they are put.

use jiff::{SignedDuration, Timestamp};

use super::{Cause, Context, Event, Lobby, Name, Newcomer, Stage, Table, closing::Closing};
use crate::{
    host::{Caller, Opening, RequestError, Rng, Settings},
    ids::{PersonId, Place, TableId},
    players::Level,
};

/// Someone who is to be given a seat.
#[derive(Clone)]
pub(in crate::host) struct Seated {
    pub id: PersonId,
    pub name: String,
    pub username: Option<String>,
    pub settings: Settings,
}

/// What whoever is asking has to do with the event that a table belongs to.
#[derive(Clone, Copy, Default)]
pub(in crate::host) struct EventRole {
    pub organises: bool,
    pub plays: bool,
}

impl Table {
    /// `sides` and their people keep their order, and have None for a computer.
    pub(in crate::host) fn arranged(
        (id, name, place): (TableId, Name, Place),
        opening: &Opening,
        sides: Vec<Vec<Option<Seated>>>,
        closes_after: Option<SignedDuration>,
        now: Timestamp,
        rng: &Rng,
    ) -> Result<Table, RequestError> {
        let mut cx = Context::new(Some(place), opening, now, rng);
        cx.is_arranged = true;
        cx.closing = closes_after.map(|length| Closing::after(length, now));
        for (team, side) in sides.into_iter().enumerate() {
            for seated in side {
                let chair = cx.seats.chairs().len();
                let newcomer = seated.as_ref().map(|it| Newcomer::Person(it.id, &it.name));
                cx.seats
                    .add(newcomer.unwrap_or(Newcomer::Computer(Level::Normal)), now);
                cx.seats.set_team(chair, Some(team));
                if let Some((person, seated)) = cx.seats.at_mut(chair).zip(seated) {
                    (person.username, person.settings) = (seated.username, seated.settings);
                }
            }
        }
        Ok(Table {
            id,
            name,
            base: opening.base.clone(),
            stage: Lobby::new(now).start(&mut cx, None)?,
            cx,
            saved: Default::default(),
        })
    }

    pub fn is_arranged(&self) -> bool {
        self.cx.is_arranged
    }

    pub(in crate::host) fn note_role(&mut self, role: EventRole) {
        self.cx.role = role;
    }

    /// Whether the caller may give away other people's seats at an event's table.
    pub(super) fn may_reseat(&self, caller: &Caller) -> bool {
        (caller.manages || self.cx.role.organises) && !self.has_sat(caller.id)
    }

    /// Refuses anyone but a manager with nothing at stake in the event.
    pub(super) fn require_neutral(&self, caller: &Caller) -> Result<(), RequestError> {
        if !caller.manages {
            Err(RequestError::Arranged)
        } else if self.cx.role.plays {
            Err(RequestError::NotNeutral)
        } else {
            Ok(())
        }
    }

    /// By side. Empty unless the game has been played out.
    pub(in crate::host) fn final_totals(&self) -> Vec<i32> {
        let game = self.public().filter(|_| self.was_played_out());
        game.map(|game| game.totals()).unwrap_or_default()
    }

    /// Whether a person still has a seat here, and has not stopped playing it.
    pub(in crate::host) fn is_present(&self, id: PersonId) -> bool {
        let seated = self.playing().zip(self.seats().seat_of(id));
        seated.is_some_and(|(game, seat)| !game.has_gone(&self.cx, seat))
    }

    /// Gives a person's seat to the computer.
    pub(in crate::host) fn withdraw(&mut self, id: PersonId, by: PersonId) {
        if by == id {
            self.cx.caller = Some(id);
            self.unseat(id, Cause::Own);
        } else {
            self.unseat(id, Cause::Taken { by: None });
        }
    }

    /// The event's deadline has been changed by this person.
    pub(in crate::host) fn follow_deadline(&mut self, new: Option<SignedDuration>, by: PersonId) {
        self.set_allowance(new, self.dealt_seat(by));
        self.cx.emit(Event::PresenceChanged);
    }

    /// Gives the game longer, or with None as long as it takes, unless its closing time has come.
    pub(in crate::host) fn put_off_closing(&mut self, new: Option<SignedDuration>) {
        if let Some(Closing::Coming { began, length, at }) = self.cx.closing {
            self.cx.closing = new.map(|new| Closing::Coming {
                began,
                length: new.max(length),
                at: at + (new.max(length) - length),
            });
            self.cx.emit(Event::DeadlineMoved);
        }
    }

    /// Makes it an ordinary table, which its players can change or end.
    pub(in crate::host) fn release(&mut self) {
        self.cx.is_arranged = false;
        self.cx.closing.take_if(|it| it.time().is_some());
        if let Stage::Playing(game) = &mut self.stage {
            game.pauses.deserted = None;
        }
        self.cx.emit(Event::PresenceChanged);
    }
}
