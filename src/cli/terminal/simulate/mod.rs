//! `handfoot simulate`: many games between computer players.

mod report;
mod totals;

use std::{
    fs,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use rayon::prelude::*;

use self::{report::Report, totals::Totals};
use super::{Stop, TableArguments, progress_bar};
use crate::{
    cli::files::print,
    engine::{Game, Rules, SeatView, record::Writer},
    players::{
        self, Level,
        selfplay::{Event, Fixture},
    },
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    table: TableArguments,
    /// How many games to play.
    #[arg(long, value_name = "G", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// The same seed gives the same games, on any number of threads.
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// easy, normal, expert or star: one level a side, or one for all [default: normal]
    #[arg(long, value_name = "L,L,…", value_delimiter = ',', value_parser = Level::or_star)]
    levels: Vec<Level>,
    /// Play each deal once for each side, moving the levels round the table, so that luck cancels out.
    #[arg(long)]
    rotate: bool,
    /// Also report how long each level thinks in a turn.
    #[arg(long)]
    timing: bool,
    /// [default: one a core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write each game's record into this folder.
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<(), Stop> {
        let (rules, players) = self.table.load()?;
        let levels = self.levels_for(players / rules.side_size_for(players))?;
        if let Some(folder) = &self.records {
            let unusable =
                |error| format!("{} cannot be used as a folder: {error}.", folder.display());
            fs::create_dir_all(folder).map_err(|error| Stop::Usage(unusable(error)))?;
        }
        let pool = (rayon::ThreadPoolBuilder::new())
            .num_threads(self.threads.unwrap_or(0).into())
            .build()
            .map_err(|error| Stop::Usage(format!("The threads cannot be started: {error}.")))?;
        let bar = progress_bar(self.games, "games");
        let started = Instant::now();
        let none = || Totals::new(levels.len());
        let play = |mut totals, game| {
            self.play(&rules, players, &levels, game, &mut totals)?;
            bar.inc(1);
            Ok::<_, Stop>(totals)
        };
        let totals = pool.install(|| {
            let parts = (0..self.games).into_par_iter().try_fold(none, play);
            parts.try_reduce(none, |some, more| Ok(some.plus(more)))
        });
        bar.finish_and_clear();
        let report = Report::new(&self, &rules, players, &levels, &totals?, started.elapsed());
        print(&if self.json {
            serde_json::to_string(&report).unwrap_or_default()
        } else {
            report.to_text()
        })
    }

    fn levels_for(&self, sides: usize) -> Result<Vec<Level>, Stop> {
        match self.levels[..] {
            [] => Ok(vec![Level::default(); sides]),
            [level] => Ok(vec![level; sides]),
            _ if self.levels.len() == sides => Ok(self.levels.clone()),
            _ => Err(Stop::Usage(format!(
                "--levels takes one level a side, and this table has {sides} sides, not {}.",
                self.levels.len()
            ))),
        }
    }

    fn play(
        &self,
        rules: &Arc<Rules>,
        players: usize,
        levels: &[Level],
        game: u64,
        totals: &mut Totals,
    ) -> Result<(), Stop> {
        let sides = levels.len();
        let rotations = if self.rotate { sides as u64 } else { 1 };
        let fixture = Fixture {
            rules,
            players,
            seed: self.seed,
            number: game / rotations,
        };
        // Which of `levels` a seat or a side has in this game.
        let entry = |seat: usize| (seat + sides - (game % rotations) as usize) % sides;
        let mut record = self.records.as_ref().map(|_| {
            let name = |seat: usize| format!("Seat {} ({})", seat + 1, levels[entry(seat)]);
            let names: Vec<_> = (0..players).map(name).collect();
            Writer::new(rules, &names, fixture.first())
        });
        let mut moves = 0;
        let mut turn = None;
        let mut thought = Duration::ZERO;
        let decide = |view: &SeatView, seed| {
            let entry = entry(view.seat);
            let started = self.timing.then(Instant::now);
            let action = players::choose(levels[entry], view, seed);
            if let Some(spent) = started.map(|started| started.elapsed()) {
                let now = Some((view.table.round, view.table.turns));
                let is_new = std::mem::replace(&mut turn, now) != now;
                thought = spent + if is_new { Duration::ZERO } else { thought };
                totals.sides[entry].add_thought(spent, thought, is_new);
            }
            moves += 1;
            action
        };
        let watch = |_: &Game, event: Event| match (&mut record, event) {
            (None, _) => {}
            (Some(record), Event::Deal(deal, seed)) => record.deal(deal, Some(seed)),
            (Some(record), Event::Move(seat, action)) => record.play(seat, action),
            (Some(record), Event::Refill(refill)) => record.refill(refill.clone()),
        };
        let played = (fixture.play_with(decide, watch))
            .map_err(|error| Stop::Input(format!("Game {}: {error}", game + 1)))?;
        totals.add(played.public(), moves, entry);
        if let (Some(folder), Some(record)) = (&self.records, record) {
            let digits = self.games.to_string().len().max(4);
            let path = folder.join(format!("game-{:0digits$}.jsonl", game + 1));
            let unwritable = |error| format!("{} cannot be written: {error}.", path.display());
            fs::write(&path, record.finish()).map_err(|error| Stop::Usage(unwritable(error)))?;
        }
        Ok(())
    }
}
