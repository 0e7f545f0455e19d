//! Interactions that serenity cannot parse, which it would drop in silence.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{
    Context, Event, Framework, FullEvent, Interaction, MessageFlags, RawEventHandler,
};

use super::{DiscordClient, InteractionToken, Response, dispatch::Dispatcher, trimming::trim};

const SORRY: &str = "I could not read what Discord sent me, so nothing was changed. If it happens again, tell whoever runs this bot.";

pub(super) struct Unread<F> {
    pub client: DiscordClient,
    pub dispatcher: Arc<Dispatcher<F>>,
}

#[serenity::async_trait]
impl<F: Framework + 'static> RawEventHandler for Unread<F> {
    async fn raw_event(&self, context: Context, event: Event) {
        let mut event = match event {
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => event.value,
            _ => return,
        };
        trim(&mut event);
        match Interaction::deserialize(&event) {
            Ok(interaction) => {
                (self.dispatcher).dispatch(context, FullEvent::InteractionCreate { interaction })
            }
            Err(error) => {
                let reporting = report(self.client.clone(), event, error.to_string());
                self.dispatcher.runtime.spawn(reporting);
            }
        }
    }
}

async fn report(client: DiscordClient, event: Value, error: String) {
    let kind = event["type"].as_u64().unwrap_or(0);
    // serde's other complaints quote the value, which could be a card or a token.
    let why = Some(error).filter(|error| error.starts_with("missing field"));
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
