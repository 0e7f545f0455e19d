//! Who leads: by wins, then points difference, then points scored.

use std::cmp::Reverse;

use super::{Entrant, Tournament, games::Game};
use crate::host::Status;

/// What one game came to for one team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// From 1.
    pub table: usize,
    pub score: i32,
    /// The score less the mean of the other sides', so that a table of any size counts alike.
    pub difference: i32,
    /// A tie for first is a win for each side in it.
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub(super) team: usize,
    /// From 1. Teams that are level share it.
    pub place: usize,
    pub members: Vec<Entrant>,
    /// By game, with None where the team has no result.
    pub outcomes: Vec<Option<Outcome>>,
    pub played: usize,
    pub wins: usize,
    pub difference: i32,
    pub points: i32,
}

impl Standing {
    /// Greater is better. Those with no result yet come last.
    fn merit(&self) -> (bool, usize, i32, i32) {
        (self.played > 0, self.wins, self.difference, self.points)
    }
}

fn outcome(game: &Game, team: usize) -> Option<Outcome> {
    (1..).zip(&game.tables).find_map(|(number, table)| {
        let (side, totals) = table.side_of(Some(team)).zip(table.totals.as_ref())?;
        let score = *totals.get(side)?;
        let others = f64::from(totals.iter().sum::<i32>() - score) / (totals.len() - 1) as f64;
        Some(Outcome {
            table: number,
            score,
            difference: (f64::from(score) - others).round() as i32,
            won: totals.iter().all(|&other| other <= score),
        })
    })
}

impl Tournament {
    /// Every team, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        let standing = |(team, members): (usize, Vec<usize>)| {
            let outcomes = Vec::from_iter(self.games.iter().map(|game| outcome(game, team)));
            let results = || outcomes.iter().flatten();
            Standing {
                team,
                place: 0,
                members: members
                    .iter()
                    .map(|&it| self.entrants[it].clone())
                    .collect(),
                played: results().count(),
                wins: results().filter(|it| it.won).count(),
                difference: results().map(|it| it.difference).sum(),
                points: results().map(|it| it.score).sum(),
                outcomes,
            }
        };
        let mut standings = Vec::from_iter(self.teams().into_iter().enumerate().map(standing));
        standings.sort_by_key(|it| Reverse(it.merit()));
        let merits = Vec::from_iter(standings.iter().map(Standing::merit));
        for standing in &mut standings {
            standing.place = 1 + merits.partition_point(|&other| other > standing.merit());
        }
        standings
    }

    /// Nobody until it is over, or if no table has a result.
    pub fn winners(&self) -> Vec<Standing> {
        let mut standings = self.standings();
        standings.retain(|it| self.status() == Status::Finished && it.place == 1 && it.played > 0);
        standings
    }
}
