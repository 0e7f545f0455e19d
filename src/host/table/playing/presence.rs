//! Who is at the table.

use super::{Notification, Pause, Playing};
use crate::{
    engine::Seat,
    host::{
        Settings,
        table::{Context, Event, Person, Told, turn_clock::TurnClock},
    },
    ids::PersonId,
    store::Uptime,
};

impl Playing {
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
            self.clock.note_notification(Notification::Heard);
        }
        if was_absent && !cx.is_seat_absent(seat) {
            self.no_longer_absent(cx, seat);
        }
    }

    /// Going away and coming back within a pause wins no time, since the computer could not have moved.
    fn no_longer_absent(&mut self, cx: &mut Context, seat: Seat) {
        let is_held =
            matches!(self.pause, Some(Pause::Called { .. })) && !self.overdue.contains(&seat);
        if is_held && self.clock.told() > Told::Nothing {
            cx.emit(Event::PresenceChanged)
        } else {
            self.restart_clock_of(cx, seat)
        }
    }

    /// If it is this seat's move, its holder is notified again and gets the whole allowance.
    pub fn restart_clock_of(&mut self, cx: &mut Context, seat: Seat) {
        if self.clock.seat() == seat {
            self.clock = TurnClock::new(self.clock.seat_and_turn(), cx.now);
        }
        self.overdue.retain(|&overdue| overdue != seat);
        cx.emit(Event::PresenceChanged);
    }

    /// An event's table waits once for someone who is away. This notes that it has begun to.
    pub(super) fn note_wait(&self, cx: &mut Context) {
        let is_awaited = |it: &&Person| cx.is_arranged && it.settings.away_at(cx.now).is_some();
        let awaited = self.waiting(cx).filter(is_awaited);
        let until = awaited.map(|person| self.clock.waits_until(cx, person));
        if let Some(person) = cx.seats.at_mut(self.clock.seat()) {
            person.awaited_until = person.awaited_until.or(until);
        }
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
        let was_absent = cx.is_seat_absent(seat);
        let promised = self.deadline(cx);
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
            self.no_longer_absent(cx, seat);
        } else if self.deadline(cx) != promised || old.away != settings.away {
            cx.emit(Event::DeadlineMoved);
        }
        if (old.text_only, old.large_print) != (settings.text_only, settings.large_print) {
            cx.emit(Event::DisplayChanged(id));
        }
    }
}
