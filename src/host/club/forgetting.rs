//! Forgetting a person, one table to a transaction, so that it can stop anywhere and be run again.

use super::scrubbing::scrub;
use crate::{
    host::{Caller, Host, StoreError, TableId, opening::short_number},
    render::names::clean,
};

impl Host {
    /// Gives the caller's seats to computers, and removes their id and names from all that is stored.
    pub async fn forget(&self, caller: &Caller) -> Result<(), StoreError> {
        loop {
            // Nobody can seat a person who is locked, so no table is missed at the end.
            let mut db = self.store.begin().await?;
            db.lock_person(caller.id).await?;
            let tables = db.tables_with_trace_of(caller.id).await?;
            if tables.is_empty() {
                db.delete_person(caller.id).await?;
                return db.commit().await;
            }
            db.rollback().await;
            for table in tables {
                self.forget_at(table, caller).await?;
            }
        }
    }

    async fn forget_at(&self, id: TableId, caller: &Caller) -> Result<(), StoreError> {
        let mut db = self.store.begin().await?;
        let table = self.lock_if_readable(&mut db, id).await?;
        // First, so that a game which ends because they have gone records nothing of them.
        let first_name = db.forget_around_table(id, caller.id).await?;
        let mut names = Vec::from_iter(first_name.into_iter().chain([clean(&caller.name)]));
        match table {
            Some(table) if table.is_practice() => db.delete_table(id).await?,
            Some(mut table) => {
                let was_open = table.status().is_open();
                let seat = table.seat_of(caller.id);
                names.extend(seat.map(|seat| table.chairs()[seat].name.clone()));
                names.iter().for_each(|name| table.forget_name(name));
                table.forget(caller.id);
                if was_open {
                    self.save(&mut db, &mut table).await?;
                    db.commit().await?;
                    self.wake_workers();
                    return Ok(());
                }
                // Its messages are left alone: Discord rations edits of old ones, and
                // each refusal would post a long-finished game afresh.
                let row = table.prepare_to_save().row;
                db.rewrite_table(id, &row.listing.name, &row.affairs)
                    .await?;
            }
            None => match db.read_table(id).await? {
                Some(row) if row.listing.server.is_some() => {
                    let affairs = scrub(&row.affairs, caller.id, &names);
                    db.rewrite_table(id, &format!("Table {}", short_number(id)), &affairs)
                        .await?;
                }
                _ => db.delete_table(id).await?,
            },
        }
        db.commit().await
    }
}
