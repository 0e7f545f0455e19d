//! Loading a table, and saving all that was done to it.

use std::sync::atomic::Ordering;

use jiff::Timestamp;

use super::{
    Caller, Notice, RequestError, Served, Service, ServiceError, Summary, Table, daily,
    json::{Decoded, to_json},
    notifications::messages_for,
    stats,
    table::{Event, cached_game, has_earlier_state, replay},
};
use crate::{
    ids::TableId,
    store::{Db, Delivery, Queued, Result, Status, StoreError, TableRow, TableUpdate, Transaction},
};

/// What the workers need to know of a save, once it is committed.
pub(super) struct Saved {
    moves: u64,
    is_message_due: bool,
    is_catch_up_due: bool,
    is_timer_due: bool,
    /// A tournament has been waiting for this table to finish.
    was_awaited: bool,
}

impl Saved {
    fn of(events: &[Event], messages: &[Queued], update: &TableUpdate, now: Timestamp) -> Saved {
        Saved {
            moves: events
                .iter()
                .filter(|it| matches!(it, Event::Moved(..)))
                .count() as u64,
            is_message_due: messages.iter().any(|message| message.due <= now)
                || events.iter().any(|it| matches!(it, Event::Left(_))),
            is_catch_up_due: messages.iter().any(|it| it.delivery == Delivery::CatchUp),
            is_timer_due: update.timer.flatten().is_some_and(|due| due <= now),
            was_awaited: false,
        }
    }
}

/// Whether saving it takes a statement of its own.
fn writes_elsewhere(event: &Event) -> bool {
    matches!(
        event,
        Event::Left(_) | Event::Started { .. } | Event::Finished { .. } | Event::RulesChanged
    )
}

impl Service {
    /// A table as it stands, if this caller may see it.
    pub async fn look(&self, caller: &Caller, id: TableId) -> Served<Table> {
        let table = self.read(id).await?;
        table.admit(caller)?;
        Ok(table)
    }

    /// A table as it stands, for the bot's own use.
    pub async fn read(&self, id: TableId) -> Served<Table> {
        let mut db = self.store.connect().await?;
        let row = db.read_table(id).await?.ok_or(RequestError::NoSuchTable)?;
        self.load(&mut db, &row).await
    }

    /// Whether a table's moves replay to its saved state.
    pub async fn audit(&self, id: TableId) -> Served<bool> {
        let mut db = self.store.connect().await?;
        let row = db.read_table(id).await?.ok_or(RequestError::NoSuchTable)?;
        let saved = cached_game(&row).unwrap_or_default();
        let replayed = self.rebuild(&mut db, &row).await?;
        let agrees = replayed.is_ok_and(|table| table.game() == saved.as_ref());
        Ok(agrees && saved.is_some() == row.state.is_some())
    }

    pub(super) async fn lock(&self, tx: &mut Transaction, id: TableId) -> Served<Table> {
        let row = tx.lock_table(id).await?.ok_or(RequestError::NoSuchTable)?;
        let mut table = self.load(tx, &row).await?;
        // Here, so that it comes before whatever is first done at the table.
        if row.is_restored {
            table.recover(Event::Restored);
        }
        Ok(table)
    }

    /// For work on many tables, which one bad table must not stop.
    pub(super) async fn lock_if_readable(
        &self,
        tx: &mut Transaction,
        id: TableId,
    ) -> Result<Option<Table>> {
        match self.lock(tx, id).await {
            Ok(table) => Ok(Some(table)),
            Err(ServiceError::Denied(_)) => Ok(None),
            Err(ServiceError::Store(error)) => Err(error),
        }
    }

    async fn load(&self, db: &mut Db, row: &TableRow) -> Served<Table> {
        if row.listing.status == Status::SetAside {
            return Err(RequestError::SetAside.into());
        }
        match self.decode(db, row).await? {
            Ok(table) => Ok(table),
            Err(why) => Err(self.refuse(db, row, why).await?.into()),
        }
    }

