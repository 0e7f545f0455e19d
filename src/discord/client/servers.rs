//! What the bot may do in the servers that it is in.

use serde::Deserialize;
use serenity::all::Permissions;

use super::{ClientError, DiscordClient};

/// All that the bot needs, as Discord's settings name it. Editing and deleting its own messages takes no more.
const NEEDED: [(Permissions, &str); 5] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::SEND_MESSAGES, "Send Messages"),
    (
        Permissions::SEND_MESSAGES_IN_THREADS,
        "Send Messages in Threads",
    ),
    (Permissions::EMBED_LINKS, "Embed Links"),
    (Permissions::ATTACH_FILES, "Attach Files"),
];

/// Asked for too. Without it, every table shares its channel.
pub const FOR_THREADS: (Permissions, &str) =
    (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads");

/// A server that the bot is in.
pub struct Server {
    pub name: String,
    /// The needed permissions that the bot's roles lack there.
    pub lacking: Vec<&'static str>,
    pub may_make_threads: bool,
}

pub fn may_make_threads(held: Permissions) -> bool {
    held.administrator() || held.contains(FOR_THREADS.0 | Permissions::SEND_MESSAGES_IN_THREADS)
}

pub fn needed_permissions() -> Permissions {
    NEEDED.into_iter().map(|need| need.0).collect()
}

/// The names of the needed permissions that are not among those `held`.
pub fn lacking_permissions(held: Permissions) -> Vec<&'static str> {
    let is_lacking = |need: &(Permissions, _)| !held.administrator() && !held.contains(need.0);
    NEEDED
        .into_iter()
        .filter(is_lacking)
        .map(|need| need.1)
        .collect()
}

impl DiscordClient {
    /// The first 200 servers.
    pub async fn servers(&self) -> Result<Vec<Server>, ClientError> {
        #[derive(Deserialize)]
        struct Listed {
            name: String,
            permissions: Permissions,
        }
        let servers: Vec<Listed> = self.0.rest.own("users/@me/guilds").await?;
        let servers = servers.into_iter().map(|server| Server {
            name: server.name,
            lacking: lacking_permissions(server.permissions),
            may_make_threads: may_make_threads(server.permissions),
        });
        Ok(servers.collect())
    }
}
