//! What a simulation found, for people and as JSON.

use std::time::Duration;

use indicatif::HumanCount;
use serde::Serialize;

use super::{
    Arguments,
    totals::{SideTotals, Totals},
};
use crate::{
    engine::{Rules, text::plural},
    players::Level,
    render::names,
};

/// Each list has one entry a side, in the order of `--levels`.
#[derive(Serialize)]
pub struct Report {
    rules: String,
    players: usize,
    seed: u64,
    rotated: bool,
    games: u64,
    moves: u64,
    seconds: f64,
    levels: Vec<Level>,
    wins: Vec<u64>,
    ties: u64,
    /// Of the share of games won, at 95%.
    win_intervals: Vec<[f64; 2]>,
    mean_scores: Vec<f64>,
    books_per_round: Vec<f64>,
    went_out: Vec<u64>,
    rounds: u64,
    rounds_gone_out: u64,
    turns: Lengths,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn_milliseconds: Option<Vec<Thought>>,
}

#[derive(Serialize)]
struct Lengths {
    p5: usize,
    median: usize,
    p95: usize,
}

#[derive(Serialize)]
struct Thought {
    mean: f64,
    longest: f64,
}

impl Report {
    pub fn new(
        arguments: &Arguments,
        rules: &Rules,
        players: usize,
        levels: &[Level],
        totals: &Totals,
        elapsed: Duration,
    ) -> Report {
        let sides = || totals.sides.iter();
        let games = totals.games as f64;
        let rounds = totals.rounds as f64;
        let thought = |side: &SideTotals| Thought {
            mean: side.thought.as_secs_f64() * 1e3 / side.turns_timed.max(1) as f64,
            longest: side.longest_turn.as_secs_f64() * 1e3,
        };
        Report {
            rules: rules.name.clone(),
            players,
            seed: arguments.seed,
            rotated: arguments.rotate,
            games: totals.games,
            moves: totals.moves,
            seconds: elapsed.as_secs_f64(),
            levels: levels.to_vec(),
            wins: sides().map(|side| side.wins).collect(),
            ties: totals.ties,
            win_intervals: sides()
                .map(|side| wilson(side.wins as f64, games))
                .collect(),
            mean_scores: sides().map(|side| side.points as f64 / games).collect(),
            books_per_round: sides().map(|side| side.books as f64 / rounds).collect(),
            went_out: sides().map(|side| side.went_out).collect(),
            rounds: totals.rounds,
            rounds_gone_out: sides().map(|side| side.went_out).sum(),
            turns: Lengths {
                p5: totals.length_at(5),
                median: totals.length_at(50),
                p95: totals.length_at(95),
            },
            turn_milliseconds: arguments.timing.then(|| sides().map(thought).collect()),
        }
    }

    pub fn to_text(&self) -> String {
        let percent = |part: u64, whole: u64| part as f64 * 100.0 / whole as f64;
        let name = names::clean(&self.rules);
        let players = self.players;
        let seed = self.seed;
        let games = HumanCount(self.games);
        let noun = plural(self.games as usize, "game", "games");
        let rotated = if self.rotated { ", seats rotated" } else { "" };
        let mut text = format!(
            "{name}, {players} players: {games} {noun} from seed {seed}{rotated}.\n\n\
             Side  Level       Wins   Share  95% interval  Mean score  Books a round  Went out\n"
        );
        for (side, level) in self.levels.iter().enumerate() {
            let [low, high] = self.win_intervals[side].map(|share| share * 100.0);
            text += &format!(
                "{:<5} {level:<6} {:>9} {:>6.1}% {:>13} {:>11.0} {:>14.1} {:>8.0}%\n",
                side + 1,
                self.wins[side],
                percent(self.wins[side], self.games),
                format!("{low:.1}–{high:.1}%"),
                self.mean_scores[side],
                self.books_per_round[side],
                percent(self.went_out[side], self.rounds),
            );
        }
        if let ties @ 1.. = self.ties {
            text +=
                &format!("\nTies: {ties}, each counted as a win for every side that shared it.");
        }
        let Lengths { p5, median, p95 } = self.turns;
        let rounds = self.rounds as f64 / self.games as f64;
        let gone_out = percent(self.rounds_gone_out, self.rounds);
        let ran_out = 100.0 - gone_out;
        text += &format!(
            "\nLength: {median} turns in the median game, and {p5} to {p95} in nine of ten.\n\
             Rounds: {rounds:.1} a game; {gone_out:.1}% end with someone out, {ran_out:.1}% with the stock used up.\n"
        );
        for (side, Thought { mean, longest }) in (1..).zip(self.turn_milliseconds.iter().flatten())
        {
            text += &format!(
                "Side {side} thinks for {mean:.3} ms a turn, and {longest:.1} ms at most.\n"
            );
        }
        let moves = HumanCount(self.moves);
        let seconds = self.seconds;
        let pace = HumanCount((self.moves as f64 / seconds) as u64);
        text + &format!("Speed: {moves} moves in {seconds:.2} s, or {pace} a second.")
    }
}

/// Wilson's 95% interval for a share, which holds up near 0 and 1.
fn wilson(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}
