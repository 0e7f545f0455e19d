//! A service with a stopped clock, at which whole games are played in a moment.

use handfoot::{
    engine::{Phase, Rules, rules::with_settings},
    host::{Clock, Opening, Request, Rng, Table, stats::Stats},
    ids::{PersonId, ServerId, TableId},
    store::Status,
};
use jiff::SignedDuration;

use super::{EAST, NORTH, SERVER, SOUTH, Tables, WEST, by, days, managing, mattson, start};
use crate::support::postgres::TestDatabase;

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
    let rules = with_settings(&mattson(), &short).unwrap();
    with_settings(&rules, changes).unwrap()
}

pub struct GameRoom {
    tables: Tables,
    pub database: TestDatabase,
}

built_on!(GameRoom, tables: Tables);

impl GameRoom {
    pub async fn new() -> GameRoom {
        let (database, clock) = (TestDatabase::new().await, Clock::stopped_at(start()));
        let tables = Tables::open(database.options(), clock, Rng::seeded(1)).await;
        GameRoom { tables, database }
    }

    pub fn pass_days(&self, count: i64) {
        self.pass(days(count));
    }

    pub async fn start(&self, table: TableId) -> TableId {
        self.request(managing(NORTH), table, Request::Start { first: None })
            .await
            .id()
    }

    pub async fn deal(&self, rules: Rules, people: &[u64]) -> TableId {
        self.start(self.lobby(Opening::new(rules), people).await)
            .await
    }

    /// Plays until so many rounds are scored or the game ends. Each person's turn takes a minute.
    pub async fn play_rounds(&self, id: TableId, rounds: usize) -> Table {
        let is_done = |table: &Table| {
            table.status() != Status::Playing || table.public().unwrap().scores.len() >= rounds
        };
        let drawer = |table: &Table| {
            let person = table.waiting_for()?;
            let (view, _) = table.view_for(person)?;
            (view.table.phase == Phase::Draw && !view.me().must_pick).then_some(person)
        };
        loop {
            let table = self
                .play_on(id, by, |table| is_done(table) || drawer(table).is_some())
                .await;
            let Some(person) = drawer(&table).filter(|_| !is_done(&table)) else {
                return table;
            };
            self.pass(SignedDuration::from_mins(1));
            self.step_as(&by(person.0), id).await.unwrap();
        }
    }

    pub async fn play_out(&self, id: TableId) -> Table {
        self.play_rounds(id, usize::MAX).await
    }

    pub async fn game(&self, rules: Rules, people: &[u64]) -> Table {
        self.play_out(self.deal(rules, people).await).await
    }

    /// A whole game between North, East, South and West, as two pairs.
    pub async fn game_in_pairs(&self) -> Table {
        let pairs = rules(&[
            ("side_size", "2"),
            ("clean_books", "3"),
            ("dirty_books", "3"),
        ]);
        self.game(pairs, &[NORTH, EAST, SOUTH, WEST]).await
    }

    pub async fn stats(&self, person: u64) -> Stats {
        self.service
            .stats(PersonId(person), Some(ServerId(SERVER)))
            .await
            .unwrap()
    }

    pub fn rows(&self, of: &str) -> usize {
        let count = self.database.load(&format!("SELECT count(*) FROM {of}"));
        count.parse().unwrap()
    }
}

/// The people at a table, from the highest score to the lowest.
pub fn in_order(table: &Table) -> Vec<u64> {
    let (game, mut people) = (
        table.public().unwrap(),
        Vec::from_iter(table.seats().people()),
    );
    people.sort_by_key(|(seat, _)| -game.totals()[game.side_of(*seat)]);
    people.into_iter().map(|(_, person)| person.id.0).collect()
}
