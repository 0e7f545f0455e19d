//! Edits that keep a waiting panel up with the table. They take no lease, so no turn notice waits for one.

use jiff::Timestamp;
use sqlx::query;

use super::{Db, Posted, Result, millis};
use crate::ids::{PersonId, TableId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CatchUp {
    pub table: TableId,
    pub person: PersonId,
    pub posted: Posted,
    /// The one that its player has open.
    pub screen: Option<String>,
}

impl Db {
    /// One that a crash loses is made good by the next turn.
    pub(crate) async fn claim_catch_ups(
        &mut self,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<CatchUp>> {
        let claim = query!(
            "UPDATE messages SET due_at = NULL, picture = NULL
             FROM set_config('synchronous_commit', 'off', true)
             WHERE id = ANY (ARRAY (
                 SELECT id FROM messages
                 WHERE due_at <= $1 AND delivery <> 'post_and_notify' AND delivery = 'catch_up'
                 ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
             ))
             RETURNING table_id, person_id, channel_id, message_id, screen",
            millis(now),
            most as i64
        );
        let rows = self.run(|db| claim.fetch_all(db)).await?.into_iter();
        let claims = rows.filter_map(|row| {
            Some(CatchUp {
                table: TableId(row.table_id?),
                person: row.person_id?.into(),
                posted: Posted {
                    channel: row.channel_id?.into(),
                    message: row.message_id?.into(),
                },
                screen: row.screen,
            })
        });
        Ok(claims.collect())
    }

    /// Asks for another edit at `again`, if this one may have painted over something newer.
    pub(crate) async fn finish_catch_up(
        &mut self,
        claim: &CatchUp,
        shown: i64,
        again: Timestamp,
    ) -> Result<()> {
        self.execute(query!(
            "UPDATE messages
             SET due_at = coalesce(due_at, $5), picture = NULL, attempts = attempts + (attempts > 0)::int
             WHERE table_id = $1 AND message_id = $2 AND delivery <= 'edit'
               AND (wanted > $3 OR screen IS DISTINCT FROM $4)",
            claim.table.0,
            claim.posted.message.to_sql(),
            shown,
            claim.screen,
            millis(again)
        ))
        .await
    }

    pub(crate) async fn table_versions(&mut self, ids: &[TableId]) -> Result<Vec<(TableId, i64)>> {
        let ids = Vec::from_iter(ids.iter().map(|id| id.0));
        let select = query!("SELECT id, version FROM tables WHERE id = ANY ($1)", &ids);
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(rows.map(|row| (TableId(row.id), row.version)).collect())
    }
}
