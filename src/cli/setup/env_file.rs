//! Reading a `.env` file as people save and type it.
//!
//! dotenvy reads as a shell would, which mangles `C:\new`, `Bot abc` and `pa$word`.
//! So each value is quoted for it first, and only `${NAME}` keeps a meaning.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::SetupError;

const SIZE_LIMIT: u64 = 1 << 20;
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The file's variables that have a value, the last of each name. Empty if there is no file.
pub(super) fn read(path: &Path) -> Result<HashMap<String, String>, SetupError> {
    let unreadable = |cause| SetupError::EnvFile {
        path: path.to_owned(),
        cause,
    };
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(HashMap::new()),
        Err(error) => return Err(unreadable(error)),
        Ok(size) if size as u64 > SIZE_LIMIT => {
            return Err(unreadable(io::Error::other("it is over 1 MB")));
        }
        Ok(_) => {}
    }
    let mut quoted = String::new();
    for (index, line) in decode(&bytes).lines().map(trim).enumerate() {
        if !line.is_empty() && !line.starts_with('#') {
            quoted += &quote_line(line).map_err(|problem| SetupError::EnvLine {
                path: path.to_owned(),
                line: index + 1,
                problem,
            })?;
        }
    }
    dotenvy::from_read_iter(quoted.as_bytes())
        .filter(|pair| !matches!(pair, Ok((_, value)) if value.is_empty()))
        .collect::<Result<_, _>>()
        // dotenvy's own error quotes the line.
        .map_err(|_| unreadable(io::Error::other("a ${NAME} in it is malformed")))
}

/// A value from anywhere, without the spaces and quotes that it was pasted with.
pub fn unwrap_value(value: &str) -> &str {
    let value = trim(value);
    let inside = |&(open, close): &(char, char)| value.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(inside).map_or(value, trim)
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
    })
}

pub(super) fn decode(bytes: &[u8]) -> String {
    let guess = if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    };
    let encoding = Encoding::for_bom(bytes).map_or(guess, |(marked, _)| marked);
    // Zero bytes come from UTF-16 with no byte-order mark, as when PowerShell appends to a plain file.
    let text = encoding.decode(bytes).0.replace('\0', "");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn quote_line(line: &str) -> Result<String, String> {
    let shape = || "write it as NAME=value, or start it with # to make it a comment".to_owned();
    let (name, value) = line.split_once('=').ok_or_else(shape)?;
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] | ["export" | "set" | "SET", name] => name.trim_start_matches("$env:"),
        _ => return Err(shape()),
    };
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if !is_name {
        return Err(shape());
    }
    let name = name.to_ascii_uppercase();
    let opening = |&(open, close): &(char, char)| Some((trim(value).strip_prefix(open)?, close));
    let (value, close) = match QUOTES.iter().find_map(opening) {
        None => (trim(before_comment(value)), None),
        Some((rest, close)) => {
            let ends = |&(at, character): &(usize, &str)| {
                trim(before_comment(&rest[at + character.len()..])).is_empty()
            };
            let (end, _) = rest.match_indices(close).find(ends).ok_or_else(|| {
                format!("the value of {name} opens a quote and does not end with one")
            })?;
            (&rest[..end], Some(close))
        }
    };
    let mut value = value
        .replace('\\', r"\\")
        .replace('"', "\\\"")
        .replace('$', r"\$");
    if close != Some('\'') {
        value = value.replace(r"\${", "${");
    }
    Ok(format!("{name}=\"{value}\"\n"))
}

/// A `#` starts a comment only after a space.
fn before_comment(text: &str) -> &str {
    let mut characters = text.match_indices('#').map(|(at, _)| &text[..at]);
    characters
        .find(|before| before.ends_with(char::is_whitespace))
        .unwrap_or(text)
}
