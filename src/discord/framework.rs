//! Wiring poise: commands go to their functions, and every other event comes here.

use std::{convert::Infallible, sync::Arc};

use poise::{Framework, FrameworkError, FrameworkOptions};
use serenity::all::{ActionRowComponent, ComponentInteractionDataKind, FullEvent, Interaction};

use super::{Bot, ask::Ask, club, commands, presses::press, reply::Problem};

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
        on_error: |error| Box::pin(on_error(error)),
        ..FrameworkOptions::default()
    };
    let builder = Framework::builder().options(options);
    builder.setup(|_, _, _| Box::pin(async { Ok(bot) })).build()
}

async fn on_event(bot: &Arc<Bot>, event: &FullEvent) {
    let (ask, id, values) = match event {
        FullEvent::InteractionCreate {
            interaction: Interaction::Component(pressed),
        } => {
            let values = match &pressed.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.clone(),
                _ => Vec::new(),
            };
            (Ask::from(pressed), &pressed.data.custom_id, values)
        }
        FullEvent::InteractionCreate {
            interaction: Interaction::Modal(form),
        } => {
            let fields = form.data.components.iter().flat_map(|row| &row.components);
            let values = fields.filter_map(|field| match field {
                ActionRowComponent::InputText(input) => {
                    Some(input.value.clone().unwrap_or_default())
                }
                _ => None,
            });
            (Ask::from(form), &form.data.custom_id, values.collect())
        }
        FullEvent::Ready { data_about_bot } => {
            let shard = data_about_bot.shard.map_or(0, |shard| shard.id.0);
            tracing::info!("shard {shard} is ready");
            return club::on_event(bot, event).await;
        }
        _ => return club::on_event(bot, event).await,
    };
    bot.answer(&ask, press(bot, &ask, id, &values)).await;
}

/// poise's own handler would log the whole interaction.
async fn on_error(error: FrameworkError<'_, Arc<Bot>, Infallible>) {
    let (bot, command) = match &error {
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
    bot.answer(&command.into(), async { Err(Problem::said(words)) })
        .await;
}
