//! Who leads: by wins, then fewest games missed, then points difference, then points scored.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Tournament,
    games::{Game, Match},
};
use crate::{
    host::{Forfeit, Verdict},
    ids::PersonId,
    store::{Entrant, Status},
};

/// The teams that made a tournament end early, and the games that were lost to it.
/// They are placed as though everyone else had won those games, so ending it gains them nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CutShort {
    teams: Vec<usize>,
    games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: i32,
    /// The points less the mean of the other sides', so that a table of any size counts alike.
    pub difference: i32,
}

/// What one game came to for one team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// From 1.
    pub table: usize,
    /// None for no result.
    pub won: Option<bool>,
    /// None unless they saw the game through.
    pub score: Option<Score>,
    pub forfeit: Option<Forfeit>,
    /// By member: whether they played it themselves.
    played_by: Vec<bool>,
    is_missed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub team: usize,
    /// From 1. Teams that are level share it.
    pub place: usize,
    pub members: Vec<Entrant>,
    /// By game, with None where the team was not dealt in, or its table is unfinished or lost.
    pub outcomes: Vec<Option<Outcome>>,
    /// The games that they won or lost.
    pub played: usize,
    pub wins: usize,
    /// The games, from 0, that the draw had them sit out. Each counts as half a win.
    pub byes: Vec<usize>,
    /// The games that they were not dealt into, or gave up.
    pub missed: usize,
    /// The games that nobody played because this team ended the event early.
    pub cut_short: usize,
    pub difference: i32,
    pub points: i32,
}

impl Standing {
    /// Greater is better. Those with no result yet come last.
    fn merit(&self) -> impl Ord + use<> {
        (
            self.played > 0,
            2 * (self.wins as i64 - self.cut_short as i64) + self.byes.len() as i64,
            Reverse(self.missed + self.cut_short),
            self.difference,
            self.points,
        )
    }

    /// Whether a member has played a game to a result, and has not left their partner to play the rest.
    fn has_earned(&self, member: usize) -> bool {
        let results = || self.outcomes.iter().flatten().filter(|it| it.won.is_some());
        let games_of = |nth: usize| results().filter(|it| it.played_by[nth]).count();
        let has_played_less = (0..self.members.len()).any(|it| games_of(it) > games_of(member));
        games_of(member) > 0 && !(self.members[member].has_left && has_played_less)
    }
}

impl Match {
    /// For each member of a team, with None for one whose seat was dealt to a computer.
    fn verdicts_of(&self, team: usize, side: usize, team_size: usize) -> Vec<Option<Verdict>> {
        let nth = self.sides[side].iter().position(|it| *it == Some(team));
        let first = nth.unwrap_or(0) * team_size;
        let seats = (first..first + team_size).map(|nth| side + nth * self.sides.len());
        seats.map(|seat| *self.verdicts.get(seat)?).collect()
    }

    fn outcome(&self, table: usize, team: usize, team_size: usize) -> Option<Outcome> {
        let (side, totals) = self.side_of(Some(team)).zip(self.totals.as_ref())?;
        let score = totals.get(side).map(|&points| {
            let others = f64::from(totals.iter().sum::<i32>() - points) / (totals.len() - 1) as f64;
            let difference = (f64::from(points) - others).round() as i32;
            Score { points, difference }
        });
        // An earlier release kept only the totals, and its standings stay as they were.
        if self.verdicts.is_empty() {
            let own = score?.points;
            return Some(Outcome {
                table,
                won: Some(totals.iter().all(|&other| other <= own)),
                score,
                forfeit: None,
                played_by: vec![true; team_size],
                is_missed: false,
            });
        }
        let verdicts = self.verdicts_of(team, side, team_size);
        // A pair has the result of whichever of them played it.
        let claim = |it: &&Verdict| (it.forfeit.is_none(), it.won.is_some(), it.is_excused);
        let verdict = verdicts.iter().flatten().max_by_key(claim)?;
        Some(Outcome {
            table,
            won: verdict.won,
            score: score.filter(|_| verdict.saw_it_through && verdict.won.is_some()),
            forfeit: verdict.forfeit,
            played_by: Vec::from_iter(
                verdicts
                    .iter()
                    .map(|it| it.is_some_and(|it| it.forfeit.is_none())),
            ),
            is_missed: !verdict.saw_it_through && !verdict.is_excused,
        })
    }
}

