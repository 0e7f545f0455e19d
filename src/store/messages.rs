//! The queue of messages that are out of date or not yet sent.

use jiff::Timestamp;
use sqlx::{query, query_scalar};

use super::{Db, Result, millis, timestamp};
use crate::ids::{
    ChannelId, DailyId, MessageId, PadId, PersonId, ProposalId, Recipient, TableId, TournamentId,
};

/// How a message is brought up to date. An edit notifies nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Delivery {
    /// An edit that is made only with a call that nothing else needs.
    CatchUp,
    Edit,
    #[sqlx(rename = "post")]
    PostSilently,
    PostAndNotify,
}

pub(super) fn recipient(person: Option<i64>) -> Recipient {
    person.map_or(Recipient::Channel, |id| Recipient::Person(id.into()))
}

/// A message to bring up to date, or a notice to send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queued {
    pub to: Recipient,
    /// JSON. None for the public table or a panel.
    pub notice: Option<String>,
    pub delivery: Delivery,
    pub due: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

/// What a message tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Table(TableId),
    Tournament(TournamentId),
    Pad(PadId),
    Proposal(ProposalId),
    Daily(DailyId),
}

impl From<TableId> for Source {
    fn from(table: TableId) -> Source {
        Source::Table(table)
    }
}

/// A lease on one message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    id: i64,
    posts: i32,
    pub source: Source,
    pub queued: Queued,
    /// The version of its source that was wanted when the claim was made.
    pub version: i64,
    pub posted: Option<Posted>,
    /// The name of the picture that it shows, if that is known.
    pub picture: Option<String>,
    /// The one that a panel's player has open.
    pub screen: Option<String>,
    /// This one included.
    pub attempts: u32,
}

impl Claim {
    pub fn table(&self) -> Option<TableId> {
        match self.source {
            Source::Table(id) => Some(id),
            _ => None,
        }
    }

    /// The same for every attempt at one post, so that Discord makes it only once.
    pub fn nonce(&self) -> String {
        format!("{:x}-{:x}", self.id, self.posts)
    }

    /// For when Discord answers with an earlier post. Ending this claim leaves the new post still to make.
    pub(crate) fn for_earlier_post(&self) -> Claim {
        Claim {
            posts: self.posts - 1,
            ..self.clone()
        }
    }
}

