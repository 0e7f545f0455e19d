//! Which shards and processes are up, and when they were not.

use jiff::{SignedDuration, Timestamp};

use super::{Db, StoreError, TableId, millis, timestamp};

/// Longer than any one turn's clock can run.
const OUTAGES_KEPT: SignedDuration = SignedDuration::from_hours(24 * 90);

/// When a table's players could reach the bot: shard 0 for DMs, and the server's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Uptime {
    /// Nothing is known of the time after this.
    pub known_until: Timestamp,
    pub outages: Vec<(Timestamp, Timestamp)>,
}

impl Db {
    /// Notes that shards are connected now. If `after_break`, the time since they last were is an outage.
    pub async fn shards_up(
        &mut self,
        shards: &[u32],
        total: u32,
        after_break: bool,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let query = sqlx::query(
            "WITH up AS (
                 SELECT shard, $2::integer AS total FROM unnest($1::integer[]) AS shard
             ), noted AS (
                 INSERT INTO outages (shard, total, began_at, ended_at)
                 SELECT shard, total, coalesce(
                     seen_at,
                     -- A new shard has been down since the shards were last numbered otherwise.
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
        )
        .bind(Vec::from_iter(
            shards.iter().map(|shard| shard.cast_signed()),
        ))
        .bind(total.cast_signed())
        .bind(after_break)
        .bind(millis(now))
        .bind(millis(now - OUTAGES_KEPT));
        self.execute(query).await.map(drop)
    }

    /// Leaves out the outages that were over by `since`.
    pub async fn uptime(&mut self, table: TableId, since: Timestamp) -> Result<Uptime, StoreError> {
        let query = sqlx::query_as(
            "WITH home AS (SELECT coalesce(server_id, 0) >> 22 AS key FROM tables WHERE id = $1)
             SELECT least(
                        coalesce((SELECT max(seen_at) FROM shards WHERE shard = 0), 0),
                        coalesce((SELECT max(seen_at) FROM shards, home WHERE shard = key % total), 0)),
                    coalesce(array_agg(began_at), '{}'), coalesce(array_agg(ended_at), '{}')
             FROM outages, home WHERE shard IN (0, key % total) AND ended_at > $2",
        );
        let (db, watch) = self.parts();
        let (known_until, began, ended): (i64, Vec<i64>, Vec<i64>) = watch
            .on(query.bind(table).bind(millis(since)).fetch_one(db))
            .await?;
        let [began, ended] = [began, ended].map(|times| times.into_iter().map(timestamp));
        Ok(Uptime {
            known_until: timestamp(known_until),
            outages: began.zip(ended).collect(),
        })
    }

    /// Notes that a process is running, and counts those seen since `since`.
    pub async fn process_up(
        &mut self,
        process: i64,
        since: Timestamp,
        now: Timestamp,
    ) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar(
            "WITH gone AS (
                 DELETE FROM processes WHERE id IN (
                     SELECT id FROM processes WHERE id <> $1 AND seen_at < $2 FOR UPDATE SKIP LOCKED)
             ), seen AS (
                 INSERT INTO processes VALUES ($1, $3) ON CONFLICT (id) DO UPDATE SET seen_at = $3
             )
             SELECT count(*)::integer + 1 FROM processes WHERE id <> $1 AND seen_at >= $2",
        )
        .bind(process)
        .bind(millis(since))
        .bind(millis(now));
        let (db, watch) = self.parts();
        watch.on(query.fetch_one(db)).await.map(i32::unsigned_abs)
    }
}