impl Game {
    fn outcome(&self, team: usize, team_size: usize) -> Option<Outcome> {
        let mut tables = (1..).zip(&self.tables);
        tables.find_map(|(number, table)| table.outcome(number, team, team_size))
    }

    fn has_results(&self) -> bool {
        self.tables.iter().any(|it| !it.verdicts.is_empty())
    }

    /// Whether it has results, and this team was not in its draw.
    fn went_on_without(&self, team: usize) -> bool {
        self.has_results()
            && !self.byes.contains(&team)
            && self
                .tables
                .iter()
                .all(|it| it.side_of(Some(team)).is_none())
    }
}

impl Tournament {
    fn standing(&self, team: usize, members: &[usize]) -> Standing {
        let games = self.games.iter();
        let outcomes = Vec::from_iter(games.clone().map(|it| it.outcome(team, self.team_size())));
        let results = || outcomes.iter().flatten();
        let scores = || results().filter_map(|it| it.score);
        let has_cut_short = self.cut_short.teams.contains(&team);
        Standing {
            team,
            place: 0,
            members: Vec::from_iter(members.iter().map(|&it| self.entrants[it].clone())),
            played: results().filter(|it| it.won.is_some()).count(),
            wins: results().filter(|it| it.won == Some(true)).count(),
            byes: (0..self.games.len())
                .filter(|&it| self.games[it].has_results() && self.games[it].byes.contains(&team))
                .collect(),
            missed: results().filter(|it| it.is_missed).count()
                + games.filter(|it| it.went_on_without(team)).count(),
            cut_short: if has_cut_short {
                self.cut_short.games
            } else {
                0
            },
            difference: scores().map(|it| it.difference).sum(),
            points: scores().map(|it| it.points).sum(),
            outcomes,
        }
    }

    /// Every team, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        let teams = self.teams().into_iter().enumerate();
        let mut standings = Vec::from_iter(teams.map(|(team, it)| self.standing(team, &it)));
        standings.sort_by_key(|it| Reverse(it.merit()));
        let merits = Vec::from_iter(standings.iter().map(Standing::merit));
        for standing in &mut standings {
            standing.place = 1 + merits.partition_point(|other| *other > standing.merit());
        }
        standings
    }

    /// Those in first place, without any member who has not earned it. Nobody until it is over.
    pub fn winners(&self) -> Vec<Standing> {
        let mut standings = self.standings();
        standings.retain(|it| self.status() == Status::Finished && it.place == 1);
        for standing in &mut standings {
            let members = standing.members.iter().enumerate();
            let earned = members.filter(|(nth, _)| standing.has_earned(*nth));
            standing.members = earned.map(|(_, member)| member.clone()).collect();
        }
        standings.retain(|it| !it.members.is_empty());
        standings
    }

    pub(super) fn saw_last_game_through(&self, person: PersonId) -> bool {
        let standings = self.standings();
        let mut own = standings.iter().filter_map(|standing| {
            let nth = (standing.members.iter()).position(|it| it.person == Some(person))?;
            let last = standing.outcomes.iter().flatten().next_back()?;
            Some(last.played_by[nth])
        });
        own.next().unwrap_or(false)
    }

    /// The games that would be lost if it ended now, counting the one under way.
    pub fn games_unfinished(&self) -> usize {
        self.games_left() + usize::from(!self.unfinished().is_empty())
    }

    /// Notes which teams are making it end now.
    pub(super) fn note_cut_short(&mut self, is_to_blame: impl Fn(usize) -> bool) {
        let teams = self.teams().into_iter().enumerate();
        let seated = teams.filter(|(_, members)| self.has_been_seated(members[0]));
        let teams = seated.map(|(team, _)| team).filter(|&it| is_to_blame(it));
        self.cut_short = CutShort {
            teams: teams.collect(),
            games: self.games_unfinished(),
        };
    }
}
