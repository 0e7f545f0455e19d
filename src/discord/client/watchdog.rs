//! Finding the shards that have lost their connection without serenity noticing.
//!
//! All that serenity shows of a shard is its stage and its latency, which changes with each answered
//! heartbeat. So a shard that has been still for a while is sent a heartbeat of ours.

use std::{collections::HashMap, time::Duration};

use serenity::all::{ConnectionStage, ShardId, ShardRunnerInfo, ShardRunnerMessage};

pub(super) const REVIEW_EVERY: Duration = Duration::from_secs(1);
/// In reviews, so that a pause of the whole process is not silence. This spends
/// 12 of the 120 events a minute that Discord allows.
const HEARTBEAT_AFTER: u32 = 4;
const LOST_AFTER: u32 = 14;

#[derive(Default)]
pub(super) struct Watchdog(HashMap<ShardId, Watched>);

struct Watched {
    state: (ConnectionStage, Option<Duration>),
    still_for: u32,
}

impl Watchdog {
    /// The shards that have been silent for too long. They are watched afresh from now.
    pub fn review(&mut self, runners: &HashMap<ShardId, ShardRunnerInfo>) -> Vec<ShardId> {
        self.0.retain(|shard, watched| {
            let runner = runners.get(shard);
            runner.is_some_and(|runner| watched.state == (runner.stage, runner.latency))
        });
        let mut lost = Vec::new();
        for (&shard, runner) in runners {
            let watched = self.0.entry(shard).or_insert(Watched {
                state: (runner.stage, runner.latency),
                still_for: 0,
            });
            watched.still_for += 1;
            if watched.still_for == HEARTBEAT_AFTER {
                send_heartbeat(runner);
            } else if watched.still_for == LOST_AFTER {
                self.0.remove(&shard);
                lost.push(shard);
            }
        }
        lost
    }
}

/// A shard whose connection is closed fails to send it, and so stops spinning.
fn send_heartbeat(runner: &ShardRunnerInfo) {
    (runner.runner_tx).websocket_message(r#"{"op":1,"d":null}"#.into());
}

/// Told only to shut down, a spinning shard would wait for ever for Discord's goodbye.
pub(super) fn stop_shard(shard: ShardId, runner: &ShardRunnerInfo, close_code: u16) {
    send_heartbeat(runner);
    (runner.runner_tx).send_to_shard(ShardRunnerMessage::Shutdown(shard, close_code));
}
