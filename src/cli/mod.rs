//! The command line.

pub mod files;
pub mod setup;
pub mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Hand and Foot, in Discord or in a terminal.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Terminal(terminal::Command),
    #[command(flatten)]
    Files(files::Command),
}

/// Why a command stopped, which decides the exit status.
#[derive(Debug)]
pub enum Stop {
    /// The input is wrong: status 1. An empty message has been printed already.
    Input(String),
    /// The usage or the set-up is wrong: status 2.
    Usage(String),
}

pub fn run(arguments: Arguments) -> ExitCode {
    let outcome = match arguments.command {
        Command::Terminal(command) => command.run(),
        Command::Files(command) => command.run(),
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
