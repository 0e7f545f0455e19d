//! How long an event's game takes to draw and to deal.

#[allow(dead_code, unused_imports)]
#[path = "../tests/support"]
mod support {
    pub mod postgres;
}

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::Context;
use handfoot::{
    engine::rules::{preset, presets},
    host::{
        Caller, Clock, FEWEST_ENTRANTS, MOST_ENTRANTS, MOST_GAMES, Rng, Service,
        tournament::{Field, Terms, TournamentRequest, Venue, split},
    },
    ids::{ChannelId, InteractionId, PersonId, ServerId},
    store::Store,
};
use support::postgres::TestDatabase;

const RUNS: u64 = 5;
const LONGEST: Duration = Duration::from_secs(1);
const VENUE: Venue = Venue {
    may_attach: true,
    may_make_threads: true,
};

#[tokio::main]
async fn main() -> anyhow::Result<ExitCode> {
    let database = TestDatabase::new().await;
    let store = Store::open(database.options(), Duration::from_secs(60)).await?;
    let service = Service::new(store, Clock::SYSTEM, Rng::seeded(1));
    println!("{:<52}{:>10}{:>12}", "", "median ms", "slowest ms");
    let mut slowest = Duration::ZERO;
    for (games, in_pairs) in [(3, false), (MOST_GAMES, false), (3, true)] {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            times.push(first_deal(&service, games, in_pairs).await?);
        }
        let format = if in_pairs { ", in pairs" } else { "" };
        slowest = slowest.max(report(
            &format!("16 tables drawn and dealt, {games} games{format}"),
            times,
        ));
    }
    for games in [3, MOST_GAMES] {
        let mut times = Vec::new();
        for ((_, rules), people) in presets()
            .iter()
            .flat_map(|it| (FEWEST_ENTRANTS..=MOST_ENTRANTS).map(move |people| (it, people)))
        {
            let field = Field {
                entrants: (0..people).collect(),
                tables: split(rules, people, false).context("no split")?,
                earlier: Vec::new(),
                games,
                form: None,
            };
            let start = Instant::now();
            anyhow::ensure!(field.draw(1).len() == games, "a game was not drawn");
            times.push(start.elapsed());
        }
        slowest = slowest.max(report(
            &format!("draw alone, any preset and number, {games} games"),
            times,
        ));
    }
    if slowest > LONGEST {
        eprintln!("One took over {LONGEST:?}.");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

/// Signs 64 people up in a new server, and times the work from the start to the commit of their tables.
async fn first_deal(service: &Service, games: usize, in_pairs: bool) -> anyhow::Result<Duration> {
    let server = rand::random::<u64>() >> 2;
    let member = |number: u64| Caller {
        id: PersonId(server + number),
        name: format!("Player {number}"),
        username: String::new(),
        server: Some(ServerId(server)),
        channel: ChannelId(server),
        manages: false,
        request: InteractionId(server + number),
    };
    let terms = Terms {
        games,
        in_pairs,
        venue: VENUE,
        ..Terms::default()
    };
    let rules = preset("gocc").context("no such preset")?.clone();
    let id = service
        .open_tournament(&member(0), None, rules, terms)
        .await?
        .id();
    for number in 1..=MOST_ENTRANTS as u64 {
        service
            .ask_tournament(
                &member(number),
                id,
                TournamentRequest::Join { partner: None },
            )
            .await?;
    }
    let start = Instant::now();
    service
        .ask_tournament(&member(0), id, TournamentRequest::Start(VENUE))
        .await?;
    anyhow::ensure!(
        service.run_tournament(id).await?.awaited().len() == 16,
        "the tables were not dealt"
    );
    Ok(start.elapsed())
}

/// Prints one line, and returns the slowest time.
fn report(name: &str, mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    let [median, slowest] =
        [times.len() / 2, times.len() - 1].map(|run| times[run].as_secs_f64() * 1e3);
    println!("{name:<52}{median:>10.1}{slowest:>12.1}");
    times[times.len() - 1]
}
