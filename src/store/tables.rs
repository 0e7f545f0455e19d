//! Tables and their moves.

use jiff::Timestamp;
use sqlx::{Row, postgres::PgRow};

use super::{Db, StoreError, Wanted, millis, signed, unsigned};

pub type TableId = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    const WORDS: [(Status, &str); 5] = [
        (Status::Lobby, "lobby"),
        (Status::Playing, "playing"),
        (Status::Finished, "finished"),
        (Status::Closed, "closed"),
        (Status::SetAside, "set_aside"),
    ];

    pub fn is_open(self) -> bool {
        matches!(self, Status::Lobby | Status::Playing)
    }

    fn word(self) -> &'static str {
        Status::WORDS[self as usize].1
    }

    fn from_word(word: &str) -> Status {
        let known = Status::WORDS.into_iter().find(|known| known.1 == word);
        known.map_or(Status::SetAside, |known| known.0)
    }
}

/// Enough of a table to choose among several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: TableId,
    pub server: Option<u64>,
    pub channel: Option<u64>,
    pub name: String,
    pub status: Status,
    pub waiting_for: Option<u64>,
}

impl Listing {
    fn read(row: &PgRow) -> Listing {
        let id = |column| row.get::<Option<i64>, _>(column).map(unsigned);
        Listing {
            id: row.get("id"),
            server: id("server_id"),
            channel: id("channel_id"),
            name: row.get("name"),
            status: Status::from_word(row.get("status")),
            waiting_for: id("waiting_for"),
        }
    }
}

pub struct TableRow {
    pub listing: Listing,
    pub version: i64,
    pub move_count: i32,
    pub affairs: String,
    pub state: Option<Vec<u8>>,
    /// It has come from a backup, and has not been saved since.
    pub is_restored: bool,
}

pub struct NewTable<'a> {
    pub server: Option<u64>,
    pub channel: Option<u64>,
    pub opened_by: Option<u64>,
    pub rules: &'a str,
}

/// All that one transaction does to a table.
pub struct TableUpdate<'a> {
    /// `move_count` includes `moves`.
    pub row: &'a TableRow,
    /// `None` leaves the time of the last change as it is.
    pub changed: Option<Timestamp>,
    pub moves: &'a [String],
    pub messages: &'a [Wanted],
    /// `None` leaves the timer as it is.
    pub timer: Option<Option<Timestamp>>,
}

macro_rules! select_table {
    ($ending:literal) => {
        concat!(
            "SELECT id, server_id, channel_id, name, status, waiting_for, version, move_count,
                    affairs, state, is_restored
             FROM tables WHERE id = $1",
            $ending
        )
    };
}

/// One statement, since a move's cost is mostly its round trips.
const SAVE: &str = "
    WITH saved AS (
        UPDATE tables SET channel_id = $2, name = $3, status = $4, waiting_for = $5, version = $6,
                          move_count = $7, affairs = $8, state = $9, is_restored = false,
                          changed_at = coalesce($10, changed_at)
        WHERE id = $1
    ), logged AS (
        INSERT INTO moves (table_id, number, entry)
        SELECT $1, $7 - cardinality($11::text[]) + place - 1, entry
        FROM unnest($11::text[]) WITH ORDINALITY AS new (entry, place)
    ), timed AS (
        INSERT INTO timers (table_id, due_at) SELECT $1, $13 WHERE $12 AND $13::bigint IS NOT NULL
        ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at
    ), untimed AS (
        DELETE FROM timers WHERE table_id = $1 AND $12 AND $13::bigint IS NULL
    )
    INSERT INTO messages AS old (table_id, person_id, notice, wanted, fresh, due_at)
    SELECT $1, person, notice, $6, fresh, due_at
    FROM unnest($14::bigint[], $15::text[], $16::smallint[], $17::bigint[])
         AS new (person, notice, fresh, due_at)
    ON CONFLICT (table_id, person_id) WHERE notice IS NULL DO UPDATE
    SET wanted = excluded.wanted,
        fresh = greatest(old.fresh, excluded.fresh),
        posts = old.posts + (excluded.fresh > 0)::int,
        due_at = least(old.due_at, excluded.due_at)";

