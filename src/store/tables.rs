//! Tables, their moves and their timers.

use jiff::Timestamp;
use sqlx::{query, query_scalar};

use super::{Db, Result, Transaction, millis};
use crate::ids::{ChannelId, InteractionId, PersonId, Place, ServerId, TableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Status {
    Lobby,
    Playing,
    Finished,
    /// A lobby that never started.
    Closed,
    /// Unreadable, and left as it is for whoever runs the bot.
    SetAside,
}

impl Status {
    pub fn is_open(self) -> bool {
        matches!(self, Status::Lobby | Status::Playing)
    }
}

/// Enough of a table to choose among several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: TableId,
    /// None for a practice game.
    pub place: Option<Place>,
    /// If the bot made the table a thread, the channel that holds it.
    pub parent: Option<ChannelId>,
    pub name: String,
    pub status: Status,
    pub waiting_for: Option<PersonId>,
}

impl Listing {
    pub fn channel(&self) -> Option<ChannelId> {
        self.place.map(|place| place.channel)
    }

    /// A table with a thread of its own is also in the channel that holds the thread.
    pub fn is_in(&self, channel: ChannelId) -> bool {
        [self.channel(), self.parent].contains(&Some(channel))
    }
}

/// Each query's rows have a type of their own, so this cannot be a function.
macro_rules! listing {
    ($row:expr) => {
        Listing {
            id: TableId($row.id),
            place: Option::zip($row.server_id, $row.channel_id).map(|(server, channel)| Place {
                server: server.into(),
                channel: channel.into(),
            }),
            parent: $row.parent_id.map(ChannelId::from),
            name: $row.name,
            status: $row.status,
            waiting_for: $row.waiting_for.map(PersonId::from),
        }
    };
}

pub struct TableRow {
    pub listing: Listing,
    pub version: i64,
    pub move_count: i32,
    /// JSON: who sits where, the deadline, the clock.
    pub details: String,
    pub state: Option<Vec<u8>>,
    /// It has come from a backup, and has not been saved since.
    pub is_restored: bool,
    /// Only a restore sets this.
    pub is_unrated: bool,
    /// Its server's. Saving a table leaves them as they are.
    pub book_names: Option<String>,
    /// Postgres's own mark of the row as it was read, which any write changes. None for a row to save.
    pub read_as: Option<i64>,
}

macro_rules! select_table {
    ($db:expr, $id:expr, $locking:literal) => {{
        let select = query!(
            r#"SELECT id, server_id, channel_id, parent_id, name, status AS "status: Status", waiting_for,
                      version, move_count, details::text AS "details!", state, is_restored, is_unrated,
                      book_names, xmin::text::bigint AS read_as
               FROM tables WHERE id = $1"#
                + $locking,
            $id.0
        );
        let row = $db.run(|db| select.fetch_optional(db)).await?;
        Ok(row.map(|row| TableRow {
            listing: listing!(row),
            version: row.version,
            move_count: row.move_count,
            details: row.details,
            state: row.state,
            is_restored: row.is_restored,
            is_unrated: row.is_unrated,
            book_names: row.book_names,
            read_as: row.read_as,
        }))
    }};
}

impl Transaction {
    /// An empty table, to be saved in this transaction. None if that interaction has opened one already.
    /// `asked_in` gives it its names for books, which a practice game has too.
    pub(crate) async fn insert_table(
        &mut self,
        place: Option<Place>,
        asked_in: Option<ServerId>,
        opened_by: Option<InteractionId>,
        rules: &str,
    ) -> Result<Option<TableId>> {
        let insert = query_scalar!(
            "WITH opened AS (
                 INSERT INTO tables (server_id, channel_id, opened_by, name, status, changed_at, details, book_names)
                 VALUES ($1, $2, $3, '', 'lobby', 0, '{}', (SELECT book_names FROM servers WHERE id = $5))
                 ON CONFLICT DO NOTHING RETURNING id
             )
             INSERT INTO table_rules SELECT id, $4 FROM opened RETURNING table_id",
            place.map(|place| place.server.to_sql()),
            place.map(|place| place.channel.to_sql()),
            opened_by.map(InteractionId::to_sql),
            rules,
            asked_in.map(ServerId::to_sql)
        );
        Ok(self.run(|db| insert.fetch_optional(db)).await?.map(TableId))
    }

    /// Waits until nobody else is changing the table.
    pub(crate) async fn lock_table(&mut self, id: TableId) -> Result<Option<TableRow>> {
        select_table!(self, id, " FOR NO KEY UPDATE")
    }

    /// Numbers a server's next table, and holds off any other until the transaction ends.
    pub(crate) async fn next_table_number(&mut self, server: ServerId) -> Result<i32> {
        let count = query_scalar!(
            "INSERT INTO servers AS old (id, tables_opened) VALUES ($1, 1)
             ON CONFLICT (id) DO UPDATE SET tables_opened = old.tables_opened + 1
             RETURNING tables_opened",
            server.to_sql()
        );
        self.run(|db| count.fetch_one(db)).await
    }

    /// The names of a server's other tables that are open or may open again. It holds off any
    /// other naming there until the transaction ends.
    pub(crate) async fn lock_names(
        &mut self,
        server: ServerId,
        except: TableId,
    ) -> Result<Vec<String>> {
        let lock = query!(
            "SELECT FROM servers WHERE id = $1 FOR NO KEY UPDATE",
            server.to_sql()
        );
        self.execute(lock).await?;
        let select = query_scalar!(
            "SELECT name FROM tables
             WHERE server_id = $1 AND status IN ('lobby', 'playing', 'set_aside') AND id <> $2",
            server.to_sql(),
            except.0
        );
        self.run(|db| select.fetch_all(db)).await
    }
}