    /// From the saved state if that is sound, and otherwise from the moves.
    pub(super) async fn decode(&self, db: &mut Db, row: &TableRow) -> Result<Decoded<Table>> {
        if let Some(cached) = cached_game(row).transpose() {
            let dealt = cached.map(|game| (game.public().rules.clone(), Some(game)));
            return Ok(dealt.and_then(|dealt| Table::assemble(row, dealt, self.now(), &self.rng)));
        }
        let rebuilt = self.rebuild(db, row).await?;
        if rebuilt.is_ok() && row.move_count > 0 && !has_earlier_state(row) {
            tracing::warn!("table {} was rebuilt from its moves", row.listing.id);
        }
        Ok(rebuilt)
    }

    async fn rebuild(&self, db: &mut Db, row: &TableRow) -> Result<Decoded<Table>> {
        let rules = db.table_rules(row.listing.id).await?.unwrap_or_default();
        let moves = db.moves(row.listing.id, row.move_count).await?;
        let replayed = replay(&rules, &moves, row.move_count);
        Ok(replayed.and_then(|dealt| Table::assemble(row, dealt, self.now(), &self.rng)))
    }

    /// Locks a table, changes it and commits. A denial changes nothing.
    pub(super) async fn change(
        &self,
        mut tx: Transaction,
        id: TableId,
        change: impl FnOnce(&mut Table) -> Result<(), RequestError>,
    ) -> Served<Table> {
        let changed = self.lock(&mut tx, id).await.and_then(|mut table| {
            change(&mut table)?;
            Ok(table)
        });
        self.conclude(tx, changed).await
    }

    /// The same in one or two round trips, for a change that is saved by one statement: the table is
    /// read with no lock, and saved only if its row is still the same. Anything else is done again, locked.
    pub(super) async fn change_quickly(
        &self,
        id: TableId,
        mut change: impl FnMut(&mut Table) -> Result<(), RequestError>,
    ) -> Served<Table> {
        let remembered = self.recent.take(id);
        let is_remembered = remembered.is_some();
        let is_in_doubt = match self.change_unlocked(id, remembered, &mut change).await {
            Ok(Some(table)) => return Ok(table),
            Ok(None) => false,
            Err(ServiceError::Denied(_)) if is_remembered => false,
            // With no read before it, this may be only a connection that was cut while idle.
            Err(ServiceError::Store(StoreError::Unconfirmed)) if is_remembered => true,
            Err(error) => {
                self.note_if_failed(&error);
                return Err(error);
            }
        };
        let locked = async { self.change(self.store.begin().await?, id, change).await };
        match locked.await {
            Err(ServiceError::Store(_) | ServiceError::Denied(RequestError::Repeated))
                if is_in_doubt =>
            {
                Err(StoreError::Unconfirmed.into())
            }
            changed => changed,
        }
    }

