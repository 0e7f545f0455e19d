//! Cutting an interaction down to what the bot reads.
//!
//! serenity refuses a whole interaction over any field that it models wrongly, such as an avatar decoration.

use serde_json::{Map, Value, json};
use serenity::all::Message;

/// `base` has whatever serenity insists on and the bot does not read.
fn pick(from: &Value, fields: &[&str], mut base: Value) -> Value {
    for &field in fields {
        if let Some(value) = from.get(field) {
            base[field] = value.clone();
        }
    }
    base
}

fn user(from: &Value) -> Value {
    pick(from, &["id", "username", "global_name", "bot"], json!({}))
}

fn member(from: &Value) -> Value {
    let mut base = json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 });
    if let Some(person) = from.get("user") {
        base["user"] = user(person);
    }
    pick(from, &["nick", "permissions"], base)
}

fn channel(from: &Value) -> Value {
    pick(from, &["id", "type", "thread_metadata"], json!({}))
}

fn attachment(from: &Value) -> Value {
    let base = json!({ "proxy_url": "" });
    pick(from, &["id", "filename", "size", "url"], base)
}

fn message(from: &Value) -> Value {
    let mut base = json!(Message::default());
    let files = from["attachments"].as_array().into_iter().flatten();
    base["attachments"] = files.map(attachment).collect();
    if let Some(url) = from["embeds"][0]["image"].get("url") {
        base["embeds"] = json!([{ "image": { "url": url } }]);
    }
    pick(from, &["id", "channel_id", "flags"], base)
}

fn resolved(from: &Value) -> Value {
    let each = |kind: &str, trim: fn(&Value) -> Value| {
        let found = from[kind].as_object().into_iter().flatten();
        Map::from_iter(found.map(|(id, value)| (id.clone(), trim(value))))
    };
    json!({
        "users": each("users", user),
        "members": each("members", member),
        "attachments": each("attachments", attachment),
    })
}

pub(super) fn trim(interaction: &mut Value) {
    let mut replace = |path, trim: fn(&Value) -> Value| {
        if let Some(part) = interaction.pointer_mut(path).filter(|it| !it.is_null()) {
            *part = trim(part);
        }
    };
    replace("/user", user);
    replace("/member", member);
    replace("/channel", channel);
    replace("/message", message);
    replace("/data/resolved", resolved);
    replace("/entitlements", |_| json!([]));
    replace("/authorizing_integration_owners", |_| json!({}));
}
