//! One seat's decisions in a game, each with what that seat could see.

use std::collections::VecDeque;

use crate::engine::{Card, Cards, Game, Move, Phase, PublicView, Seat, SeatView};

/// A longer game is reviewed from its latest ones.
const MOST_DECISIONS: usize = 2000;

/// The moves that were made between one piece of news and the next: a draw or a take, or what
/// followed up to the discard, a new pile or a question to the partner.
#[derive(Clone, Debug)]
pub struct Decision {
    table: PublicView,
    hand: Cards,
    foot: Option<Cards>,
    fresh: Vec<Card>,
    pub moves: Vec<Move>,
}

impl Decision {
    fn facing(view: &SeatView) -> Decision {
        Decision {
            table: view.table.clone(),
            hand: view.hand.clone(),
            foot: view.foot.cloned(),
            fresh: view.fresh.to_vec(),
            moves: Vec::new(),
        }
    }

    /// Before any of the moves.
    pub fn view(&self) -> SeatView<'_> {
        SeatView {
            table: &self.table,
            seat: self.table.turn.seat,
            hand: &self.hand,
            foot: self.foot.as_ref(),
            fresh: &self.fresh,
        }
    }

    /// Its turn's number in the game, from 0.
    pub fn turn(&self) -> usize {
        self.table.turns_played()
    }
}

/// Whether a player who faced `before` has learned nothing by the time of `now`.
pub(super) fn goes_on(before: &SeatView, now: &SeatView) -> bool {
    let moment = |view: &SeatView| {
        let table = view.table;
        (
            table.phase,
            table.turns_played(),
            view.me().pile(view.rules()),
        )
    };
    before.table.phase == Phase::Play && moment(before) == moment(now)
}

/// Follows a game, and keeps one seat's decisions.
pub struct Decisions {
    seat: Seat,
    made: VecDeque<Decision>,
    open: Option<Decision>,
    rounds: usize,
}

impl Decisions {
    pub fn of(seat: Seat) -> Decisions {
        Decisions {
            seat,
            made: Default::default(),
            open: None,
            rounds: 0,
        }
    }

    /// Give it the game after each deal, move and reshuffle, with the move if there was one.
    pub fn see(&mut self, game: &Game, made: Option<(Seat, &Move)>) {
        let table = game.public();
        self.rounds = table.scores.len();
        if let Some((_, action)) = made.filter(|&(seat, _)| seat == self.seat)
            && let Some(mut open) = self.open.take()
        {
            open.moves.push(action.clone());
            if goes_on(&open.view(), &game.view(self.seat)) {
                self.open = Some(open)
            } else {
                self.made.push_back(open)
            }
            self.made
                .drain(..self.made.len().saturating_sub(MOST_DECISIONS));
        }
        let is_facing = table.to_move() == Some(self.seat) && table.phase != Phase::Answer;
        if is_facing && self.open.is_none() && !table.players[self.seat].must_pick {
            self.open = Some(Decision::facing(&game.view(self.seat)));
        }
    }

    /// Those of the finished rounds.
    pub fn finish(self) -> Vec<Decision> {
        let made = self.made.into_iter();
        made.filter(|decision| decision.table.round < self.rounds)
            .collect()
    }
}
