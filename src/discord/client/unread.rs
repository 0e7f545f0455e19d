//! Interactions that serenity cannot parse, which it would drop in silence.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{Context, Event, Interaction, MessageFlags, RawEventHandler};
use tokio::runtime::Handle;

use super::{DiscordClient, InteractionToken, Response};

const SORRY: &str = "I could not read what Discord sent me, so nothing was changed. If it happens again, tell whoever runs this bot.";

pub(super) struct Unread {
    pub client: DiscordClient,
    pub runtime: Handle,
}

#[serenity::async_trait]
impl RawEventHandler for Unread {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Unknown(event) = event
            && event.kind == "INTERACTION_CREATE"
        {
            self.runtime.spawn(report(self.client.clone(), event.value));
        }
    }
}

async fn report(client: DiscordClient, event: Value) {
    let kind = event["type"].as_u64().unwrap_or(0);
    // serde's other complaints quote the value, which could be a card or a token.
    let error = Interaction::deserialize(&event)
        .err()
        .map(|error| error.to_string());
    let why = error.filter(|error| error.starts_with("missing field"));
    let why = why.as_deref().unwrap_or("a value has an unexpected form");
    tracing::warn!("an interaction of type {kind} could not be parsed: {why}");

    let id = event["id"].as_str().and_then(|id| id.parse().ok());
    if let (2 | 3 | 5, Some(interaction), Some(token)) = (kind, id, event["token"].as_str()) {
        let body = json!({ "content": SORRY, "flags": MessageFlags::EPHEMERAL.bits() });
        let answer = client.answer(
            InteractionToken { interaction, token },
            Response::Message,
            body.into(),
        );
        if let Err(refused) = answer.await {
            tracing::warn!("an answer failed: {refused}");
        }
    }
}
