//! Computers' turns: thought out on a copy with no lock held, then made if nothing has changed.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Table, affairs::Call};
use crate::{
    engine::{Move, Phase, Seat, SeatView, Stamp},
    host::Status,
    players::{self, Level},
};

/// Far more than a circuit of the table needs. Any more wait for the next timer.
const MOST_MOVES: usize = 200;

pub(in crate::host) struct Plan(Vec<(Seat, Stamp, Move)>);

impl Table {
    /// The seat that a computer has to move for now, and how well it plays.
    pub fn stand_in(&self) -> Option<(Seat, Level)> {
        let is_running = self.status() == Status::Playing && self.pause().is_none();
        let seat = self.public()?.to_move().filter(|_| is_running)?;
        let is_covered = self.is_absent(seat) || self.affairs.overdue.contains(&seat);
        let level = self.chairs()[seat]
            .computer()
            .or(is_covered.then_some(Level::Normal))?;
        Some((seat, level))
    }

    /// The same, once nothing is left to do before the computer moves.
    pub(in crate::host) fn computer_to_move(&self) -> Option<(Seat, Level)> {
        self.stand_in().filter(|_| self.owed_last_try().is_none())
    }

    /// Plays on until it is a person's move or the round ends, since the next deal is not known yet.
    pub(in crate::host) fn plan_computer_turns(mut self) -> Plan {
        let rounds = |table: &Table| table.public().map(|public| public.scores.len());
        let (rounds_before, mut steps) = (rounds(&self), Vec::new());
        while let (Some((seat, level)), Some(game)) = (self.computer_to_move(), &self.game) {
            if steps.len() == MOST_MOVES || rounds(&self) != rounds_before {
                break;
            }
            let (view, seed) = (game.view(seat), self.luck.number());
            let chosen = catch_unwind(AssertUnwindSafe(|| players::choose(level, &view, seed)));
            let legal = chosen.ok().filter(|action| view.check(action).is_ok());
            let action = legal.unwrap_or_else(|| {
                tracing::error!(
                    "the {level} computer found no legal move at table {}",
                    self.id()
                );
                plainest_move(&view)
            });
            let step = (seat, game.stamp(seat), action);
            if !self.follow(&step) {
                break;
            }
            steps.push(step);
        }
        Plan(steps)
    }

    /// Stops where the table has moved on since the plan was made.
    pub(in crate::host) fn follow_plan(&mut self, plan: &Plan) {
        self.outbox.timer_claimed = true;
        _ = plan.0.iter().all(|step| self.follow(step));
    }

    fn follow(&mut self, (seat, stamp, action): &(Seat, Stamp, Move)) -> bool {
        let is_due = self.computer_to_move().is_some_and(|(due, _)| due == *seat)
            && self
                .game
                .as_ref()
                .is_some_and(|game| game.stamp(*seat) == *stamp);
        if !is_due || self.make(*seat, action.clone()).is_err() {
            return false;
        }
        if let Some(wait) = &mut self.affairs.wait {
            wait.covered = true;
            if wait.call == Call::Refused {
                self.note_untold(*seat);
            }
        }
        self.advance();
        true
    }
}

/// Always legal, so that a fault in a computer player cannot stall a table.
fn plainest_move(view: &SeatView) -> Move {
    match (
        view.table.phase,
        view.hand.iter().find(|card| !card.is_wild()),
    ) {
        (Phase::Answer, _) => Move::Answer(true),
        _ if view.me().must_pick => Move::Pick(0),
        (Phase::Play, card) => card
            .or(view.hand.iter().next())
            .map_or(Move::Draw, Move::Discard),
        _ => Move::Draw,
    }
}
