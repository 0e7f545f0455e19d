//! The games so far, and what the draw of the next depends on.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Field, Seating, Shape, Tournament, draw::Sides, split};
use crate::{
    host::{
        Table, Unreadable, Verdict,
        json::{Decoded, read_json},
    },
    ids::{PersonId, TableId},
    store::{Status, TableNews},
};

/// How often a game that is past its closing time is looked at, in case a table has been set aside.
const OVERTIME_CHECK: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Game {
    pub dealt: Timestamp,
    pub tables: Vec<Match>,
}

/// One table of one game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Match {
    pub id: TableId,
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
    pub fn awaited(&self) -> Vec<(usize, TableId)> {
        let tables = (1..).zip(self.games.last().into_iter().flat_map(|game| &game.tables));
        tables
            .filter_map(|(number, it)| it.totals.is_none().then_some((number, it.id)))
            .collect()
    }

    /// The table, still being played, at which this person was dealt a seat.
    pub fn table_of(&self, person: PersonId) -> Option<TableId> {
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
        Some(game.dealt + self.terms.closing?)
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
        if let Some(table) = self.awaited_mut().find(|table| table.id == id) {
            (table.totals, table.verdicts) = (Some(totals), verdicts);
        }
    }

    pub(super) fn note_finished(&mut self, table: &Table) {
        self.note_result(table.id(), table.final_totals(), table.verdicts());
    }

    pub(super) fn give_up_on(&mut self, is_lost: impl Fn(TableId) -> bool) {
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
            let table = news.iter().find(|table| table.id == id);
            table.is_none_or(|table| table.is_set_aside && is_closed)
        });
        Ok(())
    }

    pub(super) fn next_due(&self) -> Option<Timestamp> {
        match self.status() {
            Status::Lobby => Some(self.sign_up_closes()),
            Status::Playing if self.awaited().is_empty() => Some(self.now),
            _ => {
                let overtime = self.earliest_closing().map(|_| self.now + OVERTIME_CHECK);
                self.closing_time().or(overtime)
            }
        }
    }

    /// The tables that the next game would have.
    pub fn tables_in_view(&self) -> Vec<Shape> {
        split(&self.rules, self.teams_playing().len(), self.terms.in_pairs).unwrap_or_default()
    }

    /// None unless a game is due to be drawn.
    pub(super) fn field(&self) -> Option<Field> {
        if self.status() != Status::Playing || !self.awaited().is_empty() {
            return None;
        }
        let teams = self.teams_playing();
        let standings = self.standings();
        let form = |team: &usize| {
            let standing = standings.iter().find(|it| it.team == *team);
            standing.map_or((0, 0), |it| (it.wins, it.place))
        };
        let seating = |game: &Game| game.tables.iter().map(|it| it.sides.clone()).collect();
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
    pub(super) fn note_deal(&mut self, mut plan: Vec<Seating>, ids: &[TableId]) {
        if self.terms.in_pairs {
            self.pairs = self.teams();
        }
        let table = |(&id, sides)| Match {
            id,
            sides,
            totals: None,
            verdicts: Vec::new(),
        };
        let tables = ids.iter().zip(plan.remove(0)).map(table).collect();
        self.games.push(Game {
            dealt: self.now,
            tables,
        });
        (self.plan, self.wants_post) = (plan, true);
    }
}