    async fn change_unlocked(
        &self,
        id: TableId,
        remembered: Option<TableRow>,
        change: impl FnOnce(&mut Table) -> Result<(), RequestError>,
    ) -> Served<Option<Table>> {
        let mut db = self.store.connect().await?;
        let read = match remembered {
            Some(row) => Ok(Some(row)),
            None => db.read_table(id).await,
        };
        let row = match read {
            Ok(Some(row)) if !row.is_restored => row,
            // `begin` finds a connection that has not been cut.
            Ok(_) | Err(StoreError::Sql(_)) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let mut table = self.load(&mut db, &row).await?;
        change(&mut table)?;
        table.advance();
        let events = table.take_events();
        let messages = messages_for(&table, &events);
        let update = table.next_update(&events);
        if update.timer == Some(None) || events.iter().any(writes_elsewhere) {
            return Ok(None);
        }
        let saved = Saved::of(&events, &messages, &update, table.now());
        let Some(row) = db.save_table_if_unchanged(&row, update, &messages).await? else {
            return Ok(None);
        };
        if table.caller().is_some() && table.waiting_for() == table.caller() {
            self.recent.keep(row);
        }
        self.signal(saved);
        Ok(Some(table))
    }

    fn note_if_failed(&self, error: &ServiceError) {
        if matches!(error, ServiceError::Store(_)) {
            self.signals.save_failed.store(true, Ordering::Relaxed);
        }
    }

    /// Ends a transaction: lets the changed table advance, saves it and commits, or else rolls back.
    pub(super) async fn conclude(&self, tx: Transaction, changed: Served<Table>) -> Served<Table> {
        let concluded = match changed {
            Ok(table) => self.commit(tx, table).await,
            // Setting a table aside is the one refusal that writes.
            Err(ServiceError::Denied(RequestError::SetAside)) => {
                tx.commit().await.map_err(Into::into).and(changed)
            }
            Err(ServiceError::Denied(_)) => {
                tx.rollback().await;
                changed
            }
            Err(ServiceError::Store(_)) => changed,
        };
        concluded.inspect_err(|error| self.note_if_failed(error))
    }

    async fn commit(&self, mut tx: Transaction, mut table: Table) -> Served<Table> {
        table.advance();
        let saved = self.save(&mut tx, &mut table).await?;
        tx.commit().await?;
        self.signal(saved);
        Ok(table)
    }

    fn signal(&self, saved: Saved) {
        self.signals.moves.fetch_add(saved.moves, Ordering::Relaxed);
        if saved.is_message_due {
            self.signals.messages.notify_one();
        }
        if saved.is_catch_up_due {
            self.signals.catch_ups.notify_one();
        }
        if saved.is_timer_due {
            self.signals.timers.notify_one();
        }
        if saved.was_awaited {
            self.signals.tournaments.notify_one();
        }
    }

    pub(super) async fn save(&self, tx: &mut Transaction, table: &mut Table) -> Result<Saved> {
        self.save_with(tx, table, Vec::new()).await
    }

    /// Writes a table as it is, with these messages and all that its events call for.
    pub(super) async fn save_with(
        &self,
        tx: &mut Transaction,
        table: &mut Table,
        mut messages: Vec<Queued>,
    ) -> Result<Saved> {
        let events = table.take_events();
        let now = table.now();
        messages.extend(messages_for(table, &events));
        let mut was_awaited = false;
        for event in events.iter().filter(|it| writes_elsewhere(it)) {
            match *event {
                Event::Left(person) => {
                    let notice = to_json(&Notice::PanelClosed);
                    tx.give_up_panel(table.id(), person, &notice, now).await?
                }
                Event::Finished { .. } => {
                    // First, so that the server's ratings are not locked while the log is read.
                    let memories = stats::memories(tx, table, &events).await?;
                    let (ratings, records) = stats::record(tx, table).await?;
                    stats::record_luck(tx, table, &memories.luck).await?;
                    table.note_ratings(ratings);
                    let summary = Summary {
                        feats: memories.feats,
                        luck: memories.luck,
                        placing: daily::record(tx, table, memories.given_away).await?,
                        series: stats::series(tx, table).await?,
                        records,
                    };
                    table.note_summary(summary);
                    if table.is_arranged() {
                        let totals = table.final_totals();
                        let verdicts = to_json(&table.verdicts());
                        was_awaited = tx.leave_result(table.id(), &totals, &verdicts).await?;
                    }
                }
                Event::RulesChanged => {
                    (tx.replace_table_rules(table.id(), &to_json(table.rules()))).await?
                }
                _ => {}
            }
        }
        let update = table.next_update(&events);
        tx.save_table(&update, &messages).await?;
        if events.iter().any(|it| matches!(it, Event::Started { .. })) {
            tx.save_starters(table.id()).await?;
        }
        Ok(Saved {
            was_awaited,
            ..Saved::of(&events, &messages, &update, now)
        })
    }

    pub(super) fn wake_workers(&self) {
        self.signals.messages.notify_one();
        self.signals.timers.notify_one();
        self.signals.tournaments.notify_one();
    }
}
