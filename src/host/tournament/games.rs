//! The games so far, and what the draw of the next depends on.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Field, Seating, Shape, Tournament, draw::Sides, split, split_with_byes};
use crate::{
    host::{
        Table, Unreadable, Verdict,
        json::{Decoded, is_default, read_json},
    },
    ids::{GameId, PersonId, TableId},
    store::{Status, TableNews},
};

/// How often a game that is past its closing time is looked at, in case a table has been set aside.
const OVERTIME_CHECK: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Game {
    pub dealt: Timestamp,
    pub tables: Vec<Match>,
    /// The teams that sit it out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub byes: Vec<usize>,
    /// Set where the terms have since been given less time than it was dealt with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kept: Option<Kept>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Kept {
    pub closing: Option<SignedDuration>,
}

/// One table of one game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Match {
    pub id: GameId,
    /// As teams' numbers.
    pub sides: Sides,
    /// By side, once it is over. Empty if it was not played out.
    pub totals: Option<Vec<i32>>,
    /// By seat. Empty if the table was lost, or if an earlier release finished it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub verdicts: Vec<Option<Verdict>>,
}

impl Match {
    pub fn side_of(&self, team: Option<usize>) -> Option<usize> {
        team.and(self.sides.iter().position(|side| side.contains(&team)))
    }
}

impl Tournament {
    pub fn games_dealt(&self) -> usize {
        self.games.len()
    }

    pub fn games_left(&self) -> usize {
        self.terms.games.saturating_sub(self.games.len())
    }

    /// The latest game's tables that are still being played, each with its number from 1.
    pub fn unfinished(&self) -> Vec<(usize, GameId)> {
        let tables = (1..).zip(self.games.last().into_iter().flat_map(|game| &game.tables));
        tables
            .filter_map(|(number, it)| it.totals.is_none().then_some((number, it.id)))
            .collect()
    }

    /// Those of them at which the bot deals the cards.
    pub fn awaited(&self) -> Vec<(usize, TableId)> {
        let all = self.unfinished().into_iter();
        all.filter_map(|(number, id)| Some((number, id.table()?)))
            .collect()
    }

    pub fn table_of(&self, person: PersonId) -> Option<TableId> {
        self.game_of(person)?.table()
    }

    /// The table or the pad, still being played, at which this person was given a seat.
    pub fn game_of(&self, person: PersonId) -> Option<GameId> {
        let team = self.team_of(self.number_of(person)?);
        let mut tables = self.games.last()?.tables.iter();
        let table = tables.find(|it| it.totals.is_none() && it.side_of(team).is_some());
        Some(table?.id)
    }

    /// When the game under way closes, while that is to come. After an outage, only its tables know.
    pub fn closing_time(&self) -> Option<Timestamp> {
        self.earliest_closing().filter(|&time| time > self.now)
    }

    fn earliest_closing(&self) -> Option<Timestamp> {
        let game = self.games.last().filter(|_| !self.awaited().is_empty())?;
        Some(game.dealt + self.closing_of(game)?)
    }

    pub(super) fn closing_of(&self, game: &Game) -> Option<SignedDuration> {
        game.kept.map_or(self.terms.closing, |kept| kept.closing)
    }

    fn awaited_mut(&mut self) -> impl Iterator<Item = &mut Match> {
        let tables = self
            .games
            .last_mut()
            .into_iter()
            .flat_map(|game| &mut game.tables);
        tables.filter(|table| table.totals.is_none())
    }

    /// A table's first result is the one that counts.
    fn note_result(&mut self, id: TableId, totals: Vec<i32>, verdicts: Vec<Option<Verdict>>) {
        if let Some(table) = self.awaited_mut().find(|table| table.id == id.into()) {
            (table.totals, table.verdicts) = (Some(totals), verdicts);
        }
    }

    pub(super) fn note_finished(&mut self, table: &Table) {
        self.note_result(table.id(), table.final_totals(), table.verdicts());
    }

    /// For a pad, whose every player has seen it through, or with no totals for a game that does not count.
    pub(super) fn set_result(&mut self, id: GameId, totals: Vec<i32>) {
        let team_size = self.team_size();
        let mut tables = self.games.iter_mut().flat_map(|game| &mut game.tables);
        let Some(table) = tables.find(|table| table.id == id) else {
            return;
        };
        let verdict = |own: &i32| Verdict {
            won: Some(totals.iter().all(|other| other <= own)),
            forfeit: None,
            saw_it_through: true,
            is_excused: false,
            may_rise: true,
            may_fall: true,
        };
        let by_seat = totals
            .iter()
            .cycle()
            .take(table.sides.concat().len() * team_size);
        table.verdicts = by_seat.map(verdict).map(Some).collect();
        table.totals = Some(totals);
    }

