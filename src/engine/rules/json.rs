//! Rules as JSON have the keys of a rules file, with a list in place of a setting that varies.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::{Map, Value};

use super::{Rules, SETTINGS, compound::CompoundKeys};

const MAY_VARY: [&str; 5] = [
    "side_size",
    "draw",
    "clean_books",
    "dirty_books",
    "wild_books",
];

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() {
            to.collect_map(SETTINGS.iter().map(|it| (it.key, (it.get)(self))))
        } else {
            Rules::serialize(self, to)
        }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Rules, D::Error> {
        if !from.is_human_readable() {
            return Rules::deserialize(from);
        }
        let mut keys = Map::deserialize(from)?;
        let compound = CompoundKeys::deserialize(&keys).map_err(Error::custom)?;
        compound.merge_into(&mut keys).map_err(Error::custom)?;
        from_fields(keys).map_err(Error::custom)
    }
}

/// `fields` has had its compound keys merged.
pub(super) fn from_fields(mut fields: Map<String, Value>) -> serde_json::Result<Rules> {
    let mut varying = Map::new();
    for key in MAY_VARY {
        if let Some(Value::Array(list)) = fields.get(key).cloned()
            && let Some(first) = list.first()
        {
            fields.insert(key.into(), first.clone());
            if list.iter().any(|entry| entry != first) {
                varying.insert(key.into(), list.into());
            }
        }
    }
    fields.insert("varying".into(), varying.into());
    Rules::deserialize(Value::Object(fields))
}
