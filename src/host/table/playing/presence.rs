//! Who is at the table, and pausing it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Call, Playing};
use crate::{
    engine::Seat,
    host::{
        Denied, LONGEST_WAIT, Settings,
        table::{Context, Event, turn_clock::TurnClock},
    },
    ids::PersonId,
    store::Uptime,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    Called { until: Timestamp },
    AllAbsent,
}

impl Playing {
    /// A table does not play itself out with nobody there.
    pub(super) fn review_pause(&mut self, cx: &mut Context) {
        let is_anyone_there = !cx.present().is_empty();
        match (self.pause, is_anyone_there) {
            (None, false) => {
                self.pause = Some(Pause::AllAbsent);
                cx.emit(Event::Paused);
            }
            (Some(Pause::AllAbsent), true) => self.unpause(cx),
            _ => {}
        }
    }

    pub fn call_pause(&mut self, cx: &mut Context) -> Result<(), Denied> {
        if self.pause.is_some() {
            return Err(Denied::Paused);
        }
        let until = cx.now + LONGEST_WAIT;
        self.pause = Some(Pause::Called { until });
        cx.emit(Event::Paused);
        Ok(())
    }

    pub fn resume(&mut self, cx: &mut Context, person: PersonId) -> Result<(), Denied> {
        match (self.pause, cx.seats.seat_of(person)) {
            (None, _) => return Err(Denied::NotPaused),
            (Some(Pause::AllAbsent), None) => return Err(Denied::NobodyThere),
            (_, Some(seat)) => self.mark_present(cx, seat),
            (_, None) => {}
        }
        self.unpause(cx);
        Ok(())
    }

    /// The player to move is told again, and has the whole allowance.
    pub(super) fn unpause(&mut self, cx: &mut Context) {
        self.pause = None;
        self.restart_clock_of(cx, self.clock.seat());
        cx.emit(Event::Resumed);
    }

    pub fn come_back(&mut self, cx: &mut Context, person: PersonId) {
        if let Some(seat) = cx.seats.seat_of(person) {
            self.mark_present(cx, seat);
            cx.emit(Event::CameBack(person));
        }
    }

    /// The person has just done something, so they are there and know how the game stands.
    pub(super) fn mark_present(&mut self, cx: &mut Context, seat: Seat) {
        let was_absent = cx.is_seat_absent(seat);
        if let Some(person) = cx.seats.at_mut(seat) {
            (person.misses, person.missed_untold) = (0, false);
        }
        if self.clock.seat() == seat {
            self.clock.note_call(Call::Heard);
        }
        if was_absent && !cx.is_seat_absent(seat) {
            self.restart_clock_of(cx, seat);
        }
    }

    /// If it is this seat's move, its holder is called again and gets the whole allowance.
    pub fn restart_clock_of(&mut self, cx: &mut Context, seat: Seat) {
        if self.clock.seat() == seat {
            self.clock = TurnClock::new(self.clock.seat_and_turn(), cx.now);
        }
        self.overdue.retain(|&overdue| overdue != seat);
        cx.emit(Event::PresenceChanged);
    }

    pub fn adopt_settings(
        &mut self,
        cx: &mut Context,
        id: PersonId,
        settings: &Settings,
        uptime: &Uptime,
    ) {
        let Some(seat) = cx.seats.seat_of(id) else {
            return;
        };
        let (was_absent, promised) = (cx.is_seat_absent(seat), self.deadline(cx));
        // The time so far is counted under the settings that it was spent under.
        self.count_time(cx, uptime);
        let Some(person) = cx.seats.at_mut(seat) else {
            return;
        };
        let old = std::mem::replace(&mut person.settings, settings.clone());
        if self.clock.seat() == seat {
            self.clock.note_settings(old.away, settings.away, cx.now);
        }
        if was_absent && !cx.is_seat_absent(seat) {
            self.restart_clock_of(cx, seat);
        } else if self.deadline(cx) != promised || old.away != settings.away {
            cx.emit(Event::DeadlineMoved);
        }
        if old.text_only != settings.text_only {
            cx.emit(Event::DisplayChanged(id));
        }
    }
}
