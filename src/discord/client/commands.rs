//! Registering the slash commands, only when they have changed.

use serde_json::{Map, Value, json};
use serenity::all::CreateCommand;

use super::{ClientError, DiscordClient, route::Verb};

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

/// The command that launches an Activity. Discord makes it, and refuses an overwrite without it.
const ENTRY_POINT: u8 = 4;

impl DiscordClient {
    /// Whether Discord has exactly these commands, apart from an entry point.
    pub async fn commands_are_current(
        &self,
        wanted: &[CreateCommand],
    ) -> Result<bool, ClientError> {
        Ok(self.overwrite_for(wanted).await?.is_none())
    }

    /// Makes these the bot's commands. Returns whether that changed anything.
    pub async fn register(&self, commands: Vec<CreateCommand>) -> Result<bool, ClientError> {
        let Some(all) = self.overwrite_for(&commands).await? else {
            return Ok(false);
        };
        let rest = &self.0.rest;
        let path = self.commands_path();
        let put = rest.persist::<Value>(Verb::PutCommands, &path, Some(all.into()));
        put.await.map(|_| true)
    }

    fn commands_path(&self) -> String {
        format!("applications/{}/commands", self.application_id())
    }

    /// All the commands that Discord should have, unless it has them.
    async fn overwrite_for(&self, wanted: &[CreateCommand]) -> Result<Option<Value>, ClientError> {
        let path = self.commands_path() + "?with_localizations=true";
        let held: Vec<Value> = self.0.rest.persist(Verb::GetCommands, &path, None).await?;
        let kept = held.iter().filter(|command| command["type"] == ENTRY_POINT);
        let wanted = wanted.iter().map(|command| json!(command));
        let all = Vec::from_iter(wanted.chain(kept.cloned()));
        let is_held = |wanted: &Value| held.iter().any(|held| same_command(wanted, held));
        let is_current = held.len() == all.len() && all.iter().all(is_held);
        Ok((!is_current).then(|| all.into()))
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
