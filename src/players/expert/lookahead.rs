//! Choosing between the best few turns, by playing each on against the same guesses at the hidden cards.

use super::{Effort, Expert, guess::Guesser, rollout::forecast, search::RatedTurn};
use crate::engine::{Move, SeatView};

/// Guesses between two looks at how the turns compare.
const STINT: usize = 12;
/// The network's opinion counts as this many guesses.
const OPINION: f32 = 30.0;
/// A turn drops out when it is this many standard errors behind.
const ERRORS: f32 = 1.5;
/// Below any real worth.
const ILLEGAL: f32 = -1e9;

struct Contender {
    moves: Vec<Move>,
    /// What the network makes it worth. None if it goes out, which the guesses settle exactly.
    opinion: Option<f32>,
    /// By guess.
    worths: Vec<f32>,
}

impl Contender {
    fn estimate(&self) -> f32 {
        let (opinion, weight) = self.opinion.map_or((0.0, 0.0), |it| (it, OPINION));
        (opinion * weight + self.worths.iter().sum::<f32>()) / (weight + self.worths.len() as f32)
    }

    /// Whether more guesses might well put it ahead of `leader`, and by enough to matter.
    fn may_overtake(&self, leader: &Contender) -> bool {
        let gaps = self
            .worths
            .iter()
            .zip(&leader.worths)
            .map(|(own, other)| own - other);
        let error = (mean_and_variance(gaps).1 / (OPINION + self.worths.len() as f32)).sqrt();
        self.estimate() + ERRORS * error > leader.estimate() + 1.0
    }
}

pub fn mean_and_variance(values: impl ExactSizeIterator<Item = f32> + Clone) -> (f32, f32) {
    let count = values.len() as f32;
    let mean = values.clone().sum::<f32>() / count;
    let squares = values.map(|value| (value - mean) * (value - mean));
    (mean, squares.sum::<f32>() / (count - 1.0))
}

impl Expert<'_> {
    /// The first move of the best of `turns`, which come in the network's order.
    pub(super) fn look_ahead(
        &self,
        view: &SeatView,
        turns: &[RatedTurn],
        seed: u64,
        effort: Effort,
    ) -> Move {
        let mut laps = effort.laps(view);
        let contender = |turn: &RatedTurn| Contender {
            moves: turn.moves(),
            opinion: (!turn.draft.goes_out())
                .then(|| forecast(view.table, view.seat, turn.value).worth),
            worths: Vec::new(),
        };
        let mut field = Vec::from_iter(turns.iter().map(contender));
        let mut guesser = Guesser::new(view, seed);
        while let Some(left) = laps.checked_sub(STINT * field.len())
            && field
                .iter()
                .any(|other| other.moves[0] != field[0].moves[0])
        {
            laps = left;
            for _ in 0..STINT {
                let guess = guesser.guess_after_yielding();
                for turn in &mut field {
                    let outcome = self.roll_out(&guess, &turn.moves);
                    turn.worths
                        .push(outcome.map_or(ILLEGAL, |outcome| outcome.worth));
                }
            }
            field.sort_by(|one, other| other.estimate().total_cmp(&one.estimate()));
            let leader = field.remove(0);
            field.retain(|turn| turn.may_overtake(&leader));
            field.insert(0, leader);
        }
        field.swap_remove(0).moves.swap_remove(0)
    }
}
