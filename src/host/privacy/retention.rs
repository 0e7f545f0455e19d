//! How long things are kept. docs/privacy.md states these times.

use std::time::Duration;

use jiff::SignedDuration;

use crate::{host::Service, ids::ServerId, store::Result};

const fn days(days: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * days)
}

const AFTER_REMOVAL: SignedDuration = days(30);
/// Far longer than a table waits for anyone, so a game this still is no longer being played.
const ABANDONED: SignedDuration = days(90);
/// Time for the players of a game that has just ended to be told, and to export it.
const JUST_ENDED: SignedDuration = days(3);
const STALE: SignedDuration = days(7);
/// Nobody is waiting on this work.
const TIMEOUT: Duration = Duration::from_secs(60);

impl Service {
    pub async fn server_removed(&self, server: ServerId) -> Result<()> {
        let mut db = self.store.connect().await?;
        db.set_removed(server, Some(self.now())).await
    }

    pub async fn server_present(&self, server: ServerId) -> Result<()> {
        self.store.connect().await?.set_removed(server, None).await
    }

    /// Notes that `present` is every server of a shard, given by its number and the number of shards.
    pub async fn set_servers_of_shard(
        &self,
        shard: (u32, u32),
        present: &[ServerId],
    ) -> Result<()> {
        let mut db = self.store.with_timeout(TIMEOUT).connect().await?;
        db.set_servers_of_shard(shard, present, self.now()).await
    }

    /// The servers whose data is due to go. Ask Discord about each before `erase_server`.
    pub async fn servers_long_gone(&self) -> Result<Vec<ServerId>> {
        let mut db = self.store.with_timeout(TIMEOUT).connect().await?;
        db.servers_removed_by(self.now() - AFTER_REMOVAL).await
    }

    /// Works in short steps, and stops if the bot comes back or another process is at it.
    pub async fn erase_server(&self, server: ServerId) -> Result<()> {
        let store = self.store.with_timeout(TIMEOUT);
        let now = self.now();
        loop {
            let mut tx = store.begin().await?;
            if !tx.lock_if_removed_by(server, now - AFTER_REMOVAL).await? {
                return tx.commit().await;
            }
            let deleted = tx.delete_some_tables(server, now - ABANDONED, now - JUST_ENDED);
            if deleted.await? == 0 {
                tx.delete_server(server).await?;
                return tx.commit().await;
            }
            tx.commit().await?;
        }
    }

    pub async fn clear_leftovers(&self) -> Result<()> {
        let store = self.store.with_timeout(TIMEOUT);
        let stale = self.now() - STALE;
        store.connect().await?.delete_past_tries(self.now()).await?;
        while store.connect().await?.delete_some_leftovers(stale).await? > 0 {}
        Ok(())
    }
}
