//! The command line.

mod bot;
mod doctor;
pub mod files;
mod mend;
pub mod setup;
mod terminal;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use self::{
    setup::{Environment, SetupError},
    terminal::{play, review, simulate, suggest, train},
};
use crate::ids::{ChannelId, TableId};

/// Hand and Foot, in Discord or in a terminal. With no command, it runs the bot.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Service(Service),
    /// Play a game here against computer players. Needs no token and no database.
    Play(play::Arguments),
    /// Have computer players play many games, and report how they went.
    Simulate(simulate::Arguments),
    /// Print the next move of the player whose turn it is in a record.
    Suggest(suggest::Arguments),
    /// Show the turns of a record in which one seat gave away the most.
    Review(review::Arguments),
    /// Train the expert player's weights by self-play.
    #[command(hide = true)]
    Train(train::Arguments),
    /// Check game records line by line, and print their scores.
    Replay(files::replay::Arguments),
    /// Print a rule set, or check a rules file.
    #[command(subcommand)]
    Rules(files::rules::Command),
}

/// The commands that read the environment.
#[derive(Subcommand)]
enum Service {
    /// Run the bot
    Run,
    /// Check the token, the database, the commands and the permissions, and print the invite link
    Doctor {
        /// Also post, edit and delete each kind of message in this channel (its id, mention or link)
        #[arg(long, value_name = "ID", value_parser = doctor::read_channel)]
        channel: Option<ChannelId>,
    },
    /// Bring back a table that was set aside, if it can now be read
    Mend {
        /// The table's number, as the log gives it
        #[arg(value_parser = mend::read_table)]
        table: TableId,
    },
    /// Save every game to a file, while the bot runs or not
    Backup { file: PathBuf },
    /// Put a backup into a database that has no games
    Restore {
        file: PathBuf,
        /// Nothing has been played since the backup, so the games in progress stay rated
        #[arg(long)]
        moved: bool,
    },
    /// Ask a running bot's /healthz, and fail unless it is well
    Health,
}

impl Service {
    fn run(self) -> Result<(), Stop> {
        let environment = &Environment::load()?;
        let runtime = tokio::runtime::Runtime::new().map_err(Stop::usage)?;
        runtime.block_on(async {
            match self {
                Service::Run => bot::run(environment).await?,
                Service::Doctor { channel } => doctor::run(environment, channel).await?,
                Service::Mend { table } => mend::run(environment, table).await?,
                Service::Backup { file } => {
                    setup::backup(environment, &file).await?;
                    let file = file.display();
                    println!("Saved to {file}. It holds every hand, so keep it private.");
                }
                Service::Restore { file, moved } => {
                    setup::restore(environment, &file, moved).await?;
                    println!("Restored from {}.", file.display());
                    if !moved {
                        println!("Games in progress go on unrated, since their cards may have been shown since the backup.");
                    }
                }
                Service::Health => setup::health(environment).await?,
            }
            Ok(())
        })
    }
}

/// Why a command stopped, which decides the exit status. An empty message has been printed already.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub enum Stop {
    /// The input is wrong: status 1.
    Input(String),
    /// The usage or the set-up is wrong: status 2.
    Usage(String),
}

impl Stop {
    fn usage(message: impl ToString) -> Stop {
        Stop::Usage(message.to_string())
    }

    fn input(message: impl ToString) -> Stop {
        Stop::Input(message.to_string())
    }
}

impl From<SetupError> for Stop {
    fn from(error: SetupError) -> Stop {
        match error.exit_code() {
            1 => Stop::input(error),
            _ => Stop::usage(error),
        }
    }
}

pub fn run(arguments: Arguments) -> ExitCode {
    let outcome = match arguments.command.unwrap_or(Command::Service(Service::Run)) {
        Command::Service(command) => command.run(),
        Command::Play(arguments) => arguments.run(),
        Command::Simulate(arguments) => arguments.run(),
        Command::Suggest(arguments) => arguments.run(),
        Command::Review(arguments) => arguments.run(),
        Command::Train(arguments) => arguments.run(),
        Command::Replay(arguments) => arguments.run(),
        Command::Rules(command) => command.run(),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Input(message)) => (1, message),
        Err(Stop::Usage(message)) => (2, message),
    };
    if !message.is_empty() {
        eprintln!("{message}");
    }
    ExitCode::from(status)
}
