use std::fs::read_to_string;

use handfoot::discord::link::is_safe_to_log;
use tempfile::NamedTempFile;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{fmt, registry};

use crate::bot::Bot;
use crate::support::discord::TOKEN;
use crate::{Scene, scene};

#[tokio::test]
async fn the_log_filter_hides_what_the_libraries_would_give_away() {
    let [open, filtered] = [(); 2].map(|()| NamedTempFile::new().unwrap());
    let to = |file: &NamedTempFile| file.reopen().unwrap();
    // With only one subscriber, tracing lets other tests' threads switch its call sites off.
    let _second = tracing::Dispatch::new(registry());
    let guarded = fmt::layer()
        .with_span_events(FmtSpan::NEW)
        .with_writer(to(&filtered))
        .with_filter(filter_fn(is_safe_to_log));
    let both = registry()
        .with(
            fmt::layer()
                .with_span_events(FmtSpan::NEW)
                .with_writer(to(&open)),
        )
        .with(guarded);
    let _logging = tracing::subscriber::set_default(both);

    let Scene {
        discord,
        link,
        channel,
        north,
        ..
    } = scene().await;
    let _bot = Bot::ready(&discord, &link).await;
    discord
        .command(north, channel, "table create")
        .with("rules", "three kings")
        .await;
    tracing::trace!("our own line");

    let [open, filtered] = [open, filtered].map(|file| read_to_string(file).unwrap());
    assert!(open.contains("three kings") && open.contains("interaction-token"));
    assert!(filtered.contains("our own line"));
    for secret in [TOKEN, "three kings", "interaction-token"] {
        assert!(!filtered.contains(secret), "{secret}");
    }
}
