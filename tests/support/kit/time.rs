//! Times for a stopped clock, and waiting in real time.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

/// How long a test waits before it fails.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn hours(hours: i64) -> SignedDuration {
    SignedDuration::from_hours(hours)
}

pub fn days(days: i64) -> SignedDuration {
    hours(24 * days)
}

pub fn seconds(seconds: i64) -> SignedDuration {
    SignedDuration::from_secs(seconds)
}

/// Where a stopped clock starts: a Monday, at noon in UTC.
pub fn start() -> Timestamp {
    "2026-03-02T12:00:00Z".parse().unwrap()
}

/// Whether `holds` came true in time.
pub async fn within(patience: Duration, mut holds: impl AsyncFnMut() -> bool) -> bool {
    let began = std::time::Instant::now();
    while !holds().await {
        if began.elapsed() > patience {
            return false;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    true
}

pub async fn until(what: &str, holds: impl AsyncFnMut() -> bool) {
    assert!(
        within(PATIENCE, holds).await,
        "gave up waiting until {what}"
    );
}
