//! The slash commands. Each reads its options, and calls a handler.

mod personal;
mod play;
mod table;
mod table_care;

use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateCommand, InstallationContext,
    InteractionContext,
};

use super::{
    Command, Context, Done,
    handlers::{self, Operation},
    house_rules,
    interaction::Interaction,
    privacy,
    reply::answer,
    stats,
    wire::clip,
};
use crate::{
    host::{Purpose, choice_value, table_label},
    players::Level,
};

pub(super) fn all() -> Vec<Command> {
    let mut commands = vec![
        table::table(),
        play::hand(),
        play::play(),
        play::scores(),
        play::practice(),
        play::rules(),
        personal::help(),
        personal::settings(),
        personal::away(),
        house_rules::houserules(),
        stats::stats(),
        stats::leaderboard(),
        privacy::forget_me(),
    ];
    for command in &mut commands {
        // Installed on a user, the bot could be asked for a hand in places that it cannot judge.
        command.install_context = Some(vec![InstallationContext::Guild]);
        let in_dms = (!command.guild_only).then_some(InteractionContext::BotDm);
        command.interaction_context = Some(
            [InteractionContext::Guild]
                .into_iter()
                .chain(in_dms)
                .collect(),
        );
    }
    commands
}

/// The commands as Discord is told of them.
pub fn definitions() -> Vec<CreateCommand> {
    poise::builtins::create_application_commands(&all())
}

/// Finds the table that was meant, and does something there.
async fn at_table(
    context: Context<'_>,
    purpose: Purpose,
    table: Option<String>,
    operation: Operation,
) -> Done {
    answer(context, |bot, interaction| async move {
        let id = bot
            .service
            .find(&interaction.caller, purpose, table.as_deref());
        handlers::at_table(bot, &interaction, id.await?, operation).await
    })
    .await
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum LevelChoice {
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
pub(super) fn suggestions(
    choices: impl IntoIterator<Item = (String, String)>,
) -> CreateAutocompleteResponse {
    let choices = choices.into_iter().take(25);
    let choices = choices.map(|(label, value)| AutocompleteChoice::new(clip(&label, 100), value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

async fn suggest_tables(
    context: Context<'_>,
    typed: &str,
    purpose: Purpose,
) -> CreateAutocompleteResponse {
    let (caller, typed) = (
        Interaction::from(context.interaction).caller,
        typed.trim().to_lowercase(),
    );
    let tables = context
        .data()
        .service
        .candidates(&caller, purpose)
        .await
        .unwrap_or_default();
    let choices = tables.into_iter().filter_map(|table| {
        let label = table_label(&table, &caller);
        let fits = table.name.to_lowercase().contains(&typed) || label.to_lowercase() == typed;
        fits.then(|| (label, choice_value(table.id.0)))
    });
    suggestions(choices)
}

async fn any_table(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_tables(context, typed, Purpose::Manage).await
}

async fn lobby_table(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_tables(context, typed, Purpose::Lobby).await
}

async fn own_table(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_tables(context, typed, Purpose::Play).await
}

async fn any_rules(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggestions(
        house_rules::suggest_rules(
            context.data(),
            &Interaction::from(context.interaction).caller,
            typed,
        )
        .await,
    )
}
