//! Which shards and processes are up, and when they were not.

use jiff::{SignedDuration, Timestamp};
use sqlx::{query, query_scalar};

use super::{Db, Result, Transaction, messages::recipient, millis, timestamp};
use crate::ids::{Recipient, TableId};

/// Longer than any one turn's clock can run.
const OUTAGES_KEPT: SignedDuration = SignedDuration::from_hours(24 * 90);

/// When a table's players could reach the bot (shard 0 for DMs, and the server's own),
/// and what has yet to reach them.
pub struct Uptime {
    /// Nothing is known of the time after this.
    pub known_until: Timestamp,
    pub outages: Vec<(Timestamp, Timestamp)>,
    /// Those for whom a new post of the public table or of a panel is still in the queue.
    pub posting_to: Vec<Recipient>,
    /// Those of them whom it will notify.
    pub notifying: Vec<Recipient>,
}

impl Transaction {
    /// Writes the rows that a move does, and rolls them back. `in_earnest` makes them as large as
    /// the largest table's, so that they cannot fit in space that a full disk has to spare.
    pub(crate) async fn rehearse_save(mut self, in_earnest: bool) -> Result<()> {
        let filler = std::iter::repeat_with(rand::random::<u8>);
        let filler = Vec::from_iter(filler.take(if in_earnest { 7000 } else { 0 }));
        // No table has a negative id, and no other process is likely to be using this one.
        let id = rand::random_range(i64::MIN..0);
        let save = query!(
            "WITH opened AS (
                 INSERT INTO tables (id, name, status, changed_at, details, state) OVERRIDING SYSTEM VALUE
                 VALUES ($1, '', 'finished', 0, '{}', $2) RETURNING id
             )
             INSERT INTO moves (table_id, number, entry) SELECT id, 0, '' FROM opened",
            id,
            filler
        );
        self.execute(save).await?;
        self.rollback().await;
        Ok(())
    }
}

impl Db {
    /// Notes that shards are connected now. If `after_break`, the time since they last were is an outage.
    pub(crate) async fn shards_up(
        &mut self,
        shards: &[u32],
        total: u32,
        after_break: bool,
        now: Timestamp,
    ) -> Result<()> {
        let shards = Vec::from_iter(shards.iter().map(|shard| shard.cast_signed()));
        self.execute(query!(
            "WITH up AS (
                 SELECT shard, $2::integer AS total FROM unnest($1::integer[]) AS shard
             ), noted AS (
                 INSERT INTO outages (shard, total, began_at, ended_at)
                 SELECT shard, total, coalesce(
                     seen_at,
                     -- A new shard has been down since the number of shards changed.
                     (SELECT min(began_at) FROM outages WHERE total = $2),
                     (SELECT min(seen_at) FROM shards), 0), $4
                 FROM up LEFT JOIN shards USING (shard, total) WHERE $3
             ), forgotten AS (
                 DELETE FROM outages WHERE $3 AND ended_at < $5
             ), renumbered AS (
                 DELETE FROM shards WHERE $3 AND total <> $2
             )
             INSERT INTO shards SELECT shard, total, $4 FROM up
             ON CONFLICT (shard, total) DO UPDATE SET seen_at = greatest(shards.seen_at, $4)",
            &shards,
            total.cast_signed(),
            after_break,
            millis(now),
            millis(now - OUTAGES_KEPT)
        ))
        .await
    }

    /// Leaves out the outages that were over by `since`.
    pub(crate) async fn uptime(&mut self, table: TableId, since: Timestamp) -> Result<Uptime> {
        let select = query!(
            r#"WITH home AS (SELECT coalesce(server_id, 0) >> 22 AS key FROM tables WHERE id = $1),
                    queued AS (SELECT * FROM messages WHERE table_id = $1 AND notice IS NULL AND delivery <> 'edit')
               SELECT least(coalesce((SELECT max(seen_at) FROM shards WHERE shard = 0), 0),
                            coalesce((SELECT max(seen_at) FROM shards, home WHERE shard = key % total), 0))
                          AS "known_until!",
                      coalesce(array_agg(began_at), '{}') AS "began!",
                      coalesce(array_agg(ended_at), '{}') AS "ended!",
                      ARRAY (SELECT person_id FROM queued) AS "posting_to!: Vec<Option<i64>>",
                      ARRAY (SELECT person_id FROM queued WHERE delivery = 'post_and_notify') AS "notifying!: Vec<Option<i64>>"
               FROM outages, home WHERE shard IN (0, key % total) AND ended_at > $2"#,
            table.0,
            millis(since)
        );
        let row = self.run(|db| select.fetch_one(db)).await?;
        let [began, ended] = [row.began, row.ended].map(|times| times.into_iter().map(timestamp));
        Ok(Uptime {
            known_until: timestamp(row.known_until),
            outages: began.zip(ended).collect(),
            posting_to: row.posting_to.into_iter().map(recipient).collect(),
            notifying: row.notifying.into_iter().map(recipient).collect(),
        })
    }

    /// Whether there is work to do by `soon`, or another process, seen since `since`, that could queue some.
    pub(crate) async fn is_work_near(
        &mut self,
        process: i64,
        since: Timestamp,
        soon: Timestamp,
    ) -> Result<bool> {
        let select = query_scalar!(
            r#"SELECT coalesce(least(
                          (SELECT min(due_at) FROM timers),
                          (SELECT min(due_at) FROM messages WHERE due_at IS NOT NULL AND delivery = 'post_and_notify'),
                          (SELECT min(due_at) FROM messages WHERE due_at IS NOT NULL AND delivery <> 'post_and_notify'),
                          (SELECT min(due_at) FROM tournaments)) <= $3, false)
                      OR (SELECT min(id) FROM messages WHERE old_posts IS NOT NULL) IS NOT NULL
                      OR (SELECT min(tournament_id) FROM tournament_tables WHERE totals IS NOT NULL) IS NOT NULL
                      OR EXISTS (SELECT FROM processes WHERE id <> $1 AND seen_at >= $2) AS "is_near!""#,
            process,
            millis(since),
            millis(soon)
        );
        self.run(|db| select.fetch_one(db)).await
    }

    /// Notes that a process is running, and counts those seen since `since`.
    pub(crate) async fn process_up(
        &mut self,
        process: i64,
        since: Timestamp,
        now: Timestamp,
    ) -> Result<u32> {
        let count = query_scalar!(
            r#"WITH gone AS (
                   DELETE FROM processes WHERE id IN (
                       SELECT id FROM processes WHERE id <> $1 AND seen_at < $2 FOR UPDATE SKIP LOCKED)
               ), seen AS (
                   INSERT INTO processes VALUES ($1, $3) ON CONFLICT (id) DO UPDATE SET seen_at = $3
               )
               SELECT count(*)::integer + 1 AS "count!" FROM processes WHERE id <> $1 AND seen_at >= $2"#,
            process,
            millis(since),
            millis(now)
        );
        Ok(self.run(|db| count.fetch_one(db)).await?.unsigned_abs())
    }
}
