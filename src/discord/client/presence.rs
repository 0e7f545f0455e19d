//! Which shards are connected, and since when.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serenity::all::{
    ConnectionStage, Context, EventHandler, ShardId, ShardRunnerInfo, ShardStageUpdateEvent,
};
use tokio::sync::Notify;

use super::lock;
use super::shard_thread::has_ended;

/// Two of Discord's heartbeats, which are 41 seconds apart, and a margin.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);

#[derive(Default)]
pub(super) struct Presence {
    connections: Mutex<BTreeMap<u32, Connection>>,
    /// Raised when a shard spends a login.
    pub logged_in: Notify,
}

struct Connection {
    since: Instant,
    /// serenity's only sign of an answered heartbeat is a new figure here.
    latency: Option<Duration>,
    heard_at: Instant,
}

impl Presence {
    pub fn connected(&self) -> Vec<(u32, Instant)> {
        let connections = lock(&self.connections);
        connections
            .iter()
            .map(|(&shard, connection)| (shard, connection.since))
            .collect()
    }

    pub fn clear(&self) {
        lock(&self.connections).clear();
    }

    /// Drops the shards that are down. Returns those that serenity believes connected
    /// though they have gone silent, as happens when a reconnection hangs or the machine has slept.
    pub fn review(
        &self,
        runners: &HashMap<ShardId, ShardRunnerInfo>,
        has_slept: bool,
    ) -> Vec<ShardId> {
        let mut silent = Vec::new();
        lock(&self.connections).retain(|&shard, connection| {
            let runner = runners.get(&ShardId(shard));
            let Some(runner) = runner
                .filter(|runner| runner.stage == ConnectionStage::Connected && !has_ended(runner))
            else {
                return false;
            };
            if runner.latency != connection.latency {
                (connection.latency, connection.heard_at) = (runner.latency, Instant::now());
            }
            let alive = !has_slept && connection.heard_at.elapsed() < LONGEST_SILENCE;
            if !alive {
                silent.push(ShardId(shard));
            }
            alive
        });
        silent
    }
}

#[serenity::async_trait]
impl EventHandler for Presence {
    async fn shard_stage_update(&self, _: Context, update: ShardStageUpdateEvent) {
        // These arrive out of order, so going down is left to `review`.
        if update.new == ConnectionStage::Connected {
            let now = Instant::now();
            let connection = Connection {
                since: now,
                latency: None,
                heard_at: now,
            };
            lock(&self.connections).insert(update.shard_id.0, connection);
        }
        if update.old == ConnectionStage::Identifying {
            self.logged_in.notify_one();
        }
    }
}
