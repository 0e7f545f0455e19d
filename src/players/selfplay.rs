//! Whole games between computer players, from a seed.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Level, choose};
use crate::engine::{
    Deal, DealError, Game, Move, Phase, Refill, Refusal, Rules, Seat, SeatView, Seed,
};

/// What has just happened in a game.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Deal(&'a Deal, &'a Seed),
    Move(Seat, &'a Move),
    Refill(&'a Refill),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SelfPlayError {
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error("A computer player in seat {0} made an illegal move: {1}")]
    Refused(Seat, Refusal),
}

/// One of the games that a seed stands for. Its cards do not depend on who plays them.
#[derive(Clone, Copy, Debug)]
pub struct Fixture<'a> {
    pub rules: &'a Arc<Rules>,
    pub players: usize,
    pub seed: u64,
    pub number: u64,
}

impl Fixture<'_> {
    /// Who starts: each seat in turn, from one game to the next.
    pub fn first(&self) -> Seat {
        (self.number % self.players.max(1) as u64) as Seat
    }

    /// Plays the game out with one level a side. `watch` sees the game after each event.
    pub fn play(
        &self,
        levels: &[Level],
        watch: impl FnMut(&Game, Event),
    ) -> Result<Game, SelfPlayError> {
        let decide = |view: &SeatView, seed| choose(levels[view.seat % levels.len()], view, seed);
        self.play_with(decide, watch)
    }

    /// The same, with `decide` in every seat.
    pub fn play_with(
        &self,
        mut decide: impl FnMut(&SeatView, u64) -> Move,
        mut watch: impl FnMut(&Game, Event),
    ) -> Result<Game, SelfPlayError> {
        let mut game = Game::new(self.rules.clone(), self.players, self.first())?;
        let mut rounds = ChaCha8Rng::seed_from_u64(self.seed);
        rounds.set_stream(self.number);
        while game.public().phase == Phase::Deal {
            let cards = Seed::from_rng(&mut rounds);
            let choices = rounds.next_u64();
            let deal = cards.deal(self.rules, self.players);
            game.deal(&deal)?;
            watch(&game, Event::Deal(&deal, &cards));
            while let Some(seat) = game.public().to_move() {
                let action = decide(&game.view(seat), choices >> seat);
                game.apply(seat, &action)
                    .map_err(|refusal| SelfPlayError::Refused(seat, refusal))?;
                watch(&game, Event::Move(seat, &action));
                if let Some(refill) = game.refill_if_due(&cards) {
                    watch(&game, Event::Refill(&refill));
                }
            }
        }
        Ok(game)
    }
}
