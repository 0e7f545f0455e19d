//! A thread of their own for serenity's shards.
//!
//! When Discord closes a connection with no code, or with 4003, 4010 or 4011, the shard spins
//! without yielding until its next heartbeat. Here that cannot stop the rest of the bot, and it shows.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serenity::all::ShardRunnerInfo;
use tokio::runtime::{Builder, Handle, Runtime};

use super::{ClientError, lock};

const TICK: Duration = Duration::from_millis(200);
const STUCK: Duration = Duration::from_secs(1);

pub(super) struct ShardThread {
    runtime: Option<Runtime>,
    pub handle: Handle,
    ticked: Arc<Mutex<Instant>>,
}

impl ShardThread {
    pub fn start() -> Result<ShardThread, ClientError> {
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .thread_name("shards")
            .enable_all()
            .build();
        let runtime = runtime.map_err(|error| ClientError::Thread(error.to_string()))?;
        let ticked = Arc::new(Mutex::new(Instant::now()));
        let ticking = ticked.clone();
        runtime.spawn(async move {
            loop {
                *lock(&ticking) = Instant::now();
                tokio::time::sleep(TICK).await;
            }
        });
        Ok(ShardThread {
            handle: runtime.handle().clone(),
            runtime: Some(runtime),
            ticked,
        })
    }

    pub fn is_stuck(&self) -> bool {
        lock(&self.ticked).elapsed() > STUCK
    }
}

impl Drop for ShardThread {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

/// Whether a shard's task has ended. serenity shows that only in its channel's `Debug` form.
pub(super) fn has_ended(runner: &ShardRunnerInfo) -> bool {
    format!("{:?}", runner.runner_tx).contains("closed: true")
}
