//! A table that is dealt at once, to people who have agreed elsewhere to sit wherever they are put.

use jiff::{SignedDuration, Timestamp};

use super::{Context, Event, Lobby, Name, Newcomer, Stage, Table, closing::Closing};
use crate::{
    host::{Denied, Opening, Rng, Settings},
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

impl Table {
    /// `sides` keep their order, and have None for a computer.
    pub(in crate::host) fn arranged(
        (id, name, place): (TableId, Name, Place),
        opening: &Opening,
        sides: Vec<Vec<Option<Seated>>>,
        closes_after: Option<SignedDuration>,
        now: Timestamp,
        rng: &Rng,
    ) -> Result<Table, Denied> {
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

    /// By side. Empty unless the game has been played out.
    pub(in crate::host) fn final_totals(&self) -> Vec<i32> {
        let game = self.public().filter(|_| self.was_played_out());
        game.map(|game| game.totals()).unwrap_or_default()
    }

    /// Gives a person's seat to the computer. If that was not their choice, it cannot cost them a rating.
    pub(in crate::host) fn withdraw(&mut self, id: PersonId, is_own_choice: bool) {
        if let (Stage::Playing(_), Some(seat)) = (&self.stage, self.seats().seat_of(id)) {
            match is_own_choice {
                true => self.cx.caller = Some(id),
                false => self.cx.seats.note_untold(seat),
            }
            self.unseat(id);
        }
    }

    /// Makes it an ordinary table, which its players can change or end.
    pub(in crate::host) fn release(&mut self) {
        self.cx.is_arranged = false;
        self.cx.closing.take_if(|it| it.time().is_some());
        self.cx.emit(Event::PresenceChanged);
    }

    /// Ends a game that its players have not asked to end, so only whoever ends it can lose it.
    pub(in crate::host) fn call_off(&mut self, by: PersonId) {
        if let Stage::Playing(_) = self.stage {
            let own = self.seats().seat_of(by);
            let others = (0..self.seats().chairs().len()).filter(|&seat| Some(seat) != own);
            others.for_each(|seat| self.cx.seats.note_untold(seat));
            self.end();
        }
    }
}
