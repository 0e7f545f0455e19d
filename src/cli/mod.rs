//! The command line.

mod alerts;
mod backups;
mod bot;
mod doctor;
pub mod files;
mod mend;
mod restore;
mod service;
pub mod setup;
mod terminal;
mod upkeep;
mod wizard;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use self::{
    setup::{Environment, SetupError},
    terminal::{play, review, simulate, suggest, train},
};
use crate::{
    ids::{ChannelId, TableId},
    store::backup::BackupError,
};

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
    Hosting(Hosting),
    /// Run the bot from boot
    #[command(subcommand)]
    Service(service::Command),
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
enum Hosting {
    /// Run the bot
    Run,
    /// Get a token, add the bot to a server, and start it at boot
    Setup,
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
    /// List the automatic backups, or put one back
    Restore(restore::Restore),
    /// Ask a running bot's /healthz, and fail unless it is well
    Health,
}

impl Hosting {
    async fn run(self, environment: &Environment) -> Result<(), Stop> {
        match self {
            Hosting::Run => return start(environment).await,
            Hosting::Setup if !wizard::has_terminal() => {
                wizard::run_unattended(environment).await?
            }
            Hosting::Setup => {
                if !wizard::run(environment).await? {
                    println!("\n`handfoot` runs the bot. Then type /help in a channel.");
                }
            }
            Hosting::Doctor { channel } => doctor::run(environment, channel).await?,
            Hosting::Mend { table } => mend::run(environment, table).await?,
            Hosting::Backup { file } => {
                backups::backup(environment, &file).await?;
                let file = file.display();
                println!("Saved to {file}. It holds every hand, so keep it private.");
            }
            Hosting::Restore(restore) => restore.run(environment).await?,
            Hosting::Health => setup::health(environment).await?,
        }
        Ok(())
    }
}

/// Someone at a terminal is set up first if need be, and does not start a second bot beside the service.
async fn start(environment: &Environment) -> Result<(), Stop> {
    let mut environment = environment.clone();
    if wizard::has_terminal() && service::is_running(&environment.data_dir) {
        return service::status(&environment);
    } else if wizard::has_terminal() && environment.token.is_none() {
        if wizard::run(&environment).await? {
            return Ok(());
        }
        println!(
            "\nThe bot runs for as long as this window is open. In Discord, type /help in a channel."
        );
        environment = Environment::load()?;
    }
    setup::logging::start(environment.log.as_deref());
    let stop = bot::stop_on_signal().map_err(Stop::usage)?;
    bot::run(&environment, stop, false).await
}

fn environment() -> Result<Environment, Stop> {
    let environment = Environment::load()?;
    setup::account::switch_for(&environment.data_dir).map_err(Stop::usage)?;
    Ok(environment)
}

fn block_on(work: impl Future<Output = Result<(), Stop>>) -> Result<(), Stop> {
    // Unoptimised, the router's future overflows the usual 2 MB.
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.thread_stack_size(8 << 20).enable_all().build();
    let runtime = runtime.map_err(Stop::usage)?;
    // The main thread of a Windows program has a small stack.
    runtime.block_on(Box::pin(work))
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

impl From<BackupError> for Stop {
    fn from(error: BackupError) -> Stop {
        SetupError::from(error).into()
    }
}

pub fn run(arguments: Arguments) -> ExitCode {
    let may_be_double_click =
        cfg!(windows) && arguments.command.is_none() && wizard::has_terminal();
    let outcome = match arguments.command.unwrap_or(Command::Hosting(Hosting::Run)) {
        Command::Hosting(command) => environment().and_then(|it| block_on(command.run(&it))),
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
        Ok(()) => (0, String::new()),
        Err(Stop::Input(message)) => (1, message),
        Err(Stop::Usage(message)) => (2, message),
    };
    if !message.is_empty() {
        eprintln!("{message}");
    }
    // The window of a double click closes with the program.
    if may_be_double_click {
        _ = wizard::ask("Press Enter to close.");
    }
    ExitCode::from(status)
}
