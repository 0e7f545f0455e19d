//! Servers that have removed the bot, and rows that nobody needs.
//!
//! Deletions skip rows that are locked, so they wait for no game and no other process.

use jiff::Timestamp;
use sqlx::{query, query_scalar};

use super::{Db, Result, Transaction, millis};
use crate::ids::ServerId;

impl Db {
    /// None for a server that has the bot. A server of which nothing is stored gets no row.
    pub(crate) async fn set_removed(
        &mut self,
        server: ServerId,
        at: Option<Timestamp>,
    ) -> Result<()> {
        self.execute(query!(
            "UPDATE servers SET removed_at = $2 WHERE id = $1 AND removed_at IS DISTINCT FROM $2",
            server.to_sql(),
            at.map(millis)
        ))
        .await
    }

    /// Marks each of a shard's servers as removed or not, by whether it is `present`.
    pub(crate) async fn set_servers_of_shard(
        &mut self,
        (shard, total): (u32, u32),
        present: &[ServerId],
        now: Timestamp,
    ) -> Result<()> {
        let present = Vec::from_iter(present.iter().map(|server| server.to_sql()));
        self.execute(query!(
            "UPDATE servers SET removed_at = CASE WHEN removed_at IS NULL THEN $4::bigint END
             WHERE (id >> 22) % $2 = $1 AND (removed_at IS NULL) <> (id IN (SELECT unnest($3::bigint[])))",
            i64::from(shard),
            i64::from(total),
            &present,
            millis(now)
        ))
        .await
    }

    pub(crate) async fn servers_removed_by(&mut self, time: Timestamp) -> Result<Vec<ServerId>> {
        let select = query_scalar!(
            "SELECT id FROM servers WHERE removed_at <= $1 ORDER BY removed_at",
            millis(time)
        );
        let servers = self.run(|db| select.fetch_all(db)).await?;
        Ok(servers.into_iter().map(ServerId::from).collect())
    }

    /// Deletes some closed lobbies, sign-ups and pads, drafts and proposals unchanged since `stale`,
    /// and some people with neither a table nor a setting. Says how many rows went.
    pub(crate) async fn delete_some_leftovers(&mut self, stale: Timestamp) -> Result<u64> {
        let lobbies = query!(
            "DELETE FROM tables WHERE id = ANY (ARRAY (
                 SELECT id FROM tables WHERE status = 'closed' AND changed_at <= $1
                 LIMIT 200 FOR UPDATE SKIP LOCKED
             ))",
            millis(stale)
        );
        let sign_ups = query!(
            "DELETE FROM tournaments WHERE id = ANY (ARRAY (
                 SELECT id FROM tournaments WHERE status = 'closed' AND changed_at <= $1
                 LIMIT 200 FOR UPDATE SKIP LOCKED
             ))",
            millis(stale)
        );
        let drafts = query!(
            "DELETE FROM rule_drafts WHERE (person_id, server_id) IN (
                 SELECT person_id, server_id FROM rule_drafts WHERE changed_at <= $1
                 LIMIT 200 FOR UPDATE SKIP LOCKED
             )",
            millis(stale)
        );
        let pads = query!(
            "DELETE FROM pads WHERE id = ANY (ARRAY (
                 SELECT id FROM pads WHERE status = 'closed' AND tournament_id IS NULL AND changed_at <= $1
                 LIMIT 200 FOR UPDATE SKIP LOCKED
             ))",
            millis(stale)
        );
        let typed = query!(
            "DELETE FROM pad_drafts WHERE id = ANY (ARRAY (
                 SELECT id FROM pad_drafts WHERE made_at <= $1 LIMIT 200 FOR UPDATE SKIP LOCKED
             ))",
            millis(stale)
        );
        let proposals = query!(
            "DELETE FROM proposals WHERE id = ANY (ARRAY (
                 SELECT id FROM proposals WHERE made_at <= $1 LIMIT 200 FOR UPDATE SKIP LOCKED
             ))",
            millis(stale)
        );
        // Nearly everyone has been dealt a seat, which is far quicker to rule out than being at a table.
        let people = query!(
            "WITH undealt AS MATERIALIZED (
                 SELECT id FROM people
                 WHERE settings = '{}' AND NOT EXISTS (SELECT FROM starters WHERE person_id = id)
             )
             DELETE FROM people WHERE id = ANY (ARRAY (
                 SELECT id FROM people JOIN undealt USING (id)
                 WHERE settings = '{}'
                   AND NOT EXISTS (SELECT FROM tables WHERE tables.people @> jsonb_build_array(undealt.id))
                 LIMIT 200 FOR UPDATE OF people SKIP LOCKED
             ))"
        );
        let mut deleted = 0;
        for delete in [lobbies, sign_ups, drafts, pads, typed, proposals, people] {
            deleted += self.count(delete).await?;
        }
        Ok(deleted)
    }
}

impl Transaction {
    /// Locks a server if it was removed by this time and is still gone, unless someone else has it locked.
    pub(crate) async fn lock_if_removed_by(
        &mut self,
        server: ServerId,
        time: Timestamp,
    ) -> Result<bool> {
        let lock = query_scalar!(
            "SELECT id FROM servers WHERE id = $1 AND removed_at <= $2 FOR UPDATE SKIP LOCKED",
            server.to_sql(),
            millis(time)
        );
        Ok(self.run(|db| lock.fetch_optional(db)).await?.is_some())
    }

    /// Deletes some of a server's tables, and says how many: games under way if nothing has
    /// changed at them since `abandoned`, and the rest if nothing has since `over`.
    pub(crate) async fn delete_some_tables(
        &mut self,
        server: ServerId,
        abandoned: Timestamp,
        over: Timestamp,
    ) -> Result<u64> {
        self.count(query!(
            "DELETE FROM tables WHERE id = ANY (ARRAY (
                 SELECT id FROM tables WHERE server_id = $1
                 AND changed_at <= CASE status WHEN 'playing' THEN $2::bigint ELSE $3::bigint END
                 LIMIT 20 FOR UPDATE SKIP LOCKED
             ))",
            server.to_sql(),
            millis(abandoned),
            millis(over)
        ))
        .await
    }

    /// Deletes what a server has besides tables. While anything is left, its own row stays, still marked.
    pub(crate) async fn delete_server(&mut self, server: ServerId) -> Result<()> {
        self.execute(query!(
            "DELETE FROM tournaments WHERE id = ANY (ARRAY (
                 SELECT id FROM tournaments WHERE server_id = $1 FOR UPDATE SKIP LOCKED
             ))",
            server.to_sql()
        ))
        .await?;
        self.execute(query!(
            "DELETE FROM pads WHERE id = ANY (ARRAY (SELECT id FROM pads WHERE server_id = $1 FOR UPDATE SKIP LOCKED))",
            server.to_sql()
        ))
        .await?;
        self.execute(query!(
            "WITH unrated AS (
                 DELETE FROM ratings WHERE server_id = $1 AND person_id = ANY (ARRAY (
                     SELECT person_id FROM ratings WHERE server_id = $1 FOR UPDATE SKIP LOCKED
                 ))
             ), unruled AS (
                 DELETE FROM rule_sets WHERE server_id = $1
             ), unseasoned AS (
                 DELETE FROM seasons WHERE server_id = $1
             )
             DELETE FROM servers WHERE id = $1 AND NOT EXISTS (SELECT FROM tables WHERE server_id = $1)
                                   AND NOT EXISTS (SELECT FROM tournaments WHERE server_id = $1)
                                   AND NOT EXISTS (SELECT FROM pads WHERE server_id = $1)",
            server.to_sql()
        ))
        .await
    }
}
