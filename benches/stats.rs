//! How long `/stats` and `/leaderboard` take to read, with 100,000 finished games in one server.

#[allow(dead_code, unused_imports)]
#[path = "../tests/support"]
mod support {
    pub mod postgres;
}

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

use handfoot::{
    host::{Caller, Clock, Rng, Service, proposal::Action, stats::Ranking, when::Period},
    ids::{ChannelId, GameId, InteractionId, PersonId, ServerId},
    store::{Measure, Store},
};
use support::postgres::TestDatabase;

const RUNS: usize = 100;
const LONGEST: Duration = Duration::from_millis(50);
const SERVER: ServerId = ServerId(1);
/// Has every twentieth game.
const REGULAR: PersonId = PersonId(1);
const TYPICAL: PersonId = PersonId(1000);

/// Games of four in pairs among 2,001 people, one every ten minutes from 2025 on, as the end of a game writes them.
const GAMES: &str = "
    INSERT INTO tables (server_id, channel_id, name, status, changed_at, details)
    SELECT 1, 1, 'Table ' || game, 'finished', game, '{}' FROM generate_series(1, 100000) AS game;

    CREATE TEMPORARY TABLE seats AS
    SELECT id AS game, seat,
           CASE WHEN seat = 0 AND id % 20 = 0 THEN 1
                ELSE 2 + seat * 500 + abs(hashint8(id * 4 + seat) % 500) END AS person
    FROM tables, generate_series(0, 3) AS seat;

    INSERT INTO results
    SELECT game, own.person, 1, 1735689600000 + game * 600000, own.seat % 2, ARRAY[partner.person], true, true,
           (hashint8(game) & 1) = own.seat % 2, 8000 + game % 9000, 9, 11, 1, 60, 400
    FROM seats AS own JOIN seats AS partner USING (game)
    WHERE partner.seat = (own.seat + 2) % 4 ORDER BY game;

    UPDATE results SET judged = ARRAY[(won = (side = 0))::int, (won = (side = 1))::int];

    INSERT INTO ratings
    SELECT 1, person_id, 'Player ' || person_id, 50 * avg(won::int), 2.5, count(*)
    FROM results GROUP BY person_id;

    ANALYZE";

#[tokio::main]
async fn main() -> anyhow::Result<ExitCode> {
    let database = TestDatabase::new().await;
    let store = Store::open(database.options(), Duration::from_secs(60)).await?;
    let service = Service::new(store, Clock::SYSTEM, Rng::SYSTEM);
    database.load(GAMES);
    println!("{:<36}{:>10}{:>12}", "", "median ms", "slowest ms");
    let mut medians = Vec::new();
    for (person, server) in [
        (TYPICAL, Some(SERVER)),
        (REGULAR, Some(SERVER)),
        (REGULAR, None),
    ] {
        let stats = service.stats(person, server).await?;
        anyhow::ensure!(stats.best_partner.is_some(), "the games were not found");
        let place = server.map_or(", in a DM", |_| "");
        let name = format!("stats, {} games{place}", stats.totals.games);
        medians.push(measure(&name, async || service.stats(person, server).await).await?);
    }
    for page in [0, 200] {
        let read = async || service.leaderboard(SERVER, Ranking::default(), page).await;
        let board = read().await?;
        let name = format!(
            "leaderboard of {}, page {}",
            board.lines[0].out_of,
            page + 1
        );
        medians.push(measure(&name, read).await?);
    }
    // These add up every game in the period, so the limit is not for them.
    for (period, of_pairs) in [
        ("March 2026", false),
        ("all time", false),
        ("March 2026", true),
        ("all time", true),
    ] {
        let ranking = Ranking {
            period: Period::parse(period, service.now(), &jiff::tz::TimeZone::UTC)?,
            by: Measure::Wins,
            of_pairs,
            season: None,
        };
        let read = async || service.leaderboard(SERVER, ranking, 0).await;
        anyhow::ensure!(!read().await?.lines.is_empty(), "the games were not found");
        let whose = if of_pairs { "pairs' " } else { "" };
        measure(&format!("{whose}wins, {period}"), read).await?;
    }
    let start = Instant::now();
    let manager = Caller {
        id: PersonId(9999),
        name: "Manager".into(),
        username: String::new(),
        server: Some(SERVER),
        channel: ChannelId(1),
        manages: true,
        request: InteractionId(1),
    };
    service
        .propose(&manager, Action::Void(GameId(99_000)), String::new())
        .await?;
    println!(
        "{:<36}{:>10.1}",
        "voiding a game of last week",
        start.elapsed().as_secs_f64() * 1e3
    );
    if medians.iter().any(|&median| median > LONGEST) {
        eprintln!("A median is over {LONGEST:?}.");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints one line, and returns the median.
async fn measure<T, E>(name: &str, read: impl AsyncFn() -> Result<T, E>) -> Result<Duration, E> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        read().await?;
        times.push(start.elapsed());
    }
    times.sort_unstable();
    let [median, slowest] = [RUNS / 2, RUNS - 1].map(|run| times[run].as_secs_f64() * 1e3);
    println!("{name:<36}{median:>10.1}{slowest:>12.1}");
    Ok(times[RUNS / 2])
}
