//! The application's settings in the developer portal, and where it is installed.

use serde_json::{Value, json};

use super::world::{Server, World};
use super::{BOT, Discord, wire};

#[derive(Default)]
pub struct Application {
    pub endpoint: Option<String>,
    owner: Option<u64>,
    is_a_teams: bool,
    /// Whether the portal's own install link asks for the `bot` scope. At first it does not.
    link_adds_bot: bool,
    /// Servers that took the commands alone.
    installs_without_bot: Vec<u64>,
}

impl World {
    pub fn application_json(&self) -> Value {
        let application = &self.application;
        let scopes = if application.link_adds_bot {
            json!(["applications.commands", "bot"])
        } else {
            json!(["applications.commands"])
        };
        let install = json!({ "scopes": scopes, "permissions": "0" });
        let installs = self.servers.keys().filter(|&&id| self.has_commands(id));
        let owner = application.owner.map(|id| self.user_json(id));
        let team = owner.as_ref().filter(|_| application.is_a_teams).map(|owner| {
            json!({ "id": "7", "owner_user_id": owner["id"], "members": [{ "user": owner }] })
        });
        let made_up = team
            .as_ref()
            .map(|_| json!({ "id": "7", "username": "team7" }));
        json!({
            "owner": made_up.or(owner), "team": team,
            "id": BOT.to_string(), "name": "handfoot", "icon": null, "description": "", "flags": 0,
            "bot_public": true, "bot_require_code_grant": false, "verify_key": "", "bot": wire::bot(),
            "interactions_endpoint_url": application.endpoint,
            "approximate_guild_count": installs.count(), "approximate_user_install_count": 0,
            "integration_types_config": { "0": { "oauth2_install_params": install } },
            "install_params": install,
        })
    }

    /// Whether the application is installed in a server, with its bot user or without.
    pub fn has_commands(&self, server: u64) -> bool {
        self.servers[&server].has_bot || self.application.installs_without_bot.contains(&server)
    }
}

impl Discord {
    /// Until this is called the application names no owner, so that a test's calls are all its own.
    pub fn set_owner(&self, person: u64, through_team: bool) {
        let application = &mut self.hub.world().application;
        (application.owner, application.is_a_teams) = (Some(person), through_team);
    }

    /// While one is set, no interaction reaches the gateway. Nothing is sent to it.
    pub fn set_interactions_endpoint(&self, url: Option<&str>) {
        self.hub.world().application.endpoint = url.map(Into::into);
    }

    pub fn add_bot_to_install_link(&self) {
        self.hub.world().application.link_adds_bot = true;
    }

    /// A server that used the portal's default link. Commands work there, but the bot cannot
    /// post. It counts in `approximate_guild_count`, and is not in the bot's list of servers.
    pub fn add_server_without_bot(&self) -> u64 {
        let mut world = self.hub.world();
        let id = world.chosen_or_new_id();
        let server = Server {
            has_bot: false,
            unavailable: false,
        };
        world.servers.insert(id, server);
        world.application.installs_without_bot.push(id);
        id
    }

    /// Adds the entry-point command (type 4). An overwrite that leaves it out fails with 50240.
    pub fn switch_on_activities(&self) {
        let launch = json!({
            "type": 4, "name": "launch", "description": "Launch an activity", "handler": 2,
            "integration_types": [0, 1], "contexts": [0, 1, 2],
        });
        let mut world = self.hub.world();
        let stored = world.stored(&launch);
        world.commands.push(stored);
    }
}
