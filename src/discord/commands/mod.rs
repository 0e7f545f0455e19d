//! The slash commands. Each finds its table, asks the host, and picks a screen.

pub(super) mod care;
pub(super) mod personal;
pub(super) mod play;
pub(super) mod table;

use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateCommand, InstallationContext,
    InteractionContext,
};

use super::{Command, Context, ask::Ask, club, wire::clip};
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
    ];
    commands.extend(club::commands());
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
        Ask::from(context.interaction).caller,
        typed.trim().to_lowercase(),
    );
    let tables = context
        .data()
        .host
        .candidates(&caller, purpose)
        .await
        .unwrap_or_default();
    let choices = tables.into_iter().filter_map(|table| {
        let label = table_label(&table, &caller);
        let fits = table.name.to_lowercase().contains(&typed) || label.to_lowercase() == typed;
        fits.then(|| (label, choice_value(table.id)))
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
        club::suggest_rules(
            context.data(),
            &Ask::from(context.interaction).caller,
            typed,
        )
        .await,
    )
}
