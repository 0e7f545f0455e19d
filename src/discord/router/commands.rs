//! The list of slash commands.

use serenity::all::{CreateCommand, InstallationContext, InteractionContext};

use crate::discord::{
    care, daily, history, home, house_rules,
    kit::{Command, Context, Done, any_table},
    lobby, pad, play, privacy, settings, stats, tournament,
};

pub fn commands() -> Vec<Command> {
    let mut commands = vec![
        table_with_subcommands(),
        tournament::event(),
        pad::pad(),
        play::commands::hand(),
        play::commands::play(),
        history::commands::scores(),
        history::commands::log(),
        history::commands::review(),
        lobby::commands::practice(),
        daily::daily(),
        home::rules::rules(),
        home::help(),
        settings::commands::settings(),
        settings::commands::autopilot(),
        settings::commands::away(),
        house_rules::houserules(),
        stats::player::stats(),
        stats::leaderboard::leaderboard(),
        stats::season(),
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

/// Open, join and look after tables
#[poise::command(slash_command)]
async fn table(_: Context<'_>) -> Done {
    Ok(())
}

fn table_with_subcommands() -> Command {
    let mut subcommands = lobby::table_commands();
    subcommands.extend(care::table_commands());
    subcommands.push(history::commands::export());
    Command {
        subcommands,
        subcommand_required: true,
        ..table()
    }
}

/// An option named `table`, `event` or `pad` has this description and these suggestions, unless it gives its own.
fn complete_options(command: &mut Command) {
    for option in &mut command.parameters {
        let words = &mut option.description;
        let suggest = &mut option.autocomplete_callback;
        if option.name == "table" {
            words.get_or_insert("Which table, if there are several".into());
            suggest.get_or_insert(|context, typed| Box::pin(any_table(context, typed)));
        } else if option.name == "event" {
            words.get_or_insert("Which event, if there are several".into());
            suggest.get_or_insert(|context, typed| Box::pin(tournament::any_event(context, typed)));
        } else if option.name == "pad" {
            words.get_or_insert("Which score pad, if there are several".into());
            suggest.get_or_insert(|context, typed| Box::pin(pad::any_pad(context, typed)));
        }
    }
    for subcommand in &mut command.subcommands {
        complete_options(subcommand);
    }
}

/// The commands as Discord is told of them.
pub fn definitions() -> Vec<CreateCommand> {
    poise::builtins::create_application_commands(&commands())
}
