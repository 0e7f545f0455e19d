//! `handfoot service`: the bot run by the system, from boot.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use tokio_util::sync::CancellationToken;

use super::{
    Stop,
    alerts::{Alerts, Trouble},
    backups, bot,
    setup::{Environment, account, folder, logging, saved},
    upkeep,
};
use crate::{private_files, store::private::PrivatePostgres};

const NAME: &str = "handfoot";
/// After a crash, or a start that failed.
const RESTART_DELAY: Duration = Duration::from_secs(15);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Start the bot now, at every boot, and after any crash
    Install,
    /// Say whether it is running, where its log is, and what needs mending
    Status,
    /// Stop the bot and its start at boot. The games stay.
    Remove,
    /// What the system runs
    #[command(hide = true)]
    Run { data_dir: PathBuf },
    /// What Windows runs with an administrator's rights
    #[cfg(windows)]
    #[command(hide = true)]
    Control { action: Action, data_dir: PathBuf },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Action {
    /// It also starts the service, or restarts it.
    Install,
    Remove,
    Start,
    Stop,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    NotInstalled,
    Stopped,
    Running,
}

impl Command {
    pub fn run(self) -> Result<(), Stop> {
        match self {
            Command::Install => install(&super::environment()?),
            Command::Status => status(&super::environment()?),
            Command::Remove => remove(&super::environment()?),
            Command::Run { data_dir } => system::host(data_dir),
            #[cfg(windows)]
            Command::Control { action, data_dir } => {
                system::control_here(action, &data_dir).map_err(Stop::usage)
            }
        }
    }
}

/// The service reads only the data folder, so the variables that are set here are saved there.
pub fn install(environment: &Environment) -> Result<(), Stop> {
    if environment.token.is_none() {
        let hint = match std::env::var_os("SUDO_USER") {
            Some(_) if !account::has_package() => " If you have, run this without sudo.",
            _ => "",
        };
        return Err(Stop::Usage(format!("Run `handfoot setup` first.{hint}")));
    }
    let absolute = |path: &Path| std::path::absolute(path).map_err(Stop::usage);
    let data_dir = absolute(&environment.data_dir)?;
    let mut variables = environment.unsaved.clone();
    variables.retain(|(name, _)| !matches!(*name, "HANDFOOT_DATA_DIR" | "HANDFOOT_RULES_DIR"));
    if environment.rules_dir.is_dir() {
        variables.push((
            "HANDFOOT_RULES_DIR",
            environment.rules_dir.display().to_string(),
        ));
    }
    for (_, value) in variables
        .iter_mut()
        .filter(|(name, _)| name.ends_with("_DIR"))
    {
        *value = absolute(&folder(value).map_err(Stop::usage)?)?
            .display()
            .to_string();
    }
    let file = saved::save(&data_dir, variables)?;
    if !is_running(&data_dir) && PrivatePostgres::is_in_use(&data_dir) {
        return Err(Stop::usage(
            "The bot is running in another window. Stop it there, and try again.",
        ));
    }
    control(Action::Install, &data_dir)?;
    println!(
        "The bot has started, and will start again with the machine. Keep this program where it is.\n\
         Its settings are in {}. `handfoot service status` says how it is.",
        file.display()
    );
    Ok(())
}

fn remove(environment: &Environment) -> Result<(), Stop> {
    if system::state().map_err(|error| Stop::Usage(unanswered(&error)))? == State::NotInstalled {
        println!("{}", not_installed());
        return Ok(());
    }
    control(Action::Remove, &environment.data_dir)?;
    let folder = environment.data_dir.display();
    println!(
        "The bot has stopped, and no longer starts with the machine. Its games are still in {folder}."
    );
    Ok(())
}

fn control(action: Action, data_dir: &Path) -> Result<(), Stop> {
    system::control(action, data_dir).map_err(|error| {
        Stop::Usage(format!(
            "The system did not take the service: {}. `handfoot` runs the bot in this window.",
            error.to_string().trim().trim_end_matches('.')
        ))
    })
}

