//! Writing a table's row, with its moves, its timer and its messages.

use jiff::Timestamp;
use sqlx::query;

use super::{Db, Queued, Result, StoreError, TableRow, Transaction, commits::note_commit, millis};
use crate::ids::{ChannelId, PersonId};

/// What one save does to a table.
pub struct TableUpdate {
    /// `move_count` includes `moves`.
    pub row: TableRow,
    /// `None` leaves the time of the last change as it is.
    pub changed: Option<Timestamp>,
    pub moves: Vec<String>,
    /// `None` leaves the timer as it is.
    pub timer: Option<Option<Timestamp>>,
}

/// One statement, since a move's cost is mostly its round trips. Starting a part that does nothing
/// costs time too, so `timed` is left out where it can be.
macro_rules! write_table {
    ($update:expr, $messages:expr, $read_as:expr, $timed:literal $(, $due:expr)?) => {{
        let row = &$update.row;
        let people = Vec::from_iter($messages.iter().map(|it| Some(it.to.person()?.to_sql())));
        let notices = Vec::from_iter($messages.iter().map(|it| it.notice.as_deref()));
        let deliveries = Vec::from_iter($messages.iter().map(|it| it.delivery));
        let times = Vec::from_iter($messages.iter().map(|it| millis(it.due)));
        query!(
            "WITH saved AS (
                 UPDATE tables SET channel_id = $2, name = $3, status = $4, waiting_for = $5, version = $6,
                                   move_count = $7, details = $8::text::jsonb, state = $9,
                                   changed_at = coalesce($10, changed_at), is_restored = false, parent_id = $11
                 WHERE id = $1 AND coalesce(xmin::text::bigint = $12, true) RETURNING id, xmin
             ), logged AS (
                 INSERT INTO moves (table_id, number, entry)
                 SELECT id, generate_series($7 - cardinality($13::text[]), $7 - 1), unnest($13::text[]) FROM saved
             ), queued AS (
                 INSERT INTO messages AS old (table_id, person_id, notice, wanted, delivery, due_at)
                 SELECT id, unnest($14::bigint[]), unnest($15::text[]), $6, unnest($16::text[]), unnest($17::bigint[])
                 FROM saved
                 ON CONFLICT (table_id, coalesce(person_id, 0), (CASE WHEN notice IS NULL THEN 0 ELSE id END))
                 DO UPDATE SET wanted = excluded.wanted,
                               delivery = CASE WHEN old.due_at IS NULL THEN excluded.delivery
                                               ELSE greatest(old.delivery, excluded.delivery) END,
                               posts = old.posts + (excluded.delivery > 'edit')::int,
                               due_at = least(old.due_at, excluded.due_at)
             )" + $timed + r#" SELECT xmin::text::bigint AS "written_as!", 'saved' AS outcome FROM saved"#,
            row.listing.id.0,
            row.listing.channel().map(ChannelId::to_sql),
            row.listing.name,
            row.listing.status as _,
            row.listing.waiting_for.map(PersonId::to_sql),
            row.version,
            row.move_count,
            row.details,
            row.state,
            $update.changed.map(millis),
            row.listing.parent.map(ChannelId::to_sql),
            $read_as,
            &$update.moves,
            // The checker has no notion of an array that holds nulls.
            &people as _,
            &notices as _,
            &deliveries as _,
            &times
            $(, $due)?
        )
        .map(|row| row.written_as)
    }};
}

impl Db {
    /// Saves and commits, with no lock and no transaction. Gives the row as it now is, or None if
    /// it was no longer as it was read. It cannot take a timer away.
    pub(crate) async fn save_table_if_unchanged(
        &mut self,
        read: &TableRow,
        update: TableUpdate,
        messages: &[Queued],
    ) -> Result<Option<TableRow>> {
        let saved = self.write_table(&update, messages, read.read_as).await;
        let Some(written_as) = saved.map_err(StoreError::of_commit)? else {
            return Ok(None);
        };
        note_commit();
        Ok(Some(TableRow {
            book_names: read.book_names.clone(),
            read_as: Some(written_as),
            ..update.row
        }))
    }

    async fn write_table(
        &mut self,
        update: &TableUpdate,
        messages: &[Queued],
        read_as: Option<i64>,
    ) -> Result<Option<i64>> {
        match update.timer.flatten() {
            None => {
                let write = write_table!(update, messages, read_as, "");
                self.run(|db| write.fetch_optional(db)).await
            }
            Some(due) => {
                let write = write_table!(
                    update,
                    messages,
                    read_as,
                    ", timed AS (
                     INSERT INTO timers (table_id, due_at) SELECT id, $18 FROM saved
                     ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at
                 )",
                    millis(due)
                );
                self.run(|db| write.fetch_optional(db)).await
            }
        }
    }
}

impl Transaction {
    pub(crate) async fn save_table(
        &mut self,
        update: &TableUpdate,
        messages: &[Queued],
    ) -> Result<()> {
        if update.timer == Some(None) {
            let id = update.row.listing.id;
            self.execute(query!("DELETE FROM timers WHERE table_id = $1", id.0))
                .await?;
        }
        self.write_table(update, messages, None).await.map(drop)
    }
}
