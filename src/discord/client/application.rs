//! Who owns the application, and its settings that can keep the bot from working.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, UserId};

use super::{ClientError, DiscordClient};
use crate::ids::PersonId;

/// Discord lists this many of the bot's servers at a time.
const SERVERS_A_PAGE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Application {
    /// An Interactions Endpoint URL is set, so no command or press reaches the gateway.
    pub has_endpoint: bool,
    /// Servers that have the commands but not the bot user. Discord's count is approximate and
    /// can lag. This is 0 for a bot in 200 servers or more.
    pub servers_without_bot: usize,
    /// The portal's own install link lacks the `bot` scope, as it does until someone adds it.
    pub install_link_lacks_bot: bool,
}

/// Whoever runs the bot: the application's owner, or its team's.
#[derive(Clone, Debug)]
pub struct Operator {
    pub id: PersonId,
    pub username: Option<String>,
    /// The privacy policy that they have linked in the portal.
    pub policy_url: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Described {
    pub id: ApplicationId,
    #[serde(flatten)]
    rest: Value,
}

impl Described {
    pub fn operator(&self) -> Option<Operator> {
        let owner = &self.rest["owner"];
        let team = &self.rest["team"];
        // A team's application has a made-up user as its owner.
        let id = team.get("owner_user_id").unwrap_or(&owner["id"]);
        let members = team["members"].as_array().into_iter().flatten();
        let mut users = members.map(|member| &member["user"]).chain([owner]);
        let text = |value: &Value| value.as_str().filter(|it| !it.is_empty()).map(String::from);
        Some(Operator {
            id: PersonId(UserId::deserialize(id).ok()?.get()),
            username: (users.find(|user| user["id"] == *id)).and_then(|it| text(&it["username"])),
            policy_url: text(&self.rest["privacy_policy_url"]),
        })
    }
}

impl DiscordClient {
    pub fn operator(&self) -> Option<&Operator> {
        self.0.operator.as_ref()
    }

    pub async fn application(&self) -> Result<Application, ClientError> {
        let settings: Value = self.0.rest.own("applications/@me").await?;
        let installs = settings["approximate_guild_count"].as_u64().unwrap_or(0) as usize;
        let for_servers = &settings["integration_types_config"]["0"]["oauth2_install_params"];
        let scopes = for_servers["scopes"].as_array();
        let scopes = scopes.or(settings["install_params"]["scopes"].as_array());
        let endpoint = settings["interactions_endpoint_url"].as_str();
        Ok(Application {
            has_endpoint: endpoint.is_some_and(|url| !url.is_empty()),
            servers_without_bot: match self.servers().await?.len() {
                SERVERS_A_PAGE.. => 0,
                joined => installs.saturating_sub(joined),
            },
            install_link_lacks_bot: scopes.is_some_and(|all| !all.contains(&"bot".into())),
        })
    }
}
