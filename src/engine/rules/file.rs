//! Rules files. They are TOML, but a value may also be typed as it would be in a form.

use toml::de::DeValue;

use super::{
    Rules, RulesError, RulesErrorKind, RulesFile, Topic, draft::Draft, kind::NONE, note_on,
};
use crate::engine::text::{decode, folded, trimmed};

pub const MAX_FILE_BYTES: usize = 64 * 1024;
/// More than the longest name could hold.
const MOST_QUOTES: usize = 50;
/// More letters than any setting has, with its value.
const SENTENCE: usize = 32;

pub fn from_toml(bytes: &[u8]) -> Result<RulesFile, RulesError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(RulesErrorKind::TooLarge.into());
    }
    let text = decode(bytes);
    read(&text).map_err(|error| {
        if is_prose(&text) {
            RulesErrorKind::Prose.into()
        } else {
            error
        }
    })
}

/// Most of its lines set nothing, and one of those is as long as a sentence.
fn is_prose(text: &str) -> bool {
    let lines = text.lines().filter(|line| !is_comment(line));
    let (settings, others): (Vec<_>, Vec<_>) = lines.partition(|line| line.contains(['=', '＝']));
    others.len() > settings.len()
        && others
            .iter()
            .any(|line| line.matches(char::is_alphabetic).count() >= SENTENCE)
}

fn read(text: &str) -> Result<RulesFile, RulesError> {
    let mut lines = (1..).zip(text.lines().map(trimmed));
    let mut draft = Draft::default();
    let mut notes = Vec::new();
    while let Some((number, line)) = lines.next() {
        // The backticks fence a file that was copied out of a chat.
        if is_comment(line) || line.starts_with("```") {
            continue;
        }
        let mut later = lines.by_ref().map(|(_, line)| line);
        let (key, value) = setting(line, &mut later).map_err(|kind| RulesError {
            line: Some(number),
            kind,
        })?;
        draft.set(key, &value.as_str().into(), Some(number))?;
        notes.extend(note_on(key, &value).map(|note| format!("Line {number}: {note}")));
    }
    Ok(RulesFile {
        notes,
        ..draft.finish()?
    })
}

/// Every setting, by topic, so that the file depends on no preset.
pub fn to_toml(rules: &Rules) -> String {
    let topics = Topic::ALL.map(|topic| {
        let lines = topic.settings().map(|setting| {
            let value = toml::Value::try_from((setting.get)(rules));
            format!("{} = {}\n", setting.key, value.unwrap_or(NONE.into()))
        });
        format!("# {}\n{}", topic.label(), lines.collect::<String>())
    });
    topics.join("\n")
}

/// A line's key, and its value as text. A list may go on over `later` lines.
fn setting<'a>(
    line: &'a str,
    later: &mut impl Iterator<Item = &'a str>,
) -> Result<(&'a str, String), RulesErrorKind> {
    let unreadable = |cause| RulesErrorKind::Syntax {
        text: line.into(),
        cause,
    };
    if line.starts_with('[') {
        let heading = before_comment(line).trim_matches(['[', ']']);
        return Err(RulesErrorKind::Heading(heading.into()));
    }
    let (key, value) = (line.split_once(['=', '＝'])).ok_or_else(|| unreadable("it has no `=`"))?;
    let key = trimmed(key).trim_matches(['"', '\'']);
    let value = trimmed(value);
    let value = match value.chars().next() {
        None | Some('#') => Err("it has no value"),
        Some('[') => list(value, later),
        Some('"' | '\'') => string(value),
        Some('“' | '”' | '„' | '＂') => string(&value.replace(['“', '”', '„', '＂'], "\"")),
        Some('‘') => string(&value.replace(['‘', '’'], "'")),
        Some(_) if folded(key) == "name" => Ok(bare_name(value).into()),
        Some(_) => Ok(before_comment(value).into()),
    };
    Ok((key, value.map_err(unreadable)?))
}

fn list<'a>(
    first: &'a str,
    later: &mut impl Iterator<Item = &'a str>,
) -> Result<String, &'static str> {
    let mut list = String::new();
    let mut depth = 0;
    for line in std::iter::once(first).chain(later).map(before_comment) {
        if line.contains('=') {
            break;
        }
        list += line;
        depth += line.matches('[').count() as i32 - line.matches(']').count() as i32;
        if depth <= 0 {
            return Ok(list);
        }
        list.push(' ');
    }
    Err("its list is never closed with `]`")
}

/// What stands in quotation marks, with TOML's escapes.
fn string(text: &str) -> Result<String, &'static str> {
    let ends = text.match_indices(['"', '\'']).map(|(at, _)| at + 1);
    let mut ends = ends
        .take(MOST_QUOTES)
        .filter(|&end| is_comment(&text[end..]));
    let read = |end| {
        Some(
            DeValue::parse(&text[..end])
                .ok()?
                .get_ref()
                .as_str()?
                .into(),
        )
    };
    (ends.find_map(read)).ok_or("its quotation marks do not pair up, or hold a stray `\\`")
}

/// A `#` straight before a digit belongs to a name such as `Table #1`.
fn bare_name(text: &str) -> &str {
    let mut hashes = text.match_indices('#').map(|(at, _)| at);
    let comment = hashes.find(|at| !text[at + 1..].starts_with(|next: char| next.is_ascii_digit()));
    trimmed(&text[..comment.unwrap_or(text.len())])
}

fn before_comment(text: &str) -> &str {
    trimmed(text.split_once('#').map_or(text, |(before, _)| before))
}

/// Or blank.
fn is_comment(text: &str) -> bool {
    before_comment(text).is_empty()
}
