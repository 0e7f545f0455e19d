//! The slash commands. Each reads its options, and calls a handler.

mod mentions;
mod personal;
mod play;
mod table;
mod table_care;

use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse as Suggestions, CreateCommand,
    InstallationContext, InteractionContext,
};

use super::{
    Command, Context, Done, handlers, house_rules,
    interaction::Interaction,
    leaderboard, privacy,
    reply::{Outcome, answer},
    stats, tournament,
    wire::clip,
};
use crate::{
    host::{Purpose, Request, choice_value, table_label},
    ids::TableId,
    players::Level,
};

pub(super) fn all() -> Vec<Command> {
    let mut commands = vec![
        table::table(),
        tournament::event(),
        play::hand(),
        play::play(),
        play::scores(),
        play::log(),
        play::review(),
        play::practice(),
        play::rules(),
        personal::help(),
        personal::settings(),
        personal::autopilot(),
        personal::away(),
        house_rules::houserules(),
        stats::stats(),
        leaderboard::leaderboard(),
        privacy::forget_me(),
    ];
    for command in &mut commands {
        // Installed on a user, the bot could be asked for a hand in places that it cannot judge.
        command.install_context = Some(vec![InstallationContext::Guild]);
        let mut places = vec![InteractionContext::Guild];
        places.extend((!command.guild_only).then_some(InteractionContext::BotDm));
        command.interaction_context = Some(places);
        complete_options(command);
    }
    commands
}

/// An option named `table` or `event` has this description and these suggestions, unless it gives its own.
fn complete_options(command: &mut Command) {
    for option in &mut command.parameters {
        let (words, suggest) = (&mut option.description, &mut option.autocomplete_callback);
        if option.name == "table" {
            words.get_or_insert("Which table, if there are several".into());
            suggest.get_or_insert(|context, typed| Box::pin(any_table(context, typed)));
        } else if option.name == "event" {
            words.get_or_insert("Which event, if there are several".into());
            suggest.get_or_insert(|context, typed| Box::pin(tournament::any_event(context, typed)));
        }
    }
    for subcommand in &mut command.subcommands {
        complete_options(subcommand);
    }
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
    handler: impl AsyncFnOnce(&Interaction, TableId) -> Outcome,
) -> Done {
    answer(context, async |interaction| {
        let id = interaction.find(purpose, table.as_deref()).await?;
        handler(interaction, id).await
    })
    .await
}

/// Finds the table that was meant, and makes a request there.
async fn request(
    context: Context<'_>,
    purpose: Purpose,
    table: Option<String>,
    request: Request,
) -> Done {
    at_table(context, purpose, table, async |interaction, id| {
        handlers::change(interaction, id, request).await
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
pub(super) fn suggestions(choices: impl IntoIterator<Item = (String, String)>) -> Suggestions {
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

async fn any_table(context: Context<'_>, typed: &str) -> Suggestions {
    suggest_tables(context, typed, Purpose::Manage).await
}

async fn lobby_table(context: Context<'_>, typed: &str) -> Suggestions {
    suggest_tables(context, typed, Purpose::Lobby).await
}

async fn own_table(context: Context<'_>, typed: &str) -> Suggestions {
    suggest_tables(context, typed, Purpose::Play).await
}

pub(super) async fn any_rules(context: Context<'_>, typed: &str) -> Suggestions {
    suggestions(house_rules::suggest_rules(&Interaction::of(context), typed).await)
}
