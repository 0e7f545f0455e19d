//! How `expert`'s weights are learned, in self-play.
//!
//! Temporal differences teach the network how a round will end. That is mostly luck, which drowns
//! the few points between two turns. So it is also taught those gaps, by playing its shortlist on
//! with the same cards.

mod lessons;
mod pupil;
mod variants;

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use self::{lessons::Lesson, pupil::Pupil};
use super::network::{Network, Weights};
use crate::players::selfplay::SelfPlayError;

/// Rule sets played between lessons, whose positions are then learned in a shuffled order.
const SITTINGS: u64 = 128;

#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub turns: u64,
    pub seed: u64,
    /// The first learning rate, which falls evenly to nothing.
    pub rate: f32,
    /// Goes on from the weights built into the program, and not from random ones.
    pub resume: bool,
}

/// Returns the contents of `weights.bin`, which do not depend on the number of threads.
/// `progress` is told the turns played so far.
pub fn train(course: Course, mut progress: impl FnMut(u64)) -> Result<Vec<u8>, SelfPlayError> {
    let mut rng = ChaCha8Rng::seed_from_u64(course.seed);
    let mut weights = Weights::built_in();
    if !course.resume {
        let each = weights.0.as_flattened_mut().iter_mut();
        each.for_each(|weight| *weight = (rng.next_u32() as i32) as f32 / 2e9 * 0.02);
    }
    let mut pupil = Pupil::new(weights);
    let mut lessons = Vec::new();
    let mut played = 0;
    while played < course.turns {
        let rate = course.rate * (1.0 - played as f32 / course.turns as f32);
        played += lessons.len() as u64;
        let sittings = (course.turns.saturating_sub(played)).div_ceil(lessons::SITTING as u64);
        let seeds = Vec::from_iter((0..sittings.min(SITTINGS)).map(|_| rng.next_u64()));
        // The next games are played while the last are learned.
        let teacher = Network::new(&pupil.weights);
        let ((), next) = rayon::join(|| pupil.learn(&lessons, rate), || play(&teacher, seeds));
        lessons = next?;
        lessons.shuffle(&mut rng);
        progress(played);
    }
    Ok(pupil.weights.to_bytes())
}

fn play(network: &Network, seeds: Vec<u64>) -> Result<Vec<Lesson>, SelfPlayError> {
    let sittings = seeds.into_par_iter().with_max_len(1);
    let sittings: Result<Vec<_>, _> = sittings.map(|seed| lessons::sit(network, seed)).collect();
    Ok(sittings?.into_iter().flatten().collect())
}
