//! The panels that newer ones have replaced, and that are still to be deleted. Each panel's row lists up to 100.

use sqlx::query;

use super::{Db, Posted, Result};

pub struct OldPanel {
    row: i64,
    pub posted: Posted,
}

impl Db {
    /// One of each of some lists. A crash before it is deleted leaves a panel whose buttons change nothing.
    pub(crate) async fn claim_old_panels(&mut self, most: usize) -> Result<Vec<OldPanel>> {
        // Losing this in a crash costs only a second try, so it need not wait for the disk.
        let claim = query!(
            r#"WITH listed AS MATERIALIZED (
                   SELECT id, old_posts[1] AS oldest FROM messages WHERE old_posts IS NOT NULL
                   ORDER BY id LIMIT $1 FOR UPDATE SKIP LOCKED
               )
               UPDATE messages SET old_posts = nullif(old_posts[2:], '{}')
               FROM listed, set_config('synchronous_commit', 'off', true) WHERE messages.id = listed.id
               RETURNING messages.id, channel_id AS "channel!", oldest AS "message!""#,
            most as i64
        );
        let rows = self.run(|db| claim.fetch_all(db)).await?.into_iter();
        let panels = rows.map(|row| OldPanel {
            row: row.id,
            posted: Posted {
                channel: row.channel.into(),
                message: row.message.into(),
            },
        });
        Ok(panels.collect())
    }

    pub(crate) async fn hand_back_old_panel(&mut self, panel: &OldPanel) -> Result<()> {
        self.execute(query!(
            "UPDATE messages SET old_posts = old_posts || $3::bigint WHERE id = $1 AND channel_id = $2",
            panel.row,
            panel.posted.channel.to_sql(),
            panel.posted.message.to_sql()
        ))
        .await
    }
}
