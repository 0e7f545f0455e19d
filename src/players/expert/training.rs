//! How `expert`'s weights are learned: by temporal differences, in self-play.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Expert, first_move,
    network::{self, FACTS, LINES, Network, TRAINED, WIDTH},
    tally::{self, CARDS, GOING_OUT, THREES, Tally},
    variants,
};
use crate::{
    engine::{Move, Phase, PublicView, Rules, SeatView},
    players::{
        Level, choose,
        selfplay::{Fixture, SelfPlayError},
    },
};

/// Turns played between lessons, whose positions are then learned in a shuffled order.
const BATCH: u64 = 20_000;
/// A rule set is played for at least so many turns, so that short games get their share.
const SITTING: usize = 100;
/// How much of a position's target comes from later ones than the next.
const LAMBDA: f32 = 0.7;
const DRAWS: usize = 4;
/// One seat in so many is played by `normal`, since tables are mixed.
const NORMAL_SEATS: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub turns: u64,
    pub seed: u64,
    /// The first learning rate, which falls evenly to nothing.
    pub rate: f32,
    /// Goes on from the weights built into the program, and not from random ones.
    pub resume: bool,
}

struct Lesson {
    facts: Vec<(u16, f32)>,
    /// What the network should have forecast. Until the round ends, what was already scored.
    target: Tally,
    stakes: Tally,
    first_line: usize,
}

/// Returns the contents of `weights.bin`. `progress` is told the turns played so far.
pub fn train(course: Course, mut progress: impl FnMut(u64)) -> Result<Vec<u8>, SelfPlayError> {
    let mut rng = ChaCha8Rng::seed_from_u64(course.seed);
    let mut network = TRAINED.clone();
    if !course.resume {
        let weights = network.rows.as_flattened_mut().iter_mut();
        weights.for_each(|weight| *weight = (rng.next_u32() as i32) as f32 / 2e9 * 0.02);
    }
    let mut pupil = Pupil {
        network,
        uses: vec![0.0; FACTS],
    };
    let mut played = 0;
    while played < course.turns {
        let mut lessons = Vec::new();
        while (lessons.len() as u64) < BATCH.min(course.turns - played) {
            let ((rules, players), enough) = (variants::draw(&mut rng), lessons.len() + SITTING);
            let rules = Arc::new(rules);
            while lessons.len() < enough {
                play_round(&pupil.network, &rules, players, &mut rng, &mut lessons)?;
            }
        }
        for last in (1..lessons.len()).rev() {
            lessons.swap(last, rng.next_u32() as usize % (last + 1));
        }
        let to_come = 1.0 - played as f32 / course.turns as f32;
        pupil.learn(&lessons, course.rate * to_come);
        played += lessons.len() as u64;
        progress(played);
    }
    Ok(pupil.network.to_bytes())
}

fn play_round(
    network: &Network,
    rules: &Arc<Rules>,
    players: usize,
    rng: &mut ChaCha8Rng,
    lessons: &mut Vec<Lesson>,
) -> Result<(), SelfPlayError> {
    let expert = Expert {
        network,
        draws: DRAWS,
        plays_to_win: false,
    };
    let (stakes, first_line) = (tally::stakes(rules), network::first_line(rules));
    let is_normal: Vec<_> = (0..players)
        .map(|_| rng.next_u32().is_multiple_of(NORMAL_SEATS))
        .collect();
    let fixture = Fixture {
        rules,
        players,
        seed: rng.next_u64(),
        number: 0,
    };
    let mut by_seat: Vec<Vec<Lesson>> = (0..players).map(|_| Vec::new()).collect();
    let mut discard = None;
    let decide = |view: &SeatView, seed| match view.table.phase {
        phase if phase == Phase::Answer || is_normal[view.seat] || view.me().must_pick => {
            choose(Level::Normal, view, seed)
        }
        Phase::Draw => expert.draw_or_take(view, rng.next_u64()),
        _ => discard.take().map(Move::Discard).unwrap_or_else(|| {
            let (turn, judge) = expert.best_turn(view);
            if !turn.draft.goes_out() {
                let mut target = judge.so_far(&turn.draft, turn.discard);
                take_off_rivals(&mut target, view.table, view.seat, |side| {
                    on_table(view.table, side)
                });
                let facts = judge.facts(&turn.draft, turn.discard);
                by_seat[view.seat].push(Lesson {
                    facts,
                    target,
                    stakes,
                    first_line,
                });
            }
            let action = first_move(&turn);
            discard = turn.discard.filter(|_| matches!(action, Move::Meld(_)));
            action
        }),
    };
    let game = fixture.play_with(decide, |_, _| {})?;

    let table = game.public();
    for (seat, own) in by_seat.into_iter().enumerate() {
        let mut later = scored(table, table.side_of(seat));
        take_off_rivals(&mut later, table, seat, |side| scored(table, side));
        for mut lesson in own.into_iter().rev() {
            let sum = network.sum(&lesson.facts);
            for (line, later) in later.iter_mut().enumerate() {
                let so_far = lesson.target[line];
                let forecast = so_far + network::read(&sum, &network.rows[first_line + line]);
                lesson.target[line] = *later - so_far;
                *later = LAMBDA * *later + (1.0 - LAMBDA) * forecast;
            }
            lessons.push(lesson);
        }
    }
    Ok(())
}

