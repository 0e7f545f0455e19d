//! The options that several commands have, and their suggestions.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse as Suggestions};

use super::InteractionError;
use super::{
    bot::{Context, Done},
    catalogue,
    interaction::Interaction,
    reply::{Outcome, answer},
    wire::clip,
};
use crate::{
    host::{Purpose, choice_value, table_label, when},
    ids::TableId,
    players::Level,
};

/// Finds the table that was meant, and does something there.
pub async fn at_table(
    context: Context<'_>,
    purpose: Purpose,
    table: Option<String>,
    handler: impl AsyncFnOnce(&Interaction, TableId) -> Outcome,
) -> Done {
    answer(context, async |interaction| {
        let id = interaction.find(purpose, table.as_deref()).await?;
        handler(interaction, id).await
    })
    .await
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum LevelChoice {
    #[name = "easy"]
    Easy,
    #[name = "normal"]
    Normal,
    #[name = "expert"]
    Expert,
}

impl From<LevelChoice> for Level {
    fn from(choice: LevelChoice) -> Level {
        Level::ALL[choice as usize]
    }
}

/// The first 25 of some labels and their values.
pub fn suggestions(choices: impl IntoIterator<Item = (String, String)>) -> Suggestions {
    let choices = choices.into_iter().take(25);
    let choices = choices.map(|(label, value)| AutocompleteChoice::new(clip(&label, 100), value));
    Suggestions::new().set_choices(choices.collect())
}

async fn suggest_tables(context: Context<'_>, typed: &str, purpose: Purpose) -> Suggestions {
    let Interaction { bot, caller, .. } = Interaction::of(context);
    let typed = typed.trim().to_lowercase();
    let tables = bot.service.candidates(&caller, purpose).await;
    suggestions(tables.into_iter().flatten().filter_map(|table| {
        let label = table_label(&table, &caller);
        let fits = table.name.to_lowercase().contains(&typed) || label.to_lowercase() == typed;
        fits.then(|| (label, choice_value(table.id.0)))
    }))
}

pub async fn any_table(context: Context<'_>, typed: &str) -> Suggestions {
    suggest_tables(context, typed, Purpose::Manage).await
}

pub async fn lobby_table(context: Context<'_>, typed: &str) -> Suggestions {
    suggest_tables(context, typed, Purpose::Lobby).await
}

pub async fn own_table(context: Context<'_>, typed: &str) -> Suggestions {
    suggest_tables(context, typed, Purpose::Play).await
}

pub async fn any_rules(context: Context<'_>, typed: &str) -> Suggestions {
    suggestions(catalogue::suggest_rules(&Interaction::of(context), typed).await)
}

pub async fn any_zone(_: Context<'_>, typed: &str) -> Suggestions {
    let zones = when::suggest_zones(typed).into_iter();
    suggestions(zones.map(|zone| (when::zone_label(&zone), zone)))
}

/// From the options `suggestions` and `fast`, which cannot ask for both.
pub fn is_unaided(suggestions: Option<bool>, fast: Option<bool>) -> Result<bool, InteractionError> {
    match (suggestions, fast) {
        (Some(false), Some(true)) => Err(InteractionError::said(
            "A fast game uses autopilot, which plays the suggestions. Leave out `fast` or `suggestions`.",
        )),
        _ => Ok(suggestions == Some(false)),
    }
}
