//! Threads of their own for serenity's shards.
//!
//! When Discord closes a connection with no code, or with 4003, 4010 or 4011, the shard spins
//! without yielding until its next heartbeat. Here that cannot stop the rest of the bot, and it shows.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use serenity::all::ShardRunnerInfo;
use tokio::runtime::{Builder, Handle, Runtime};

use super::{ClientError, lock};

/// With one, a login's burst of servers would all wait in memory until their shard had read the last.
const THREADS: usize = 2;
const STUCK: Duration = Duration::from_secs(1);

pub(super) struct ShardThread {
    runtime: Option<Runtime>,
    pub handle: Handle,
    /// By thread, how often it has rested or woken, and when that was last seen to change.
    rests: Mutex<[(u64, Instant); THREADS]>,
}

impl ShardThread {
    pub fn start() -> Result<ShardThread, ClientError> {
        let runtime = Builder::new_multi_thread()
            .worker_threads(THREADS)
            .thread_name("shards")
            .enable_all()
            .build();
        let runtime = runtime.map_err(|error| ClientError::Thread(error.to_string()))?;
        Ok(ShardThread {
            handle: runtime.handle().clone(),
            runtime: Some(runtime),
            rests: Mutex::new([(0, Instant::now()); THREADS]),
        })
    }

    /// Whether a thread has been at work for a second without a rest. It has to be asked regularly.
    pub fn is_stuck(&self) -> bool {
        let mut rests = lock(&self.rests);
        for (thread, (seen, since)) in rests.iter_mut().enumerate() {
            // The count is odd while the thread rests.
            let count = self.handle.metrics().worker_park_unpark_count(thread);
            if count != *seen || count % 2 == 1 {
                (*seen, *since) = (count, Instant::now());
            }
        }
        rests.iter().any(|(_, since)| since.elapsed() > STUCK)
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
