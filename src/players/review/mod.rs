//! The turns in which a player gave away the most, and their best one.
//!
//! Each is judged from the player's view alone: their moves and `expert`'s are played on against
//! the same guesses at the hidden cards.

mod decisions;

use std::collections::HashSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use self::decisions::{Decision, Decisions};
use super::{
    Effort, Level, choose_with,
    expert::{Gap, gap},
};
use crate::engine::{Move, text::count};

const MISTAKES: usize = 3;
/// The decisions that get a close look, for each one that may be shown.
const LOOKED_AT: usize = 3;
/// The first look at a game plays out about this many times `Effort`, however long the game is.
const FIRST_LOOK: usize = 12;

#[derive(Clone, Debug)]
pub struct Finding {
    pub decision: Decision,
    /// Whose moves it is set against.
    pub level: Level,
    pub instead: Vec<Move>,
    /// About how much better the player's moves leave the side in this round. Negative for a mistake.
    pub gain: i32,
}

impl Finding {
    /// The player's moves, and the other ones.
    pub fn both(&self) -> [&[Move]; 2] {
        [&self.decision.moves, &self.instead]
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    /// How many turns were looked at.
    pub turns: usize,
    /// At most three, of different turns, the costliest first. Each is set against `expert`.
    pub mistakes: Vec<Finding>,
    /// The turn that gained the most over `normal`, or failing that over `easy`.
    pub best: Option<Finding>,
}

impl Review {
    /// What was looked at, and how much was found.
    pub fn summary(&self) -> String {
        let turns = count(self.turns, "turn");
        match self.mistakes.len() {
            0 => format!("Of your {turns}, none clearly gave points away."),
            1 => format!("Of your {turns}, one clearly gave points away."),
            2 => format!("Of your {turns}, two clearly gave points away."),
            _ => format!("Of your {turns}, these three gave away the most."),
        }
    }

    /// The mistakes and then the best turn, each with a heading.
    pub fn findings(&self) -> impl Iterator<Item = (&'static str, &Finding)> {
        let headings: [_; MISTAKES] = ["Costliest turn", "Second costliest", "Third costliest"];
        let mistakes = headings.into_iter().zip(&self.mistakes);
        mistakes.chain(self.best.iter().map(|best| ("Best turn", best)))
    }
}

/// The same decisions always get the same review. Less effort finds only larger gaps.
pub fn review(decisions: &[Decision], effort: Effort) -> Review {
    let mut mistakes = findings(
        decisions.iter(),
        Level::Expert,
        effort,
        MISTAKES * LOOKED_AT,
    );
    let was_mistaken = Vec::from_iter(mistakes.iter().map(|it| it.decision.turn()));
    mistakes.truncate(MISTAKES);
    let best = [Level::Normal, Level::Easy].into_iter().find_map(|level| {
        let sound = decisions
            .iter()
            .filter(|it| !was_mistaken.contains(&it.turn()));
        findings(sound, level, effort, LOOKED_AT).into_iter().next()
    });
    Review {
        turns: decisions
            .chunk_by(|one, next| one.turn() == next.turn())
            .count(),
        mistakes,
        best,
    }
}

/// The largest gaps that are beyond doubt, one to a turn: below `expert`, or above another level.
fn findings<'a>(
    decisions: impl Iterator<Item = &'a Decision>,
    level: Level,
    effort: Effort,
    looked_at: usize,
) -> Vec<Finding> {
    let weigh = |decision: &Decision, instead: &[Move], seed, effort| -> Gap {
        let (better, worse) = match level {
            Level::Expert => (instead, &decision.moves[..]),
            _ => (&decision.moves[..], instead),
        };
        gap(&decision.view(), better, worse, seed, effort)
    };
    let disputed = decisions.map(|decision| (decision, moves_of(level, decision, Effort::NONE)));
    let disputed =
        Vec::from_iter(disputed.filter(|(decision, instead)| decision.moves != *instead));
    let glance = Effort((effort.0 * FIRST_LOOK / disputed.len().max(1)).min(effort.0 / 12));
    let glanced = disputed
        .iter()
        .map(|(decision, instead)| (*decision, weigh(decision, instead, 0, glance).points));
    let mut glanced = Vec::from_iter(glanced.filter(|&(_, points)| points > 0.0));
    glanced.sort_by(|one, other| other.1.total_cmp(&one.1));

    // With fresh guesses, since those that singled a decision out would flatter it.
    let closely = glanced
        .into_iter()
        .take(looked_at)
        .filter_map(|(decision, _)| {
            let instead = moves_of(level, decision, effort);
            let gap = (instead != decision.moves).then(|| weigh(decision, &instead, 1, effort))?;
            gap.is_clear.then(|| Finding {
                decision: decision.clone(),
                level,
                instead,
                gain: rounded(gap.points) * if level == Level::Expert { -1 } else { 1 },
            })
        });
    let mut found = Vec::from_iter(closely);
    found.sort_by_key(|finding| -finding.gain.abs());
    let mut turns = HashSet::new();
    found.retain(|finding| turns.insert(finding.decision.turn()));
    found
}

/// What a level would have done, as far as it could know.
fn moves_of(level: Level, decision: &Decision, effort: Effort) -> Vec<Move> {
    let view = decision.view();
    let mut game = view.imagine(&mut ChaCha8Rng::seed_from_u64(0));
    let mut moves = Vec::new();
    loop {
        let action = choose_with(level, &game.view(view.seat), 2, effort);
        let is_made = game.apply(view.seat, &action).is_ok();
        moves.push(action);
        if !is_made || !decisions::goes_on(&view, &game.view(view.seat)) {
            return moves;
        }
    }
}

/// To no more figures than it deserves.
fn rounded(points: f32) -> i32 {
    let step = if points < 200.0 { 10.0 } else { 50.0 };
    ((points / step).round().max(1.0) * step) as i32
}
