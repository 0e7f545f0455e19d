//! How much better one way to play is than another, and whether that is beyond doubt.

use super::{Effort, Expert, guess::Guesser, lookahead::mean_and_variance, tally};
use crate::engine::{Move, SeatView};

/// How many standard errors make a gap clear.
const ERRORS: f32 = 3.0;
/// The network's own errors do not average out. They are allowed this share of a round's spread.
const BIAS: f32 = 0.015;

/// Guesses between two looks at the gap.
const STINT: usize = 40;

pub struct Gap {
    /// In the round's score.
    pub points: f32,
    /// It is larger than the noise, and does not cost the game.
    pub is_clear: bool,
}

/// It stops early once the gap is plainly too small to tell, or is known to a tenth.
pub fn gap(view: &SeatView, better: &[Move], worse: &[Move], seed: u64, effort: Effort) -> Gap {
    let expert = Expert::trained();
    let mut guesser = Guesser::new(view, seed);
    let bias = BIAS * tally::spread(view.rules());
    let most = (effort.laps(view) / 2).max(2);
    let mut gaps = Vec::new();
    let mut worth = 0.0;
    let mut guesses = 0;
    loop {
        for _ in 0..STINT.min(most - guesses) {
            let guess = guesser.guess_after_yielding();
            let [one, other] = [better, worse].map(|moves| expert.roll_out(&guess, moves));
            let (one, other) = one.zip(other).unwrap_or_default();
            gaps.push(one.points - other.points);
            worth += one.worth - other.worth;
            guesses += 1;
        }
        let (points, variance) = mean_and_variance(gaps.iter().copied());
        let error = (variance / guesses as f32).sqrt();
        let is_clear = points > ERRORS * error + bias;
        if guesses == most || points + 2.0 * error < bias || (is_clear && error < points / 10.0) {
            let is_clear = is_clear && worth > 0.0;
            return Gap { points, is_clear };
        }
    }
}
