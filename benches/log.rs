//! How long a page of the log takes to read and write, for a game of over 6,000 moves.

#[allow(dead_code, unused_imports)]
#[path = "../tests/support"]
mod support {
    pub mod postgres;
}

use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use handfoot::{
    discord::history::screens::log,
    engine::{SeatView, rules::preset, typed::Intent},
    host::{Caller, Clock, Opening, Request, Rng, Service},
    ids::{ChannelId, InteractionId, PersonId, ServerId},
    players::{Level, choose},
    store::{Status, Store},
};
use support::postgres::TestDatabase;

const RUNS: usize = 200;
const FEWEST_MOVES: usize = 6000;
const LONGEST: Duration = Duration::from_millis(50);

fn player() -> Caller {
    Caller {
        id: PersonId(1),
        name: "North".into(),
        username: String::new(),
        server: Some(ServerId(1)),
        channel: ChannelId(1),
        manages: false,
        request: InteractionId(rand::random::<u64>() >> 1),
    }
}

#[tokio::main]
async fn main() -> anyhow::Result<ExitCode> {
    let database = TestDatabase::new().await;
    let store = Store::open(database.options(), Duration::from_secs(60)).await?;
    let service = Service::new(store, Clock::SYSTEM, Rng::seeded(1));
    let rules = preset("standard")
        .context("no such preset")?
        .with_rounds(30);
    let id = service.open(&player(), Opening::new(rules)).await?.id();
    for _ in 0..6 {
        (service.request(&player(), id, Request::AddComputer(Level::Normal))).await?;
    }
    let mut table = (service.request(&player(), id, Request::Start { first: None })).await?;
    while table.status() == Status::Playing {
        let normal = |view: &SeatView| Ok(Intent::Play(choose(Level::Normal, view, 0)));
        table = match table.waiting_for() {
            Some(_) => service.play(&player(), id, None, normal).await?,
            None => service.run_timer(id).await?,
        };
    }
    let moves: usize = database.load("SELECT count(*) FROM moves").parse()?;
    ensure!(moves >= FEWEST_MOVES, "the game has only {moves} moves");

    let mut times = Vec::new();
    for run in 0..RUNS {
        let start = Instant::now();
        let table = service.look(&player(), id).await?;
        let style = handfoot::discord::kit::style(service.settings(player().id).await?.text_only);
        let history = service.history(&table).await?;
        let until = history.turns.len() * (run + 1) / RUNS;
        black_box(log(&table, &history, until, style));
        times.push(start.elapsed());
    }
    times.sort_unstable();
    let (median, slowest) = (times[RUNS / 2], times[RUNS - 1]);
    println!("A page of {moves} moves: median {median:.1?}, slowest {slowest:.1?}");
    if slowest > LONGEST {
        eprintln!("That is over {LONGEST:?}.");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}
