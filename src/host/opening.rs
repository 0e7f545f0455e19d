//! New tables: a lobby, a rematch, a practice game.

use jiff::SignedDuration;

use super::{
    Caller, Chair, Denied, Request, Served, Service, Status, Table, requests::lock_newcomer,
    table::to_json,
};
use crate::{
    engine::Rules,
    ids::{Place, TableId},
    players::Level,
    render::names::clean,
    store::Transaction,
};

pub const TABLES_PER_PERSON: usize = 25;
pub const TABLES_PER_SERVER: usize = 500;

/// What a host chooses for a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub name: Option<String>,
    pub rules: Rules,
    /// The preset that the rules were made from.
    pub base: Option<String>,
    pub deadline: Option<SignedDuration>,
    pub may_attach: bool,
}

impl Opening {
    pub const USUAL_DEADLINE: SignedDuration = SignedDuration::from_hours(24);

    pub fn new(rules: Rules) -> Opening {
        Opening {
            name: None,
            rules,
            base: None,
            deadline: Some(Opening::USUAL_DEADLINE),
            may_attach: true,
        }
    }
}

impl Service {
    /// Opens a lobby in the caller's channel, and seats the caller as its host.
    pub async fn open(&self, caller: &Caller, opening: Opening) -> Served<Table> {
        let place = caller.place().ok_or(Denied::NeedsServer)?;
        let mut tx = self.store.begin().await?;
        let table = self.new_table(&mut tx, caller, Some(place), opening).await;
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
        let table = self.new_table(&mut tx, caller, None, opening).await;
        let table = table.and_then(|mut table| {
            table.start_practice(level)?;
            Ok(table)
        });
        self.conclude(tx, table).await
    }

    /// Opens a lobby with a finished game's rules, people and sides.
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
            let (mut people, mut guests) = (Vec::from_iter(finished.seats().ids()), Vec::new());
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
                return Err(Denied::AlreadyRematched.into());
            }
            let mut table = self.new_table(&mut tx, caller, place, opening).await?;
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

    async fn new_table(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
        place: Option<Place>,
        opening: Opening,
    ) -> Served<Table> {
        let settings = lock_newcomer(tx, caller.id).await?;
        let rules = to_json(&opening.rules);
        let id = tx.insert_table(place, caller.request, &rules).await?;
        let id = id.ok_or(Denied::Repeated)?;
        let settings = settings.ok_or(Denied::TooManyOfYours)?;
        let usual_name = match place {
            Some(Place { server, .. }) => {
                let number = tx.next_table_number(server).await?;
                if tx.open_tables_in(server).await?.len() > TABLES_PER_SERVER {
                    return Err(Denied::TooManyInServer.into());
                }
                format!("Table {number}")
            }
            None => numbered_name("Practice", id),
        };
        let name = opening.name.as_deref().map_or(usual_name, clean);
        let mut table = Table::open(id, name, place, opening, self.now(), &self.rng);
        table.apply(caller, Request::Join { partner: None })?;
        table.copy_settings(caller.id, settings);
        Ok(table)
    }
}

/// It uses only the end of the id, which has nine digits or more after a restore.
pub(super) fn numbered_name(kind: &str, id: TableId) -> String {
    format!("{kind} {}", id.0 % 100_000)
}
