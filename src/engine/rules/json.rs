//! Rules as JSON have the keys of a rules file, with a list in place of a setting that varies.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::{Map, Value};

use super::{Rules, SETTINGS};

const MAY_VARY: [&str; 4] = ["side_size", "clean_books", "dirty_books", "wild_books"];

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
        let mut all = Map::deserialize(from)?;
        let mut varying = Map::new();
        for key in MAY_VARY {
            if let Some(Value::Array(list)) = all.get(key).cloned()
                && let Some(first) = list.first()
            {
                all.insert(key.into(), first.clone());
                if list.iter().any(|entry| entry != first) {
                    varying.insert(key.into(), list.into());
                }
            }
        }
        all.insert("varying".into(), varying.into());
        Rules::deserialize(Value::Object(all)).map_err(Error::custom)
    }
}
