//! Someone's tables at a glance, and what each wants of them.

use super::{Caller, Pause, Served, Service, ServiceError, Table};
use crate::{
    ids::{PersonId, TableId},
    store::{Listing, Status},
};

const OPEN_A_PAGE: usize = 8;
const MOST_FINISHED: usize = 3;

/// What a table is waiting for a person to do, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    Move,
    ComeBack,
    /// On a seat, on ending the game, or on a pause.
    Answer,
    Join,
    Start,
    Resume,
}

impl Table {
    pub fn wants(&self, id: PersonId) -> Option<Wanted> {
        let seat = self.seats().seat_of(id);
        let is_playing = self.status() == Status::Playing;
        let has_to_vote = self
            .votes_to_end()
            .is_some_and(|(agreed, _)| !agreed.contains(&id));
        let is_asked = has_to_vote || self.pause_asked_by().is_some_and(|it| it.who != id);
        Some(match seat {
            _ if self.waiting_for() == Some(id) => Wanted::Move,
            Some(seat) if is_playing && self.is_absent(seat) => Wanted::ComeBack,
            _ if self.offer_awaits() == Some(id) => Wanted::Answer,
            Some(_) if is_asked => Wanted::Answer,
            _ if self.may_join(id) => Wanted::Join,
            _ if self.can_start() && self.seats().host() == Some(id) => Wanted::Start,
            Some(_) if matches!(self.pause(), Some(Pause::Called { .. })) => Wanted::Resume,
            _ => return None,
        })
    }
}

/// One page of the list of tables.
pub struct Overview {
    /// From 0.
    pub page: usize,
    pub last_page: usize,
    /// With no table for one that cannot be read.
    pub open: Vec<(Listing, Option<Table>)>,
    /// The latest to end of the caller's own and this channel's. Only the first page has any.
    pub finished: Vec<Table>,
}

impl Service {
    /// The caller's open tables, in the order of what is wanted of them, and then this channel's.
    /// Another channel may be private, so only a manager gets its tables. A page past the end gives the last.
    pub async fn overview(&self, caller: &Caller, page: usize) -> Served<Overview> {
        let mut db = self.store.connect().await?;
        let mut near = db.tables_near(caller.id, caller.channel).await?;
        let mut others = Vec::new();
        if let Some(server) = caller.server {
            near.retain(|(table, _)| table.place.is_some_and(|place| place.server == server));
            others = db.open_tables_in(server).await?;
            others.retain(|table| caller.manages || table.is_in(caller.channel));
        }
        drop(db);
        let mut open = Vec::new();
        let mut finished = Vec::new();
        for (listing, is_seated) in near {
            if listing.status == Status::Finished {
                if page == 0 && finished.len() < MOST_FINISHED {
                    finished.extend(self.read_if_readable(listing.id).await?);
                }
            } else if is_seated {
                others.retain(|other| other.id != listing.id);
                let table = self.read_if_readable(listing.id).await?;
                open.push((listing, table));
            }
        }
        open.sort_by_key(|(listing, table)| {
            let wanted = table.as_ref().and_then(|table| table.wants(caller.id));
            (wanted.is_none(), wanted, listing.id)
        });
        others.sort_by_key(|table| !table.is_in(caller.channel));
        open.extend(others.into_iter().map(|listing| (listing, None)));
        let last_page = open.len().saturating_sub(1) / OPEN_A_PAGE;
        let page = page.min(last_page);
        let mut open = Vec::from_iter(open.into_iter().skip(page * OPEN_A_PAGE).take(OPEN_A_PAGE));
        for (listing, table) in open.iter_mut().filter(|(_, table)| table.is_none()) {
            *table = self.read_if_readable(listing.id).await?;
        }
        Ok(Overview {
            page,
            last_page,
            open,
            finished,
        })
    }

    /// Of the other tables that the caller can reach from here, the one that has waited longest for their move.
    pub async fn next_waiting(&self, caller: &Caller, except: TableId) -> Served<Option<Listing>> {
        let mut db = self.store.connect().await?;
        Ok(db.longest_waiting(caller.id, caller.server, except).await?)
    }

    /// The open tables at which a person sits, in every server.
    pub async fn tables_of(&self, person: PersonId) -> Served<Vec<Table>> {
        let ids = self.store.connect().await?.open_tables_of(person).await?;
        let mut tables = Vec::new();
        for id in ids {
            tables.extend(self.read_if_readable(id).await?);
        }
        Ok(tables)
    }

    async fn read_if_readable(&self, id: TableId) -> Served<Option<Table>> {
        match self.read(id).await {
            Err(ServiceError::Denied(_)) => Ok(None),
            read => read.map(Some),
        }
    }
}
