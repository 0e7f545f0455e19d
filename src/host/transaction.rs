//! Loading a table, and saving all that was done to it.

use std::sync::atomic::Ordering;

use super::{Caller, Denied, Host, HostError, Status, StoreError, Table, TableId, Unreadable};
use crate::store::{Db, TableRow, TableUpdate};

type Decoded = Result<Table, Unreadable>;

impl Host {
    /// A table as it stands, if this caller may see it.
    pub async fn look(&self, caller: &Caller, id: TableId) -> Result<Table, HostError> {
        let table = self.read(id).await?;
        table.admit(caller)?;
        Ok(table)
    }

    /// A table as it stands, for the bot's own use.
    pub async fn read(&self, id: TableId) -> Result<Table, HostError> {
        let mut db = self.store.connect().await?;
        let row = db.read_table(id).await?;
        self.load(&mut db, row).await
    }

    /// The record of the finished rounds, if there are any.
    pub async fn record(&self, table: &Table) -> Result<Option<String>, HostError> {
        let mut db = self.store.connect().await?;
        let moves = db.moves(table.id(), table.move_count()).await?;
        Ok(table.record(&moves)?)
    }

    /// Whether a table's moves replay to its saved state.
    pub async fn audit(&self, id: TableId) -> Result<bool, HostError> {
        let mut db = self.store.connect().await?;
        let row = db.read_table(id).await?.ok_or(Denied::NoSuchTable)?;
        let saved = Table::from_cache(&row, self.now(), &self.luck).unwrap_or_default();
        let replayed = self.rebuild(&mut db, &row).await?.ok();
        Ok(match (saved, replayed) {
            (Some(saved), Some(replayed)) => saved.has_same_game(&replayed),
            (_, replayed) => {
                row.state.is_none() && replayed.is_some_and(|table| table.public().is_none())
            }
        })
    }

    pub(super) async fn lock(&self, db: &mut Db, id: TableId) -> Result<Table, HostError> {
        let row = db.lock_table(id).await?;
        let is_restored = row.as_ref().is_some_and(|row| row.is_restored);
        let mut table = self.load(db, row).await?;
        // Here, so that it comes before whatever is first done at the table.
        if is_restored {
            table.recover_from_backup();
        }
        Ok(table)
    }

    /// For work on many tables, which one bad table must not stop.
    pub(super) async fn lock_if_readable(
        &self,
        db: &mut Db,
        id: TableId,
    ) -> Result<Option<Table>, StoreError> {
        match self.lock(db, id).await {
            Ok(table) => Ok(Some(table)),
            Err(HostError::Denied(_)) => Ok(None),
            Err(HostError::Store(error)) => Err(error),
        }
    }

    async fn load(&self, db: &mut Db, row: Option<TableRow>) -> Result<Table, HostError> {
        let row = row.ok_or(Denied::NoSuchTable)?;
        if row.listing.status == Status::SetAside {
            return Err(Denied::SetAside.into());
        }
        match self.decode(db, &row).await? {
            Ok(table) => Ok(table),
            Err(why) => Err(self.refuse(db, &row, why).await?.into()),
        }
    }

    /// From the saved state if that is sound, and otherwise from the moves.
    pub(super) async fn decode(&self, db: &mut Db, row: &TableRow) -> Result<Decoded, StoreError> {
        if let Some(cached) = Table::from_cache(row, self.now(), &self.luck).transpose() {
            return Ok(cached);
        }
        let rebuilt = self.rebuild(db, row).await?;
        if rebuilt.is_ok() && row.move_count > 0 {
            tracing::warn!("table {} was rebuilt from its moves", row.listing.id);
        }
        Ok(rebuilt)
    }

    async fn rebuild(&self, db: &mut Db, row: &TableRow) -> Result<Decoded, StoreError> {
        let rules = db.table_rules(row.listing.id).await?.unwrap_or_default();
        let moves = db.moves(row.listing.id, row.move_count).await?;
        Ok(Table::from_moves(
            row,
            &rules,
            &moves,
            self.now(),
            &self.luck,
        ))
    }

    /// Locks a table, changes it and commits. A denial changes nothing.
    pub(super) async fn change(
        &self,
        mut db: Db,
        id: TableId,
        change: impl FnOnce(&mut Table) -> Result<(), Denied>,
    ) -> Result<Table, HostError> {
        let changed = self.lock(&mut db, id).await.and_then(|mut table| {
            change(&mut table)?;
            Ok(table)
        });
        self.conclude(db, changed).await
    }

    /// Ends a transaction: saves the table and commits, or rolls back.
    pub(super) async fn conclude(
        &self,
        mut db: Db,
        changed: Result<Table, HostError>,
    ) -> Result<Table, HostError> {
        match changed {
            Ok(mut table) => {
                let saved = async {
                    let saved = self.save(&mut db, &mut table).await?;
                    db.commit().await.map(|()| saved)
                };
                let saved = saved.await.inspect_err(|_| self.note_failed_save())?;
                self.signals.moves.fetch_add(saved.moves, Ordering::Relaxed);
                if saved.messages_due {
                    self.signals.messages.notify_one();
                }
                if saved.timer_due {
                    self.signals.timers.notify_one();
                }
                Ok(table)
            }
            Err(error) => {
                match error {
                    HostError::Denied(Denied::SetAside) => db.commit().await?,
                    HostError::Denied(_) => db.rollback().await,
                    HostError::Store(_) => self.note_failed_save(),
                }
                Err(error)
            }
        }
    }

    pub(super) async fn save(&self, db: &mut Db, table: &mut Table) -> Result<Saved, StoreError> {
        let was_lobby = table.move_count() == 0;
        let (now, unsaved) = (table.now(), table.prepare_to_save());
        if let Some(people) = &unsaved.people {
            db.save_table_people(table.id(), people).await?;
        }
        let update = TableUpdate {
            row: &unsaved.row,
            changed: unsaved.is_activity.then_some(now),
            moves: &unsaved.entries,
            messages: &unsaved.messages,
            timer: unsaved.timer,
        };
        db.save_table(update).await?;
        if was_lobby && table.public().is_some() {
            super::club::record_starters(db, table).await?;
        }
        if unsaved.has_finished {
            super::club::record_result(db, table).await?;
        }
        Ok(Saved {
            moves: unsaved.moves,
            messages_due: unsaved.messages.iter().any(|message| message.due <= now),
            timer_due: unsaved.timer.flatten().is_some_and(|due| due <= now),
        })
    }

    fn note_failed_save(&self) {
        self.signals.save_failed.store(true, Ordering::Relaxed);
    }

    pub(super) fn wake_workers(&self) {
        self.signals.messages.notify_one();
        self.signals.timers.notify_one();
    }
}

pub(super) struct Saved {
    moves: u64,
    messages_due: bool,
    timer_due: bool,
}
