//! Taking a person out of the stored affairs of a table that cannot be loaded.
//! The rest is kept, for whoever runs the bot to mend.

use serde_json::{Value, json};

const CHAIR_BEGINS: &str = "{\"name\"";

pub fn scrub(affairs: &str, person: u64, names: &[String]) -> String {
    let Ok(mut json) = serde_json::from_str::<Value>(affairs) else {
        let id = person.to_string();
        let rest = without_chair(affairs, &id).replace(&id, "null");
        // The damage may have parted a name from its id.
        let unname =
            |text: String, name: &String| text.replace(&format!(":{}", json!(name)), ":null");
        return names.iter().fold(rest, unname);
    };
    scrub_json(&mut json, person);
    json.to_string()
}

fn scrub_json(json: &mut Value, person: u64) {
    let is_them = |value: Option<&Value>| value.and_then(Value::as_u64) == Some(person);
    if is_them(json.pointer("/holder/person/id")) {
        *json = json!({ "name": "Former player", "holder": { "computer": "normal" }, "changed_hands": true });
    } else if is_them(Some(json)) || is_them(json.pointer("/to/person")) {
        *json = Value::Null;
    } else if let Some(voters) = json.get_mut("to_end").and_then(Value::as_array_mut) {
        voters.retain(|voter| !is_them(Some(voter)));
    } else if let Some(items) = json.as_array_mut() {
        items.iter_mut().for_each(|item| scrub_json(item, person));
    } else if let Some(fields) = json.as_object_mut() {
        fields.values_mut().for_each(|it| scrub_json(it, person));
    }
}

/// Damaged text without the stretch from the start of the person's chair to the start of the next.
fn without_chair(text: &str, id: &str) -> String {
    let own = format!("\"id\":{id}");
    let chairs = text.split(CHAIR_BEGINS).filter(|part| !part.contains(&own));
    Vec::from_iter(chairs).join(CHAIR_BEGINS)
}
