//! Computers' turns: thought out on a copy with no lock held, then made if nothing has changed.

use std::panic::{AssertUnwindSafe, catch_unwind};

use jiff::{SignedDuration, Timestamp};

use super::{Notification, Playing};
use crate::{
    engine::{Move, Phase, Seat, SeatView, Stamp},
    host::table::Context,
    players::{self, Level},
};

/// Far more than a circuit of the table needs. Any more wait for the next timer.
const MOST_MOVES: usize = 200;
/// At a live table a computer takes this long over a turn, so that people can follow.
const PACE: SignedDuration = SignedDuration::from_secs(2);

#[derive(Default)]
pub struct ComputerMoves(Vec<(Seat, Stamp, Move)>);

impl Playing {
    /// When a computer may make the move that is awaited.
    pub(super) fn computer_due(&self, cx: &Context) -> Timestamp {
        if cx.is_live() && cx.place.is_some() && !cx.is_winding_up() {
            self.clock.began() + PACE
        } else {
            self.clock.began()
        }
    }

    /// The stand-in, once nothing is left to do before it moves.
    pub fn computer_to_move(&self, cx: &Context) -> Option<(Seat, Level)> {
        let is_ready = self.owed_last_try(cx).is_none() && !self.is_over(cx);
        let is_early = (self.clock.began()..self.computer_due(cx)).contains(&cx.now);
        self.stand_in(cx).filter(|_| is_ready && !is_early)
    }

    /// Plays on until it is a person's move or the round ends, since the next deal is not known yet.
    pub fn think(&mut self, cx: &mut Context) -> ComputerMoves {
        let rounds = self.game.public().scores.len();
        let mut moves = Vec::new();
        while let Some((seat, level)) = self.computer_to_move(cx)
            && moves.len() < MOST_MOVES
            && self.game.public().scores.len() == rounds
        {
            let view = self.game.view(seat);
            let seed = cx.rng.number();
            let chosen = catch_unwind(AssertUnwindSafe(|| players::choose(level, &view, seed)));
            let legal = chosen.ok().filter(|action| view.check(action).is_ok());
            let action = legal.unwrap_or_else(|| {
                tracing::error!("the {level} computer found no legal move");
                plainest_move(&view)
            });
            let next = (seat, self.game.stamp(seat), action);
            if !self.make_computer_move(cx, &next) {
                break;
            }
            moves.push(next);
        }
        ComputerMoves(moves)
    }

    /// Stops where the table has moved on since they were thought out.
    pub fn make_computer_moves(&mut self, cx: &mut Context, moves: &ComputerMoves) {
        _ = moves.0.iter().all(|next| self.make_computer_move(cx, next));
    }

    fn make_computer_move(&mut self, cx: &mut Context, next: &(Seat, Stamp, Move)) -> bool {
        let (seat, stamp, action) = next;
        let due = self.computer_to_move(cx).map(|(seat, _)| seat);
        if due != Some(*seat) || self.game.stamp(*seat) != *stamp {
            return false;
        }
        self.clock.covered = true;
        if self.clock.notification() == Notification::Refused {
            cx.seats.note_untold(*seat);
        }
        let is_made = self.make(cx, *seat, action.clone()).is_ok();
        self.advance(cx);
        is_made
    }
}

/// Always legal, so that a fault in a computer player cannot stall a table.
fn plainest_move(view: &SeatView) -> Move {
    let natural = view.hand.iter().find(|card| !card.is_wild());
    match (view.table.phase, natural.or(view.hand.iter().next())) {
        (Phase::Answer, _) => Move::Answer(true),
        _ if view.me().must_pick => Move::Pick(0),
        (Phase::Play, Some(card)) => Move::Discard(card),
        _ => Move::Draw,
    }
}
