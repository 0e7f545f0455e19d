//! Taking a person out of the details of a table that cannot be loaded.
//! The rest is kept, for whoever runs the bot to mend.

use serde_json::{Value, json};

use crate::{host::table::FORGOTTEN, ids::PersonId};

pub fn scrub(details: &mut Value, person: PersonId) {
    // Text that was damaged before details became jsonb is the second item of an array.
    // All of it goes, since the damage may have parted a name from its id.
    if let Some(text) = details.get_mut(1).filter(|item| item.is_string()) {
        *text = Value::Null;
    }
    scrub_json(details, person);
}

fn scrub_json(json: &mut Value, person: PersonId) {
    let is_them = |value: Option<&Value>| value.and_then(Value::as_u64) == Some(person.0);
    if is_them(json.pointer("/holder/person/id")) {
        *json =
            json!({ "name": FORGOTTEN, "holder": { "computer": "normal" }, "changed_hands": true });
    } else if is_them(Some(json)) || is_them(json.pointer("/to/person")) || is_them(json.get("who"))
    {
        *json = Value::Null;
    } else if let Some(voters) = json.get_mut("to_end").and_then(Value::as_array_mut) {
        voters.retain(|voter| !is_them(Some(voter)));
    } else if let Some(items) = json.as_array_mut() {
        items.retain(|item| !is_them(item.get("who")));
        items.iter_mut().for_each(|item| scrub_json(item, person));
    } else if let Some(fields) = json.as_object_mut() {
        fields.values_mut().for_each(|it| scrub_json(it, person));
    }
}
