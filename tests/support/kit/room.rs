//! A service with a stopped clock, whose workers are run by hand.

use handfoot::{
    host::{Clock, Opening, Request, Rng, Service, ServiceError, Table},
    ids::{PersonId, TableId},
    store::Status,
};
use jiff::{SignedDuration, Timestamp};

use super::{Tables, by, courier::Courier, gocc, in_dm, start, trailing, turns};
use crate::support::postgres::TestDatabase;

pub struct Room {
    tables: Tables,
    pub database: TestDatabase,
    pub(super) courier: Courier,
}

built_on!(Room, tables: Tables);

impl Room {
    pub async fn new() -> Room {
        Room::seeded(1).await
    }

    pub async fn seeded(seed: u64) -> Room {
        let (database, clock) = (TestDatabase::new().await, Clock::stopped_at(start()));
        let tables = Tables::open(database.options(), clock, Rng::seeded(seed)).await;
        tables.service.shards_up(&[0], 1, true).await.unwrap();
        Room {
            tables,
            database,
            courier: Courier::default(),
        }
    }

    /// Another room, whose database is this dump, some days later.
    pub async fn restored(dump: &str, after: SignedDuration) -> Room {
        let mut room = Room::new().await;
        room.database
            .load("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
        room.database.load(dump);
        room.restart(after).await;
        room
    }

    /// Another process on the same database.
    pub async fn another_service(&self) -> Service {
        let rng = Rng::seeded(self.now().as_second().unsigned_abs());
        Tables::open(self.database.options(), self.clock.clone(), rng)
            .await
            .service
    }

    /// Stops the process, and starts another after a while.
    pub async fn restart(&mut self, down_for: SignedDuration) {
        self.pass(down_for);
        self.tables.service = self.another_service().await;
        self.service.shards_up(&[0], 1, true).await.unwrap();
    }

    /// Computers take any empty seats, and the host moves first.
    pub async fn game(&self, opening: Opening, people: &[u64]) -> TableId {
        let (id, host) = (self.lobby(opening, people).await, people[0]);
        _ = self.ask(host, id, Request::FillSeats).await;
        self.start_as(by(host), id).await;
        self.settle().await;
        id
    }

    /// Players 1 to 4 at GOCC, in that order, with 24 hours a turn.
    pub async fn usual_game(&self) -> TableId {
        self.game(Opening::new(gocc()), &[1, 2, 3, 4]).await
    }

    pub async fn step(&self, who: u64, id: TableId) -> Result<Table, ServiceError> {
        self.step_as(&in_dm(who), id).await
    }

    pub async fn finish_turn(&self, who: u64, id: TableId) -> Table {
        loop {
            let table = self.step(who, id).await.unwrap();
            if table.waiting_for() != Some(PersonId(who)) {
                return table;
            }
        }
    }

    /// Everyone plays at once until the table is as wanted.
    pub async fn play_until(&self, id: TableId, is_done: impl Fn(&Table) -> bool) -> Table {
        let table = self.play_on(id, in_dm, &is_done).await;
        assert!(is_done(&table), "table {id} is {:?}", table.status());
        table
    }

    /// Plays until everyone has had a turn, and one side is behind.
    pub async fn play_until_uneven(&self, id: TableId) -> Table {
        let is_uneven =
            |it: &Table| turns(it) >= it.seats().chairs().len() && !trailing(it).is_empty();
        self.play_until(id, is_uneven).await
    }

    /// Plays until `is_done` or the end, while one person lets every deadline pass.
    pub async fn play_without(
        &self,
        id: TableId,
        silent: u64,
        is_done: impl Fn(&Table) -> bool,
    ) -> Table {
        loop {
            let stops = |it: &Table| is_done(it) || it.waiting_for() == Some(PersonId(silent));
            let table = self.play_on(id, in_dm, stops).await;
            if is_done(&table) || table.status() != Status::Playing {
                return table;
            }
            self.settle().await;
            self.wait_until(self.table(id).await.deadline().unwrap())
                .await;
        }
    }

    pub async fn play_out(&self, id: TableId) -> Table {
        let is_over = |table: &Table| table.status() == Status::Finished;
        self.play_until(id, is_over).await
    }

    /// Does all that is due now.
    pub async fn settle(&self) {
        for _ in 0..1_000 {
            let due = self.service.claim_timers(64).await.unwrap();
            let events = self.service.claim_tournaments(64).await.unwrap();
            if due.is_empty() && events.is_empty() {
                return self.deliver_all().await;
            }
            for id in events {
                if let Err(ServiceError::Store(error)) = self.service.run_tournament(id).await {
                    panic!("{error}");
                }
            }
            for id in due {
                if let Err(ServiceError::Store(error)) = self.service.run_timer(id).await {
                    panic!("{error}");
                }
            }
        }
        panic!("a timer keeps coming due at {}", self.now());
    }

    pub async fn next_due(&self) -> Option<Timestamp> {
        let query = sqlx::query_scalar(
            "SELECT least((SELECT min(due_at) FROM timers),
                          (SELECT min(greatest(due_at, leased_until)) FROM tournaments
                           WHERE due_at IS NOT NULL),
                          (SELECT min(greatest(due_at, leased_until)) FROM messages
                           WHERE due_at IS NOT NULL))",
        );
        let due: Option<i64> = query.fetch_one(&self.sql).await.unwrap();
        due.map(|due| Timestamp::from_millisecond(due).unwrap())
    }

    /// Moves the clock on with the bot connected, but runs no worker.
    pub async fn skip_to(&self, time: Timestamp) {
        self.clock.set(time.max(self.now()));
        self.service.shards_up(&[0], 1, false).await.unwrap();
    }

    /// Lets time pass, doing each thing at the moment when it comes due.
    pub async fn wait_until(&self, end: Timestamp) {
        while let Some(due) = self.next_due().await.filter(|&due| due <= end) {
            self.skip_to(due).await;
            self.settle().await;
        }
        self.skip_to(end).await;
    }

    pub async fn wait(&self, length: SignedDuration) {
        self.wait_until(self.now() + length).await;
    }
}
