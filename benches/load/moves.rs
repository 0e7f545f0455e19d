//! Moves saved a second through `Service`, beside pgbench on the same server.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use handfoot::{
    engine::{Move, typed::Intent},
    host::{Caller, Service, Table},
    ids::{ChannelId, InteractionId, PersonId, TableId},
    players::{self, Level},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha20Rng;
use tokio::task::{JoinSet, block_in_place};

use crate::{Rig, population::Population, usage::Process};

pub const CLIENTS: usize = 8;
/// The two take turns, so that a slow spell of the machine falls on both.
const HEATS: u32 = 3;

/// How many moves there were of each kind.
pub type Mix = BTreeMap<&'static str, u64>;

#[derive(Default)]
pub struct Race {
    pub service: Runner,
    pub pgbench: Runner,
    pub mix: Mix,
}

#[derive(Default)]
pub struct Runner {
    pub done: u64,
    pub took: Duration,
    pub client_cpu: Duration,
    pub postgres_cpu: Duration,
}

impl Runner {
    pub fn rate(&self) -> f64 {
        self.done as f64 / self.took.as_secs_f64()
    }

    /// `work` says how much it did, and in how long.
    async fn heat(
        &mut self,
        rig: &Rig,
        work: impl Future<Output = Result<(u64, Duration)>>,
    ) -> Result<()> {
        let before = (Process::this().cpu()?, rig.postgres.family_cpu()?);
        let (done, took) = work.await?;
        self.done += done;
        self.took += took;
        self.client_cpu += Process::this().cpu()? - before.0;
        self.postgres_cpu += rig.postgres.family_cpu()?.saturating_sub(before.1);
        Ok(())
    }
}

/// Someone in their DMs.
pub fn caller(id: PersonId) -> Caller {
    static REQUESTS: AtomicU64 = AtomicU64::new(1_300_000_000_000_000_000);
    Caller {
        id,
        name: String::new(),
        username: String::new(),
        server: None,
        channel: ChannelId(id.0),
        manages: false,
        request: InteractionId(REQUESTS.fetch_add(1, Ordering::Relaxed)),
    }
}

/// Plays as `normal` would, a transaction to each move, until the table waits for someone else.
pub async fn play_turn(
    service: &Service,
    id: TableId,
    person: PersonId,
    mix: &mut Mix,
) -> Result<Table> {
    loop {
        let caller = caller(person);
        let played = service.play(&caller, id, None, |view| {
            let action = players::choose(Level::Normal, view, 0);
            *mix.entry(kind(&action)).or_default() += 1;
            Ok(Intent::Play(action))
        });
        let table = played.await?;
        if table.waiting_for() != Some(person) {
            return Ok(table);
        }
    }
}

fn kind(action: &Move) -> &'static str {
    match action {
        Move::Draw => "draws",
        Move::Take(_) => "takes",
        Move::Meld(_) => "lays",
        Move::Discard(_) => "discards",
        Move::Pick(_) | Move::AskLeave | Move::Answer(_) => "others",
    }
}

/// A client's share of the tables, each with whose move it is.
type Round = VecDeque<(TableId, PersonId)>;

async fn client(service: Service, mut round: Round, until: Instant) -> Result<(Round, Mix)> {
    let mut mix = Mix::new();
    while Instant::now() < until {
        let (id, person) = round
            .pop_front()
            .context("every game is over: raise LOAD_GAMES")?;
        let table = play_turn(&service, id, person, &mut mix).await?;
        round.extend(table.waiting_for().map(|person| (id, person)));
    }
    Ok((round, mix))
}

pub async fn race_pgbench(rig: &Rig, population: &Population) -> Result<Race> {
    let ids = Vec::from_iter(population.games.iter().map(|game| game.id.0));
    let movers = "SELECT id, waiting_for FROM tables WHERE id = ANY ($1) AND waiting_for > 0";
    let movers = sqlx::query_as(movers).bind(ids).fetch_all(&rig.db);
    let mut movers: Vec<(i64, i64)> = movers.await?;
    movers.shuffle(&mut ChaCha20Rng::seed_from_u64(2));
    let mut rounds = vec![Round::new(); CLIENTS];
    for (place, (id, person)) in movers.into_iter().enumerate() {
        rounds[place % CLIENTS].push_back((TableId(id), PersonId::from(person)));
    }
    block_in_place(|| {
        rig.server
            .pgbench(&["--initialize", "--scale=10", "--quiet"])
    });

    let seconds = rig.settings.seconds.div_ceil(4 * HEATS);
    let mut race = Race::default();
    for _ in 0..HEATS {
        let transactions = async { block_in_place(|| pgbench(rig, seconds)) };
        race.pgbench.heat(rig, transactions).await?;
        let moves = async {
            let (began, mut saved) = (Instant::now(), 0);
            let until = began + Duration::from_secs(seconds.into());
            let clients = rounds
                .drain(..)
                .map(|round| client(rig.service.clone(), round, until));
            for outcome in JoinSet::from_iter(clients).join_all().await {
                let (round, mix) = outcome?;
                rounds.push(round);
                for (kind, count) in mix {
                    *race.mix.entry(kind).or_default() += count;
                    saved += count;
                }
            }
            Ok((saved, began.elapsed()))
        };
        race.service.heat(rig, moves).await?;
    }
    Ok(race)
}

/// Its default transaction. The time leaves out connecting, as pgbench's own figure does.
fn pgbench(rig: &Rig, seconds: u32) -> Result<(u64, Duration)> {
    let (clients, time) = (format!("--client={CLIENTS}"), format!("--time={seconds}"));
    let report = rig.server.pgbench(&[&clients, "--jobs=2", &time]);
    let figure = |label: &str| {
        let rest = report.lines().find_map(|line| line.strip_prefix(label));
        let figure = rest.and_then(|rest| rest.split(' ').next()?.parse::<f64>().ok());
        figure.with_context(|| format!("no {label:?} in pgbench's report:\n{report}"))
    };
    let done = figure("number of transactions actually processed: ")?;
    let took = Duration::from_secs_f64(done / figure("tps = ")?);
    Ok((done as u64, took))
}