/// Turns a side's tally into its lead over the mean of the others.
fn take_off_rivals(ours: &mut Tally, table: &PublicView, seat: usize, of: impl Fn(usize) -> Tally) {
    let share = 1.0 / (table.sides.len() - 1) as f32;
    for side in (0..table.sides.len()).filter(|&side| side != table.side_of(seat)) {
        (ours.iter_mut().zip(of(side))).for_each(|(ours, theirs)| *ours -= theirs * share);
    }
}

fn on_table(table: &PublicView, side: usize) -> Tally {
    let (rules, side) = (&table.rules, &table.sides[side]);
    let mut tally = tally::books(side, rules);
    tally[CARDS] = tally::laid(side, rules) as f32 / tally::stakes(rules)[CARDS];
    tally
}

/// A side's tally once the round is over.
fn scored(table: &PublicView, side: usize) -> Tally {
    let (round, stakes) = (&table.scores[0], tally::stakes(&table.rules));
    let mut tally = on_table(table, side);
    tally[GOING_OUT] = f32::from(
        round
            .went_out
            .is_some_and(|seat| table.side_of(seat) == side),
    );
    tally[CARDS] += round.sides[side].held as f32 / stakes[CARDS];
    tally[THREES] = round.sides[side].threes as f32 / stakes[THREES];
    tally
}

struct Pupil {
    network: Network,
    /// By fact: how often it has lately been true, as a share of positions.
    uses: Vec<f32>,
}

impl Pupil {
    fn learn(&mut self, lessons: &[Lesson], rate: f32) {
        self.uses.iter_mut().for_each(|uses| *uses *= 0.9);
        for &(fact, strength) in lessons.iter().flat_map(|lesson| &lesson.facts) {
            self.uses[usize::from(fact)] += strength * 0.1 / lessons.len() as f32;
        }
        // Rare facts take longer steps, or they would never catch up with the common ones.
        let steps: Vec<_> = self
            .uses
            .iter()
            .map(|uses| rate / (0.03 + uses).sqrt())
            .collect();
        for lesson in lessons {
            let sum = self.network.sum(&lesson.facts);
            let (hidden, mut blame) = (sum.map(|input| input.max(0.0)), [0.0; WIDTH]);
            for (line, row) in (0..LINES).zip(lesson.first_line..) {
                let error = lesson.target[line] - network::read(&sum, &self.network.rows[row]);
                let error = error.clamp(-3.0, 3.0) * (lesson.stakes[line].abs() / 500.0).min(1.5);
                network::add(&mut blame, &self.network.rows[row], error);
                network::add(&mut self.network.rows[row], &hidden, error * rate);
            }
            for (blame, hidden) in blame.iter_mut().zip(hidden) {
                *blame = if hidden > 0.0 { *blame } else { 0.0 };
            }
            for &(fact, strength) in &lesson.facts {
                let fact = usize::from(fact);
                network::add(&mut self.network.rows[fact], &blame, strength * steps[fact]);
            }
        }
    }
}
