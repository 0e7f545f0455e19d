//! The changes to a tournament that are announced, and what each does to it.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Tournament, games::Kept, schedule::NextSignUp};
use crate::{
    host::{MOST_GAMES, TournamentError, table::Name, username_for, when::Repeat},
    ids::{GameId, PersonId},
    store::Status,
};

/// A new value for one of the terms. It is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    Name(String),
    Games(usize),
    Deadline(Option<SignedDuration>),
    Closing(Option<SignedDuration>),
    Start(Option<Timestamp>),
    Every(Option<Repeat>),
}

/// Entrants go by their tags. It is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Revision {
    Terms(Vec<Term>),
    /// The tables under way are stopped, or else play on as ordinary ones.
    End {
        stops_tables: bool,
    },
    /// In the game that has just been drawn. Fixed pairs move together.
    Swap(u32, u32),
    /// Draws that game again, for those who are now down for it.
    Redraw,
    /// From the next game of an event in person.
    Remove(u32),
    /// Whoever proposes it takes over a guest's line.
    Claim {
        guest: u32,
        name: String,
        username: String,
    },
}

impl Tournament {
    pub fn has_term(&self, term: &Term) -> bool {
        let terms = &self.terms;
        match term {
            Term::Name(name) => Name::new(name).text == self.name(),
            Term::Games(games) => *games == terms.games,
            Term::Deadline(deadline) => *deadline == terms.deadline,
            Term::Closing(closing) => *closing == terms.closing,
            Term::Start(start) => *start == terms.start,
            Term::Every(every) => *every == terms.every,
        }
    }

    pub(in crate::host) fn adds_games(&self, revision: &Revision) -> bool {
        let is_more = |term: &Term| matches!(term, Term::Games(games) if *games > self.terms.games);
        matches!(revision, Revision::Terms(terms) if terms.iter().any(is_more))
    }

    /// Whether a change could bear on this person's own place.
    pub fn has_stake(&self, person: PersonId, revision: &Revision) -> bool {
        let plays = self.has_seated(person) || self.has_player(person);
        let bears =
            |term: &Term| matches!(term, Term::Games(_) | Term::Deadline(_) | Term::Closing(_));
        let own = self.number_of(person).and_then(|it| self.team_of(it));
        let is_near = |tag: u32| {
            let team = self.tagged(tag).ok().and_then(|it| self.team_of(it));
            team == own
                || self
                    .table_with(team)
                    .is_some_and(|it| Some(it) == self.table_with(own))
        };
        plays
            && self.status() == Status::Playing
            && match *revision {
                Revision::Terms(ref terms) => terms.iter().any(bears),
                Revision::Swap(one, other) => is_near(one) || is_near(other),
                _ => true,
            }
    }

    fn table_with(&self, team: Option<usize>) -> Option<GameId> {
        let mut tables = self.games.last()?.tables.iter();
        Some(tables.find(|it| it.side_of(team).is_some())?.id)
    }

    /// The members whom a person is playing against, those at their own table first.
    /// A partner for this one game counts only if there is nobody else.
    pub(in crate::host) fn rivals_of(&self, person: PersonId) -> Vec<PersonId> {
        let own = self.number_of(person).and_then(|it| self.team_of(it));
        let tables = self.games.last().into_iter().flat_map(|game| &game.tables);
        let table = tables.into_iter().find(|it| it.side_of(own).is_some());
        let mut rivals = Vec::new();
        for (team, members) in self.teams().into_iter().enumerate() {
            let side = table.and_then(|it| it.side_of(Some(team)));
            let is_partner = side.is_some() && side == table.and_then(|it| it.side_of(own));
            for entrant in members.into_iter().map(|it| &self.entrants[it]) {
                let rival = entrant.person.filter(|_| Some(team) != own);
                rivals.extend(rival.map(|id| (is_partner, entrant.has_left, side.is_none(), id)));
            }
        }
        rivals.sort_unstable();
        let has_others = rivals.first().is_some_and(|it| !it.0);
        rivals.retain(|it| !(has_others && it.0));
        rivals.into_iter().map(|it| it.3).collect()
    }

