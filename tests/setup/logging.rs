use std::sync::Arc;

use handfoot::cli::setup::logging;
use tracing::{debug, error_span, trace, warn};

fn logged(filter: Option<&str>, act: impl FnOnce()) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    let writer = Arc::new(file.reopen().unwrap());
    tracing::subscriber::with_default(logging::subscriber(filter, writer, false), act);
    std::fs::read_to_string(file).unwrap()
}

/// The messages have the shapes that serenity, poise and sqlx give them.
#[test]
fn no_filter_lets_a_library_log_a_value() {
    let filter = "trace,serenity=trace,serenity::http[request]=trace,hyper=trace";
    let log = logged(Some(filter), || {
        let _request = error_span!(target: "serenity::http", "request", req = "secret").entered();
        let _ours = error_span!(target: "handfoot::host", "press", table = 7).entered();
        trace!(target: "handfoot::host", seat = 2, "Saved: a move");
        debug!(target: "serenity::gateway::ws", "secret");
        warn!(target: "hyper::proto", "secret");
        warn!(target: "serenity::gateway::ws", "Err deserializing text: x; text: {{\"token\":\"secret\"}}");
        warn!(target: "serenity::gateway::shard", "[ShardInfo {{ id: 0 }}] Gateway ratelimited.");
        warn!(target: "serenity::http::client", "Mismatched status from https://host/webhooks/1/secret");
        warn!(target: "poise::builtins", "received unknown interaction \"secret\"");
        warn!(target: "sqlx_postgres::options", value = "secret", "ignoring unrecognized connect parameter");
    });
    assert!(!log.contains("secret"), "{log}");
    for kept in [
        "press{table=7}",
        "Saved: a move seat=2",
        "Err deserializing text\n",
        "Gateway ratelimited.\n",
    ] {
        assert_eq!(log.matches(kept).count(), 1, "{kept} in {log}");
    }
}

#[test]
fn the_level_is_info_unless_the_filter_gives_another() {
    for (filter, lines) in [
        (None, 1),
        (Some("other_program"), 1),
        (Some("WARN"), 0),
        (Some("handfoot=debug"), 2),
    ] {
        let log = logged(filter, || {
            tracing::info!(target: "handfoot", "Ready");
            debug!(target: "handfoot", "Detail");
        });
        assert_eq!(log.lines().count(), lines, "{filter:?}: {log}");
    }
}
