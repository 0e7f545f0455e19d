//! The queue of messages that are out of date or not yet sent.

use jiff::Timestamp;
use sqlx::Row;

use super::{Db, StoreError, TableId, millis, signed, timestamp, unsigned};

/// Whether a message has to be a new one. An edit notifies nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fresh {
    No,
    Quietly,
    Loudly,
}

impl Fresh {
    pub(super) fn from_column(fresh: i16) -> Fresh {
        match fresh {
            0 => Fresh::No,
            1 => Fresh::Quietly,
            _ => Fresh::Loudly,
        }
    }
}

/// A message to bring up to date, or a notice to send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    /// None for the table's channel.
    pub person: Option<u64>,
    pub notice: Option<String>,
    pub fresh: Fresh,
    pub due: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Posted {
    pub channel: u64,
    pub message: u64,
}

/// A lease on one message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    id: i64,
    posts: i32,
    pub table: TableId,
    pub wanted: Wanted,
    /// The version of the table that was wanted when the claim was made.
    pub version: i64,
    pub posted: Option<Posted>,
    /// The name of the picture that it shows, if that is known.
    pub picture: Option<String>,
    /// This one included.
    pub attempts: u32,
}

impl Claim {
    /// The same for every attempt at one post, so that Discord makes it only once.
    pub fn nonce(&self) -> String {
        format!("{:x}-{:x}", self.id, self.posts)
    }

    /// The claim for a post that turns out to be an earlier one. Ending it leaves the new post wanted.
    pub fn outrun(&self) -> Claim {
        Claim {
            posts: self.posts - 1,
            ..self.clone()
        }
    }
}

/// Those that notify go first, and within each kind the longest due.
const CLAIM: &str = "
    WITH loud AS (
        SELECT id FROM messages WHERE due_at <= $1 AND fresh = 2 AND leased_until <= $1
        ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
    ), quiet AS (
        SELECT id FROM messages WHERE due_at <= $1 AND fresh < 2 AND leased_until <= $1
        ORDER BY due_at LIMIT $3 - (SELECT count(*) FROM loud) FOR UPDATE SKIP LOCKED
    )
    UPDATE messages SET leased_until = $2, attempts = attempts + 1
    WHERE id = ANY (ARRAY (TABLE loud UNION ALL TABLE quiet))
    RETURNING id, table_id, person_id, notice, wanted, fresh, posts, channel_id, message_id, picture,
              due_at, attempts";

impl Db {
    pub async fn claim_messages(
        &mut self,
        now: Timestamp,
        lease: Timestamp,
        most: usize,
    ) -> Result<Vec<Claim>, StoreError> {
        let query = sqlx::query(CLAIM)
            .bind(millis(now))
            .bind(millis(lease))
            .bind(most as i64);
        let rows = self.rows(query).await?;
        let mut claims = Vec::from_iter(rows.iter().map(|row| {
            let id = |column| row.get::<Option<i64>, _>(column).map(unsigned);
            let posted = id("channel_id").zip(id("message_id"));
            Claim {
                id: row.get("id"),
                posts: row.get("posts"),
                table: row.get("table_id"),
                version: row.get("wanted"),
                wanted: Wanted {
                    person: id("person_id").filter(|&person| person != 0),
                    notice: row.get("notice"),
                    fresh: Fresh::from_column(row.get("fresh")),
                    due: timestamp(row.get("due_at")),
                },
                posted: posted.map(|(channel, message)| Posted { channel, message }),
                picture: row.get("picture"),
                attempts: row.get::<i32, _>("attempts").unsigned_abs(),
            }
        }));
        claims.sort_by_key(|claim| {
            (
                claim.wanted.fresh != Fresh::Loudly,
                claim.wanted.due,
                claim.id,
            )
        });
        Ok(claims)
    }

    /// Keeps everyone off a message until `until`, while its claim is worked on.
    pub async fn renew_lease(&mut self, claim: &Claim, until: Timestamp) -> Result<(), StoreError> {
        let sql = "UPDATE messages SET leased_until = $2 WHERE id = $1 AND leased_until > 0";
        self.execute(sqlx::query(sql).bind(claim.id).bind(millis(until)))
            .await
            .map(drop)
    }

