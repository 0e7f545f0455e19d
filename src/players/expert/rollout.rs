//! Playing a guessed game on for one lap of the table, and judging where that leads.

use super::{Expert, guess::Guess, tally};
use crate::{
    engine::{Move, Phase, PublicView, Seat, SideScore, rules::MAX_ROUNDS},
    players::{Level, choose},
};

/// How much of a round's uncertainty is left, on average, while it is being played.
const UNPLAYED: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    /// The side's likely lead in this round, over the mean of the others.
    pub points: f32,
    /// What that does for its chance of winning the game. In a level game it is about the same as `points`.
    pub worth: f32,
}

impl Expert<'_> {
    /// Makes `moves`, finishes the turn, lets `normal` play the other seats, and judges the mover's next turn.
    /// None if the moves are not legal.
    pub(super) fn roll_out(&self, guess: &Guess, moves: &[Move]) -> Option<Outcome> {
        let mut game = guess.game.clone();
        let start = guess.game.public();
        let seat = start.turn.seat;
        let mut moves = moves.iter();
        loop {
            game.refill_if_due(&guess.seed);
            let table = game.public();
            let Some(mover) = table.to_move() else {
                return Some(scored(start, table, seat));
            };
            let later = table.turns - start.turns;
            let view = game.view(mover);
            let action = match moves.next() {
                Some(action) => action.clone(),
                None if mover != seat || !super::is_searched(&view) => {
                    choose(Level::Normal, &view, 0)
                }
                None => {
                    let (turn, _) = self.best_turn(&view);
                    if later > 0 && !turn.draft.goes_out() {
                        return Some(forecast(table, seat, turn.value));
                    }
                    turn.first_move()
                }
            };
            if action == Move::Draw {
                game.stack_stock(guess.draw(later));
            }
            game.apply(mover, &action).ok()?;
        }
    }
}

/// `value` is the judge's, which leaves out the rivals' tables and the bonuses that no play changes.
pub fn forecast(table: &PublicView, seat: Seat, value: f32) -> Outcome {
    let ours = table.side_of(seat);
    let mut sides = Vec::with_capacity(table.sides.len());
    for (index, side) in table.sides.iter().enumerate() {
        let score = SideScore::on_table(side, &table.rules);
        sides.push(if index == ours {
            value + (score.red_three_bonus + score.perfect_cut) as f32
        } else {
            score.total() as f32
        });
    }
    outcome(table, seat, &sides, rounds_to_come(table) + UNPLAYED)
}

fn scored(start: &PublicView, end: &PublicView, seat: Seat) -> Outcome {
    let sides = end.scores[start.round].sides.iter();
    let sides = Vec::from_iter(sides.map(|side| side.total() as f32));
    let to_come = if end.phase == Phase::Over {
        0.0
    } else {
        rounds_to_come(start).max(1.0)
    };
    outcome(start, seat, &sides, to_come)
}

/// After this one. A game to a target is taken to have as many as the leader needs at its pace so far.
fn rounds_to_come(table: &PublicView) -> f32 {
    let rules = &table.rules;
    let played = table.round as f32;
    let most = rules.rounds().unwrap_or(MAX_ROUNDS) as f32 - played - 1.0;
    if rules.target_score == 0 {
        return most;
    }
    let best = table.totals().into_iter().max().unwrap_or(0) as f32;
    let pace = (best + 2.0 * tally::spread(rules)) / (played + 1.0);
    ((rules.target_score as f32 - best) / pace - 0.5)
        .min(most)
        .max(0.0)
}

/// `table` is from before this round was scored, and `round` has each side's points in it.
fn outcome(table: &PublicView, seat: Seat, round: &[f32], rounds_unplayed: f32) -> Outcome {
    let ours = table.side_of(seat);
    let totals = table.totals();
    let spread = tally::spread(&table.rules);
    let rivals = || (0..round.len()).filter(|&side| side != ours);
    let points =
        round[ours] - rivals().map(|side| round[side]).sum::<f32>() / rivals().count() as f32;
    let total = |side: usize| totals[side] as f32 + round[side];
    let lead = total(ours) - rivals().map(total).fold(f32::MIN, f32::max);
    // An S-shaped curve from -1 to 1. A square root, unlike an exponential, is the same on every machine.
    let chance = lead / (lead * lead + spread * spread * rounds_unplayed + 1.0).sqrt();
    let level_game = spread * (rounds_to_come(table) + UNPLAYED).sqrt();
    Outcome {
        points,
        worth: chance * level_game,
    }
}
