//! Registering the slash commands, only when they have changed.

use serde_json::{Map, Value, json};
use serenity::all::{CreateCommand, LightMethod, Request, Route};

use super::error::persist;
use super::{Link, LinkError};

/// What we set on a command, an option or a choice. Discord adds more of its own.
const SETTINGS: [&str; 18] = [
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "default_member_permissions",
    "contexts",
    "nsfw",
    "options",
    "required",
    "autocomplete",
    "choices",
    "value",
    "channel_types",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
];

/// Discord fills these in from the application's settings, so they count only when set.
const INHERITED: [&str; 2] = ["integration_types", "dm_permission"];

impl Link {
    /// Whether Discord has exactly these commands.
    pub async fn commands_are_current(&self, wanted: &[CreateCommand]) -> Result<bool, LinkError> {
        let route = Route::Commands {
            application_id: self.0.application_id,
        };
        let request = Request::new(route, LightMethod::Get)
            .params(Some(vec![("with_localizations", "true".into())]));
        let fetch = || self.http().fire::<Vec<Value>>(request.clone());
        let held = persist(&self.0.access, fetch).await?;
        let is_held = |wanted: Value| held.iter().any(|held| same_command(&wanted, held));
        Ok(held.len() == wanted.len() && wanted.iter().map(|command| json!(command)).all(is_held))
    }

    /// Makes these the bot's commands. Returns whether that changed anything.
    pub async fn register(&self, commands: Vec<CreateCommand>) -> Result<bool, LinkError> {
        if self.commands_are_current(&commands).await? {
            return Ok(false);
        }
        persist(&self.0.access, || {
            self.http().create_global_commands(&commands)
        })
        .await?;
        Ok(true)
    }
}

fn same_command(wanted: &Value, held: &Value) -> bool {
    let agrees = |key: &&str| wanted[key].is_null() || plain(&wanted[key]) == plain(&held[key]);
    settings(wanted) == settings(held) && INHERITED.iter().all(agrees)
}

/// The settings that differ from Discord's defaults.
fn settings(object: &Value) -> Map<String, Value> {
    let is_default = |key: &str, value: &Value| match (key, value) {
        (_, Value::Null | Value::Bool(false)) => true,
        (_, Value::String(text)) => text.is_empty(),
        (_, Value::Array(items)) if items.is_empty() => true,
        (_, Value::Object(map)) => map.is_empty(),
        ("type", kind) => *kind == json!(1.0),
        ("contexts", contexts) => *contexts == json!([0.0, 1.0, 2.0]),
        _ => false,
    };
    let all = SETTINGS
        .iter()
        .map(|&key| (key.to_owned(), plain(&object[key])));
    all.filter(|(key, value)| !is_default(key, value)).collect()
}

/// Discord trims text, returns `1.0` as `1`, and keeps lists of numbers as sets.
fn plain(value: &Value) -> Value {
    match value {
        Value::Number(number) => json!(number.as_f64()),
        Value::String(text) => json!(text.trim()),
        Value::Array(items) if items.iter().all(Value::is_number) => {
            let mut numbers: Vec<_> = items.iter().filter_map(Value::as_f64).collect();
            numbers.sort_by(f64::total_cmp);
            json!(numbers)
        }
        Value::Array(items) => items.iter().map(settings).collect(),
        other => other.clone(),
    }
}
