//! Keeping the libraries' logs free of tokens and hands.

use tracing::{Level, Metadata};

/// Below `warn` these log whole requests, frames and events.
const TALKATIVE: [&str; 8] = [
    "serenity",
    "poise",
    "tungstenite",
    "tokio_tungstenite",
    "reqwest",
    "hyper",
    "h2",
    "rustls",
];

/// A filter to apply on top of the operator's own, which no directive of theirs can undo.
pub fn is_safe_to_log(metadata: &Metadata<'_>) -> bool {
    let (target, level) = (metadata.target(), *metadata.level());
    // Even its warnings quote any event that it cannot read.
    if target.starts_with("serenity::gateway::ws") {
        return level == Level::ERROR;
    }
    level <= Level::WARN || !TALKATIVE.iter().any(|name| target.starts_with(name))
}
