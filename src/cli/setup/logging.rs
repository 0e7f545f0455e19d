//! The log, which never holds a token, a password, a seed or a hand.
//!
//! Libraries put whole requests in their spans, and whole gateway events and URLs with
//! interaction tokens in their warnings. So whatever the filter says, their spans are off, and
//! of their warnings only the opening words and the place in their source are kept.

use std::fmt;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use file_rotate::{ContentLimit, FileRotate, compression::Compression, suffix::AppendCount};
use tracing::field::Field;
use tracing::{Level, Metadata, Subscriber};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::fmt::MakeWriter;
use tracing_subscriber::fmt::format::{Writer, debug_fn};
use tracing_subscriber::prelude::*;

use crate::private_files;

const FILE_BYTES: usize = 2 << 20;
const OLD_FILES: usize = 4;
const HEARD_LIBRARIES: [&str; 5] = ["serenity", "poise", "sqlx", "sqlx_core", "sqlx_postgres"];

/// Logs to standard error. `filter` is in `RUST_LOG`'s syntax, and defaults to `info`.
pub fn start(filter: Option<&str>) {
    let colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    // Unlike `init`, this ignores the `log` crate, through which tungstenite prints whole frames.
    let _ = tracing::subscriber::set_global_default(subscriber(filter, io::stderr, colour));
}

/// Where the log of a bot that runs as a service is.
pub fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("logs").join("handfoot.log")
}

/// Logs to a file, of which the last few are kept.
pub fn start_in(data_dir: &Path, filter: Option<&str>) -> io::Result<()> {
    let file = Arc::new(Mutex::new(rotating(data_dir)?));
    let writer = move || SharedFile(file.clone());
    let _ = tracing::subscriber::set_global_default(subscriber(filter, writer, false));
    // A service has no standard error. A panic's own words could quote anything.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!("a thread panicked at {}", place.unwrap_or_default());
    }));
    Ok(())
}

pub fn rotating(data_dir: &Path) -> io::Result<FileRotate<AppendCount>> {
    private_files::create_folder(&data_dir.join("logs"))?;
    let kept = AppendCount::new(OLD_FILES);
    let limit = ContentLimit::BytesSurpassed(FILE_BYTES);
    Ok(FileRotate::new(
        path(data_dir),
        kept,
        limit,
        Compression::None,
        None,
    ))
}

struct SharedFile(Arc<Mutex<FileRotate<AppendCount>>>);

impl io::Write for SharedFile {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        (self.0.lock().unwrap_or_else(PoisonError::into_inner)).write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What [`start`] installs, writing elsewhere.
pub fn subscriber<W>(
    filter: Option<&str>,
    writer: W,
    colour: bool,
) -> impl Subscriber + Send + Sync + use<W>
where
    W: for<'a> MakeWriter<'a> + Clone + Send + Sync + 'static,
{
    let ours = tracing_subscriber::fmt::layer()
        .with_ansi(colour)
        .with_writer(writer.clone())
        .with_filter(filter_fn(is_ours));
    let libraries = tracing_subscriber::fmt::layer()
        .with_ansi(colour)
        .with_writer(writer)
        .with_line_number(true)
        .fmt_fields(debug_fn(write_opening_words))
        .with_filter(filter_fn(is_library_warning));
    tracing_subscriber::registry()
        .with(ours)
        .with(libraries)
        // A level in `filter` overrules this one, and a filter for other programs silences nothing.
        .with(EnvFilter::new(format!("info,{}", filter.unwrap_or("info"))))
}

fn crate_of<'a>(metadata: &Metadata<'a>) -> &'a str {
    metadata.target().split("::").next().unwrap_or_default()
}

fn is_ours(metadata: &Metadata<'_>) -> bool {
    crate_of(metadata) == env!("CARGO_CRATE_NAME")
}

fn is_library_warning(metadata: &Metadata<'_>) -> bool {
    metadata.is_event()
        && *metadata.level() <= Level::WARN
        && HEARD_LIBRARIES.contains(&crate_of(metadata))
}

/// Values follow a colon, a quote or a bracket, so the words before any of those are the library's own.
fn write_opening_words(
    writer: &mut Writer<'_>,
    field: &Field,
    value: &dyn fmt::Debug,
) -> fmt::Result {
    if field.name() != "message" {
        return Ok(());
    }
    let message = format!("{value:?}");
    let after_shard = message
        .strip_prefix('[')
        .and_then(|rest| rest.split_once("] "));
    let message = after_shard.map_or(&*message, |(_, rest)| rest);
    let is_prose = |c: char| c.is_ascii_alphanumeric() || " ,.;!'-".contains(c);
    let opening = message.split(|c| !is_prose(c)).next().unwrap_or_default();
    // No word is as long as a token.
    let words: Vec<&str> = opening
        .split(' ')
        .take_while(|word| word.len() < 20)
        .collect();
    writer.write_str(words.join(" ").trim_end())
}
