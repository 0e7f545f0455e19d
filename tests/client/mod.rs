//! The client and the stand-in for Discord, each proved against the other.

mod application;
mod bot;
mod calls;
mod gateway;
mod interactions;
mod limits;
mod rates;
mod startup;

use handfoot::discord::client::{Access, Body, DiscordClient};
use handfoot::discord::kit::File;
use serde_json::json;

use crate::support::discord::{Discord, TOKEN};

/// A server with one channel and one member, and a client that is not held back by pacing.
struct Scene {
    discord: Discord,
    client: DiscordClient,
    server: u64,
    channel: u64,
    north: u64,
}

async fn scene() -> Scene {
    let discord = Discord::start();
    let server = discord.add_server();
    let (channel, north) = (
        discord.add_channel(server),
        discord.add_member(server, "North"),
    );
    let client = DiscordClient::connect(access(&discord)).await.unwrap();
    client.set_calls_per_second(10_000);
    Scene {
        discord,
        client,
        server,
        channel,
        north,
    }
}

fn access(discord: &Discord) -> Access {
    Access {
        token: TOKEN.into(),
        api_url: Some(discord.url().parse().unwrap()),
        shards: None,
    }
}

fn say(text: &str) -> Body {
    json!({ "content": text, "allowed_mentions": { "parse": [] } }).into()
}

fn picture(name: &str, alt: &str) -> Option<File> {
    Some(File {
        name: name.into(),
        bytes: b"pixels".into(),
        alt: alt.into(),
    })
}
