//! Wiring poise: commands go to their functions, and every other event comes here.

use std::{convert::Infallible, sync::Arc};

use poise::{Framework, FrameworkError, FrameworkOptions};
use serde_json::json;
use serenity::all::{
    ComponentInteractionDataKind, CreateAutocompleteResponse, FullEvent, Interaction as Received,
};

use super::{
    client::Response,
    home,
    kit::{Bot, Interaction, InteractionError, respond},
    privacy,
    router::{self, press},
};

pub fn build(bot: Arc<Bot>) -> Framework<Arc<Bot>, Infallible> {
    let options = FrameworkOptions {
        commands: router::commands(),
        event_handler: |framework, event| {
            Box::pin(async move {
                on_event(framework.user_data, event).await;
                Ok(())
            })
        },
        command_check: Some(|context| Box::pin(async move { Ok(!suggest(context).await) })),
        on_error: |error| Box::pin(on_error(error)),
        ..FrameworkOptions::default()
    };
    let builder = Framework::builder()
        .options(options)
        .initialize_owners(false);
    builder.setup(|_, _, _| Box::pin(async { Ok(bot) })).build()
}

async fn on_event(bot: &Arc<Bot>, event: &FullEvent) {
    if let FullEvent::Ready { data_about_bot } = event {
        let shard = data_about_bot.shard.map_or(0, |shard| shard.id.0);
        tracing::info!("shard {shard} is ready");
    }
    let FullEvent::InteractionCreate { interaction } = event else {
        privacy::on_event(bot, event).await;
        return home::on_event(bot, event).await;
    };
    let (interaction, id, value) = match interaction {
        Received::Component(pressed) => {
            let chosen = match &pressed.data.kind {
                ComponentInteractionDataKind::StringSelect { values } if !values.is_empty() => {
                    Some(values.join(","))
                }
                _ => None,
            };
            (
                Interaction::of_press(bot, pressed),
                &pressed.data.custom_id,
                chosen,
            )
        }
        Received::Modal(form) => {
            let interaction = Interaction::of_form(bot, form);
            let first = interaction.typed.first().cloned();
            (interaction, &form.data.custom_id, first)
        }
        _ => return,
    };
    respond(
        &interaction,
        Box::pin(press(&interaction, id, value.as_deref())),
    )
    .await;
}

/// Answers an autocomplete, if this is one. poise would answer past our client and its log.
async fn suggest(context: poise::Context<'_, Arc<Bot>, Infallible>) -> bool {
    let poise::Context::Application(context) = context else {
        return false;
    };
    let Some(focus) = context.interaction.data.autocomplete() else {
        return false;
    };
    let mut parameters = context.command().parameters.iter();
    let parameter = parameters.find(|parameter| parameter.name == focus.name);
    let choices = match parameter.and_then(|parameter| parameter.autocomplete_callback) {
        Some(choices) => choices(context, focus.value).await,
        None => CreateAutocompleteResponse::new(),
    };
    let bot = context.data();
    let asked = Interaction::of(context);
    let token = asked.token();
    let body = json!(choices).into();
    if let Err(refused) = bot.client.answer(token, Response::Choices, body).await {
        bot.note_refused_answer(&refused);
    }
    true
}

/// poise's own handler would log the whole interaction.
async fn on_error(error: FrameworkError<'_, Arc<Bot>, Infallible>) {
    let interaction = match &error {
        // `suggest` has answered.
        FrameworkError::CommandCheckFailed { .. } => return,
        FrameworkError::UnknownInteraction {
            framework,
            interaction,
            ..
        } => Interaction::of_command(framework.user_data, interaction),
        _ => match error.ctx() {
            Some(poise::Context::Application(context)) => Interaction::of(context),
            _ => return tracing::warn!("an event could not be handled"),
        },
    };
    let words = match error {
        FrameworkError::GuildOnly { .. } => "That command works only in a server.",
        FrameworkError::ArgumentParse { .. } => {
            "I could not read one of that command's options, so nothing was changed."
        }
        _ => "I don't know that command in that form. Restart Discord to get the current ones.",
    };
    respond(
        &interaction,
        Box::pin(async { Err(InteractionError::said(words)) }),
    )
    .await;
}
