//! Claiming the tables at which something is due.

use jiff::Timestamp;

use super::{Db, StoreError, TableId, millis};

impl Db {
    /// Puts the due timers off until `lease`, so that they come round again if this process dies.
    pub async fn claim_timers(
        &mut self,
        now: Timestamp,
        lease: Timestamp,
        most: usize,
    ) -> Result<Vec<TableId>, StoreError> {
        let query = sqlx::query_scalar(
            "UPDATE timers SET due_at = $2 WHERE table_id = ANY (ARRAY (
                 SELECT table_id FROM timers WHERE due_at <= $1
                 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
             )) RETURNING table_id",
        )
        .bind(millis(now))
        .bind(millis(lease))
        .bind(most as i64);
        let (db, watch) = self.parts();
        watch.on(query.fetch_all(db)).await
    }
}
