//! What people did besides playing cards, as far as it bears on their results.

use serde::{Deserialize, Serialize};

use super::{Context, Stage, Table, playing::Playing};
use crate::{
    engine::{Seat, SideScore},
    host::json::is_default,
    ids::PersonId,
};

/// Of whoever was dealt a seat. It stays with the chair when that changes hands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conduct {
    /// Someone else took the seat from them.
    #[serde(skip_serializing_if = "is_default")]
    pub removed: bool,
    /// They had played no turn by hand when the seat changed hands.
    #[serde(skip_serializing_if = "is_default")]
    pub left_unplayed: bool,
    /// They took an opponent's seat or time without that player's word.
    #[serde(skip_serializing_if = "is_default")]
    pub interfered: bool,
    /// The opponent who has shortened the deadline since they last played a turn.
    #[serde(skip_serializing_if = "is_default")]
    pub hurried_by: Option<Seat>,
    #[serde(skip_serializing_if = "is_default")]
    pub settled: Option<Settled>,
}

/// A result that was fixed before the game could be played out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Settled {
    /// They left the game, or ended it without every side's agreement, while behind.
    QuitBehind,
    /// They stopped it as its organiser or a manager.
    Conceded,
    /// They were ahead when an opponent did that.
    Awarded,
}

impl Playing {
    /// Whether another side has more points, counting those on the table. Anyone can see that.
    pub fn is_behind(&self, seat: Seat) -> bool {
        let game = self.game.public();
        let on_table = (game.sides.iter()).map(|it| SideScore::on_table(it, &game.rules).total());
        let totals = game.totals().into_iter().zip(on_table);
        let points = Vec::from_iter(totals.map(|(scored, on_table)| scored + on_table));
        points.iter().any(|&it| it > points[game.side_of(seat)])
    }

    pub fn are_opponents(&self, one: Seat, other: Seat) -> bool {
        let game = self.game.public();
        game.side_of(one) != game.side_of(other)
    }

    /// Notes that a seat's holder is giving the game up.
    pub fn note_quit(&self, cx: &mut Context, seat: Seat) {
        if self.is_behind(seat) && !cx.seats.chairs()[seat].changed_hands {
            cx.seats.conduct_mut(seat).settled = Some(Settled::QuitBehind);
        }
    }

    /// A vote to end the game is like an agreed draw if every side is in it. Otherwise its voters quit.
    pub fn note_vote_carried(&self, cx: &mut Context, voters: &[PersonId]) {
        let game = self.game.public();
        let seats = Vec::from_iter(voters.iter().filter_map(|&id| cx.seats.seat_of(id)));
        let has_voted = |side| seats.iter().any(|&seat| game.side_of(seat) == side);
        if !(0..game.sides.len()).all(has_voted) {
            seats.iter().for_each(|&seat| self.note_quit(cx, seat));
        }
    }

    /// Notes that the player in this seat has shortened the deadline.
    pub fn note_hurry(&self, cx: &mut Context, by: Seat) {
        for seat in (0..cx.seats.chairs().len()).filter(|&it| self.are_opponents(it, by)) {
            cx.seats.conduct_mut(seat).hurried_by = Some(by);
        }
    }
}

impl Table {
    /// Whether this person's side trails in a game under way, so that quitting would lose it.
    pub fn is_behind(&self, id: PersonId) -> bool {
        let seat = self.seats().seat_of(id);
        let seat = seat.filter(|&it| !self.seats().chairs()[it].changed_hands);
        (self.playing().zip(seat)).is_some_and(|(game, seat)| game.is_behind(seat))
    }

    pub fn has_quit_behind(&self, seat: Seat) -> bool {
        self.seats().chairs()[seat].conduct.settled == Some(Settled::QuitBehind)
    }

    /// Whether this person has taken an opponent's seat or time, and so cannot win.
    pub fn has_interfered(&self, id: PersonId) -> bool {
        let seat = self.dealt_seat(id);
        seat.is_some_and(|seat| self.seats().chairs()[seat].conduct.interfered)
    }

    /// Whether the open offer is this person's, and would do that if it were accepted as it stands.
    pub fn offer_would_interfere(&self, id: PersonId) -> bool {
        let (Some(game), Some(offer), Some(own)) =
            (self.playing(), self.offer(), self.dealt_seat(id))
        else {
            return false;
        };
        let is_taken = !offer.has_consent() && !offer.holder_asked;
        is_taken && offer.by == Some(own) && game.are_opponents(own, offer.seat)
    }

    /// Ends a game that its players have not asked to end. If `by` was dealt into it, they concede.
    pub(in crate::host) fn call_off(&mut self, by: PersonId) {
        let own = self.dealt_seat(by);
        let Stage::Playing(game) = &self.stage else {
            return;
        };
        for seat in 0..self.cx.seats.chairs().len() {
            if own == Some(seat) {
                self.cx.seats.conduct_mut(seat).settled = Some(Settled::Conceded);
                continue;
            }
            self.cx.seats.excuse(seat);
            if own.is_some_and(|own| game.are_opponents(own, seat)) && !game.is_behind(seat) {
                let conduct = self.cx.seats.conduct_mut(seat);
                conduct.settled.get_or_insert(Settled::Awarded);
            }
        }
        self.end();
    }
}
