//! Discord's objects as JSON.

use serde_json::{Value, json};
use serenity::all::{Permissions, Timestamp};

use super::posting::{EPHEMERAL, LOADING, SILENT};
use super::world::{EPOCH_MS, Place, World};
use super::{BOT, File, Message};

pub fn bot() -> Value {
    json!({
        "id": BOT.to_string(), "username": "handfoot", "discriminator": "0", "avatar": null,
        "global_name": null, "bot": true,
        "flags": 0, "public_flags": 0, "primary_guild": null,
    })
}

pub fn unavailable(server: u64) -> Value {
    json!({ "id": server.to_string(), "unavailable": true })
}

pub fn server(id: u64) -> Value {
    json!({
        "id": id.to_string(), "name": "A server", "owner_id": "1", "preferred_locale": "en-US",
        "afk_timeout": 300, "verification_level": 0, "default_message_notifications": 1,
        "explicit_content_filter": 0, "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0,
        "nsfw_level": 0, "premium_progress_bar_enabled": false, "joined_at": made_at(id),
        "large": false, "unavailable": false, "member_count": 1, "roles": [], "emojis": [],
        "features": [], "stickers": [], "voice_states": [], "members": [], "channels": [],
        "threads": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

/// Discord leaves such a file out of a message's `attachments`, and gives the embed its address.
fn shows(embed: &Value, file: &File) -> bool {
    embed["image"]["url"] == format!("attachment://{}", file.name)
}

fn made_at(id: u64) -> Timestamp {
    Timestamp::from_unix_timestamp((((id >> 22) + EPOCH_MS) / 1000) as i64).unwrap()
}

impl World {
    /// The name given in the test is the display name, as it is for most people.
    pub fn user_json(&self, id: u64) -> Value {
        let mut user = match self.people.get(&id) {
            Some(person) => json!({
                "id": id.to_string(), "username": format!("user{}", id % 1_000_000),
                "global_name": person.name, "discriminator": "0", "avatar": null,
                "flags": 0, "public_flags": 0, "primary_guild": null,
            }),
            None if id == BOT => bot(),
            None => panic!("no such person"),
        };
        if self.people.get(&id).is_some_and(|it| it.is_decorated) {
            user["avatar_decoration_data"] =
                json!({ "asset": "v2_a_5e1210779d99ece1", "sku_id": null });
            user["collectibles"] = json!({ "nameplate": {
                "asset": "nameplates/twilight/", "sku_id": null, "label": "", "palette": "cobalt",
            } });
        }
        user
    }

    pub fn member_json(&self, server: u64, id: u64) -> Value {
        let mut permissions = Permissions::VIEW_CHANNEL
            | Permissions::SEND_MESSAGES
            | Permissions::USE_APPLICATION_COMMANDS;
        let manages = self
            .people
            .get(&id)
            .and_then(|person| person.servers.get(&server));
        permissions.set(Permissions::MANAGE_GUILD, manages == Some(&true));
        let user = self.user_json(id);
        json!({
            "avatar_decoration_data": user["avatar_decoration_data"],
            "user": user, "nick": null, "roles": [], "joined_at": made_at(id),
            "deaf": false, "mute": false, "flags": 0, "permissions": permissions,
        })
    }

    pub fn channel_json(&self, id: u64) -> Value {
        let channel = &self.channels[&id];
        let mut object = match channel.place {
            Place::Dm { person } => json!({ "type": 1, "recipients": [self.user_json(person)] }),
            Place::Text { server } => {
                json!({ "type": 0, "name": "cards", "guild_id": server.to_string() })
            }
            Place::Thread { server, parent } => json!({
                "type": if channel.private { 12 } else { 11 },
                "name": "a game", "guild_id": server.to_string(), "parent_id": parent.to_string(),
                "thread_metadata": { "archived": channel.archived, "locked": channel.locked, "auto_archive_duration": 1440 },
            }),
        };
        object["id"] = json!(id.to_string());
        object["flags"] = json!(0);
        object
    }

    pub fn file_json(&self, file: &File) -> Value {
        let url = format!("http://{}/attachments/{}", self.address, file.id);
        json!({
            "id": file.id.to_string(), "filename": file.name, "description": file.alt_text,
            "size": file.size, "url": url, "proxy_url": url,
        })
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let flags = [
            (message.ephemeral, EPHEMERAL),
            (message.loading, LOADING),
            (message.silent, SILENT),
        ];
        let files: Value = message
            .files
            .iter()
            .filter(|file| !message.embeds.iter().any(|embed| shows(embed, file)))
            .map(|file| self.file_json(file))
            .collect();
        let mut embeds = message.embeds.clone();
        for embed in &mut embeds {
            if let Some(File { id, name, .. }) =
                message.files.iter().find(|file| shows(embed, file))
            {
                let (address, channel) = (self.address, message.channel);
                let url = format!("http://{address}/attachments/{channel}/{id}/{name}?ex=0&hm=0&");
                embed["image"]["url"] = json!(url);
            }
        }
        let mentions: Value = message
            .pinged
            .iter()
            .map(|&id| self.user_json(id))
            .collect();
        json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(), "type": 0,
            "author": bot(), "content": message.content, "embeds": embeds,
            "components": message.rows, "attachments": files, "mentions": mentions,
            "mention_roles": [], "mention_everyone": message.pings_a_crowd, "tts": false,
            "pinned": false, "timestamp": made_at(message.id), "edited_timestamp": null,
            "flags": flags.iter().map(|&(set, bit)| u64::from(set) * bit).sum::<u64>(),
        })
    }
}