    pub(super) fn give_up_on(&mut self, is_lost: impl Fn(GameId) -> bool) {
        for table in self.awaited_mut().filter(|table| is_lost(table.id)) {
            table.totals = Some(Vec::new());
        }
    }

    /// A table that is not in the news has been deleted. One that is set aside has until closing time to be mended.
    pub(super) fn take_in(&mut self, mut news: Vec<TableNews>) -> Decoded<()> {
        let is_closed = self.earliest_closing().is_some_and(|time| time <= self.now);
        for table in &mut news {
            if let Some(totals) = table.totals.take() {
                let verdicts = table
                    .verdicts
                    .take()
                    .map_or("[]".into(), |it| it.to_string());
                self.note_result(table.id, totals, read_json(&verdicts, Unreadable::Details)?);
            }
        }
        self.give_up_on(|id| {
            let table = news.iter().find(|table| Some(table.id) == id.table());
            id.pad().is_none() && table.is_none_or(|table| table.is_set_aside && is_closed)
        });
        Ok(())
    }

    pub(super) fn next_due(&self) -> Option<Timestamp> {
        let own = match self.status() {
            Status::Lobby => Some(self.sign_up_closes()),
            Status::Playing if self.unfinished().is_empty() => Some(self.now),
            _ => {
                let overtime = self.earliest_closing().map(|_| self.now + OVERTIME_CHECK);
                self.closing_time().or(overtime)
            }
        };
        own.into_iter().chain(self.next_on_schedule()).min()
    }

    /// The tables that the next game would have.
    pub fn tables_in_view(&self) -> Vec<Shape> {
        let split = if self.terms.in_person {
            split_with_byes
        } else {
            split
        };
        split(&self.rules, self.teams_playing().len(), self.terms.in_pairs).unwrap_or_default()
    }

    /// None unless a game is due to be drawn.
    pub(super) fn field(&self) -> Option<Field> {
        if self.status() != Status::Playing || !self.unfinished().is_empty() {
            return None;
        }
        let teams = self.teams_playing();
        let standings = self.standings();
        let form = |team: &usize| {
            let standing = standings.iter().find(|it| it.team == *team);
            standing.map_or((0, 0), |it| (it.wins, it.place))
        };
        let seating = |game: &Game| {
            let byes = game.byes.iter().map(|&team| vec![vec![Some(team)]]);
            (game.tables.iter().map(|it| it.sides.clone()))
                .chain(byes)
                .collect()
        };
        Some(Field {
            tables: self.tables_in_view(),
            earlier: self.games.iter().map(seating).collect(),
            // Pairs meet by scores that are not known yet.
            games: if self.terms.in_pairs {
                1
            } else {
                self.games_left()
            },
            form: self
                .terms
                .in_pairs
                .then(|| teams.iter().map(form).collect()),
            entrants: teams,
        })
    }

    /// The draws that were made for the games to come, if they seat just this field.
    pub(super) fn plan_for(&self, field: &Field) -> Option<Vec<Seating>> {
        let mut seated = Vec::from_iter(self.plan.first()?.concat().concat().into_iter().flatten());
        seated.sort_unstable();
        (seated == field.entrants).then(|| self.plan.clone())
    }

    /// Notes that the first game of a plan has been dealt at these tables.
    pub(super) fn note_deal(&mut self, mut plan: Vec<Seating>, ids: &[GameId]) {
        if self.terms.in_pairs {
            self.pairs = self.teams();
            // With no computer to play with, someone left over waits for a partner.
            self.pairs.pop_if(|it| self.terms.in_person && it.len() < 2);
        }
        let table = |(&id, sides)| Match {
            id,
            sides,
            totals: None,
            verdicts: Vec::new(),
        };
        let mut seating = plan.remove(0);
        let byes = seating.split_off(ids.len()).concat().concat();
        self.games.push(Game {
            dealt: self.now,
            tables: ids.iter().zip(seating).map(table).collect(),
            byes: byes.into_iter().flatten().collect(),
            kept: None,
        });
        (self.plan, self.wants_post) = (plan, true);
    }
}
