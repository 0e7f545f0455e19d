//! The turns in which a player gave away the most, and their best one.
//!
//! Each is judged from the player's view alone: their moves and `expert`'s are played on against
//! the same guesses at the hidden cards.

mod decisions;

use std::collections::HashSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use self::decisions::{Decision, Decisions};
use super::{Effort, Level, choose_with, expert::gap, prospect::Prospect, reasons};
use crate::engine::{Move, text::count};

const MISTAKES: usize = 3;
/// The close looks go on, the likeliest first, until so many in a row have found nothing.
const PATIENCE: usize = 6;
const MOST_LOOKS: usize = 40;
const LOOKS_FOR_BEST: usize = 4;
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
    /// What sets the better moves apart.
    pub reason: String,
    /// The player did just what the star suggests.
    pub was_suggested: bool,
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
    /// At most three, of different turns, the costliest first, and the player's own choices before
    /// the suggestions that they followed. Each is set against `expert`.
    pub mistakes: Vec<Finding>,
    /// The turn that gained the most over `normal`.
    pub best: Option<Finding>,
    /// The points of every mistake that was found, shown or not.
    pub given_away: i32,
}

impl Review {
    /// What was looked at, and how much was found.
    pub fn summary(&self) -> String {
        let turns = count(self.turns, "turn");
        let suggested = self.mistakes.iter().filter(|it| it.was_suggested).count();
        let found = match self.mistakes.len() - suggested {
            0 if self.mistakes.is_empty() && self.given_away > 0 => {
                "none had a fault that I can name"
            }
            0 if suggested > 0 => "no choice of your own gave much away",
            0 => "none clearly gave points away",
            1 => "one clearly gave points away",
            2 => "two clearly gave points away",
            _ => "these three gave away the most",
        };
        let own_up = match suggested {
            0 => "",
            1 => " One suggestion of mine did.",
            _ => " Some suggestions of mine did.",
        };
        format!("Of your {turns}, {found}.{own_up}")
    }

    /// The mistakes and then the best turn, each with a heading.
    pub fn findings(&self) -> impl Iterator<Item = (&'static str, &Finding)> {
        let headings: [_; MISTAKES] = ["Costliest turn", "Second costliest", "Third costliest"];
        let slips: [_; MISTAKES] = ["My slip", "My second slip", "My third slip"];
        let (mine, theirs): (Vec<_>, Vec<_>) =
            self.mistakes.iter().partition(|it| it.was_suggested);
        let mistakes = headings
            .into_iter()
            .zip(theirs)
            .chain(slips.into_iter().zip(mine));
        mistakes.chain(self.best.iter().map(|best| ("Best turn", best)))
    }
}

/// The same decisions always get the same review. Less effort finds only larger gaps.
pub fn review(decisions: &[Decision], effort: Effort) -> Review {
    let faults = gaps(decisions.iter(), Level::Expert, effort, MOST_LOOKS);
    let is_sound = |it: &&Decision| {
        !faults
            .iter()
            .any(|fault| fault.decision.turn() == it.turn())
    };
    let sound = decisions.iter().filter(is_sound);
    let gains = gaps(sound, Level::Normal, effort, LOOKS_FOR_BEST);
    let mut mistakes = Vec::from_iter(faults.iter().filter_map(Verdict::explained));
    mistakes.sort_by_key(|it| it.was_suggested);
    let mut turns = HashSet::new();
    mistakes.retain(|it| turns.insert(it.decision.turn()));
    mistakes.truncate(MISTAKES);
    Review {
        turns: decisions
            .chunk_by(|one, next| one.turn() == next.turn())
            .count(),
        mistakes,
        best: gains.iter().find_map(Verdict::explained),
        given_away: faults.iter().map(|it| it.points).sum(),
    }
}

/// A gap that is beyond doubt: below `expert`, or above another level.
struct Verdict<'a> {
    decision: &'a Decision,
    level: Level,
    instead: Vec<Move>,
    points: i32,
}