fn unanswered(error: &io::Error) -> String {
    let error = error.to_string();
    let said = error
        .lines()
        .next()
        .unwrap_or_default()
        .trim_end_matches('.');
    format!("The system cannot say whether the bot starts at boot: {said}.")
}

fn not_installed() -> &'static str {
    if account::has_package() && !account::is_root() {
        "The bot does not start at boot for you. For the package's own, put sudo before this command."
    } else {
        "The bot does not start at boot. `handfoot service install` sees to that."
    }
}

/// Fails unless the bot is running with nothing to mend.
pub fn status(environment: &Environment) -> Result<(), Stop> {
    let data_dir = &environment.data_dir;
    let state = system::state();
    let mut alerts = Alerts::load(data_dir);
    alerts.set(
        Trouble::Disk,
        upkeep::disk_trouble(environment, alerts.has(Trouble::Disk)),
    );
    let headline = match &state {
        Ok(State::NotInstalled) => not_installed().into(),
        Ok(State::Stopped) => "The bot is installed, but is not running.".into(),
        Ok(State::Running) => "The bot is running, and starts with the machine.".into(),
        Err(error) => unanswered(error),
    };
    println!("{headline}");
    println!("Games: {}", data_dir.display());
    println!("Log: {}", logging::path(data_dir).display());
    let newest = environment.backups.list().first().map(backups::describe);
    println!("Last backup: {}", newest.as_deref().unwrap_or("none"));
    for (_, text) in alerts.standing() {
        println!("NEEDS YOU: {text}");
    }
    if matches!(state, Ok(State::Running)) && alerts.standing().next().is_none() {
        Ok(())
    } else {
        Err(Stop::Usage(String::new()))
    }
}

/// The service holds this for as long as it runs.
fn lock_file(data_dir: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.create(true).read(true).append(true);
    options.open(data_dir.join("service.lock"))
}

/// Whether the service is running on this data folder.
pub fn is_running(data_dir: &Path) -> bool {
    let lock = File::open(data_dir.join("service.lock"));
    lock.is_ok_and(|file| file.try_lock_shared().is_err())
}

/// Keeps the service, if there is one, away from the data folder during `work`.
pub async fn while_stopped<T>(
    environment: &Environment,
    work: impl Future<Output = T>,
) -> Result<T, Stop> {
    let data_dir = &environment.data_dir;
    let was_running = is_running(data_dir);
    if was_running {
        control(Action::Stop, data_dir)?;
    }
    let lock = lock_file(data_dir).and_then(|file| file.lock().map(|()| file));
    let outcome = work.await;
    // Closing is not enough if a child has inherited it.
    _ = lock.map(|file| file.unlock());
    if was_running {
        control(Action::Start, data_dir)?;
    }
    Ok(outcome)
}

/// Runs the bot as the service, until a signal or `stop`.
fn serve(data_dir: PathBuf, stop: Option<CancellationToken>) -> Result<(), Stop> {
    let in_folder = |error| Stop::Usage(format!("Cannot use {}: {error}.", data_dir.display()));
    private_files::create_folder(&data_dir).map_err(in_folder)?;
    std::env::set_current_dir(&data_dir).map_err(in_folder)?;
    let lock = lock_file(&data_dir).map_err(in_folder)?;
    lock.lock().map_err(in_folder)?;
    let variable = |name: &str| std::env::var_os(name).filter(|_| name != "HANDFOOT_DATA_DIR");
    let environment = Environment::read(variable, Path::new(""), data_dir.clone());
    let filter = environment.as_ref().ok().and_then(|it| it.log.as_deref());
    logging::start_in(&data_dir, filter).map_err(in_folder)?;
    let outcome = environment.map_err(Stop::from).and_then(|environment| {
        super::block_on(async {
            let stop = stop.map_or_else(bot::stop_on_signal, Ok);
            bot::run(&environment, stop.map_err(Stop::usage)?, true).await
        })
    });
    outcome.inspect_err(|error| tracing::error!("{error}"))
}