impl Db {
    /// An empty table, to be saved in the same transaction. None if that interaction has one already.
    pub async fn insert_table(&mut self, new: NewTable<'_>) -> Result<Option<TableId>, StoreError> {
        let query = sqlx::query_scalar(
            "WITH opened AS (
                 INSERT INTO tables (server_id, channel_id, opened_by, name, status, changed_at, affairs)
                 VALUES ($1, $2, $3, '', 'lobby', 0, '') ON CONFLICT DO NOTHING RETURNING id
             )
             INSERT INTO table_rules SELECT id, $4 FROM opened RETURNING table_id",
        )
        .bind(new.server.map(signed))
        .bind(new.channel.map(signed))
        .bind(new.opened_by.map(signed))
        .bind(new.rules);
        let (db, watch) = self.parts();
        watch.on(query.fetch_optional(db)).await
    }

    pub async fn read_table(&mut self, id: TableId) -> Result<Option<TableRow>, StoreError> {
        self.select_table(select_table!(""), id).await
    }

    /// Waits until nobody else is changing the table.
    pub async fn lock_table(&mut self, id: TableId) -> Result<Option<TableRow>, StoreError> {
        self.select_table(select_table!(" FOR NO KEY UPDATE"), id)
            .await
    }

    async fn select_table(
        &mut self,
        sql: &'static str,
        id: TableId,
    ) -> Result<Option<TableRow>, StoreError> {
        let (db, watch) = self.parts();
        let row = watch
            .on(sqlx::query(sql).bind(id).fetch_optional(db))
            .await?;
        Ok(row.map(|row| TableRow {
            listing: Listing::read(&row),
            version: row.get("version"),
            move_count: row.get("move_count"),
            affairs: row.get("affairs"),
            state: row.get("state"),
            is_restored: row.get("is_restored"),
        }))
    }

    pub async fn save_table(&mut self, update: TableUpdate<'_>) -> Result<(), StoreError> {
        let (row, listing) = (update.row, &update.row.listing);
        let messages = || update.messages.iter();
        let query = sqlx::query(SAVE)
            .bind(listing.id)
            .bind(listing.channel.map(signed))
            .bind(&listing.name)
            .bind(listing.status.word())
            .bind(listing.waiting_for.map(signed))
            .bind(row.version)
            .bind(row.move_count)
            .bind(&row.affairs)
            .bind(&row.state)
            .bind(update.changed.map(millis))
            .bind(update.moves)
            .bind(update.timer.is_some())
            .bind(update.timer.flatten().map(millis))
            .bind(Vec::from_iter(
                messages().map(|m| m.person.map_or(0, signed)),
            ))
            .bind(Vec::from_iter(messages().map(|m| m.notice.as_deref())))
            .bind(Vec::from_iter(messages().map(|m| m.fresh as i16)))
            .bind(Vec::from_iter(messages().map(|m| millis(m.due))));
        self.execute(query).await.map(drop)
    }

    pub async fn table_rules(&mut self, id: TableId) -> Result<Option<String>, StoreError> {
        let query =
            sqlx::query_scalar("SELECT rules FROM table_rules WHERE table_id = $1").bind(id);
        let (db, watch) = self.parts();
        watch.on(query.fetch_optional(db)).await
    }

    /// The first `count` entries of a table's log.
    pub async fn moves(&mut self, id: TableId, count: i32) -> Result<Vec<String>, StoreError> {
        let sql = "SELECT entry FROM moves WHERE table_id = $1 AND number < $2 ORDER BY number";
        let (db, watch) = self.parts();
        watch
            .on(sqlx::query_scalar(sql).bind(id).bind(count).fetch_all(db))
            .await
    }

    /// Stops all work on a table, and keeps what is stored of it. If it was open, its channel and
    /// its players get `notice`. False if the table has changed since `row` was read.
    pub async fn set_aside(
        &mut self,
        row: &TableRow,
        notice: &str,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query(
            "WITH aside AS (
                 UPDATE tables SET status = 'set_aside'
                 WHERE id = $1 AND version = $2 AND status <> 'set_aside' RETURNING id, channel_id
             ), untimed AS (
                 DELETE FROM timers WHERE table_id IN (SELECT id FROM aside)
             ), told AS (
                 INSERT INTO messages (table_id, person_id, notice, wanted, fresh, due_at)
                 SELECT $1, person, $3, $2, 2, $4 FROM (
                     SELECT 0 AS person FROM aside WHERE channel_id IS NOT NULL
                     UNION SELECT person_id FROM aside JOIN table_people ON table_id = id WHERE seated
                 ) AS people WHERE $5
             )
             SELECT FROM aside",
        )
        .bind(row.listing.id)
        .bind(row.version)
        .bind(notice)
        .bind(millis(now))
        .bind(row.listing.status.is_open());
        Ok(!self.rows(query).await?.is_empty())
    }

    /// The tables that a person sits at or that are in a channel, each with
    /// whether the person is seated: the open ones first, then the newest.
    pub async fn tables_near(
        &mut self,
        person: u64,
        channel: u64,
    ) -> Result<Vec<(Listing, bool)>, StoreError> {
        let query = sqlx::query(
            "WITH near AS (
                 SELECT table_id, true AS seated FROM table_people WHERE person_id = $1 AND seated
                 UNION ALL SELECT id, false FROM tables WHERE channel_id = $2
             )
             SELECT id, server_id, channel_id, name, status, waiting_for, seated
             FROM (SELECT table_id, bool_or(seated) AS seated FROM near GROUP BY table_id) AS once
             JOIN tables ON id = table_id
             WHERE status <> 'closed'
             ORDER BY status IN ('lobby', 'playing') DESC, changed_at DESC, id DESC LIMIT 600",
        );
        let rows = self
            .rows(query.bind(signed(person)).bind(signed(channel)))
            .await?;
        Ok(rows
            .iter()
            .map(|row| (Listing::read(row), row.get("seated")))
            .collect())
    }

    pub async fn open_tables_in(&mut self, server: u64) -> Result<Vec<Listing>, StoreError> {
        let query = sqlx::query(
            "SELECT id, server_id, channel_id, name, status, waiting_for FROM tables
             WHERE server_id = $1 AND status IN ('lobby', 'playing') ORDER BY id",
        );
        let rows = self.rows(query.bind(signed(server))).await?;
        Ok(rows.iter().map(Listing::read).collect())
    }

    /// Numbers a server's next table, and holds off any other until the transaction ends.
    pub async fn next_table_number(&mut self, server: u64) -> Result<i32, StoreError> {
        let query = sqlx::query_scalar(
            "INSERT INTO servers AS old (id, tables_opened) VALUES ($1, 1)
             ON CONFLICT (id) DO UPDATE SET tables_opened = old.tables_opened + 1
             RETURNING tables_opened",
        );
        let (db, watch) = self.parts();
        watch.on(query.bind(signed(server)).fetch_one(db)).await
    }
}