impl Db {
    /// Those that notify go first, and within each kind the longest due.
    /// A panel comes below its player's notices, so it waits for two tries at each.
    pub(crate) async fn claim_messages(
        &mut self,
        now: Timestamp,
        lease: Timestamp,
        most: usize,
    ) -> Result<Vec<Claim>> {
        let claim = query!(
            r#"WITH loud AS (
                 SELECT id FROM messages AS it WHERE due_at <= $1 AND delivery = 'post_and_notify' AND leased_until <= $1
                 AND (notice IS NOT NULL OR person_id IS NULL OR NOT EXISTS (
                     SELECT FROM messages WHERE (table_id, coalesce(person_id, 0)) = (it.table_id, it.person_id)
                     AND id <> it.id AND attempts < 3))
                 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
             ), quiet AS (
                 SELECT id FROM messages AS it WHERE due_at <= $1 AND delivery <> 'post_and_notify' AND leased_until <= $1
                 AND delivery <> 'catch_up' AND (notice IS NOT NULL OR person_id IS NULL OR NOT EXISTS (
                     SELECT FROM messages WHERE (table_id, coalesce(person_id, 0)) = (it.table_id, it.person_id)
                     AND id <> it.id AND attempts < 3))
                 ORDER BY due_at LIMIT $3 - (SELECT count(*) FROM loud) FOR UPDATE SKIP LOCKED
             ), claimed AS (
                 UPDATE messages SET leased_until = $2, attempts = attempts + 1
                 WHERE id = ANY (ARRAY (TABLE loud UNION ALL TABLE quiet)) RETURNING *
             )
             SELECT id, table_id, tournament_id, pad_id, proposal_id, daily_id, person_id, notice, wanted, delivery AS "delivery: Delivery",
                    posts, channel_id, message_id, picture, screen, due_at, attempts
             FROM claimed ORDER BY delivery <> 'post_and_notify', due_at, id"#,
            millis(now),
            millis(lease),
            most as i64
        );
        let rows = self.run(|db| claim.fetch_all(db)).await?;
        let claims = rows.into_iter().map(|row| Claim {
            id: row.id,
            posts: row.posts,
            source: match (row.tournament_id, row.pad_id, row.proposal_id, row.daily_id) {
                (Some(id), ..) => Source::Tournament(TournamentId(id)),
                (_, Some(id), ..) => Source::Pad(PadId(id)),
                (.., Some(id), _) => Source::Proposal(ProposalId(id)),
                (.., Some(id)) => Source::Daily(DailyId(id)),
                _ => Source::Table(TableId(row.table_id.unwrap_or_default())),
            },
            version: row.wanted,
            queued: Queued {
                to: recipient(row.person_id),
                notice: row.notice,
                delivery: row.delivery,
                due: row.due_at.map_or(now, timestamp),
            },
            posted: Option::zip(row.channel_id, row.message_id).map(|(channel, message)| Posted {
                channel: channel.into(),
                message: message.into(),
            }),
            picture: row.picture,
            screen: row.screen,
            attempts: row.attempts.unsigned_abs(),
        });
        Ok(claims.collect())
    }

    /// Keeps everyone off a message until `until`, while its claim is worked on.
    pub(crate) async fn renew_lease(&mut self, claim: &Claim, until: Timestamp) -> Result<()> {
        self.execute(query!(
            "UPDATE messages SET leased_until = $2 WHERE id = $1 AND leased_until > 0",
            claim.id,
            millis(until)
        ))
        .await
    }

    /// Gives a message back, to be tried again at `at`.
    pub(crate) async fn put_off_message(&mut self, claim: &Claim, at: Timestamp) -> Result<()> {
        self.execute(query!(
            "UPDATE messages SET leased_until = 0, due_at = $2 WHERE id = $1",
            claim.id,
            millis(at)
        ))
        .await
    }

    /// Gives back a message that was not tried. It keeps its place in the queue, from `at` on.
    pub(crate) async fn hand_back_message(&mut self, claim: &Claim, at: Timestamp) -> Result<()> {
        self.execute(query!(
            "UPDATE messages SET leased_until = $2, attempts = greatest(attempts - 1, 0) WHERE id = $1",
            claim.id,
            millis(at)
        ))
        .await
    }

    /// Ends a claim whose message now shows version `shown`. Says whether there is more to send:
    /// more has been asked of it meanwhile, the answer to a press may have overwritten it, or a
    /// panel may have been waiting for it.
    pub(crate) async fn finish_message(
        &mut self,
        claim: &Claim,
        shown: i64,
        posted: Option<Posted>,
        picture: Option<&str>,
        now: Timestamp,
    ) -> Result<bool> {
        if claim.queued.notice.is_some() {
            let delete = query!("DELETE FROM messages WHERE id = $1", claim.id);
            self.execute(delete).await?;
            return Ok(claim.queued.to != Recipient::Channel);
        }
        let finish = query_scalar!(
            "UPDATE messages
             SET channel_id = $4, message_id = $5, leased_until = 0, attempts = 0,
                 picture = CASE WHEN attempts = $7 THEN $8 END,
                 screen = CASE WHEN message_id = $5 THEN screen END,
                 old_posts = CASE WHEN person_id IS NULL OR channel_id IS DISTINCT FROM $4 THEN NULL
                                  WHEN message_id <> $5 THEN old_posts[:99] || message_id ELSE old_posts END,
                 delivery = CASE WHEN posts = $2 THEN 'edit' ELSE delivery END,
                 posts = posts + (message_id IS DISTINCT FROM $5)::int,
                 due_at = CASE WHEN posts <> $2 OR wanted > $3 OR attempts <> $7 THEN coalesce(due_at, $6) END
             WHERE id = $1 RETURNING due_at",
            claim.id,
            claim.posts,
            shown,
            posted.map(|posted| posted.channel.to_sql()),
            posted.map(|posted| posted.message.to_sql()),
            millis(now),
            claim.attempts.cast_signed(),
            picture
        );
        let due = self.run(|db| finish.fetch_optional(db)).await?;
        Ok(due.flatten().is_some())
    }

    /// Notes that an answer to a press made a message show version `shown`. That saves an edit,
    /// or calls for one if the answer overwrote a newer version. Discord can apply an answer and
    /// an edit in either order, so once the two may have crossed, only a delivery settles it.
    pub(crate) async fn message_shows(
        &mut self,
        source: Source,
        message: MessageId,
        shown: i64,
        screen: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        // Losing this in a crash costs only an edit, so it need not wait for the disk.
        macro_rules! note {
            ($column:literal, $id:expr) => {
                query!(
                    "UPDATE messages
                     SET due_at = CASE WHEN wanted > $3 OR attempts > 0 THEN coalesce(due_at, $4) END,
                         leased_until = CASE WHEN wanted > $3 OR attempts > 0 THEN leased_until ELSE 0 END,
                         attempts = attempts + (wanted > $3 OR attempts > 0 AND screen IS DISTINCT FROM $5)::int,
                         delivery = CASE WHEN due_at IS NULL THEN 'edit' ELSE delivery END,
                         picture = NULL, screen = $5
                     FROM set_config('synchronous_commit', 'off', true)
                     WHERE message_id = $2 AND delivery <= 'edit' AND $1 = " + $column,
                    $id.0,
                    message.to_sql(),
                    shown,
                    millis(now),
                    screen
                )
            };
        }
        self.execute(match source {
            Source::Table(id) => note!("table_id", id),
            Source::Tournament(id) => note!("tournament_id", id),
            Source::Pad(id) => note!("pad_id", id),
            Source::Proposal(id) => note!("proposal_id", id),
            Source::Daily(id) => note!("daily_id", id),
        })
        .await
    }

    /// Whether a table's thread still has something to be posted in it, or another table in it that is open.
    pub(crate) async fn is_thread_in_use(
        &mut self,
        table: TableId,
        claim: &Claim,
    ) -> Result<(bool, bool)> {
        let select = query!(
            r#"SELECT EXISTS (SELECT FROM messages WHERE table_id = $1 AND person_id IS NULL
                                                     AND id <> $2 AND due_at IS NOT NULL) AS "has_more!",
                      EXISTS (SELECT FROM tables AS own JOIN tables AS other USING (channel_id)
                              WHERE own.id = $1 AND other.status IN ('lobby', 'playing')) AS "has_table!""#,
            table.0,
            claim.id
        );
        let row = self.run(|db| select.fetch_one(db)).await?;
        Ok((row.has_more, row.has_table))
    }

    /// Forgets someone's panel at a table, and whatever was still to be sent to them.
    pub(crate) async fn drop_messages(&mut self, table: TableId, person: PersonId) -> Result<()> {
        self.execute(query!(
            "DELETE FROM messages WHERE table_id = $1 AND person_id = $2",
            table.0,
            person.to_sql()
        ))
        .await
    }

    /// The same, but the panel's row becomes this notice, for nobody, which keeps where the panel is.
    pub(crate) async fn give_up_panel(
        &mut self,
        table: TableId,
        person: PersonId,
        notice: &str,
        now: Timestamp,
    ) -> Result<()> {
        // `wanted` keeps it due if a delivery is under way.
        self.execute(query!(
            "UPDATE messages SET person_id = NULL, notice = $3, delivery = 'edit', due_at = $4,
                                 wanted = 9223372036854775807
             WHERE table_id = $1 AND person_id = $2 AND notice IS NULL",
            table.0,
            person.to_sql(),
            notice,
            millis(now)
        ))
        .await?;
        self.drop_messages(table, person).await
    }

    /// When the message that has waited longest came due.
    pub(crate) async fn oldest_due_message(&mut self) -> Result<Option<Timestamp>> {
        let select = query_scalar!(
            "SELECT least((SELECT min(due_at) FROM messages WHERE due_at IS NOT NULL AND delivery = 'post_and_notify'),
                          (SELECT min(due_at) FROM messages WHERE due_at IS NOT NULL AND delivery <> 'post_and_notify'
                                                           AND delivery <> 'catch_up'))"
        );
        Ok(self.run(|db| select.fetch_one(db)).await?.map(timestamp))
    }
}
