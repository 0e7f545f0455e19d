//! The star's turn: the network's choice, with a short look ahead before it calls a player to lay a wild.

use super::{
    Effort, Expert,
    fuss::{Fuss, calls_for_wild, price_of_wild},
    guess::Guesser,
    search::{self, RatedTurn},
    tally,
};
use crate::engine::{Draft, SeatView};

/// As much as keeps a suggestion under 2 ms.
const EFFORT: Effort = Effort(32);
/// A wild that the network rates below this share of a round's spread is not worth the look.
const LEAST_GAIN: f32 = 0.015;
/// The network's opinion counts as this many guesses.
const OPINION: f32 = 8.0;
/// The share of that opinion that holds up, since the network chose the lay and so flatters it.
const TRUST: f32 = 0.45;

impl Expert<'_> {
    pub(super) fn plain_turn<'a>(&self, view: &'a SeatView, seed: u64) -> RatedTurn<'a> {
        let (best, mut judge) = self.best_turn(view);
        if !calls_for_wild(&best.draft) {
            return best;
        }
        judge.fuss = judge.fuss.map(Fuss::sparing_wilds);
        let quiet = search::best(Draft::new(view), &mut judge);
        let is_worth_it = || {
            best.value - quiet.value >= LEAST_GAIN * tally::spread(view.rules())
                && gain(view, &best, &quiet, seed) > price_of_wild(&best.draft, &quiet.draft)
        };
        if calls_for_wild(&quiet.draft) || is_worth_it() {
            best
        } else {
            quiet
        }
    }
}

/// In the round's score.
fn gain(view: &SeatView, turn: &RatedTurn, over: &RatedTurn, seed: u64) -> f32 {
    let (expert, mut guesser) = (Expert::trained(), Guesser::new(view, seed));
    let (moves, other) = (turn.moves(), over.moves());
    let guesses = EFFORT.laps(view) / 2;
    let gaps = (0..guesses).filter_map(|_| {
        let guess = guesser.guess();
        Some(expert.roll_out(&guess, &moves)?.points - expert.roll_out(&guess, &other)?.points)
    });
    let opinion = TRUST * (turn.value - over.value);
    (gaps.sum::<f32>() + OPINION * opinion) / (guesses as f32 + OPINION)
}