impl Db {
    pub(crate) async fn read_table(&mut self, id: TableId) -> Result<Option<TableRow>> {
        select_table!(self, id, "")
    }

    pub(crate) async fn table_rules(&mut self, id: TableId) -> Result<Option<String>> {
        let select = query_scalar!("SELECT rules FROM table_rules WHERE table_id = $1", id.0);
        self.run(|db| select.fetch_optional(db)).await
    }

    /// The first `count` entries of a table's log.
    pub(crate) async fn moves(&mut self, id: TableId, count: i32) -> Result<Vec<String>> {
        let select = query_scalar!(
            "SELECT entry FROM moves WHERE table_id = $1 AND number < $2 ORDER BY number",
            id.0,
            count
        );
        self.run(|db| select.fetch_all(db)).await
    }

    /// Stops all work on a table, and keeps what is stored of it. If it was open, its channel and
    /// its players get `notice`. False if the table has changed since `row` was read.
    pub(crate) async fn set_aside(
        &mut self,
        row: &TableRow,
        notice: &str,
        now: Timestamp,
    ) -> Result<bool> {
        let set = query_scalar!(
            "WITH aside AS (
                 UPDATE tables SET status = 'set_aside'
                 WHERE id = $1 AND version = $2 AND status <> 'set_aside' RETURNING id, channel_id, details
             ), untimed AS (
                 DELETE FROM timers WHERE table_id IN (SELECT id FROM aside)
             ), told AS (
                 INSERT INTO messages (table_id, person_id, notice, wanted, delivery, due_at)
                 SELECT $1, person, $3, $2, 'post_and_notify', $4 FROM (
                     SELECT NULL::bigint AS person FROM aside WHERE channel_id IS NOT NULL
                     UNION SELECT person::bigint FROM aside, jsonb_array_elements_text(seated(details)) AS person
                           WHERE person ~ '^[0-9]{1,19}$'
                     -- The damage may be to the seats, so whoever has a panel is told too.
                     UNION SELECT person_id FROM aside JOIN messages ON table_id = aside.id
                           WHERE person_id IS NOT NULL
                 ) AS people WHERE $5
             )
             SELECT id FROM aside",
            row.listing.id.0,
            row.version,
            notice,
            millis(now),
            row.listing.status.is_open()
        );
        Ok(self.run(|db| set.fetch_optional(db)).await?.is_some())
    }

    /// The tables that a person sits at or that are in a channel, each with
    /// whether the person is seated: the open ones first, then the newest.
    pub(crate) async fn tables_near(
        &mut self,
        person: PersonId,
        channel: ChannelId,
    ) -> Result<Vec<(Listing, bool)>> {
        let select = query!(
            r#"SELECT id, server_id, channel_id, parent_id, name, status AS "status: Status", waiting_for,
                      seated(details) @> to_jsonb($1::bigint) AS "is_seated!"
               FROM tables
               WHERE status <> 'closed' AND (channel_id = $2 OR parent_id = $2
                     OR people @> jsonb_build_array($1) AND seated(details) @> to_jsonb($1))
               ORDER BY status IN ('lobby', 'playing') DESC, changed_at DESC, id DESC LIMIT 600"#,
            person.to_sql(),
            channel.to_sql()
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(rows.map(|row| (listing!(row), row.is_seated)).collect())
    }

    /// Of a person's tables in one server, or in any, the one that has waited longest for their move.
    pub(crate) async fn longest_waiting(
        &mut self,
        person: PersonId,
        server: Option<ServerId>,
        except: TableId,
    ) -> Result<Option<Listing>> {
        // It runs after every turn. With the values hidden in subqueries, Postgres keeps one plan for it.
        let select = query!(
            r#"SELECT id, server_id, channel_id, parent_id, name, status AS "status: Status", waiting_for
               FROM tables
               WHERE people @> (SELECT jsonb_build_array($1::bigint)) AND waiting_for = (SELECT $1) AND status = 'playing'
                 AND server_id = coalesce((SELECT $2::bigint), server_id) AND id <> $3
               ORDER BY changed_at, id LIMIT 1"#,
            person.to_sql(),
            server.map(ServerId::to_sql),
            except.0
        );
        let row = self.run(|db| select.fetch_optional(db)).await?;
        Ok(row.map(|row| listing!(row)))
    }

    pub(crate) async fn open_tables_in(&mut self, server: ServerId) -> Result<Vec<Listing>> {
        let select = query!(
            r#"SELECT id, server_id, channel_id, parent_id, name, status AS "status: Status", waiting_for
               FROM tables WHERE server_id = $1 AND status IN ('lobby', 'playing') ORDER BY id"#,
            server.to_sql()
        );
        let rows = self.run(|db| select.fetch_all(db)).await?;
        Ok(rows.into_iter().map(|row| listing!(row)).collect())
    }

    /// Puts the due timers off until `lease`, so that they come round again if this process dies.
    pub(crate) async fn claim_timers(
        &mut self,
        now: Timestamp,
        lease: Timestamp,
        most: usize,
    ) -> Result<Vec<TableId>> {
        let claim = query_scalar!(
            "UPDATE timers SET due_at = $2 WHERE table_id = ANY (ARRAY (
                 SELECT table_id FROM timers WHERE due_at <= $1
                 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
             )) RETURNING table_id",
            millis(now),
            millis(lease),
            most as i64
        );
        let ids = self.run(|db| claim.fetch_all(db)).await?;
        Ok(ids.into_iter().map(TableId).collect())
    }
}
