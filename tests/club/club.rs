//! A host with a stopped clock, at which whole games are played in a moment.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use handfoot::{
    engine::{
        Move, Rules,
        rules::{preset, with_settings},
        typed::Intent,
    },
    host::{Caller, Clock, Host, Luck, Opening, Request, Status, Table, TableId, club::Stats},
    players::{self, Level},
    store::Store,
};
use jiff::{SignedDuration, Timestamp};

use crate::support::postgres::TestDatabase;

pub const SERVER: u64 = 2 << 22;
pub const NORTH: u64 = 810_000_000_000_000_001;
pub const EAST: u64 = NORTH + 1;
pub const SOUTH: u64 = NORTH + 2;
pub const WEST: u64 = NORTH + 3;
pub const JOIN: Request = Request::Join { partner: None };

pub fn name(person: u64) -> &'static str {
    ["North", "East", "South", "West"][(person - NORTH) as usize]
}

/// A new interaction from this person.
pub fn by(id: u64) -> Caller {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    Caller {
        id,
        name: name(id).into(),
        server: Some(SERVER),
        channel: 500,
        manages: false,
        request: NEXT.fetch_add(1, Ordering::Relaxed),
    }
}

pub fn managing(id: u64) -> Caller {
    let manages = true;
    Caller { manages, ..by(id) }
}

/// Two short rounds, just long enough to be rated, with these changes.
pub fn rules(changes: &[(&str, &str)]) -> Rules {
    let short = [
        ("players", "2, 3, 4"),
        ("minimums", "30, 30"),
        ("pile_size", "7"),
        ("book_size", "5"),
        ("clean_books", "1"),
        ("dirty_books", "1"),
    ];
    let rules = with_settings(preset("mattson").unwrap(), &short).unwrap();
    with_settings(&rules, changes).unwrap()
}

pub struct Club {
    pub host: Host,
    pub database: TestDatabase,
    clock: Clock,
}

impl Club {
    pub async fn new() -> Club {
        let database = TestDatabase::new().await;
        let store = Store::open(database.options(), Duration::from_secs(60)).await;
        let clock = Clock::stopped_at("2026-03-02T12:00:00Z".parse::<Timestamp>().unwrap());
        Club {
            host: Host::new(store.unwrap(), clock.clone(), Luck::seeded(1)),
            database,
            clock,
        }
    }

    pub fn pass(&self, time: SignedDuration) {
        self.clock.set(self.clock.now() + time);
    }

    pub fn pass_days(&self, days: i64) {
        self.pass(SignedDuration::from_hours(24 * days));
    }

    pub async fn ask(&self, caller: Caller, table: TableId, request: Request) -> Table {
        self.host.request(&caller, table, request).await.unwrap()
    }

    pub async fn lobby(&self, opening: Opening, people: &[u64]) -> TableId {
        let table = self.host.open(&by(people[0]), opening).await.unwrap().id();
        for &person in &people[1..] {
            self.ask(by(person), table, JOIN).await;
        }
        table
    }

    pub async fn start(&self, table: TableId) -> TableId {
        self.ask(managing(NORTH), table, Request::Start { first: None })
            .await
            .id()
    }

    pub async fn deal(&self, rules: Rules, people: &[u64]) -> TableId {
        self.start(self.lobby(Opening::new(rules), people).await)
            .await
    }

    /// Plays until so many rounds are scored or the game ends. Each person's turn takes a minute.
    pub async fn play_rounds(&self, id: TableId, rounds: usize) -> Table {
        let mut table = self.host.read(id).await.unwrap();
        while table.status() == Status::Playing && table.public().unwrap().scores.len() < rounds {
            let Some(person) = table.waiting_for() else {
                table = self.host.run_timer(id).await.unwrap();
                continue;
            };
            let (view, _) = table.view_for(person).unwrap();
            let action = players::choose(Level::Normal, &view, 0);
            if matches!(action, Move::Draw | Move::Take(_)) {
                self.pass(SignedDuration::from_mins(1));
            }
            let caller = by(person);
            let played = self
                .host
                .play(&caller, id, None, |_| Ok(Intent::Play(action)));
            table = played.await.unwrap();
        }
        table
    }

    pub async fn play_out(&self, id: TableId) -> Table {
        self.play_rounds(id, usize::MAX).await
    }

    pub async fn game(&self, rules: Rules, people: &[u64]) -> Table {
        self.play_out(self.deal(rules, people).await).await
    }

    pub async fn stats(&self, person: u64) -> Stats {
        self.host.stats(person, Some(SERVER)).await.unwrap()
    }

    pub fn count(&self, rows: &str) -> usize {
        let count = self.database.load(&format!("SELECT count(*) FROM {rows}"));
        count.parse().unwrap()
    }
}

/// The people at a table, from the highest score to the lowest.
pub fn in_order(table: &Table) -> Vec<u64> {
    let (game, mut people) = (table.public().unwrap(), Vec::from_iter(table.people()));
    people.sort_by_key(|(seat, _)| -game.totals()[game.side_of(*seat)]);
    people.into_iter().map(|(_, person)| person.id).collect()
}
