//! The application's settings that can keep the bot from working.

use serde_json::Value;

use super::{ClientError, DiscordClient};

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

impl DiscordClient {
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
