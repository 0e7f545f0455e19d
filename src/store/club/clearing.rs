//! Servers that have removed the bot, and rows that nobody needs.
//!
//! Deletions skip rows that are locked, so they wait for no game and no other process.

use jiff::Timestamp;
use sqlx::{Row, query};

use crate::store::{Db, StoreError, millis, signed, unsigned};

impl Db {
    /// None for a server that has the bot. A server of which nothing is stored gets no row.
    pub async fn set_removed(
        &mut self,
        server: u64,
        at: Option<Timestamp>,
    ) -> Result<(), StoreError> {
        let sql =
            "UPDATE servers SET removed_at = $2 WHERE id = $1 AND removed_at IS DISTINCT FROM $2";
        let set = query(sql).bind(signed(server)).bind(at.map(millis));
        self.execute(set).await.map(drop)
    }

    /// Marks a shard's servers as removed or not, by whether they are `present`.
    pub async fn call_roll(
        &mut self,
        (shard, total): (u32, u32),
        present: &[u64],
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let mark = query(
            "UPDATE servers SET removed_at = CASE WHEN removed_at IS NULL THEN $4 END
             WHERE (id >> 22) % $2 = $1 AND (removed_at IS NULL) <> (id IN (SELECT unnest($3::bigint[])))",
        )
        .bind(i64::from(shard))
        .bind(i64::from(total))
        .bind(Vec::from_iter(present.iter().copied().map(signed)))
        .bind(millis(now));
        self.execute(mark).await.map(drop)
    }

    pub async fn servers_removed_by(&mut self, time: Timestamp) -> Result<Vec<u64>, StoreError> {
        let select = query("SELECT id FROM servers WHERE removed_at <= $1 ORDER BY removed_at");
        let rows = self.rows(select.bind(millis(time))).await?;
        Ok(rows.iter().map(|row| unsigned(row.get(0))).collect())
    }

    /// Whether a server was removed by this time and is still gone. If so it stays
    /// so, and to this transaction alone, until the transaction ends.
    pub async fn lock_if_removed_by(
        &mut self,
        server: u64,
        time: Timestamp,
    ) -> Result<bool, StoreError> {
        let lock =
            query("SELECT FROM servers WHERE id = $1 AND removed_at <= $2 FOR UPDATE SKIP LOCKED");
        let rows = self
            .rows(lock.bind(signed(server)).bind(millis(time)))
            .await?;
        Ok(!rows.is_empty())
    }

    /// Deletes some of a server's tables, and says how many: games under way if nothing has
    /// changed at them since `abandoned`, and the rest if nothing has since `over`.
    pub async fn delete_some_tables(
        &mut self,
        server: u64,
        abandoned: Timestamp,
        over: Timestamp,
    ) -> Result<u64, StoreError> {
        let delete = query(
            "DELETE FROM tables WHERE id = ANY (ARRAY (
                 SELECT id FROM tables
                 WHERE server_id = $1 AND changed_at <= CASE status WHEN 'playing' THEN $2 ELSE $3 END
                 LIMIT 20 FOR UPDATE SKIP LOCKED
             ))",
        );
        let delete = delete.bind(signed(server)).bind(millis(abandoned));
        self.execute(delete.bind(millis(over))).await
    }

    /// Deletes what a server has besides tables. While it has a table, its own row stays, still marked.
    pub async fn delete_server(&mut self, server: u64) -> Result<(), StoreError> {
        let delete = query(
            "WITH unrated AS (
                 DELETE FROM ratings WHERE server_id = $1 AND person_id = ANY (ARRAY (
                     SELECT person_id FROM ratings WHERE server_id = $1 FOR UPDATE SKIP LOCKED
                 ))
             ), unruled AS (
                 DELETE FROM rule_sets WHERE server_id = $1
             )
             DELETE FROM servers WHERE id = $1 AND NOT EXISTS (SELECT FROM tables WHERE server_id = $1)",
        );
        self.execute(delete.bind(signed(server))).await.map(drop)
    }

    /// Deletes some closed lobbies and drafts unchanged since `stale`, and some people
    /// with neither a table nor a setting. Says how many rows went.
    pub async fn delete_some_leftovers(&mut self, stale: Timestamp) -> Result<u64, StoreError> {
        let lobbies = query(
            "DELETE FROM tables WHERE id = ANY (ARRAY (
                 SELECT id FROM tables WHERE status = 'closed' AND changed_at <= $1
                 LIMIT 200 FOR UPDATE SKIP LOCKED
             ))",
        );
        let drafts = query(
            "DELETE FROM rule_drafts WHERE (person_id, server_id) IN (
                 SELECT person_id, server_id FROM rule_drafts WHERE changed_at <= $1
                 LIMIT 200 FOR UPDATE SKIP LOCKED
             )",
        );
        let people = query(
            "DELETE FROM people WHERE id = ANY (ARRAY (
                 SELECT id FROM people
                 WHERE settings = '{}' AND NOT EXISTS (SELECT FROM table_people WHERE person_id = id)
                 LIMIT 200 FOR UPDATE SKIP LOCKED
             ))",
        );
        Ok(self.execute(lobbies.bind(millis(stale))).await?
            + self.execute(drafts.bind(millis(stale))).await?
            + self.execute(people).await?)
    }
}
