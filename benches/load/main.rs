//! The bot under load: the real program, the stand-in for Discord, and Postgres with fsync on.
//!
//! It reads /proc, so it runs on Linux. It fails if a target is missed. `settings.rs`
//! lists the variables, such as `LOAD_GAMES=1000,5000 LOAD_SECONDS=10` for a short run.

mod computers;
mod live;
mod moves;
mod population;
mod presses;
mod report;
mod runaways;
mod settings;
mod storage;
#[allow(dead_code)]
#[path = "../../tests/support"]
mod support {
    pub mod bot;
    pub mod discord;
    #[path = "kit/openings.rs"]
    pub mod openings;
    pub mod postgres;
}
mod templates;
mod usage;
mod visit;
mod watching;

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::Result;
use handfoot::{
    host::{Clock, Rng, Service},
    store::Store,
};
use sqlx::PgPool;

use population::Population;
use settings::Settings;
use support::{discord::Discord, postgres::TestServer};
use usage::Process;

/// All that a measurement runs against.
struct Rig {
    settings: Settings,
    server: TestServer,
    postgres: Process,
    /// For seeding and counting, never for what is measured.
    db: PgPool,
    service: Service,
    discord: Discord,
}

impl Rig {
    async fn new(settings: Settings) -> Result<Rig> {
        let server = TestServer::with(settings.postgres).await;
        let store = Store::open(server.options(), Duration::from_secs(60)).await?;
        let db = PgPool::connect_with(server.options()).await?;
        let backend = sqlx::query_scalar("SELECT pg_backend_pid()");
        let backend: i32 = backend.fetch_one(&db).await?;
        let discord = Discord::start();
        discord.keep_no_history();
        Ok(Rig {
            settings,
            server,
            postgres: Process(backend.cast_unsigned()).parent()?,
            db,
            service: Service::new(store, Clock::SYSTEM, Rng::seeded(1)),
            discord,
        })
    }
}

#[tokio::main]
async fn main() -> Result<ExitCode> {
    let began = Instant::now();
    let step = |what: &str| eprintln!("[{:>3} s] {what}", began.elapsed().as_secs());
    let rig = Rig::new(Settings::read()?).await?;

    step("playing the games that the others are copied from");
    let empty = storage::sizes(&rig.db).await?;
    let templates = templates::play(&rig).await?;
    let as_played = storage::sizes(&rig.db).await?.since(&empty);
    sqlx::raw_sql("VACUUM FULL").execute(&rig.db).await?;
    let packed = storage::sizes(&rig.db).await?.since(&empty);

    let mut population = Population::new(&rig.discord, templates);
    let mut runs = Vec::new();
    for &games in &rig.settings.games {
        step(&format!("seeding {games} games"));
        population.grow(&rig, games).await?;
        step("pressing");
        runs.push(presses::measure(&rig, &mut population, false).await?);
    }
    report::presses(&rig.settings, &runs);

    step("pressing beside runaway tables");
    let beside_runaways = presses::measure(&rig, &mut population, true).await?;
    report::runaways(&beside_runaways);

    step("playing at live tables, with everyone watching");
    let watched = watching::measure(&rig, &mut population).await?;
    report::watching(&watched);

    step("playing while Discord is slow");
    let mut delayed = Vec::new();
    for tables in [1, 100] {
        delayed.push(live::with_delay(&rig, &mut population, tables).await?);
    }
    delayed.iter().for_each(report::delay);

    step("playing on a slow link");
    let slow = live::on_slow_link(&rig, &mut population).await?;
    report::slow_link(&slow);

    step("saving moves, by turns with pgbench");
    let before = storage::sizes(&rig.db).await?;
    let race = moves::race_pgbench(&rig, &population).await?;
    let growth = storage::sizes(&rig.db).await?.since(&before);
    report::moves(&race, &growth);

    step("replaying logs");
    let audited = population.audit(&rig).await?;
    report::storage(&rig.settings, [&as_played, &packed], &before, audited);
    let measured = report::Measured {
        runs,
        beside_runaways,
        watched,
        delayed,
        slow,
        race,
        stored: before,
    };
    Ok(if report::targets(&rig.settings, &measured) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
