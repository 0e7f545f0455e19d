//! Registering slash commands: Discord's rules, and the form in which it gives them back.

use serde_json::{Value, json};

use super::BOT;
use super::limits::{Checked, choices, items, length, number, require, unique};
use super::message::{list, text};
use super::refusal::Refusal;
use super::world::World;

impl World {
    pub fn register(&mut self, body: &Value) -> Result<Value, Refusal> {
        let commands = items(body, "commands", 0..=100)?;
        unique(
            commands.iter().map(|command| &command["name"]),
            "commands.name",
        )?;
        let has_entry_point = |all: &[Value]| all.iter().any(|command| command["type"] == 4);
        if has_entry_point(&self.commands) && !has_entry_point(commands) {
            return Err(Refusal::code(50240).blaming("commands", "the entry point is left out"));
        }
        for command in commands {
            require(
                command["type"].is_null() || command["type"] == 1 || command["type"] == 4,
                "type",
                "only slash commands and entry points are stood in for",
            )?;
            entry(command, 0)?;
            require(
                characters(command) <= 8000,
                "command",
                "over 8,000 characters in all",
            )?;
            for (key, highest) in [("contexts", 2), ("integration_types", 1)] {
                let listed = items(&command[key], key, usize::from(!command[key].is_null())..=3)?;
                listed
                    .iter()
                    .try_for_each(|item| number(item, key, 0..=highest))?;
            }
        }
        let mut stored: Vec<_> = commands
            .iter()
            .map(|command| self.stored(command))
            .collect();
        // Discord promises no order.
        stored.reverse();
        self.commands = stored;
        Ok(json!(self.commands))
    }

    pub fn registered(&self, with_localizations: bool) -> Value {
        let mut commands = json!(self.commands);
        if !with_localizations {
            drop_localizations(&mut commands);
        }
        commands
    }

    pub fn stored(&mut self, command: &Value) -> Value {
        let old = self
            .commands
            .iter()
            .find(|old| old["name"] == command["name"]);
        let old_id = old.map(|old| old["id"].clone());
        let version = json!(self.new_id().to_string());
        let mut stored = json!({
            "id": old_id.unwrap_or(version.clone()), "version": version,
            "application_id": BOT.to_string(), "type": 1, "nsfw": false,
            "default_member_permissions": null, "dm_permission": command["dm_permission"] != false,
            "contexts": null, "integration_types": [0],
            "name_localizations": null, "description_localizations": null,
        });
        for (key, value) in without_defaults(command).as_object().unwrap() {
            stored[key] = value.clone();
        }
        stored
    }
}

/// A command (at depth 0), a group, a subcommand or an option.
fn entry(entry: &Value, depth: usize) -> Checked {
    let name = text(&entry["name"]);
    length(&entry["name"], "name", 1..=32)?;
    let allowed = |c: char| "-_'".contains(c) || (c.is_alphanumeric() && !c.is_uppercase());
    require(
        name.chars().all(allowed),
        name,
        "a name is lower-case letters, digits, - and _",
    )?;
    length(
        &entry["description"],
        &format!("{name}.description"),
        1..=100,
    )?;
    choices(&entry["choices"])?;
    let both = entry["autocomplete"] == true && !list(&entry["choices"]).is_empty();
    require(!both, name, "autocomplete and choices exclude each other")?;
    number(&entry["min_length"], "min_length", 0..=6000)?;
    number(&entry["max_length"], "max_length", 1..=6000)?;
    for bound in [&entry["min_value"], &entry["max_value"]] {
        require(
            bound.as_f64().is_none_or(|n| n.abs() <= 2f64.powi(53)),
            name,
            "a bound is past 2^53",
        )?;
    }

    let options = items(&entry["options"], "options", 0..=25)?;
    unique(options.iter().map(|option| &option["name"]), "options.name")?;
    let branches = options.iter().filter(|option| is_branch(option)).count();
    require(
        branches == 0 || branches == options.len(),
        name,
        "subcommands are mixed with options",
    )?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        name,
        "required options come first",
    )?;
    for option in options {
        let fits = match (depth, entry["type"].as_u64()) {
            (0, _) => true,
            (_, Some(2)) => option["type"] == 1,
            (_, Some(1)) => !is_branch(option),
            _ => false,
        };
        require(fits, name, "options are nested wrongly")?;
        number(&option["type"], "options.type", 1..=11)?;
        self::entry(option, depth + 1)?;
    }
    Ok(())
}

/// Whether an option is a subcommand or a group of them.
pub fn is_branch(option: &Value) -> bool {
    option["type"] == 1 || option["type"] == 2
}

fn characters(entry: &Value) -> usize {
    let own = ["name", "description", "value"].map(|key| text(&entry[key]).chars().count());
    let inner = list(&entry["options"])
        .iter()
        .chain(list(&entry["choices"]));
    own.into_iter().chain(inner.map(characters)).sum()
}

fn without_defaults(value: &Value) -> Value {
    match value {
        Value::Object(map) => {
            let defaults = [json!(null), json!(false), json!([]), json!({})];
            let set = map.iter().filter(|(_, value)| !defaults.contains(value));
            set.map(|(key, value)| (key.clone(), without_defaults(value)))
                .collect()
        }
        Value::Array(items) => items.iter().map(without_defaults).collect(),
        _ => match value.as_f64() {
            Some(whole) if whole.fract() == 0.0 => json!(whole as i64),
            _ => value.clone(),
        },
    }
}

fn drop_localizations(value: &mut Value) {
    match value {
        Value::Object(map) => {
            map.retain(|key, _| !key.ends_with("_localizations"));
            map.values_mut().for_each(drop_localizations);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_localizations),
        _ => {}
    }
}
