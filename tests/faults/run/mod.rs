//! Many tables played through two processes while faults come at random.
//!
//! The seed fixes the order of the faults and the people's choices. The timing is the
//! machine's, and decides which table gets which cards, so no two runs are quite alike.

mod checks;
mod kinds;
mod ledger;
mod lobby;
mod mischief;
mod party;
mod replay;
mod secrecy;

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use handfoot::ids::TableId;

use futures::future::join_all;
use rand::{SeedableRng, rngs::StdRng};
use tokio_util::sync::CancellationToken;

use self::{
    kinds::{Kind, Tally},
    ledger::{Attempt, Race, Verdict},
    mischief::Mischief,
    party::{Party, Roster},
};
use crate::support::{kit::Stage, postgres::TestServer};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_is_lost_to_one_fault_of_every_kind() {
    run(1, 0, 6, Duration::from_millis(300)).await;
}

/// `FAULTS=1000 SEED=1 cargo test a_thousand_faults -- --ignored --nocapture`
#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "takes about ten minutes"]
async fn nothing_is_lost_to_a_thousand_faults() {
    let setting = |name, usual| match std::env::var(name) {
        Ok(text) => text.parse().expect("a whole number"),
        Err(_) => usual,
    };
    let (seed, faults) = (setting("SEED", 1), setting("FAULTS", 1000));
    let tables = setting("TABLES", 16);
    run(seed as u64, faults, tables, Duration::from_millis(500)).await;
}

/// What the people, the faults and the checks share.
struct Run {
    stage: Stage,
    /// Servers on both shards, each with one channel that several tables use.
    places: Vec<(u64, u64)>,
    /// How long a person takes over a press, on average.
    thought: Duration,
    stop: CancellationToken,
    notes: Mutex<Notes>,
}

#[derive(Default)]
struct Notes {
    names_given: usize,
    rosters: Vec<Roster>,
    attempts: Vec<Attempt>,
    races: Vec<Race>,
    /// Tables damaged beyond repair.
    ruined: BTreeSet<TableId>,
    double_presses_owed: usize,
    tally: Tally,
}

impl Run {
    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap()
    }

    /// No name is the start of another.
    fn name(&self, stem: &str) -> String {
        let mut notes = self.notes();
        notes.names_given += 1;
        format!("{stem} {:05}", notes.names_given)
    }
}

async fn run(seed: u64, faults: usize, tables: usize, thought: Duration) {
    let (began, server) = (Instant::now(), TestServer::new().await);
    let (stage, proxy) = (Stage::new(server.options()).await, server.proxy());
    let discord = stage.discord.clone();
    discord.set_logins_left(1_000_000, Duration::from_secs(86_400));
    let bots = stage.pair(|| stage.bot(&proxy.url())).await;
    let place = |number: usize| {
        let server = discord.add_server_on_shard(number as u32 % 2);
        (server, discord.add_channel(server))
    };
    let run = Arc::new(Run {
        stage,
        places: (0..tables.div_ceil(2)).map(place).collect(),
        thought,
        stop: CancellationToken::new(),
        notes: Mutex::default(),
    });
    let mut rng = StdRng::seed_from_u64(seed);
    let playing = Vec::from_iter((0..tables).map(|number| {
        let rng = StdRng::from_rng(&mut rng);
        tokio::spawn(Party::keep_playing(run.clone(), number, rng))
    }));

    let mut mischief = Mischief::new(run.clone(), rng, server, proxy, bots);
    mischief.make(faults).await;
    run.stop.cancel();
    let parties = join_all(playing).await.into_iter().flat_map(Result::unwrap);
    let mut parties = Vec::from_iter(parties);

    // The messages are judged before anyone presses again, which would repair them.
    let mut findings = checks::at_rest(&run).await;
    let moved = join_all(parties.iter_mut().map(Party::can_play_on)).await;
    findings.extend(moved.into_iter().filter_map(Result::err));
    findings.extend(checks::of_the_record(&run).await);
    findings.extend(discord.violations());
    for log in mischief.logs() {
        let panics = log.lines().filter(|line| line.contains("panicked"));
        findings.extend(panics.map(String::from));
    }

    summarise(&run, seed, began.elapsed()).await;
    for finding in &findings {
        println!("WRONG: {finding:?}");
    }
    assert_eq!(findings.len(), 0, "things were wrong with seed {seed}");
}

async fn summarise(run: &Run, seed: u64, took: Duration) {
    let count = async |sql| run.stage.number(sql).await.unwrap();
    let finished = count("SELECT count(*) FROM tables WHERE status = 'finished'").await;
    let saved = count("SELECT count(*) FROM moves WHERE entry ~ 'move|undo'").await;
    let notes = run.notes();
    for kind in Kind::ALL {
        println!("{:>6}  {}", notes.tally.of(*kind), kind.words());
    }
    let (faults, seconds) = (notes.tally.total(), took.as_secs());
    println!("{faults:>6}  faults in {seconds} s, with seed {seed}");
    let (games, ruined) = (notes.rosters.len(), notes.ruined.len());
    println!("{games} games: {finished} finished, {ruined} set aside; {saved} moves saved");
    let [acknowledged, refused, unknown] = [Verdict::Saved, Verdict::Refused, Verdict::Unknown]
        .map(|verdict| {
            let attempts = notes.attempts.iter();
            attempts.filter(|tried| tried.verdict == verdict).count()
        });
    println!("people's moves: {acknowledged} acknowledged, {refused} refused, {unknown} in doubt");
    let versions = run.stage.discord.history(0).len();
    println!("{versions} versions of messages searched for hidden cards");
    assert!(acknowledged > games, "the run hardly played");
}
