//! Who really played each turn: the seat's holder, an earlier holder, the computer for one of them,
//! or their own autopilot.
//!
//! Turns go by their numbers in the whole game.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Chair, Table};
use crate::{engine::Seat, host::json::is_default, ids::PersonId};

/// An unbroken run of one seat's turns that the computer played for a person.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StandIn {
    seat: Seat,
    from: usize,
    until: usize,
    /// The seat has had no turn since.
    #[serde(default, skip_serializing_if = "is_default")]
    latest: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EarlierHolder {
    seat: Seat,
    /// The first turn that was no longer theirs.
    until: usize,
    name: String,
    /// None for a computer, or for someone since forgotten.
    #[serde(default, skip_serializing_if = "is_default")]
    who: Option<PersonId>,
}

/// Each list is oldest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Attribution {
    stand_ins: Vec<StandIn>,
    holders: Vec<EarlierHolder>,
    /// A bit for each turn, since automatic ones are too many and too scattered for runs.
    #[serde(default, with = "hex", skip_serializing_if = "is_default")]
    automatic: Vec<u8>,
}

pub const FORGOTTEN: &str = "Former player";

impl Attribution {
    pub fn note_turn(&mut self, seat: Seat, turn: usize, by_stand_in: bool) {
        let run = (self.stand_ins.iter_mut()).rfind(|run| run.seat == seat && run.latest);
        match (run, by_stand_in) {
            (Some(run), true) => run.until = turn + 1,
            (Some(run), false) => run.latest = false,
            (None, true) => self.stand_ins.push(StandIn {
                seat,
                from: turn,
                until: turn + 1,
                latest: true,
            }),
            (None, false) => {}
        }
    }

    pub fn note_automatic(&mut self, turn: usize) {
        self.automatic
            .resize(self.automatic.len().max(turn / 8 + 1), 0);
        self.automatic[turn / 8] |= 1 << (turn % 8);
    }

    /// `old` is giving up its seat, with this turn under way.
    pub fn note_handover(&mut self, seat: Seat, turn: usize, old: &Chair) {
        self.note_turn(seat, turn, false);
        let last = self.holders.iter().rfind(|holder| holder.seat == seat);
        // The first holder is kept even with no turn played, since the result is theirs.
        if last.is_none_or(|holder| turn > holder.until) {
            self.holders.push(EarlierHolder {
                seat,
                until: turn,
                name: old.name.clone(),
                who: old.person().map(|person| person.id),
            });
        }
    }

    pub fn forget(&mut self, id: PersonId) {
        for holder in self.holders.iter_mut().filter(|it| it.who == Some(id)) {
            (holder.who, holder.name) = (None, FORGOTTEN.into());
        }
    }
}

impl Table {
    fn first_holder(&self, seat: Seat) -> Option<&EarlierHolder> {
        (self.cx.attribution.holders.iter()).find(|holder| holder.seat == seat)
    }

    /// The seat that this person was dealt, whether or not they still have it.
    pub fn dealt_seat(&self, id: PersonId) -> Option<Seat> {
        let chairs = self.seats().chairs();
        let dealt_to = |seat: Seat| match self.first_holder(seat) {
            Some(earlier) => earlier.who,
            None if chairs[seat].changed_hands => None,
            None => Some(chairs[seat].person()?.id),
        };
        (0..self.public()?.players.len()).find(|&seat| dealt_to(seat) == Some(id))
    }

    /// The name of whoever was dealt a seat. None if that was a computer, or someone since forgotten.
    pub fn dealt_name(&self, seat: Seat) -> Option<&str> {
        let chair = &self.seats().chairs()[seat];
        match self.first_holder(seat) {
            Some(earlier) => earlier.who.and(Some(&earlier.name)),
            None if chair.changed_hands => None,
            None => chair.person().and(Some(&chair.name)),
        }
    }

    /// Whether this person has a seat here, or has had one.
    pub(super) fn has_sat(&self, id: PersonId) -> bool {
        let mut holders = self.cx.attribution.holders.iter();
        self.seats().seat_of(id).is_some() || holders.any(|holder| holder.who == Some(id))
    }

    /// The name of whoever had a seat when this turn ended.
    pub fn holder_at(&self, seat: Seat, turn: usize) -> &str {
        let mut holders = self.cx.attribution.holders.iter();
        let earlier = holders.find(|holder| holder.seat == seat && turn < holder.until);
        earlier.map_or(&self.seats().chairs()[seat].name, |holder| &holder.name)
    }

    /// Whether the computer played, or finished, this turn of a person's.
    pub fn was_stand_in(&self, seat: Seat, turn: usize) -> bool {
        let mut runs = self.cx.attribution.stand_ins.iter();
        runs.any(|run| run.seat == seat && (run.from..run.until).contains(&turn))
    }

    /// Whether its player's autopilot or standing orders played all of this turn.
    pub fn was_automatic(&self, turn: usize) -> bool {
        let bits = self.cx.attribution.automatic.get(turn / 8);
        bits.is_some_and(|bits| bits & 1 << (turn % 8) != 0)
    }

    /// Whether whoever has the seat now played this turn of it, and by hand.
    pub fn was_holders_own(&self, seat: Seat, turn: usize) -> bool {
        self.was_holders(seat, turn) && !self.was_automatic(turn)
    }

    /// The same, by hand or by their autopilot.
    pub(in crate::host) fn was_holders(&self, seat: Seat, turn: usize) -> bool {
        let mut holders = self.cx.attribution.holders.iter();
        !holders.any(|holder| holder.seat == seat && turn < holder.until)
            && !self.was_stand_in(seat, turn)
    }

    /// The stretch of the game in which the computer has played a seat's turns since its holder last did.
    pub fn played_for(&self, seat: Seat) -> Option<Range<usize>> {
        let mut runs = self.cx.attribution.stand_ins.iter();
        let run = runs.rfind(|run| run.seat == seat && run.latest)?;
        Some(run.from..run.until)
    }
}
