//! Forgetting a person, one table to a transaction, so that it can stop anywhere and be run again.

mod retention;
mod scrubbing;

use super::{
    Caller, Service,
    opening::taken_names,
    table::{Name, numbered_name},
};
use crate::{ids::TableId, render::names::clean, store::Result};

impl Service {
    /// Gives the caller's seats to computers, and removes their id and names from all that is stored.
    pub async fn forget(&self, caller: &Caller) -> Result<()> {
        loop {
            // Nobody can seat a person who is locked, so no table is missed at the end.
            let mut tx = self.store.begin().await?;
            tx.lock_person(caller.id).await?;
            let tables = tx.tables_with_trace_of(caller.id).await?;
            let tournaments = tx.tournaments_with_trace_of(caller.id).await?;
            let pads = tx.pads_with_trace_of(caller.id).await?;
            if tables.is_empty() && tournaments.is_empty() && pads.is_empty() {
                tx.delete_person(caller.id).await?;
                return tx.commit().await;
            }
            tx.rollback().await;
            // Before their events, which would take them off these and leave their results.
            for pad in pads {
                self.forget_at_pad(pad, caller).await?;
            }
            // Before the tables, so that no next game deals them in.
            for tournament in tournaments {
                self.forget_in_tournament(tournament, caller).await?;
            }
            for table in tables {
                self.forget_at(table, caller).await?;
                self.wake_workers();
            }
        }
    }

    async fn forget_at(&self, id: TableId, caller: &Caller) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let table = self.lock_if_readable(&mut tx, id).await?;
        // First, so that a game which ends because they have gone records nothing of them.
        let first_name = tx.forget_around_table(id, caller.id).await?;
        match table {
            Some(table) if table.is_practice() => tx.delete_table(id).await?,
            Some(mut table) => {
                let was_open = table.status().is_open();
                let names = first_name.into_iter().chain([clean(&caller.name)]);
                let name = table.name().to_string();
                table.forget(caller.id, names.collect());
                if was_open && table.name() != name {
                    let taken = taken_names(&mut tx, table.place(), id).await?;
                    table.rename(Name::new(table.name()), &taken);
                }
                table.advance();
                if was_open {
                    self.save(&mut tx, &mut table).await?;
                } else {
                    // Its messages are left alone: Discord rations edits of old ones, and
                    // each refusal would post a long-finished game afresh.
                    let row = table.next_update(&[]).row;
                    tx.rewrite_table(id, table.name(), &row.details).await?;
                }
            }
            None => match tx.read_table(id).await? {
                Some(row) if row.listing.place.is_some() => {
                    let mut details = serde_json::from_str(&row.details).unwrap_or_default();
                    scrubbing::scrub(&mut details, caller.id);
                    tx.rewrite_table(id, &numbered_name("Table", id.0).text, &details.to_string())
                        .await?;
                }
                _ => tx.delete_table(id).await?,
            },
        }
        tx.delete_proposals(Some(id.into()), None).await?;
        tx.commit().await
    }
}
