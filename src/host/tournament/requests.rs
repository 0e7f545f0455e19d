//! What people ask of a tournament, from the lock to the commit.

use super::{Terms, Tournament, Venue, split};
use crate::{
    engine::Rules,
    host::{
        Caller, MOST_GAMES, RequestError, Served, Service, ServiceError, TABLES_PER_PERSON,
        TABLES_PER_SERVER, TOURNAMENTS_PER_SERVER, Table, TournamentError,
        json::to_json,
        opening::lock_newcomer,
        table::{Name, numbered_name},
    },
    ids::{PersonId, TableId, TournamentId},
    store::{Result, Status, TournamentListing, Transaction},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRequest {
    /// Once it has started, from the next game.
    Join { partner: Option<PersonId> },
    /// If `at_once`, a computer takes the caller's seat in the game under way too.
    Leave { at_once: bool },
    /// The same for someone else, at once.
    Remove(PersonId),
    /// With what the bot may do in the caller's channel.
    Start(Venue),
}

impl Service {
    /// Opens a sign-up in the caller's channel. The organiser need not play, and so is not entered.
    pub async fn open_tournament(
        &self,
        caller: &Caller,
        name: Option<&str>,
        rules: Rules,
        mut terms: Terms,
    ) -> Served<Tournament> {
        let place = caller.place().ok_or(RequestError::NeedsServer)?;
        split(&rules, 0, terms.in_pairs).ok_or(TournamentError::RulesWithoutPairs)?;
        terms.games = terms.games.clamp(1, MOST_GAMES);
        if terms.in_person && (terms.deadline.or(terms.closing).is_some() || terms.is_fast) {
            return Err(TournamentError::NoClock.into());
        }
        let mut tx = self.store.begin().await?;
        let opened = async {
            tx.lock_person(caller.id).await?;
            tx.lock_server(place.server).await?;
            let others = tx.tournaments_in(place.server, caller.id).await?;
            let id = tx
                .insert_tournament(place, caller.request, &to_json(&rules))
                .await?;
            let id = id.ok_or(RequestError::Repeated)?;
            let open = others.iter().filter(|(it, _)| it.status.is_open());
            let taken = Vec::from_iter(open.map(|(it, _)| it.name.clone()));
            if taken.len() >= TOURNAMENTS_PER_SERVER {
                return Err(TournamentError::TooManyInServer.into());
            }
            let name = name.map_or_else(
                || Name::new(&format!("Event {}", others.len() + 1)),
                Name::new,
            );
            let name = name.unlike(&taken).text;
            let status = Status::Lobby;
            let listing = TournamentListing {
                id,
                place,
                name,
                status,
            };
            Ok(Tournament::open(
                listing,
                caller.id,
                rules,
                terms,
                self.now(),
            ))
        };
        let opened = opened.await;
        self.conclude_tournament(tx, opened).await
    }

    pub async fn ask_tournament(
        &self,
        caller: &Caller,
        id: TournamentId,
        request: TournamentRequest,
    ) -> Served<Tournament> {
        let mut tx = self.store.begin().await?;
        let changed = async {
            let mut tournament = self.lock_tournament(&mut tx, id).await?;
            tournament.admit(caller)?;
            self.apply(&mut tx, &mut tournament, caller, request)
                .await?;
            Ok(tournament)
        };
        let changed = changed.await;
        self.conclude_tournament(tx, changed).await
    }

    async fn apply(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
        caller: &Caller,
        request: TournamentRequest,
    ) -> Served<()> {
        match request {
            TournamentRequest::Join { partner } => {
                tournament.join(caller, partner)?;
                let has_room = lock_newcomer(tx, caller.id).await?.is_some();
                if !has_room && !tournament.terms.in_person {
                    return Err(RequestError::TooManyOfYours.into());
                }
            }
            TournamentRequest::Leave { at_once } => {
                tournament.require_open()?;
                if !tournament.has_player(caller.id) {
                    return Err(TournamentError::NotEntered.into());
                } else if at_once {
                    self.withdraw(tx, tournament, caller.id, caller.id).await?;
                }
                tournament.leave(caller.id);
            }
            TournamentRequest::Remove(person) => {
                tournament.require_organiser(caller)?;
                self.withdraw(tx, tournament, person, caller.id).await?;
                tournament.leave(person);
            }
            TournamentRequest::Start(venue) => {
                tournament.require_organiser(caller)?;
                start(tx, tournament).await?;
                if caller.place() == Some(tournament.place()) {
                    tournament.terms.venue = venue;
                }
            }
        }
        Ok(())
    }

    /// Gives the computer any seat that a person has in the game under way, as a player or a substitute.
    async fn withdraw(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
        person: PersonId,
        by: PersonId,
    ) -> Served<()> {
        let seated_at = tx.open_tables_of(person).await?;
        let dealt_at = tournament.table_of(person);
        let awaited = tournament.awaited().into_iter().map(|(_, id)| id);
        let ids =
            Vec::from_iter(awaited.filter(|id| seated_at.contains(id) || Some(*id) == dealt_at));
        if ids.is_empty() && !tournament.has_player(person) {
            return Err(TournamentError::TheyAreNotEntered.into());
        }
        let tables = self.lock_readable(tx, &ids).await?;
        if tables.len() < ids.len() {
            return Err(TournamentError::TableUnreadable.into());
        }
        let is_rival = by != person && tournament.number_of(by).is_some();
        let is_playing = if tournament.terms.in_person {
            tournament.status() == Status::Playing
        } else if tables.is_empty() {
            tournament.saw_last_game_through(person)
        } else {
            tables.iter().any(|table| table.is_present(person))
        };
        if is_rival && is_playing {
            return Err(TournamentError::StillPlaying.into());
        }
        let withdraw = |table: &mut Table| table.withdraw(person, by);
        Ok(self.at_tables(tx, tournament, tables, withdraw).await?)
    }

    /// `ids` are in order. All are locked before any is saved, since a save can lock the server's ratings.
    pub(super) async fn lock_readable(
        &self,
        tx: &mut Transaction,
        ids: &[TableId],
    ) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for &id in ids {
            tables.extend(self.lock_if_readable(tx, id).await?);
        }
        Ok(tables)
    }

    /// Changes those of these tables that are still being played.
    pub(super) async fn at_tables(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
        tables: Vec<Table>,
        change: impl Fn(&mut Table),
    ) -> Result<()> {
        for mut table in tables {
            if table.status().is_open() {
                change(&mut table);
                table.advance();
                self.save(tx, &mut table).await?;
            }
            if !table.status().is_open() {
                tournament.note_finished(&table);
            }
        }
        Ok(())
    }

    /// Their seat at a table is given up with their other tables'.
    pub(in crate::host) async fn forget_in_tournament(
        &self,
        id: TournamentId,
        caller: &Caller,
    ) -> Result<()> {
        let mut tx = self.store.begin().await?;
        match self.lock_tournament(&mut tx, id).await {
            Ok(mut tournament) => {
                // The message of one that is long over is left alone, as a finished table's is.
                let tells = tournament.status().is_open() || tournament.wants_post;
                let before = tournament.clone();
                tournament.forget(caller);
                if tournament.name() != before.name() {
                    tx.rename_tables(&tournament.table_names()).await?;
                }
                self.reseat_pads(&mut tx, &before, &tournament).await?;
                self.save_tournament(&mut tx, &mut tournament, tells)
                    .await?;
            }
            Err(ServiceError::Denied(_)) => {
                let name = numbered_name("Event", id.0).text;
                tx.scrub_tournament(id, caller.id, &name).await?;
                let tables = tx.tables_named_in(id).await?.into_iter();
                let names = tables.map(|table| (table, numbered_name("Table", table.0).text));
                tx.rename_tables(&Vec::from_iter(names)).await?;
            }
            Err(ServiceError::Store(error)) => return Err(error),
        }
        tx.delete_proposals(None, Some(id)).await?;
        tx.commit().await
    }
}

/// Only the first game is held to the limits on tables: each later one takes the place of one that has ended.
pub(super) async fn start(tx: &mut Transaction, tournament: &mut Tournament) -> Served<()> {
    let tables = tournament.start()?.len();
    if tournament.terms.in_person {
        return Ok(());
    }
    let mut at_limit = Vec::new();
    for person in Vec::from_iter(tournament.players()) {
        let is_at_limit = tx.open_tables_of(person).await?.len() >= TABLES_PER_PERSON;
        at_limit.extend(is_at_limit.then_some(person));
    }
    let open = tx.open_tables_in(tournament.place().server).await?.len();
    if !at_limit.is_empty() {
        Err(TournamentError::AtTableLimit(at_limit).into())
    } else if open + tables > TABLES_PER_SERVER {
        Err(TournamentError::NoRoom(tables).into())
    } else {
        Ok(())
    }
}
