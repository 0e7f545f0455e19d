//! New tables: a lobby, a rematch, a practice game.

use jiff::SignedDuration;

use super::{
    Caller, Denied, Host, HostError, Listing, Settings, Status, Table, TableId, table::to_json,
};
use crate::{
    engine::Rules,
    players::Level,
    store::{Db, NewTable},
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

impl Host {
    /// Opens a lobby in the caller's channel, and seats the caller as its host.
    pub async fn open(&self, caller: &Caller, opening: Opening) -> Result<Table, HostError> {
        let place = (caller.server.ok_or(Denied::NeedsServer)?, caller.channel);
        let mut db = self.store.begin().await?;
        let table = self.new_table(&mut db, caller, Some(place), opening).await;
        self.conclude(db, table).await
    }

    /// Deals a game against computers that has no channel and no deadline.
    pub async fn practice(
        &self,
        caller: &Caller,
        opening: Opening,
        level: Level,
    ) -> Result<Table, HostError> {
        let opening = Opening {
            deadline: None,
            ..opening
        };
        let mut db = self.store.begin().await?;
        let table = self
            .new_table(&mut db, caller, None, opening)
            .await
            .and_then(|mut table| {
                table.start_practice(caller, level)?;
                Ok(table)
            });
        self.conclude(db, table).await
    }

    /// Opens a lobby with a finished game's rules, people and sides.
    pub async fn rematch(&self, caller: &Caller, id: TableId) -> Result<Table, HostError> {
        let finished = self.look(caller, id).await?;
        let (opening, place) = finished.rematch_terms(caller)?;
        let Some(place) = place else {
            let level = finished.chairs().iter().find_map(|chair| chair.computer());
            return self
                .practice(caller, opening, level.unwrap_or(Level::Normal))
                .await;
        };
        let mut db = self.store.begin().await?;
        let table = async {
            let mut people = Vec::from_iter(finished.people().map(|(_, person)| person.id));
            people.sort_unstable();
            let mut guests = Vec::new();
            for person in people {
                if let (settings, true) = self.newcomer(&mut db, person).await? {
                    guests.push((person, settings));
                }
            }
            let mut finished = self.lock(&mut db, id).await?;
            finished.receive(caller)?;
            if let Some(earlier) = finished.rematch()
                && let Some(earlier) = db.read_table(earlier).await?
                && earlier.listing.status != Status::Closed
            {
                return Err(Denied::AlreadyRematched.into());
            }
            let mut table = self
                .new_table(&mut db, caller, Some(place), opening)
                .await?;
            table.seat_again(&finished, &guests);
            finished.note_rematch(table.id());
            self.save(&mut db, &mut finished).await?;
            Ok(table)
        };
        let table = table.await;
        self.conclude(db, table).await
    }

    /// `place` is a server and a channel.
    async fn new_table(
        &self,
        db: &mut Db,
        caller: &Caller,
        place: Option<(u64, u64)>,
        opening: Opening,
    ) -> Result<Table, HostError> {
        let (settings, has_room): (Settings, _) = self.newcomer(db, caller.id).await?;
        let (server, channel) = place.unzip();
        let new = NewTable {
            server,
            channel,
            opened_by: Some(caller.request),
            rules: &to_json(&opening.rules),
        };
        let id = db.insert_table(new).await?.ok_or(Denied::Repeated)?;
        if !has_room {
            return Err(Denied::TooManyOfYours.into());
        }
        let usual_name = match server {
            Some(server) => {
                let number = db.next_table_number(server).await?;
                if db.open_tables_in(server).await?.len() > TABLES_PER_SERVER {
                    return Err(Denied::TooManyInServer.into());
                }
                format!("Table {number}")
            }
            None => format!("Practice {}", short_number(id)),
        };
        let listing = Listing {
            id,
            server,
            channel,
            name: opening
                .name
                .as_deref()
                .map_or(usual_name, crate::render::names::clean),
            status: Status::Lobby,
            waiting_for: None,
        };
        let mut table = Table::open(listing, opening, self.now(), &self.luck);
        table.join(caller, settings, None)?;
        Ok(table)
    }
}

/// A table's id for use in its name. Ids have nine digits or more after a restore.
pub(super) fn short_number(id: TableId) -> TableId {
    id % 100_000
}
