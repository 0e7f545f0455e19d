//! Which shards are connected, and since when.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Instant;

use serenity::all::{ConnectionStage, Context, EventHandler, ShardId, ShardStageUpdateEvent};
use tokio::sync::Notify;

use super::lock;

#[derive(Default)]
pub(super) struct Presence {
    connected_since: Mutex<BTreeMap<u32, Instant>>,
    /// Raised when a shard spends a login.
    pub logged_in: Notify,
}

impl Presence {
    pub fn connected(&self) -> Vec<(u32, Instant)> {
        Vec::from_iter(lock(&self.connected_since).clone())
    }

    pub fn retain(&self, is_connected: impl Fn(ShardId) -> bool) {
        lock(&self.connected_since).retain(|&shard, _| is_connected(ShardId(shard)));
    }
}

#[serenity::async_trait]
impl EventHandler for Presence {
    async fn shard_stage_update(&self, _: Context, update: ShardStageUpdateEvent) {
        // These arrive out of order, so going down is left to `retain`.
        if update.new == ConnectionStage::Connected {
            lock(&self.connected_since).insert(update.shard_id.0, Instant::now());
        }
        if update.old == ConnectionStage::Identifying {
            self.logged_in.notify_one();
        }
    }
}
