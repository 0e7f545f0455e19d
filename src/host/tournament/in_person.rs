//! An event with real cards: its guests, its draw, and a score pad for each table.

use super::{Seating, Tournament, draw::Sides};
use crate::{
    host::{
        Caller, MOST_ENTRANTS, Served, Service, ServiceError, TournamentError,
        house_rules::key_of,
        pad::{Pad, in_seat_order},
        table::Name,
    },
    ids::{PadId, TournamentId},
    render::names::clean,
    store::{Entrant, PadListing, PadPlayer, Result, Status, Transaction},
};

/// Who sits where in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draw {
    pub tables: Vec<DrawnTable>,
    pub byes: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawnTable {
    pub pad: PadId,
    pub sides: Vec<Vec<Entrant>>,
    /// By side, once it is over. Empty if it does not count.
    pub totals: Option<Vec<i32>>,
}

impl Tournament {
    /// Games count from 0. None unless that one has been drawn, in person.
    pub fn draw(&self, game: usize) -> Option<Draw> {
        let game = self.games.get(game).filter(|_| self.terms.in_person)?;
        let tables = game.tables.iter().filter_map(|table| {
            Some(DrawnTable {
                pad: table.id.pad()?,
                sides: self.people_of(&table.sides),
                totals: table.totals.clone(),
            })
        });
        let byes = vec![game.byes.iter().copied().map(Some).collect()];
        Some(Draw {
            tables: tables.collect(),
            byes: self.people_of(&byes).concat(),
        })
    }

    fn people_of(&self, sides: &Sides) -> Vec<Vec<Entrant>> {
        let teams = self.teams();
        let people = |side: &Vec<Option<usize>>| {
            let numbers = side.iter().flatten().flat_map(|&team| &teams[team]);
            numbers.map(|&it| self.entrants[it].clone()).collect()
        };
        sides.iter().map(people).collect()
    }

    fn pad_players(&self, sides: &Sides) -> Vec<PadPlayer> {
        let player = |entrant: Entrant| PadPlayer {
            person: entrant.person,
            name: entrant.name,
            username: entrant.username,
            has_confirmed: false,
        };
        let seated = in_seat_order(&self.people_of(sides));
        seated.into_iter().map(player).collect()
    }

    /// Every pad so far, with the name and the players that it should have.
    pub(super) fn pads(&self) -> Vec<(PadId, (String, Vec<PadPlayer>))> {
        let mut pads = Vec::new();
        for (game, drawn) in (1..).zip(&self.games) {
            for (number, table) in (1..).zip(&drawn.tables) {
                let name = Name::at_event(self.name(), game, number).text;
                pads.extend(
                    (table.id.pad()).map(|id| (id, (name, self.pad_players(&table.sides)))),
                );
            }
        }
        pads
    }

    pub fn require_in_person(&self) -> Result<(), TournamentError> {
        (self.terms.in_person.then_some(())).ok_or(TournamentError::NotInPerson)
    }

    pub(super) fn guest(&self, tag: u32) -> Result<usize, TournamentError> {
        let number = Some(self.tagged(tag)?).filter(|&it| self.entrants[it].is_guest);
        number.ok_or(TournamentError::NotAGuest)
    }

    /// One name, or a fixed pair, one of whom may have joined already. A guest who has left comes back.
    fn add_guests(&mut self, names: &[String]) -> Result<(), TournamentError> {
        let known = |it: &Tournament, name: &str| {
            (it.entrants.iter()).position(|it| key_of(&it.name) == key_of(name))
        };
        let is_pair = names.len() > 1;
        if is_pair && !self.terms.in_pairs {
            return Err(TournamentError::GuestsAreDrawn);
        }
        let mut numbers = Vec::new();
        for name in names {
            let number = known(self, name).unwrap_or(self.entrants.len());
            match self.entrants.get_mut(number) {
                Some(back) if back.is_guest && back.has_left => back.has_left = false,
                Some(_) if is_pair => {}
                Some(_) => return Err(TournamentError::NameTaken),
                None => self.entrants.push(Entrant {
                    person: None,
                    name: clean(name),
                    username: None,
                    partner: None,
                    has_left: false,
                    is_guest: true,
                }),
            }
            numbers.push(number);
        }
        let is_free = |number: &usize| !self.pairs.concat().contains(number);
        match numbers[..] {
            [one, other]
                if self.pairs.contains(&numbers) || self.pairs.contains(&vec![other, one]) => {}
            [one, other] if one != other && numbers.iter().all(is_free) => self.pairs.push(numbers),
            [_, _, ..] => return Err(TournamentError::NotAPair),
            _ => {}
        }
        (self.headcount() <= MOST_ENTRANTS)
            .then_some(())
            .ok_or(TournamentError::Full)
    }

