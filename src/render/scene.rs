//! A table with the names of those who sit at it.

use std::cmp::Reverse;

use super::BookNames;
use crate::engine::{Cards, Phase, PublicView, Seat, SeatView, SideScore, Turn, text::listed};

/// How pictures are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub books: BookNames,
    pub large_print: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    pub title: &'a str,
    /// By seat.
    pub names: &'a [String],
    pub table: &'a PublicView,
    /// The seats that have won, where more than the score decides that.
    pub winners: Option<&'a [Seat]>,
    pub look: Look,
}

impl Scene<'_> {
    pub fn name(&self, seat: Seat) -> String {
        match self.names.get(seat) {
            Some(name) => name.clone(),
            None => format!("Seat {}", seat + 1),
        }
    }

    /// `North & South`, or the one name of someone who plays alone.
    pub fn side_name(&self, side: usize) -> String {
        let seats = self.table.seats_of(side);
        listed(seats.map(|seat| self.name(seat)), "&")
    }

    /// The winners of a game that is over, unless they are just those with the top score.
    pub(super) fn other_winners(&self) -> Option<&[Seat]> {
        let table = self.table;
        let leaders = self.table.leaders();
        let top = (0..table.players.len()).filter(|&it| leaders.contains(&table.side_of(it)));
        (self.winners).filter(|winners| self.is_over() && !top.eq(winners.iter().copied()))
    }

    /// `Round 2 of 4`, or `Round 2` in a game played to a score.
    pub fn round_name(&self, round: usize) -> String {
        match self.table.rules.rounds() {
            Some(rounds) => format!("Round {} of {rounds}", round + 1),
            None => format!("Round {}", round + 1),
        }
    }

    /// The sides, best total first.
    pub(super) fn standings(&self) -> Vec<usize> {
        let totals = self.table.totals();
        let mut sides: Vec<_> = (0..totals.len()).collect();
        sides.sort_by_key(|&side| Reverse(totals[side]));
        sides
    }

    /// What a side's books, melds and red threes are worth, until the round is scored.
    pub(super) fn on_table(&self, side: usize) -> Option<i32> {
        let score = || SideScore::on_table(&self.table.sides[side], &self.table.rules).total();
        self.is_mid_round().then(score)
    }

    /// The points that going down needs, while that matters to this seat's side. With no seat, it
    /// is for every side that is not down, unless each has a minimum of its own.
    pub(super) fn minimum_for(&self, viewer: Option<Seat>) -> Option<i32> {
        let table = self.table;
        let is_shared = table.rules.minimums_by_score.is_empty();
        let mut sides = (0..table.sides.len())
            .filter(|&side| viewer.map_or(is_shared, |it| table.side_of(it) == side));
        let side = sides.find(|&side| self.is_mid_round() && !table.sides[side].down)?;
        Some(table.minimum(side))
    }

    /// `Not down yet`, or what going down needs where that differs from side to side.
    pub(super) fn not_down(&self, side: usize) -> String {
        if self.table.rules.minimums_by_score.is_empty() {
            "Not down yet".into()
        } else {
            format!("{} to go down", self.table.minimum(side))
        }
    }

    /// The turn under way or just ended, if it is this side's and has a moment to light.
    pub(super) fn moment_of(&self, side: usize) -> Option<&Turn> {
        let table = self.table;
        let latest = match table.phase {
            Phase::Play | Phase::Answer => &table.turn,
            _ => table.recent.back().filter(|it| it.round == table.round)?,
        };
        (latest.is_moment() && table.side_of(latest.seat) == side).then_some(latest)
    }

    /// Whether the turn under way or just ended has brought this seat its foot, or many discards.
    pub(super) fn is_hand_lit(&self, seat: Seat) -> bool {
        let turn = self.moment_of(self.table.side_of(seat));
        turn.is_some_and(|it| it.seat == seat && (it.reached_foot || it.big_take().is_some()))
    }

    /// Whether the cards on the table have yet to be scored.
    pub(super) fn is_mid_round(&self) -> bool {
        !matches!(self.table.phase, Phase::Deal | Phase::Over)
    }

    pub(super) fn is_over(&self) -> bool {
        self.table.phase == Phase::Over
    }

    pub(super) fn ended_early(&self) -> bool {
        self.is_over() && !self.table.has_run_its_course()
    }
}

/// The cards drawn or taken this turn that are still in the hand.
pub(super) fn new_cards(view: &SeatView) -> Cards {
    let mut held = view.hand.clone();
    let fresh = view.fresh.iter().copied();
    fresh.filter(|&card| held.remove(card)).collect()
}
