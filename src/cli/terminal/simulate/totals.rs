//! Sums over games. All are whole numbers, so the order of the games makes no difference.

use std::{collections::BTreeMap, time::Duration};

use crate::engine::PublicView;

#[derive(Clone, Default)]
pub struct Totals {
    pub games: u64,
    pub moves: u64,
    pub ties: u64,
    pub rounds: u64,
    /// How many games took each number of turns.
    lengths: BTreeMap<usize, u64>,
    /// In the order of `--levels`.
    pub sides: Vec<SideTotals>,
}

#[derive(Clone, Default)]
pub struct SideTotals {
    /// A shared win counts for each side that shares it.
    pub wins: u64,
    pub points: i64,
    pub went_out: u64,
    pub books: u64,
    pub turns_timed: u64,
    pub thought: Duration,
    pub longest_turn: Duration,
}

impl SideTotals {
    pub fn add_thought(&mut self, spent: Duration, this_turn: Duration, is_new_turn: bool) {
        self.turns_timed += u64::from(is_new_turn);
        self.thought += spent;
        self.longest_turn = self.longest_turn.max(this_turn);
    }
}

impl Totals {
    pub fn new(sides: usize) -> Totals {
        Totals {
            sides: vec![SideTotals::default(); sides],
            ..Totals::default()
        }
    }

    /// `entry` says which of `sides` each of the table's sides counts for.
    pub fn add(&mut self, table: &PublicView, moves: u64, entry: impl Fn(usize) -> usize) {
        let leaders = table.leaders();
        self.games += 1;
        self.moves += moves;
        self.ties += u64::from(leaders.len() > 1);
        self.rounds += table.scores.len() as u64;
        let turns = table.scores.iter().map(|round| round.turns).sum();
        *self.lengths.entry(turns).or_default() += 1;
        for side in 0..table.sides.len() {
            let totals = &mut self.sides[entry(side)];
            totals.wins += u64::from(leaders.contains(&side));
            for round in &table.scores {
                totals.points += i64::from(round.sides[side].total());
                totals.books += round.sides[side].books.total() as u64;
                let side_out = round.went_out.map(|seat| table.side_of(seat));
                totals.went_out += u64::from(side_out == Some(side));
            }
        }
    }

    pub fn plus(mut self, more: Totals) -> Totals {
        self.games += more.games;
        self.moves += more.moves;
        self.ties += more.ties;
        self.rounds += more.rounds;
        for (turns, games) in more.lengths {
            *self.lengths.entry(turns).or_default() += games;
        }
        for (side, more) in self.sides.iter_mut().zip(more.sides) {
            side.wins += more.wins;
            side.points += more.points;
            side.went_out += more.went_out;
            side.books += more.books;
            side.turns_timed += more.turns_timed;
            side.thought += more.thought;
            side.longest_turn = side.longest_turn.max(more.longest_turn);
        }
        self
    }

    /// The number of turns that so many in a hundred games are no longer than.
    pub fn length_at(&self, percent: u64) -> usize {
        let mut games = 0;
        let mut lengths = self.lengths.iter();
        let found = lengths.find(|(_, more)| {
            games += **more;
            games * 100 >= self.games * percent
        });
        found.map_or(0, |(&turns, _)| turns)
    }
}
