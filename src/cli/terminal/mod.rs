//! `play`, `simulate`, `suggest` and `review`.

pub mod play;
pub mod review;
pub mod simulate;
pub mod suggest;
pub mod train;

use std::{io::IsTerminal, sync::Arc};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Stop, files::load_rules};
use crate::engine::{Game, Rules};

#[derive(clap::Args)]
struct TableArguments {
    /// A preset's name, or the path of a rules file.
    #[arg(long, value_name = "R", default_value = "gocc")]
    rules: String,
    /// How many sit at the table [default: four if the rules allow it, else the fewest]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
}

impl TableArguments {
    /// The rules, and a table size that they allow.
    fn load(&self) -> Result<(Arc<Rules>, usize), Stop> {
        let rules = Arc::new(load_rules(&self.rules)?);
        let usual = rules.players.iter().min_by_key(|&&size| (size != 4, size));
        let players = self.players.or(usual.copied()).unwrap_or(0);
        Game::new(rules.clone(), players, 0).map_err(Stop::usage)?;
        Ok((rules, players))
    }
}

/// On standard error, and only where that is a terminal.
fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left");
    match ProgressStyle::with_template(&template) {
        Ok(style) if std::io::stderr().is_terminal() => ProgressBar::new(length).with_style(style),
        _ => ProgressBar::hidden(),
    }
}
