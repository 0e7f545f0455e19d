//! Who is at the table, and pausing it.

use super::{
    Pause, Table,
    affairs::{Call, Wait},
    outbox::AT_ONCE,
};
use crate::{
    engine::Seat,
    host::{Caller, Denied, Fresh, LONGEST_WAIT, Settings, Status},
    store::Uptime,
};

impl Table {
    /// After this many missed deadlines in a row, the table stops waiting.
    pub const MISSES_ALLOWED: u8 = 3;

    /// Whether a person's turns go to the computer without a wait.
    pub fn is_absent(&self, seat: Seat) -> bool {
        self.chairs()[seat].person().is_some_and(|person| {
            let away = person
                .settings
                .away_at(self.now)
                .filter(|_| !self.is_practice());
            person.misses >= Table::MISSES_ALLOWED || away.is_some_and(|away| away.computer_plays)
        })
    }

    pub(super) fn present(&self) -> impl Iterator<Item = u64> {
        let present = self.people().filter(|(seat, _)| !self.is_absent(*seat));
        present.map(|(_, person)| person.id)
    }

    pub fn pause(&self) -> Option<Pause> {
        self.affairs.pause
    }

    pub(super) fn pass_on_host(&mut self) {
        let host = self.host().filter(|&host| self.seat_of(host).is_some());
        let successor = (self.present().find(|&person| Some(person) == host))
            .or(self.present().next())
            .or(host)
            .or(self.people().next().map(|(_, person)| person.id));
        self.affairs.host = successor;
    }

    /// A table does not play itself out with nobody there.
    pub(super) fn review_pause(&mut self) {
        let is_anyone_there = self.present().next().is_some();
        match (self.pause(), is_anyone_there) {
            (None, false) => self.set_pause(Some(Pause::AllAbsent)),
            (Some(Pause::AllAbsent), true) => self.unpause(),
            _ => {}
        }
    }

    fn set_pause(&mut self, pause: Option<Pause>) {
        self.affairs.pause = pause;
        self.show_new_deadline();
    }

    pub(super) fn show_new_deadline(&mut self) {
        self.update_public(Fresh::No, AT_ONCE);
        let mover = self
            .affairs
            .wait
            .as_ref()
            .and_then(|wait| self.chairs()[wait.seat].person());
        if let Some(mover) = mover {
            self.update_panel(mover.id, Fresh::No, AT_ONCE);
        }
    }

    pub(in crate::host) fn call_pause(&mut self, caller: &Caller) -> Result<(), Denied> {
        self.require_player(caller)?;
        self.require(Status::Playing)?;
        if self.pause().is_some() {
            return Err(Denied::Paused);
        }
        self.set_pause(Some(Pause::Called {
            until: self.now + LONGEST_WAIT,
        }));
        Ok(())
    }

    pub(in crate::host) fn resume(&mut self, caller: &Caller) -> Result<(), Denied> {
        self.require_player(caller)?;
        self.require(Status::Playing)?;
        match (self.pause(), self.seat_of(caller.id)) {
            (None, _) => return Err(Denied::NotPaused),
            (Some(Pause::AllAbsent), None) => return Err(Denied::NobodyThere),
            (_, Some(seat)) => self.mark_present(seat),
            (_, None) => {}
        }
        self.unpause();
        Ok(())
    }

    /// The player to move is told again, and has the whole allowance.
    pub(super) fn unpause(&mut self) {
        self.set_pause(None);
        if let Some(wait) = &self.affairs.wait {
            self.restart_wait_for(wait.seat);
        }
    }

    pub(in crate::host) fn come_back(&mut self, person: u64) -> Result<(), Denied> {
        let seat = self.seat_of(person).ok_or(Denied::NotSeated)?;
        self.require(Status::Playing)?;
        self.mark_present(seat);
        self.update_panel(person, Fresh::No, AT_ONCE);
        Ok(())
    }

    /// The person has just done something, so they are there and know how the game stands.
    pub(super) fn mark_present(&mut self, seat: Seat) {
        let was_absent = self.is_absent(seat);
        let Some(person) = self.person_at(seat) else {
            return;
        };
        (person.misses, person.missed_untold) = (0, false);
        if self
            .affairs
            .wait
            .as_ref()
            .is_some_and(|wait| wait.seat == seat)
        {
            self.note_call(Call::Heard);
        }
        if was_absent && !self.is_absent(seat) {
            self.restart_wait_for(seat);
        }
    }

    /// If it is this seat's move, its holder gets the whole allowance.
    pub(super) fn restart_wait_for(&mut self, seat: Seat) {
        if let Some(wait) = self.affairs.wait.as_mut().filter(|wait| wait.seat == seat) {
            *wait = Wait::new(seat, wait.turn, self.now);
        }
        self.affairs.overdue.retain(|&overdue| overdue != seat);
        self.update_public(Fresh::No, AT_ONCE);
    }

    pub(in crate::host) fn adopt_settings(
        &mut self,
        id: u64,
        settings: &Settings,
        uptime: &Uptime,
    ) {
        let Some(seat) = self.seat_of(id) else { return };
        let (was_absent, promised) = (self.is_absent(seat), self.deadline());
        self.count_time(uptime);
        let Some(person) = self.person_at(seat) else {
            return;
        };
        let old = std::mem::replace(&mut person.settings, settings.clone());
        if let Some(wait) = &mut self.affairs.wait {
            wait.not_before = None;
            let goes_away = settings.away.is_some() && settings.away != old.away;
            if wait.seat == seat && goes_away {
                let since = old.away_at(wait.began).map_or(self.now, |_| wait.began);
                wait.away_since.get_or_insert(since);
            }
        }
        if was_absent && !self.is_absent(seat) {
            self.restart_wait_for(seat);
        } else if self.deadline() != promised || old.away != settings.away {
            self.show_new_deadline();
        }
        if old.text_only != settings.text_only && self.status() == Status::Playing {
            self.update_panel(id, Fresh::No, AT_ONCE);
            self.update_public(Fresh::No, AT_ONCE);
        }
    }
}