    /// All but what it does to tables and pads. `is_blank` says which of the latest game's have no score.
    pub(super) fn revise(
        &mut self,
        by: PersonId,
        revision: &Revision,
        is_blank: &dyn Fn(GameId) -> bool,
    ) -> Result<(), TournamentError> {
        if !matches!(revision, Revision::Claim { .. }) {
            self.require_open()?;
        }
        if !matches!(revision, Revision::Terms(_) | Revision::End { .. }) {
            self.require_in_person()?;
        }
        match *revision {
            Revision::Terms(ref terms) if terms.iter().all(|it| self.has_term(it)) => {
                return Err(TournamentError::NoChange);
            }
            Revision::Terms(ref terms) => {
                (terms.iter()).try_for_each(|term| self.set_term(term.clone(), is_blank))?
            }
            Revision::End { .. } => {
                let own = self.number_of(by).and_then(|it| self.team_of(it));
                self.note_cut_short(|team| Some(team) == own);
                if self.status() == Status::Lobby {
                    self.terms.every = None;
                }
            }
            Revision::Swap(one, other) => self.swap([one, other], is_blank)?,
            Revision::Redraw => {
                self.undraw(is_blank)?;
                if self.tables_in_view().is_empty() {
                    let (people, sizes) = (self.headcount(), self.rules.sizes_in_words());
                    return Err(TournamentError::NoTable { people, sizes });
                }
            }
            Revision::Remove(tag) => {
                let number = Some(self.tagged(tag)?).filter(|&it| !self.entrants[it].has_left);
                self.take_out(number.ok_or(TournamentError::TheyAreNotEntered)?);
            }
            Revision::Claim {
                guest,
                ref name,
                ref username,
            } => {
                let number = self.guest(guest)?;
                if self.number_of(by).is_some() {
                    return Err(TournamentError::HasOwnLine);
                }
                let name = self.free_name(name, Some(number));
                let entrant = &mut self.entrants[number];
                (entrant.person, entrant.is_guest) = (Some(by), false);
                (entrant.username, entrant.name) = (username_for(&name, username), name);
            }
        }
        Ok(())
    }

    fn set_term(
        &mut self,
        term: Term,
        is_blank: &dyn Fn(GameId) -> bool,
    ) -> Result<(), TournamentError> {
        match term {
            _ if self.has_term(&term) => {}
            Term::Name(name) => {
                (self.listing.name, self.schedule.name_number) = (Name::new(&name).text, None)
            }
            Term::Games(games) => {
                let (games, dealt) = (games.clamp(1, MOST_GAMES), self.games.len());
                // In person, a game is drawn before anyone has chosen to play it.
                if games < dealt && (games + 1 < dealt || self.undraw(is_blank).is_err()) {
                    return Err(TournamentError::AlreadyDealt(dealt));
                }
                self.terms.games = games;
                self.plan.clear();
            }
            Term::Deadline(_) | Term::Closing(_) if self.terms.in_person => {
                return Err(TournamentError::NoClock);
            }
            Term::Deadline(deadline) => self.terms.deadline = deadline,
            Term::Closing(closing) => {
                let old = self.games.last().and_then(|game| self.closing_of(game));
                let is_later = closing.is_none_or(|new| old.is_some_and(|old| new > old));
                let keeps_own = !is_later || self.closing_time().is_none();
                if let Some(game) = self.games.last_mut() {
                    game.kept = keeps_own.then_some(Kept { closing: old });
                }
                self.terms.closing = closing;
            }
            Term::Start(_) if self.status() != Status::Lobby => {
                return Err(TournamentError::Started);
            }
            Term::Start(start) => self.set_start(start),
            Term::Every(_) if self.next_sign_up() != NextSignUp::NotYet => {
                return Err(TournamentError::HasNext);
            }
            Term::Every(every) => self.terms.every = every,
        }
        Ok(())
    }

    fn swap(
        &mut self,
        tags: [u32; 2],
        is_blank: &dyn Fn(GameId) -> bool,
    ) -> Result<(), TournamentError> {
        let teams = [
            self.team_of(self.tagged(tags[0])?),
            self.team_of(self.tagged(tags[1])?),
        ];
        let game = self.games.last_mut().ok_or(TournamentError::NoSwap)?;
        let mut places = Vec::new();
        for team in teams {
            let table = game.tables.iter().find(|it| it.side_of(team).is_some());
            if table.is_some_and(|it| !is_blank(it.id)) {
                return Err(TournamentError::Begun);
            } else if table.is_none() && !game.byes.iter().any(|&it| Some(it) == team) {
                return Err(TournamentError::NoSwap);
            }
            places.push(table.map(|it| (it.id, it.side_of(team))));
        }
        if places[0] == places[1] {
            return Err(TournamentError::NoSwap);
        }
        let seated = game
            .tables
            .iter_mut()
            .flat_map(|it| &mut it.sides)
            .flatten()
            .flatten();
        for team in seated.chain(&mut game.byes) {
            let nth = teams.iter().position(|it| *it == Some(*team));
            *team = nth.and_then(|nth| teams[1 - nth]).unwrap_or(*team);
        }
        self.plan.clear();
        Ok(())
    }

    /// Takes back the latest draw, and forgets anyone who left with no other.
    fn undraw(&mut self, is_blank: &dyn Fn(GameId) -> bool) -> Result<(), TournamentError> {
        let game = self.games.last().ok_or(TournamentError::NotStarted)?;
        if !game.tables.iter().all(|it| is_blank(it.id)) {
            return Err(TournamentError::Begun);
        }
        self.games.pop();
        self.plan.clear();
        for number in (0..self.entrants.len()).rev() {
            if self.entrants[number].has_left {
                self.take_out(number);
            }
        }
        Ok(())
    }
}
