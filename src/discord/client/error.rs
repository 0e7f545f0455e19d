//! What stops the bot from starting or staying on Discord.

/// Each reads as one plain message with its fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClientError {
    #[error(
        "Discord refused the token. Open https://discord.com/developers/applications, choose \
         your application, press Bot and then Reset Token, and give the new one to `handfoot setup` \
         or put it in DISCORD_TOKEN."
    )]
    BadToken,
    #[error("Cannot reach Discord: {cause}. Check this machine's connection, then try again.")]
    Unreachable { cause: String },
    #[error("Cannot reach Discord through {origin}: {cause}. Check DISCORD_API_URL, or unset it.")]
    ProxyUnreachable { origin: String, cause: String },
    #[error("Discord refused a request: {0}. This is a bug in handfoot; please report it.")]
    Refused(String),
    #[error(
        "Discord closed the gateway for good: {0}. Check the bot's settings in the developer portal."
    )]
    Gateway(String),
    #[error("Cannot make an HTTPS client: {0}. Check HTTPS_PROXY and the like.")]
    Client(String),
    #[error(
        "Cannot start a thread for the gateway: {0}. Check this machine's limits on threads and open files."
    )]
    Thread(String),
    #[error(
        "Discord turns this bot's logins down, and asks for {recommended} shards in all, not {total}. \
         Raise the total in HANDFOOT_SHARDS, or leave that unset, and start the bot again."
    )]
    TooFewShards { total: u32, recommended: u32 },
}
