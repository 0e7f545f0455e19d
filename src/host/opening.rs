//! New tables: a lobby, a rematch, a practice game.

use super::{
    Caller, Chair, Opening, RequestError, Served, Service, Settings, TABLES_PER_PERSON,
    TABLES_PER_SERVER, Table,
    json::to_json,
    table::{Name, numbered_name},
};
use crate::{
    ids::{PersonId, Place, TableId},
    players::Level,
    store::{Result, Status, Transaction},
};

impl Service {
    /// Opens a lobby in the caller's channel, and seats the caller as its host.
    pub async fn open(&self, caller: &Caller, opening: Opening) -> Served<Table> {
        let place = caller.place().ok_or(RequestError::NeedsServer)?;
        let mut tx = self.store.begin().await?;
        let table = self
            .new_table(&mut tx, caller, Some(place), opening, None)
            .await;
        self.conclude(tx, table).await
    }

    /// Deals a game against computers that has no channel and no deadline.
    pub async fn practice(
        &self,
        caller: &Caller,
        mut opening: Opening,
        level: Level,
    ) -> Served<Table> {
        opening.deadline = None;
        let mut tx = self.store.begin().await?;
        let table = self.new_table(&mut tx, caller, None, opening, None).await;
        let table = table.and_then(|mut table| {
            table.start_practice(level)?;
            Ok(table)
        });
        self.conclude(tx, table).await
    }

    /// Opens a lobby with a finished game's rules and sides, and invites its other players.
    pub async fn rematch(&self, caller: &Caller, id: TableId) -> Served<Table> {
        let finished = self.look(caller, id).await?;
        let (opening, place) = finished.rematch_terms(caller)?;
        if place.is_none() {
            let level = finished.seats().chairs().iter().find_map(Chair::computer);
            let level = level.unwrap_or(Level::Normal);
            return self.practice(caller, opening, level).await;
        }
        let mut tx = self.store.begin().await?;
        let table = async {
            let in_server = finished.seats().people().map(|(_, it)| it);
            let in_server = in_server.filter(|it| !it.left_server || it.id == caller.id);
            let mut people = Vec::from_iter(in_server.map(|it| it.id));
            let mut guests = Vec::new();
            people.sort_unstable();
            for person in people {
                let settings = lock_newcomer(&mut tx, person).await?;
                guests.extend(settings.map(|settings| (person, settings)));
            }
            let mut finished = self.lock(&mut tx, id).await?;
            finished.receive(caller)?;
            if let Some(earlier) = finished.rematch()
                && let Some(earlier) = tx.read_table(earlier).await?
                && earlier.listing.status != Status::Closed
            {
                return Err(RequestError::AlreadyRematched(earlier.listing.id).into());
            }
            let name = finished.rematch_name();
            let mut table = self
                .new_table(&mut tx, caller, place, opening, name)
                .await?;
            table.follow(&mut finished, &Vec::from_iter(guests.iter().map(|it| it.0)));
            for (person, settings) in guests {
                table.copy_settings(person, settings);
            }
            self.save(&mut tx, &mut finished).await?;
            Ok(table)
        };
        let table = table.await;
        self.conclude(tx, table).await
    }

    /// `name` stands in for one that the opening lacks.
    pub(super) async fn new_table(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
        place: Option<Place>,
        opening: Opening,
        name: Option<Name>,
    ) -> Served<Table> {
        let settings = lock_newcomer(tx, caller.id).await?;
        let rules = to_json(&opening.rules);
        let id = tx
            .insert_table(
                place,
                place.map(|it| it.server).or(caller.server),
                Some(caller.request),
                &rules,
            )
            .await?;
        let id = id.ok_or(RequestError::Repeated)?;
        let settings = settings.ok_or(RequestError::TooManyOfYours)?;
        let usual_name = match place {
            Some(Place { server, .. }) => {
                let number = tx.next_table_number(server).await?;
                if tx.open_tables_in(server).await?.len() > TABLES_PER_SERVER {
                    return Err(RequestError::TooManyInServer.into());
                }
                Name::new(&format!("Table {number}"))
            }
            None => numbered_name("Practice", id.0),
        };
        let name = (opening.name.as_deref().map(Name::new).or(name)).unwrap_or(usual_name);
        let name = name.unlike(&taken_names(tx, place, id).await?);
        let mut table = Table::open(id, caller, name, place, opening, self.now(), &self.rng)?;
        table.copy_settings(caller.id, settings);
        Ok(table)
    }
}

/// The names that a table may not have, which stay so until the transaction ends.
pub(super) async fn taken_names(
    tx: &mut Transaction,
    place: Option<Place>,
    id: TableId,
) -> Result<Vec<String>> {
    match place {
        Some(place) => tx.lock_names(place.server, id).await,
        None => Ok(Vec::new()),
    }
}

/// The settings of someone about to sit down. None if they may not have another table.
pub(super) async fn lock_newcomer(tx: &mut Transaction, id: PersonId) -> Result<Option<Settings>> {
    let settings = Settings::lock(tx, id).await?;
    Ok((tx.open_tables_of(id).await?.len() < TABLES_PER_PERSON).then_some(settings))
}