    /// Gives a message back, to be tried again at `at`.
    pub async fn put_off_message(
        &mut self,
        claim: &Claim,
        at: Timestamp,
    ) -> Result<(), StoreError> {
        let query = sqlx::query("UPDATE messages SET leased_until = 0, due_at = $2 WHERE id = $1");
        self.execute(query.bind(claim.id).bind(millis(at)))
            .await
            .map(drop)
    }

    /// Gives back a message that was not tried. It keeps its place in the queue, from `at` on.
    pub async fn hand_back_message(
        &mut self,
        claim: &Claim,
        at: Timestamp,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE messages SET leased_until = $2, attempts = greatest(attempts - 1, 0) WHERE id = $1";
        let query = sqlx::query(sql).bind(claim.id).bind(millis(at));
        self.execute(query).await.map(drop)
    }

    /// Ends a claim whose message now shows version `shown`. It stays due if
    /// more has been asked of it meanwhile or it may have been painted over, and the answer says so.
    pub async fn finish_message(
        &mut self,
        claim: &Claim,
        shown: i64,
        posted: Option<Posted>,
        picture: Option<&str>,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let query = match claim.wanted.notice {
            Some(_) => sqlx::query_scalar("DELETE FROM messages WHERE id = $1 RETURNING false")
                .bind(claim.id),
            None => sqlx::query_scalar(
                "UPDATE messages
                 SET channel_id = $4, message_id = $5, leased_until = 0, attempts = 0,
                     picture = CASE WHEN attempts = $7 THEN $8 END,
                     fresh = CASE WHEN posts = $2 THEN 0 ELSE fresh END,
                     posts = posts + (message_id IS DISTINCT FROM $5)::int,
                     due_at = CASE WHEN posts <> $2 OR wanted > $3 OR attempts <> $7
                                   THEN coalesce(due_at, $6) END
                 WHERE id = $1 RETURNING due_at IS NOT NULL",
            )
            .bind(claim.id)
            .bind(claim.posts)
            .bind(shown)
            .bind(posted.map(|posted| signed(posted.channel)))
            .bind(posted.map(|posted| signed(posted.message)))
            .bind(millis(now))
            .bind(claim.attempts.cast_signed())
            .bind(picture),
        };
        let (db, watch) = self.parts();
        Ok(watch.on(query.fetch_optional(db)).await?.unwrap_or(false))
    }

    /// Notes that an answer to a press made a message show version `shown`. That
    /// saves an edit, or calls for one if the answer has painted over a newer version.
    /// Writes can land in any order, so a stale answer counts as an attempt at the
    /// message, and once there has been an attempt only a delivery can settle it.
    pub async fn message_shows(
        &mut self,
        table: TableId,
        message: u64,
        shown: i64,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        // Losing this in a crash costs only an edit, so it need not wait for the disk.
        let query = sqlx::query(
            "UPDATE messages
             SET due_at = CASE WHEN wanted > $3 OR attempts > 0 THEN coalesce(due_at, $4) END,
                 leased_until = CASE WHEN wanted > $3 OR attempts > 0 THEN leased_until ELSE 0 END,
                 attempts = attempts + (wanted > $3)::int, picture = NULL
             FROM set_config('synchronous_commit', 'off', true)
             WHERE table_id = $1 AND message_id = $2 AND fresh = 0",
        )
        .bind(table)
        .bind(signed(message))
        .bind(shown)
        .bind(millis(now));
        self.execute(query).await.map(drop)
    }

    /// When the message that has waited longest came due.
    pub async fn oldest_due_message(&mut self) -> Result<Option<Timestamp>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT least((SELECT min(due_at) FROM messages WHERE due_at IS NOT NULL AND fresh = 2),
                          (SELECT min(due_at) FROM messages WHERE due_at IS NOT NULL AND fresh < 2))",
        );
        let (db, watch) = self.parts();
        let oldest: Option<i64> = watch.on(query.fetch_one(db)).await?;
        Ok(oldest.map(timestamp))
    }
}
