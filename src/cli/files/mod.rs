//! `replay` and `rules`, and reading the files that people give us.

pub(super) mod replay;
pub(super) mod rules;

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

pub use rules::{load_rules, rules_in};

use super::Stop;

/// A file, or standard input for `-`, up to one byte past `limit`: enough to tell that it is too long.
pub(super) fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let outcome: io::Result<_> = if path == Path::new("-") {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    outcome.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => "There is no such file.".into(),
        _ if path.is_dir() => "This is a folder, not a file.".into(),
        _ => format!("The file cannot be read: {error}."),
    })
}

/// A closed pipe is no error: `head`, for one, closes it on purpose.
pub(super) fn print(text: &str) -> Result<(), Stop> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Stop::Usage(format!(
            "The output cannot be written: {error}."
        ))),
        _ => Ok(()),
    }
}