    /// Their results stay, and so does their seat.
    fn erase_guest(&mut self, tag: u32) -> Result<(), TournamentError> {
        let number = self.guest(tag)?;
        self.erase_name(&self.entrants[number].name.clone());
        if self.has_been_seated(number) {
            self.entrants[number].name =
                self.free_name(&format!("Former player {}", number + 1), None);
        } else {
            self.take_out(number);
        }
        Ok(())
    }
}

impl Service {
    /// All of them, or none. Once it has started, they enter from the next game.
    pub async fn add_guests(
        &self,
        caller: &Caller,
        id: TournamentId,
        guests: &[Vec<String>],
    ) -> Served<Tournament> {
        let mut tx = self.store.begin().await?;
        let changed = async {
            let mut tournament = self.lock_tournament(&mut tx, id).await?;
            tournament.admit(caller)?;
            tournament.require_organiser(caller)?;
            tournament.require_in_person()?;
            (guests.iter()).try_for_each(|names| tournament.add_guests(names))?;
            Ok(tournament)
        };
        let changed = changed.await;
        self.conclude_tournament(tx, changed).await
    }

    /// It works after the end too.
    pub async fn erase_guest(
        &self,
        caller: &Caller,
        id: TournamentId,
        tag: u32,
    ) -> Served<Tournament> {
        let mut tx = self.store.begin().await?;
        let changed = async {
            let before = self.lock_tournament(&mut tx, id).await?;
            before.admit(caller)?;
            (before.is_run_by(caller).then_some(())).ok_or(TournamentError::NotOrganiser)?;
            let mut tournament = before.clone();
            tournament.erase_guest(tag)?;
            self.reseat_pads(&mut tx, &before, &tournament).await?;
            tx.delete_proposals(None, Some(id)).await?;
            Ok(tournament)
        };
        let changed = changed.await;
        self.conclude_tournament(tx, changed).await
    }

    /// The caller's own tables so far, the earliest first.
    pub async fn pads_at(&self, caller: &Caller, id: TournamentId) -> Served<Vec<Pad>> {
        let mut pads = Vec::new();
        for (id, (_, players)) in self.look_at_tournament(caller, id).await?.pads() {
            if players.iter().any(|it| it.person == Some(caller.id)) {
                pads.extend(unless_denied(self.pad(id).await)?);
            }
        }
        Ok(pads)
    }

    pub(super) async fn open_pads(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
        plan: Vec<Seating>,
    ) -> Served<()> {
        let (place, terms) = (tournament.place(), &tournament.terms);
        let mut ids = Vec::new();
        for (number, sides) in (1..).zip(plan[0].iter().filter(|sides| sides.len() > 1)) {
            let listing = PadListing {
                id: PadId(0),
                server: Some(place.server),
                channel: place.channel,
                starter: None,
                event: Some(tournament.id()),
                organiser: tournament.organiser,
                name: Name::at_event(tournament.name(), tournament.games.len() + 1, number).text,
                status: Status::Playing,
                version: 0,
                players: tournament.pad_players(sides),
            };
            let (rules, base) = ((*tournament.rules).clone(), terms.base.clone());
            let mut pad = Pad::new(listing, sides.len(), rules, base, terms.venue.may_attach);
            self.insert_pad(tx, &mut pad, None).await?;
            ids.push(pad.id().into());
        }
        tournament.note_deal(plan, &ids);
        Ok(())
    }

    /// Brings the pads into line with a change of names or seats, and deletes those of a draw that is undone.
    pub(super) async fn reseat_pads(
        &self,
        tx: &mut Transaction,
        before: &Tournament,
        after: &Tournament,
    ) -> Result<()> {
        let mut wanted = std::collections::BTreeMap::from_iter(after.pads());
        for (id, old) in before.pads() {
            match wanted.remove(&id) {
                Some(new) if new == old => {}
                Some(new) => self.reseat_pad(tx, id, new).await?,
                None => tx.delete_pad(id).await?,
            }
        }
        Ok(())
    }

    /// Leaves out any that is gone, or cannot be read.
    pub(super) async fn lock_pads(
        &self,
        tx: &mut Transaction,
        ids: Vec<PadId>,
    ) -> Result<Vec<Pad>> {
        let mut pads = Vec::new();
        for id in ids {
            pads.extend(unless_denied(self.lock_pad(tx, id).await)?);
        }
        Ok(pads)
    }
}

fn unless_denied(pad: Served<Pad>) -> Result<Option<Pad>> {
    match pad {
        Ok(pad) => Ok(Some(pad)),
        Err(ServiceError::Denied(_)) => Ok(None),
        Err(ServiceError::Store(error)) => Err(error),
    }
}