/// The better moves and the worse, if the player's are below `expert`'s and above any other level's.
fn ranked<'a>(level: Level, own: &'a [Move], instead: &'a [Move]) -> [&'a [Move]; 2] {
    match level {
        Level::Expert => [instead, own],
        _ => [own, instead],
    }
}

impl Verdict<'_> {
    fn explained(&self) -> Option<Finding> {
        let decision = self.decision;
        let [better, worse] = ranked(self.level, &decision.moves, &self.instead);
        let suggested = moves_of(Level::Star, decision, Effort::NONE);
        Some(Finding {
            reason: reasons::between(&decision.view(), better, worse)?,
            was_suggested: decision.are_alike(&decision.moves, &suggested),
            decision: decision.clone(),
            level: self.level,
            instead: self.instead.clone(),
            gain: self.points * if self.level == Level::Expert { -1 } else { 1 },
        })
    }
}

impl Decision {
    fn are_alike(&self, one: &[Move], other: &[Move]) -> bool {
        let [one, other] = [one, other].map(|moves| Prospect::of(&self.view(), moves));
        one.zip(other)
            .is_some_and(|(one, other)| one.is_like(&other))
    }
}

/// The largest first.
fn gaps<'a>(
    decisions: impl Iterator<Item = &'a Decision>,
    level: Level,
    effort: Effort,
    most_looks: usize,
) -> Vec<Verdict<'a>> {
    let weigh = |decision: &Decision, instead: &[Move], seed, effort| {
        let [better, worse] = ranked(level, &decision.moves, instead);
        gap(&decision.view(), better, worse, seed, effort)
    };
    // A little look ahead, or a turn that followed the star would never be in dispute.
    let hurried = Effort(effort.0 / 10);
    let disputed = decisions.map(|decision| (decision, moves_of(level, decision, hurried)));
    let disputed = disputed.filter(|(it, instead)| !it.are_alike(&it.moves, instead));
    let disputed = Vec::from_iter(disputed);
    let glance = Effort((effort.0 * FIRST_LOOK / disputed.len().max(1)).min(effort.0 / 12));
    let glanced = disputed
        .iter()
        .map(|(decision, instead)| (*decision, weigh(decision, instead, 0, glance).points));
    let mut glanced = Vec::from_iter(glanced.filter(|&(_, points)| points > 0.0));
    glanced.sort_by(|one, other| other.1.total_cmp(&one.1));

    let (mut found, mut misses) = (Vec::new(), 0);
    for (decision, _) in glanced.into_iter().take(most_looks) {
        let instead = moves_of(level, decision, effort);
        // With fresh guesses, since those that singled a decision out would flatter it.
        let differs = !decision.are_alike(&decision.moves, &instead);
        let gap = differs.then(|| weigh(decision, &instead, 1, effort));
        match gap.filter(|gap| gap.is_clear) {
            Some(gap) => {
                misses = 0;
                found.push(Verdict {
                    decision,
                    level,
                    instead,
                    points: rounded(gap.points),
                });
            }
            None if misses + 1 == PATIENCE => break,
            None => misses += 1,
        }
    }
    found.sort_by_key(|verdict| -verdict.points);
    found
}

/// How another try at a decision compares with the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Retry {
    /// The same moves as the first time.
    Repeats,
    /// No gap is beyond doubt, or none has a reason.
    Level,
    /// The points that it gains or loses on the first try, and why.
    Differs(i32, String),
}

pub fn retry(finding: &Finding, moves: &[Move], effort: Effort) -> Retry {
    let decision = &finding.decision;
    let (view, first) = (decision.view(), &decision.moves[..]);
    if decision.are_alike(moves, first) {
        return Retry::Repeats;
    } else if decision.are_alike(moves, &finding.instead) {
        return Retry::Differs(-finding.gain, finding.reason.clone());
    }
    let differs = |(better, worse, sign)| {
        let gap = Some(gap(&view, better, worse, 1, effort)).filter(|it| it.is_clear)?;
        let reason = reasons::between(&view, better, worse)?;
        Some(Retry::Differs(sign * rounded(gap.points), reason))
    };
    let ways = [(moves, first, 1), (first, moves, -1)];
    ways.into_iter().find_map(differs).unwrap_or(Retry::Level)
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
