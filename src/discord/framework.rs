//! Wiring poise: commands go to their functions, and every other event comes here.

use std::{convert::Infallible, sync::Arc};

use poise::{Framework, FrameworkError, FrameworkOptions};
use serde_json::json;
use serenity::all::{
    ActionRowComponent, ComponentInteractionDataKind, CreateAutocompleteResponse, FullEvent,
    Interaction as Received,
};

use super::{
    Bot,
    client::{InteractionToken, Response},
    commands,
    interaction::Interaction,
    presses::press,
    privacy,
    reply::Problem,
    wire::file_name,
};
use crate::ids::InteractionId;

pub(super) fn build(bot: Arc<Bot>) -> Framework<Arc<Bot>, Infallible> {
    let options = FrameworkOptions {
        commands: commands::all(),
        initialize_owners: false,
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
    let builder = Framework::builder().options(options);
    builder.setup(|_, _, _| Box::pin(async { Ok(bot) })).build()
}

async fn on_event(bot: &Arc<Bot>, event: &FullEvent) {
    let (interaction, id, values, message) = match event {
        FullEvent::InteractionCreate {
            interaction: Received::Component(pressed),
        } => {
            let values = match &pressed.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.clone(),
                _ => Vec::new(),
            };
            (
                Interaction::from(pressed),
                &pressed.data.custom_id,
                values,
                Some(&*pressed.message),
            )
        }
        FullEvent::InteractionCreate {
            interaction: Received::Modal(form),
        } => {
            let fields = form.data.components.iter().flat_map(|row| &row.components);
            let values = fields.filter_map(|field| match field {
                ActionRowComponent::InputText(input) => {
                    Some(input.value.clone().unwrap_or_default())
                }
                _ => None,
            });
            (
                Interaction::from(form),
                &form.data.custom_id,
                values.collect(),
                form.message.as_deref(),
            )
        }
        FullEvent::Ready { data_about_bot } => {
            let shard = data_about_bot.shard.map_or(0, |shard| shard.id.0);
            tracing::info!("shard {shard} is ready");
            return privacy::on_event(bot, event).await;
        }
        _ => return privacy::on_event(bot, event).await,
    };
    bot.answer(
        &interaction,
        message.and_then(file_name),
        Box::pin(press(bot, &interaction, id, &values)),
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
    let (bot, asked) = (context.data(), context.interaction);
    let token = InteractionToken {
        interaction: InteractionId(asked.id.get()),
        token: &asked.token,
    };
    if let Err(refused) = bot
        .client
        .answer(token, Response::Choices, json!(choices).into())
        .await
    {
        bot.note_refused_answer(&refused);
    }
    true
}

/// poise's own handler would log the whole interaction.
async fn on_error(error: FrameworkError<'_, Arc<Bot>, Infallible>) {
    let (bot, command) = match &error {
        // `suggest` has answered.
        FrameworkError::CommandCheckFailed { .. } => return,
        FrameworkError::UnknownInteraction {
            framework,
            interaction,
            ..
        } => (framework.user_data, *interaction),
        _ => match error.ctx() {
            Some(poise::Context::Application(context)) => (context.data(), context.interaction),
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
    bot.answer(
        &command.into(),
        None,
        Box::pin(async { Err(Problem::said(words)) }),
    )
    .await;
}
