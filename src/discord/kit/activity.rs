//! Whether the bot is busy or idle.

use std::time::Duration;

use tokio::{
    sync::watch,
    time::{Instant, sleep},
};

const BUSY_FOR: Duration = Duration::from_secs(20);

/// Whether anything has happened lately. It holds the time until which the bot is busy.
pub struct Activity(watch::Sender<Instant>);

impl Default for Activity {
    fn default() -> Activity {
        Activity(watch::Sender::new(Instant::now() + BUSY_FOR))
    }
}

impl Activity {
    pub fn note(&self) {
        self.0.send_replace(Instant::now() + BUSY_FOR);
    }

    pub fn is_busy(&self) -> bool {
        Instant::now() < *self.0.borrow()
    }

    /// Sleeps this long, and then for as long as the bot is idle.
    pub async fn rest(&self, least: Duration) {
        sleep(least).await;
        _ = (self.0.subscribe().wait_for(|&end| Instant::now() < end)).await;
    }
}
