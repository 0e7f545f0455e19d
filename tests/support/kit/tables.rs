//! The core of every fixture: a service on a database, and what people do at its tables.

use handfoot::{
    engine::{Move, SeatView, SideScore, typed::Intent},
    host::{
        Away, Caller, Clock, Opening, Report, Request, Rng, Service, ServiceError, Settings,
        Successor, Table,
    },
    ids::{PersonId, TableId},
    players::{self, Level},
    store::{Status, Store},
};
use jiff::{SignedDuration, Timestamp};
use sqlx::{AssertSqlSafe, PgPool, postgres::PgConnectOptions};

use super::{PATIENCE, by, in_dm, start};

pub fn turns(table: &Table) -> usize {
    table.public().unwrap().turns
}

/// The people whose side has fewer points than another, counting those on the table.
pub fn trailing(table: &Table) -> Vec<u64> {
    let game = table.public().unwrap();
    let points = |side: usize| {
        game.totals()[side] + SideScore::on_table(&game.sides[side], &game.rules).total()
    };
    let best = (0..game.sides.len()).map(points).max().unwrap();
    let people = table.seats().people();
    let behind = people.filter(|(seat, _)| points(game.side_of(*seat)) < best);
    behind.map(|(_, person)| person.id.0).collect()
}

pub const JOIN: Request = Request::Join { partner: None };

#[derive(Clone)]
pub struct Tables {
    pub service: Service,
    pub clock: Clock,
    pub sql: PgPool,
}

impl Tables {
    pub async fn open(database: PgConnectOptions, clock: Clock, rng: Rng) -> Tables {
        let store = Store::open(database.clone(), PATIENCE).await.unwrap();
        Tables {
            service: Service::new(store, clock.clone(), rng),
            clock,
            sql: PgPool::connect_lazy_with(database),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// Moves a stopped clock on, and does nothing else.
    pub fn pass(&self, time: SignedDuration) {
        self.clock.set(self.now() + time);
    }

    pub async fn table(&self, id: TableId) -> Table {
        self.service.read(id).await.unwrap()
    }

    /// Makes a request that must be granted.
    pub async fn request(&self, caller: Caller, id: TableId, request: Request) -> Table {
        self.service.request(&caller, id, request).await.unwrap()
    }

    pub async fn ask(
        &self,
        who: u64,
        id: TableId,
        request: Request,
    ) -> Result<Table, ServiceError> {
        self.service.request(&by(who), id, request).await
    }

    /// Answers the offer that is open.
    pub async fn answer(&self, who: u64, id: TableId, yes: bool) -> Result<Table, ServiceError> {
        let made = (self.table(id).await.offer()).map_or(start(), |offer| offer.made);
        self.ask(who, id, Request::AnswerOffer { made, yes }).await
    }

    /// Tells a table what Discord has said.
    pub async fn report(&self, id: TableId, report: Report) {
        self.service.report(id, &[report]).await.unwrap();
    }

    pub async fn set(&self, who: u64, change: impl FnOnce(&mut Settings)) {
        self.service
            .change_settings(PersonId(who), change)
            .await
            .unwrap();
    }

    pub async fn go_away(&self, who: u64, length: SignedDuration, computer_plays: bool) {
        let until = self.now() + length;
        let away = Some(Away {
            until,
            computer_plays,
        });
        self.service.set_away(PersonId(who), away).await.unwrap();
    }

    /// Offers someone's seat to a person, who takes it.
    pub async fn substitute(&self, by: Caller, id: TableId, holder: u64, successor: u64) -> Table {
        let seat = self.table(id).await.seats().seat_of(PersonId(holder));
        let with = Successor::Person(PersonId(successor));
        self.request(by, id, Request::Replace { seat, with }).await;
        self.answer(successor, id, true).await.unwrap()
    }

    /// Wins and losses with computers or without, as they are stored.
    pub async fn wins_and_losses(&self, person: u64) -> [i64; 2] {
        let mut counts = Vec::new();
        for won in [true, false] {
            let sql =
                format!("SELECT count(*) FROM results WHERE person_id = {person} AND won = {won}");
            counts.push(self.number(&sql).await.unwrap());
        }
        [counts[0], counts[1]]
    }

    /// As players see it. Someone with no rating has a newcomer's.
    pub async fn shown_rating(&self, person: u64) -> i64 {
        let sql = format!("SELECT round(skill * 40) FROM ratings WHERE person_id = {person}");
        self.number(&sql).await.unwrap_or(1000)
    }

    pub async fn execute(&self, sql: &'static str) {
        sqlx::raw_sql(sql).execute(&self.sql).await.unwrap();
    }

    pub async fn count(&self, sql: &'static str) -> i64 {
        let query = sqlx::query_scalar(sql);
        query.fetch_one(&self.sql).await.unwrap()
    }

    /// None while the database is down.
    pub async fn number(&self, sql: &str) -> Option<i64> {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT ({sql})::bigint")));
        query.fetch_one(&self.sql).await.ok().flatten()
    }

    /// Opens a lobby with the first caller as its host, and has the others join.
    pub async fn seat(&self, opening: Opening, callers: &[Caller]) -> TableId {
        let id = self.service.open(&callers[0], opening).await.unwrap().id();
        for caller in &callers[1..] {
            self.request(caller.clone(), id, JOIN).await;
        }
        id
    }

    /// The same, in the usual channel.
    pub async fn lobby(&self, opening: Opening, people: &[u64]) -> TableId {
        let callers = Vec::from_iter(people.iter().copied().map(by));
        self.seat(opening, &callers).await
    }

    /// Deals, with the caller to move first.
    pub async fn start_as(&self, caller: Caller, id: TableId) -> TableId {
        let first = Some(caller.id);
        self.request(caller, id, Request::Start { first })
            .await
            .id()
    }

    pub async fn play(&self, who: u64, id: TableId, action: Move) -> Result<Table, ServiceError> {
        let decide = |_: &SeatView| Ok(Intent::Play(action.clone()));
        self.service.play(&in_dm(who), id, None, decide).await
    }

    /// Makes the move that `normal` would.
    pub async fn step_as(&self, caller: &Caller, id: TableId) -> Result<Table, ServiceError> {
        let normal = |view: &SeatView| Ok(Intent::Play(players::choose(Level::Normal, view, 0)));
        self.service.play(caller, id, None, normal).await
    }

    /// Plays for everyone, until `is_done` or the end. `caller` says where each person plays from.
    pub async fn play_on(
        &self,
        id: TableId,
        caller: impl Fn(u64) -> Caller,
        is_done: impl Fn(&Table) -> bool,
    ) -> Table {
        let mut table = self.table(id).await;
        while table.status() == Status::Playing && !is_done(&table) {
            assert_eq!(table.pause(), None, "table {id} has stalled");
            let played = match table.waiting_for() {
                Some(who) => self.step_as(&caller(who.0), id).await,
                None => {
                    // At a live table a computer takes its time.
                    if table.is_live() && table.computer_to_move().is_none() {
                        self.pass(SignedDuration::from_secs(1));
                    }
                    self.service.run_timer(id).await
                }
            };
            table = played.unwrap();
        }
        table
    }
}
