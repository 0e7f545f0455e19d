//! A JSON object's values, left as text until they are wanted.
//!
//! Parsed JSON can take a hundred times the room of its text. So a value that nobody asks
//! for is never parsed, however large or deep, and one that is asked for has a limit.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    fmt,
};

use serde::{
    Deserializer,
    de::{DeserializeOwned, MapAccess, SeqAccess, Visitor},
};
use serde_json::{Value, error::Category, value::RawValue};

use super::RecordErrorKind;
use crate::engine::text::{clipped, quoted};

/// Far more than any game needs: twelve decks take 4 KB.
const LONGEST_VALUE: usize = 256 * 1024;
const MOST_OBJECTS: usize = 1000;

/// By key. None for a key that is given twice.
pub struct Fields<'a>(BTreeMap<&'static str, Option<&'a RawValue>>);

impl<'a> Fields<'a> {
    /// Checks that all of `text` is JSON, and keeps the values of these keys.
    pub fn of(text: &'a str, keys: &'static [&'static str]) -> Result<Fields<'a>, RecordErrorKind> {
        if !text.trim_start().starts_with('{') {
            return Err(RecordErrorKind::NotAnObject);
        }
        let mut reader = serde_json::Deserializer::from_str(text);
        let fields = reader.deserialize_map(Keeping(keys));
        let fields = fields.and_then(|fields| reader.end().map(|()| fields));
        fields.map_err(|error| match error.classify() {
            Category::Eof => RecordErrorKind::CutShort,
            _ => RecordErrorKind::NotJson {
                column: error.column(),
                cause: cause(&error),
            },
        })
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<T, RecordErrorKind> {
        parse(self.required(key)?).map_err(|cause| bad_value(key, cause))
    }

    pub fn get_or_default<T: DeserializeOwned + Default>(
        &self,
        key: &str,
    ) -> Result<T, RecordErrorKind> {
        if self.0.contains_key(key) {
            self.get(key)
        } else {
            Ok(T::default())
        }
    }

    /// A list of objects, whose unknown keys are passed over too.
    pub fn objects<T: DeserializeOwned>(
        &self,
        key: &str,
        keys: &'static [&'static str],
        read: fn(Fields) -> Result<T, RecordErrorKind>,
    ) -> Result<Vec<T>, RecordErrorKind> {
        let list = self.required(key)?;
        if !list.get().starts_with('[') {
            return self.get(key);
        }
        let items = list.deserialize_seq(Items);
        let items = items.map_err(|error| bad_value(key, cause(&error)))?;
        let object = |item: &RawValue| match Fields::of(item.get(), keys) {
            Ok(fields) => read(fields),
            Err(_) => parse(item).map_err(|cause| bad_value(key, cause)),
        };
        items.into_iter().map(object).collect()
    }

    fn required(&self, key: &str) -> Result<&'a RawValue, RecordErrorKind> {
        match self.0.get(key) {
            Some(Some(value)) => Ok(value),
            Some(None) => Err(RecordErrorKind::BadLine(format!("duplicate field `{key}`"))),
            None => Err(RecordErrorKind::BadLine(format!("missing field `{key}`"))),
        }
    }
}

fn parse<T: DeserializeOwned>(text: &RawValue) -> Result<T, String> {
    if text.get().len() > LONGEST_VALUE {
        return Err(format!("it is over {} KB", LONGEST_VALUE / 1024));
    }
    // Parsed as a `Value` first, so that a wrong type is not reported as a syntax error.
    let value = text.get().parse::<Value>();
    value
        .and_then(T::deserialize)
        .map_err(|error| cause(&error))
}

fn bad_value(key: &str, cause: String) -> RecordErrorKind {
    let key = quoted(key);
    RecordErrorKind::BadValue { key, cause }
}

/// serde's errors name Rust types, which mean nothing to someone who reads a record.
fn cause(error: &serde_json::Error) -> String {
    let words = [
        ("expected usize", "expected a whole number from 0"),
        ("expected u64", "expected a whole number from 0"),
        ("struct Group", "a group"),
        ("unknown variant", "unknown word"),
        ("a sequence", "a list"),
    ];
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map(|(cause, _)| cause);
    let cause = clipped(cause.unwrap_or(&message), 200);
    (words.iter()).fold(cause, |cause, (rust, plain)| cause.replace(rust, plain))
}

struct Keeping(&'static [&'static str]);

impl<'a> Visitor<'a> for Keeping {
    type Value = Fields<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Fields<'a>, A::Error> {
        let mut kept = BTreeMap::new();
        while let Some((key, value)) = map.next_entry()? {
            let key = parse::<String>(key).unwrap_or_default();
            let known = self.0.iter().find(|known| **known == key);
            match known.map(|&key| kept.entry(key)) {
                Some(Entry::Vacant(first)) => _ = first.insert(Some(value)),
                Some(Entry::Occupied(mut again)) => _ = again.insert(None),
                None => {}
            }
        }
        Ok(Fields(kept))
    }
}

struct Items;

impl<'a> Visitor<'a> for Items {
    type Value = Vec<&'a RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a list of at most {MOST_OBJECTS}")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == MOST_OBJECTS {
                let excess = format_args!("it has over {MOST_OBJECTS} items");
                return Err(serde::de::Error::custom(excess));
            }
            items.push(item);
        }
        Ok(items)
    }
}
