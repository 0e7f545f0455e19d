//! Which shards and processes are up, and when they were not.

use jiff::{SignedDuration, Timestamp};

use super::{Db, Fresh, StoreError, TableId, millis, timestamp, unsigned};

/// Longer than any one turn's clock can run.
const OUTAGES_KEPT: SignedDuration = SignedDuration::from_hours(24 * 90);

/// When a table's players could reach the bot (shard 0 for DMs, and the server's own),
/// and what has yet to reach them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Uptime {
    /// Nothing is known of the time after this.
    pub known_until: Timestamp,
    pub outages: Vec<(Timestamp, Timestamp)>,
    /// Who is waiting for a new post of their panel, or with None the channel for one of the table.
    queued: Vec<(Option<u64>, Fresh)>,
}

impl Uptime {
    /// The kind of new post that is still in the queue for a person, or for the channel.
    pub fn unposted(&self, to: Option<u64>) -> Fresh {
        let queued = self.queued.iter().find(|queued| queued.0 == to);
        queued.map_or(Fresh::No, |queued| queued.1)
    }
}

impl Db {
    /// Writes the rows that a move does, and rolls them back. `in_earnest` makes them as large as
    /// the largest table's, so that they cannot fit in space that a full disk has to spare.
    pub async fn rehearse_save(mut self, in_earnest: bool) -> Result<(), StoreError> {
        let filler = std::iter::repeat_with(rand::random::<u8>);
        let query = sqlx::query(
            "WITH opened AS (
                 INSERT INTO tables (id, name, status, changed_at, affairs, state) OVERRIDING SYSTEM VALUE
                 VALUES ($1, '', 'finished', 0, '', $2) RETURNING id
             )
             INSERT INTO moves (table_id, number, entry) SELECT id, 0, '' FROM opened",
        )
        // No table has a negative id, and no other process is likely to be using this one.
        .bind(rand::random_range(i64::MIN..0))
        .bind(Vec::from_iter(filler.take(if in_earnest { 7000 } else { 0 })));
        self.execute(query).await?;
        self.rollback().await;
        Ok(())
    }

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
            "WITH home AS (SELECT coalesce(server_id, 0) >> 22 AS key FROM tables WHERE id = $1),
                  queued AS (SELECT * FROM messages WHERE table_id = $1 AND notice IS NULL AND fresh > 0)
             SELECT least(
                        coalesce((SELECT max(seen_at) FROM shards WHERE shard = 0), 0),
                        coalesce((SELECT max(seen_at) FROM shards, home WHERE shard = key % total), 0)),
                    coalesce(array_agg(began_at), '{}'), coalesce(array_agg(ended_at), '{}'),
                    ARRAY (SELECT person_id FROM queued ORDER BY id), ARRAY (SELECT fresh FROM queued ORDER BY id)
             FROM outages, home WHERE shard IN (0, key % total) AND ended_at > $2",
        );
        let (db, watch) = self.parts();
        let (known_until, began, ended, people, fresh): (
            i64,
            Vec<i64>,
            Vec<i64>,
            Vec<i64>,
            Vec<i16>,
        ) = watch
            .on(query.bind(table).bind(millis(since)).fetch_one(db))
            .await?;
        let [began, ended] = [began, ended].map(|times| times.into_iter().map(timestamp));
        let people = people.into_iter().map(|id| (id != 0).then(|| unsigned(id)));
        Ok(Uptime {
            queued: people
                .zip(fresh.into_iter().map(Fresh::from_column))
                .collect(),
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
