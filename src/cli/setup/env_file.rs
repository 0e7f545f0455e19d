//! Reading a `.env` file as people save and type it.
//!
//! dotenvy reads as a shell would, which mangles `C:\new`, `Bot abc` and `pa$word`.
//! So each value is quoted for it first, and only `${NAME}` keeps a meaning.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::SetupError;
use crate::engine::text::{decode, trimmed};

const SIZE_LIMIT: u64 = 1 << 20;
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
static LINE: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"(?:(?:export|set|SET)\s+)?(?:\$env:)?([A-Za-z_][A-Za-z0-9_]*)";
    let value = r#"\s*?|\s*(?:'(.*?)'|"(.*?)"|“(.*?)”|‘(.*?)’|([^\s'"“‘].*?))"#;
    Regex::new(&format!(r"^{name}\s*=(?:{value})(?:\s+#.*)?$")).expect("the pattern is valid")
});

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
    for (index, line) in decode(&bytes).lines().map(trimmed).enumerate() {
        if !line.is_empty() && !line.starts_with('#') {
            quoted += &quote_line(line).ok_or_else(|| SetupError::EnvLine {
                path: path.to_owned(),
                line: index + 1,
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
    let value = trimmed(value);
    let inside = |&(open, close): &(char, char)| value.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(inside).map_or(value, trimmed)
}

fn quote_line(line: &str) -> Option<String> {
    let parts = LINE.captures(line)?;
    let value = parts.iter().skip(2).flatten().next();
    let mut value = (value.map_or("", |value| value.as_str()))
        .replace('\\', r"\\")
        .replace('"', "\\\"")
        .replace('$', r"\$");
    let is_single_quoted = parts.get(2).is_some();
    if !is_single_quoted {
        value = value.replace(r"\${", "${");
    }
    Some(format!("{}=\"{value}\"\n", parts[1].to_ascii_uppercase()))
}
