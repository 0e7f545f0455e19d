//! Who is playing, and in which teams. A team is what the draw seats and the standings rank:
//! one entrant, or a fixed pair.

use super::Tournament;
use crate::{
    host::{
        Caller, MOST_ENTRANTS, RequestError, TournamentError,
        table::{Name, mentions, numbered_name},
    },
    ids::PersonId,
    render::names::clean,
    store::{Entrant, Status},
};

/// Stands for an entrant where their number could change, and their name may not be kept.
pub fn tag_of(entrant: &Entrant) -> u32 {
    crc32fast::hash(entrant.name.as_bytes())
}

impl Tournament {
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// How many are down for the next game, guests included.
    pub fn headcount(&self) -> usize {
        let guests = self
            .entrants
            .iter()
            .filter(|it| it.is_guest && !it.has_left);
        guests.count() + self.players().count()
    }

    pub(super) fn tagged(&self, tag: u32) -> Result<usize, TournamentError> {
        let number = self.entrants.iter().position(|it| tag_of(it) == tag);
        number.ok_or(TournamentError::TheyAreNotEntered)
    }

    /// This name, numbered if someone else here has it.
    pub(super) fn free_name(&self, name: &str, own: Option<usize>) -> String {
        let others = (self.entrants.iter().enumerate()).filter(|(number, _)| Some(*number) != own);
        let taken = Vec::from_iter(others.map(|(_, it)| it.name.clone()));
        Name::new(name).unlike(&taken).text
    }

    /// The members who are down for the next game.
    pub fn players(&self) -> impl Iterator<Item = PersonId> {
        let playing = self.entrants.iter().filter(|it| !it.has_left);
        playing.filter_map(|entrant| entrant.person)
    }

    /// Whether a person is down for the next game, or was dealt into one that is still being played.
    pub(super) fn has_player(&self, person: PersonId) -> bool {
        self.players().any(|it| it == person) || self.game_of(person).is_some()
    }

    pub(super) fn number_of(&self, person: PersonId) -> Option<usize> {
        self.entrants
            .iter()
            .position(|it| it.person == Some(person))
    }

    pub fn team_size(&self) -> usize {
        if self.terms.in_pairs { 2 } else { 1 }
    }

    /// By number, each with its entrants' numbers. Pairs that have yet to be seated may still change.
    pub fn teams(&self) -> Vec<Vec<usize>> {
        let numbers = 0..self.entrants.len();
        if !self.terms.in_pairs {
            return numbers.map(|number| vec![number]).collect();
        }
        let mut teams = self.pairs.clone();
        let fixed = self.pairs.concat();
        let mut single = Vec::from_iter(numbers.filter(|number| !fixed.contains(number)));
        let wish = |number: usize| self.number_of(self.entrants[number].partner?);
        let mut wishes =
            Vec::from_iter(single.iter().filter_map(|&from| Some([from, wish(from)?])));
        // A wish that is returned comes before one that is not, and then the earliest.
        wishes.sort_by_key(|&[from, to]| wish(to) != Some(from));
        for pair in wishes {
            if pair.iter().all(|number| single.contains(number)) {
                single.retain(|number| !pair.contains(number));
                teams.push(pair.to_vec());
            }
        }
        teams.extend(single.chunks(2).map(<[usize]>::to_vec));
        teams
    }

    /// The numbers of the teams that are down for the next game.
    pub(super) fn teams_playing(&self) -> Vec<usize> {
        let needed = if self.terms.in_person {
            self.team_size()
        } else {
            1
        };
        let is_playing = |team: &[usize]| {
            team.iter()
                .filter(|&&it| !self.entrants[it].has_left)
                .count()
                >= needed
        };
        let teams = self.teams().into_iter().enumerate();
        teams
            .filter_map(|(number, team)| is_playing(&team).then_some(number))
            .collect()
    }

    pub(super) fn team_of(&self, entrant: usize) -> Option<usize> {
        self.teams().iter().position(|team| team.contains(&entrant))
    }

    /// Whether this person has a line in the standings that ending the tournament could improve.
    pub fn has_seated(&self, person: PersonId) -> bool {
        (self.number_of(person)).is_some_and(|it| self.has_been_seated(it))
    }

    pub(super) fn has_been_seated(&self, entrant: usize) -> bool {
        let team = self.team_of(entrant);
        let mut tables = self.games.iter().flat_map(|game| &game.tables);
        let mut byes = self.games.iter().flat_map(|game| &game.byes);
        tables.any(|table| table.side_of(team).is_some()) || byes.any(|&it| Some(it) == team)
    }

    /// For someone who has joined already, this changes the partner they would like.
    pub(super) fn join(
        &mut self,
        caller: &Caller,
        partner: Option<PersonId>,
    ) -> Result<(), RequestError> {
        self.require_open()?;
        let known = self.number_of(caller.id);
        let is_playing = self.players().any(|id| id == caller.id);
        let error = match partner {
            Some(_) if !self.terms.in_pairs => Some(TournamentError::PartnersAreDrawn),
            Some(partner) if partner == caller.id => return Err(RequestError::OwnPartner),
            Some(_) if known.is_some_and(|it| self.has_been_seated(it)) => {
                Some(TournamentError::PairIsFixed)
            }
            Some(_) if is_playing => None,
            None if is_playing => Some(TournamentError::Entered),
            _ if self.games_left() == 0 => Some(TournamentError::NoGamesLeft),
            _ => (self.headcount() >= MOST_ENTRANTS).then_some(TournamentError::Full),
        };
        error.map_or(Ok(()), Err)?;
        match known.map(|number| &mut self.entrants[number]) {
            Some(entrant) => (entrant.partner, entrant.has_left) = (partner, false),
            None => {
                let name = self.free_name(&caller.name, None);
                self.entrants.push(Entrant {
                    person: Some(caller.id),
                    username: caller.username_for(&name),
                    name,
                    partner,
                    has_left: false,
                    is_guest: false,
                });
            }
        }
        Ok(())
    }

    /// Takes someone out of the games to come. Those that they have been dealt still count.
    pub(super) fn leave(&mut self, person: PersonId) {
        if let Some(number) = self.number_of(person) {
            self.take_out(number);
        }
    }

    pub(super) fn take_out(&mut self, number: usize) {
        if self.has_been_seated(number) {
            return self.entrants[number].has_left = true;
        }
        self.entrants.remove(number);
        self.pairs.retain(|pair| !pair.contains(&number));
        for later in self.pairs.iter_mut().flatten().filter(|it| **it > number) {
            *later -= 1;
        }
    }

    /// From the event's own name too, where that has it.
    pub(super) fn erase_name(&mut self, name: &str) {
        if mentions(self.name(), name) {
            self.listing.name = numbered_name("Event", self.id().0).text;
        }
    }

    /// Removes every trace of a person, and keeps their results under no name.
    pub(super) fn forget(&mut self, caller: &Caller) {
        let entered_as = self
            .number_of(caller.id)
            .map(|it| self.entrants[it].name.clone());
        for name in entered_as.into_iter().chain([clean(&caller.name)]) {
            self.erase_name(&name);
        }
        // Standings that are final do not change.
        if self.status() != Status::Finished {
            self.leave(caller.id);
        }
        self.organiser.take_if(|id| *id == caller.id);
        for (number, entrant) in (1..).zip(&mut self.entrants) {
            entrant.partner.take_if(|id| *id == caller.id);
            if entrant.person.take_if(|id| *id == caller.id).is_some() {
                entrant.name = format!("Former player {number}");
                (entrant.username, entrant.partner) = (None, None);
            }
        }
    }
}
