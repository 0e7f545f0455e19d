//! Threads of their own for serenity's shards.
//!
//! When Discord closes a connection with no code, or with 4003, 4010 or 4011, the shard spins
//! without yielding until it next has to send something. Here that cannot stop the rest of the bot.

use tokio::runtime::{Builder, Handle, Runtime};

use super::ClientError;

/// With one, a login's burst of servers would all wait in memory until their shard had read the last.
const THREADS: usize = 2;

pub(super) struct ShardThread {
    runtime: Option<Runtime>,
    pub handle: Handle,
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
        })
    }
}

impl Drop for ShardThread {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
