//! Tables that cannot be read: setting one aside, and bringing it back.

use std::sync::PoisonError;

use super::{
    Notice, RequestError, Served, Service, Settings, Table, Unreadable, json::to_json, table::Event,
};
use crate::{
    ids::{Recipient, TableId},
    store::{Claim, Db, Delivery, Listing, Result, Status, StoreError, TableRow},
};

#[derive(Debug, thiserror::Error)]
pub enum MendError {
    #[error("There is no table {0}. The log and the players' notice give a table's number.")]
    NoSuchTable(TableId),
    #[error("Table {0} has not been set aside, so nothing was changed.")]
    NotSetAside(TableId),
    #[error("Table {0} was left as it is: {1}. Run that release.")]
    Newer(TableId, Unreadable),
    #[error(
        "Table {0} still cannot be read, so nothing was changed: {1}. Put that right, from a backup \
         if need be, and run this again."
    )]
    Damaged(TableId, Unreadable),
    #[error("Cannot use the database: {0}.")]
    Store(#[from] StoreError),
}

/// The news that a table has been set aside, which has to go out without the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAsideNotice {
    pub table: Listing,
    pub to: Recipient,
    pub delivery: Delivery,
}

impl Service {
    /// Sets a damaged table aside and tells its players. A newer release's is left untouched.
    pub(super) async fn refuse(
        &self,
        db: &mut Db,
        row: &TableRow,
        why: Unreadable,
    ) -> Result<RequestError> {
        let id = row.listing.id;
        if why == Unreadable::Newer {
            let reported = self.signals.reported.lock();
            if reported.unwrap_or_else(PoisonError::into_inner).insert(id) {
                tracing::warn!("table {id} is refused, and left untouched: {why}");
            }
            return Ok(RequestError::NewerRelease);
        }
        // A closed lobby is soon deleted, and mending it would open it again.
        if row.listing.status != Status::Closed {
            let notice = to_json(&Notice::SetAside);
            if db.set_aside(row, &notice, self.now()).await? {
                tracing::error!(
                    "table {id} has been set aside: {why}; once that is put right, run `handfoot mend {id}`"
                );
            }
        }
        Ok(RequestError::SetAside)
    }

    /// None unless this claim is for that news, and it is still true.
    pub async fn set_aside_notice(&self, claim: &Claim) -> Served<Option<SetAsideNotice>> {
        let table = self.table_if_notice(claim, &Notice::SetAside).await?;
        let Some(table) = table.filter(|table| table.status == Status::SetAside) else {
            return Ok(None);
        };
        let to = claim.queued.to;
        let now = self.now();
        let mut delivery = Delivery::PostSilently;
        if let Some(id) = to.person() {
            let settings = self.settings(id).await?;
            // The channel is told as well.
            if settings.tell_in_channel && table.channel().is_some() {
                return Ok(None);
            } else if !settings.is_quiet_at(now) {
                delivery = Delivery::PostAndNotify;
            }
        }
        Ok(Some(SetAsideNotice {
            table,
            to,
            delivery,
        }))
    }

    /// Brings back a table that was set aside, if it can now be read.
    pub async fn mend(&self, id: TableId) -> Result<Table, MendError> {
        let mut tx = self.store.begin().await?;
        let mut settings = Vec::new();
        for person in tx.seated_at(id).await? {
            settings.push((person, Settings::lock(&mut tx, person).await?));
        }
        let row = tx.lock_table(id).await?.ok_or(MendError::NoSuchTable(id))?;
        let mut table = match self.decode(&mut tx, &row).await? {
            Err(why @ Unreadable::Newer) => return Err(MendError::Newer(id, why)),
            Err(why) => return Err(MendError::Damaged(id, why)),
            Ok(_) if row.listing.status != Status::SetAside => {
                return Err(MendError::NotSetAside(id));
            }
            Ok(table) => table,
        };
        // Their settings may have changed while the table could not be told.
        for (person, settings) in settings {
            table.copy_settings(person, settings);
        }
        // Its event has ended, or gone on without it.
        if table.is_arranged() && table.status().is_open() && !tx.is_awaited(id).await? {
            table.release();
        }
        table.recover(Event::Mended);
        table.advance();
        self.save(&mut tx, &mut table).await?;
        tx.commit().await?;
        self.wake_workers();
        Ok(table)
    }
}
