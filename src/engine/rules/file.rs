//! Rules files, which are TOML.

use serde_json::Value;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::{
    Rules, RulesError, RulesErrorKind, RulesFile, Topic,
    draft::Draft,
    kind::{NONE, plain},
    note_on,
};
use crate::engine::text::{clipped, decode, is_invisible};

pub const MAX_FILE_BYTES: usize = 64 * 1024;

pub fn from_toml(bytes: &[u8]) -> Result<RulesFile, RulesError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(RulesErrorKind::TooLarge.into());
    }
    let saved = decode(bytes);
    let text = match DeTable::parse(&saved) {
        Ok(_) => saved.clone(),
        Err(_) => saved.lines().map(|line| mended(line) + "\n").collect(),
    };
    let line_at = |offset| 1 + text.bytes().take(offset).filter(|&b| b == b'\n').count();
    let table = DeTable::parse(&text).map_err(|error| {
        let last = saved.trim_end().lines().count().max(1);
        let line = error.span().map_or(1, |span| line_at(span.start)).min(last);
        RulesError {
            line: Some(line),
            kind: RulesErrorKind::Syntax {
                text: saved.lines().nth(line - 1).unwrap_or_default().into(),
                cause: clipped(error.message(), 100),
            },
        }
    })?;
    let mut settings: Vec<_> = table.get_ref().iter().collect();
    settings.sort_by_key(|(key, _)| key.span().start);
    let mut draft = Draft::default();
    let mut notes = Vec::new();
    for (key, value) in settings {
        let line = line_at(key.span().start);
        let value = as_json(value.get_ref());
        draft.set(key.get_ref(), &value, Some(line))?;
        let note = note_on(key.get_ref(), &plain(&value));
        notes.extend(note.map(|note| format!("Line {line}: {note}")));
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

fn as_json(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.as_str().into(), Value::from),
        DeValue::Float(number) => number.as_str().into(),
        DeValue::Boolean(on) => (*on).into(),
        DeValue::Datetime(time) => time.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| as_json(item.get_ref())).collect(),
        DeValue::Table(_) => Value::Object(Default::default()),
    }
}

/// One line as TOML, where it was typed as people do: `Pick hand = TRUE`,
/// `passing = [left, right]`, `clean_bonus = 1,500`, or with a phone's curly quotes.
fn mended(line: &str) -> String {
    let line: String = (line.chars().filter(|&character| !is_invisible(character)))
        .map(|character| {
            if character.is_whitespace() {
                ' '
            } else {
                character
            }
        })
        .collect();
    if line.trim_start().starts_with("```") {
        // The fence around a file that was copied out of a chat.
        return String::new();
    } else if line.trim_start().starts_with('#') || DeTable::parse(&line).is_ok() {
        return line;
    }
    let line = line
        .nfkc()
        .collect::<String>()
        .replace(['“', '”', '„'], "\"");
    let Some((key, value)) = line.split_once('=') else {
        return mended_list(&line);
    };
    let value = value.trim();
    let value = match value.chars().next() {
        Some('[') => mended_list(value),
        Some('‘') => value.replace(['‘', '’'], "'"),
        Some('"' | '\'' | '#') | None => value.into(),
        Some(_) => toml::Value::from(without_comment(value).trim()).to_string(),
    };
    format!("{} = {value}", key.trim().replace(' ', "_"))
}

/// All or part of a list, with each item in quotation marks.
fn mended_list(text: &str) -> String {
    let characters = ['[', ']', ','];
    let pieces = without_comment(text)
        .split_inclusive(characters)
        .map(|piece| {
            let (item, character) = piece.split_at(piece.trim_end_matches(characters).len());
            match item.trim().trim_matches(['"', '\'', '‘', '’']) {
                "" => piece.into(),
                item => format!("{}{character}", toml::Value::from(item)),
            }
        });
    pieces.collect()
}

/// A `#` straight before a digit belongs to a name such as `Table #1`.
fn without_comment(text: &str) -> &str {
    let starts_comment =
        |&(at, _): &(usize, _)| !text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
    text.match_indices('#')
        .find(starts_comment)
        .map_or(text, |(at, _)| &text[..at])
}
