//! The size of a run, from the environment.

use std::{env, str::FromStr, time::Duration};

use anyhow::{Result, anyhow, ensure};
use handfoot::players::Level;

pub struct Settings {
    /// `LOAD_GAMES`: the numbers of games in progress at which presses are timed.
    pub games: Vec<usize>,
    /// `LOAD_SECONDS`: how long each measurement lasts.
    pub seconds: u32,
    /// `LOAD_DELAYED_SECONDS`: the same for live tables whose every call waits on Discord.
    pub delayed_seconds: u32,
    /// `LOAD_RATE`: presses a second.
    pub rate: u32,
    /// `LOAD_PLAYED`: games played from start to finish, for the others to be copied from.
    pub played: usize,
    /// `LOAD_LOG`: how many of its latest log entries a copy gets. 1000 is all of them.
    pub log: u16,
    /// `LOAD_POSTGRES`: settings to try, such as `shared_buffers=1GB,max_wal_size=4GB`.
    pub postgres: &'static [&'static str],
    /// `LOAD_COMPUTERS`: a level, for five more tables at which three computers play meanwhile.
    /// Their messages are counted with the rest, so the figures for a turn come out too high.
    pub computers: Option<Level>,
    /// `LOAD_TRACE`: prints when each press was due that took this many milliseconds or more,
    /// to compare with Postgres's log.
    pub trace: Option<Duration>,
}

impl Settings {
    pub fn read() -> Result<Settings> {
        let games = env::var("LOAD_GAMES").unwrap_or("10000,100000".into());
        let games = games.split(',').map(|games| number("LOAD_GAMES", games));
        let postgres: &str = env::var("LOAD_POSTGRES").unwrap_or_default().leak();
        let trace = env::var("LOAD_TRACE").ok();
        let trace = trace.map(|least| number("LOAD_TRACE", &least));
        let settings = Settings {
            games: games.collect::<Result<_>>()?,
            seconds: variable("LOAD_SECONDS", 50)?,
            delayed_seconds: variable("LOAD_DELAYED_SECONDS", 30)?,
            rate: variable("LOAD_RATE", 100)?,
            played: variable("LOAD_PLAYED", 64)?,
            log: variable("LOAD_LOG", 30)?,
            postgres: Vec::from_iter(postgres.split_terminator(',')).leak(),
            computers: env::var("LOAD_COMPUTERS")
                .ok()
                .map(|level| level.parse())
                .transpose()?,
            trace: trace.transpose()?.map(Duration::from_millis),
        };
        ensure!(settings.games.is_sorted(), "LOAD_GAMES has to rise");
        Ok(settings)
    }
}

fn variable<T: FromStr + Default + PartialOrd>(name: &str, usual: T) -> Result<T> {
    env::var(name).map_or(Ok(usual), |text| number(name, &text))
}

fn number<T: FromStr + Default + PartialOrd>(name: &str, text: &str) -> Result<T> {
    let number = text.trim().parse().ok();
    let number = number.filter(|number| *number > T::default());
    number.ok_or_else(|| anyhow!("{name}: {text:?} is not a whole number above 0, or is too large"))
}
