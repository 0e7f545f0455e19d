//! A host with its workers done by hand, and a log of all that it would send.

use std::sync::{
    Mutex,
    atomic::{AtomicU64, Ordering},
};
use std::time::Duration;

use handfoot::{
    engine::{Move, Rules, SeatView, rules::preset, typed::Intent},
    host::{
        Away, Caller, Claim, Clock, Delivery, Fresh, Host, HostError, Luck, Notice, Opening,
        Posted, Request, Settings, Status, Subject, Table, TableId, Told, when::QuietHours,
    },
    players::{self, Level},
    store::Store,
};
use jiff::{SignedDuration, Timestamp};
use sqlx::{PgPool, postgres::PgPoolOptions};

use crate::support::postgres::TestDatabase;

pub const SERVER: u64 = 1 << 22;
pub const CHANNEL: u64 = 500;
pub const PATIENCE: Duration = Duration::from_secs(120);
/// A Monday, at noon in UTC.
pub const START: &str = "2026-03-02T12:00:00Z";

pub fn hours(hours: i64) -> SignedDuration {
    SignedDuration::from_hours(hours)
}

pub fn days(days: i64) -> SignedDuration {
    hours(24 * days)
}

pub fn seconds(seconds: i64) -> SignedDuration {
    SignedDuration::from_secs(seconds)
}

pub fn start() -> Timestamp {
    START.parse().unwrap()
}

fn unique() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1_000_000);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// A new interaction from this person, in the usual channel.
pub fn by(id: u64) -> Caller {
    Caller {
        id,
        name: format!("Player {id}"),
        server: Some(SERVER),
        channel: CHANNEL,
        manages: false,
        request: unique(),
    }
}

pub fn in_dm(id: u64) -> Caller {
    Caller {
        server: None,
        channel: 9_000 + id,
        ..by(id)
    }
}

pub fn manager() -> Caller {
    Caller {
        manages: true,
        ..by(99)
    }
}

pub fn gocc() -> Rules {
    preset("gocc").unwrap().clone()
}

pub fn mattson() -> Rules {
    preset("mattson").unwrap().clone()
}

/// One round of small piles, which a single book ends.
pub fn short(rules: Rules) -> Rules {
    Rules {
        pile_size: 3,
        book_size: 3,
        max_wilds: 1,
        clean_books: 1,
        dirty_books: 0,
        minimums: vec![15],
        ..rules
    }
}

pub fn with_deadline(deadline: Option<SignedDuration>) -> Opening {
    Opening {
        deadline,
        ..Opening::new(gocc())
    }
}

/// From 22:00 to 07:00, which is from 10 to 19 hours after `START` in UTC.
pub fn sleeps(settings: &mut Settings) {
    settings.quiet = QuietHours::parse("22:00-07:00").unwrap();
}

pub fn turns(table: &Table) -> usize {
    table.public().unwrap().turns
}

pub const JOIN: Request = Request::Join { partner: None };

/// Fails unless the outcome is this denial.
macro_rules! assert_denied {
    ($outcome:expr, $denial:pat) => {
        match $outcome {
            Err(handfoot::host::HostError::Denied($denial)) => {}
            other => panic!("expected {}, got {other:?}", stringify!($denial)),
        }
    };
}
pub(crate) use assert_denied;

#[derive(Clone, Debug, PartialEq)]
pub struct Sent {
    pub at: Timestamp,
    pub table: TableId,
    pub subject: Subject,
    pub fresh: Fresh,
    pub pings: Vec<u64>,
    pub told: Told,
    /// The public stamp's turn.
    pub turn: u32,
    pub nonce: String,
}

impl Sent {
    /// Whose phones it sounds on.
    pub fn notifies(&self) -> Vec<u64> {
        match self.subject {
            _ if self.fresh != Fresh::Loudly => Vec::new(),
            Subject::Panel(id) | Subject::Notice(Some(id), _) => vec![id],
            _ => self.pings.clone(),
        }
    }
}

/// What Discord does to messages for a person, or with None for the usual channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// Refuses them with a lasting code.
    Refused(Option<u64>),
    /// Refuses them with a passing one.
    Failing(Option<u64>),
    /// Refuses them as a bug of ours.
    Malformed(Option<u64>),
    /// Refuses their DMs, and says that they are not in the server.
    Left(u64),
}

pub struct Room {
    pub host: Host,
    pub clock: Clock,
    pub sql: PgPool,
    pub database: TestDatabase,
    sent: Mutex<Vec<Sent>>,
    troubles: Mutex<Vec<Trouble>>,
    /// When each refused post was tried, and for whom if not for the channel.
    refused: Mutex<Vec<(Timestamp, Option<u64>)>>,
}

impl Room {
    pub async fn new() -> Room {
        Room::seeded(1).await
    }

    pub async fn seeded(seed: u64) -> Room {
        let (database, clock) = (TestDatabase::new().await, Clock::stopped_at(start()));
        let store = Store::open(database.options(), PATIENCE).await.unwrap();
        let host = Host::new(store, clock.clone(), Luck::seeded(seed));
        host.shards_up(&[0], 1, true).await.unwrap();
        let pool = PgPoolOptions::new().test_before_acquire(false);
        Room {
            host,
            clock,
            sql: pool.connect_lazy_with(database.options()),
            database,
            sent: Mutex::default(),
            troubles: Mutex::default(),
            refused: Mutex::default(),
        }
    }

    /// Another process on the same database.
    pub async fn another_host(&self) -> Host {
        let store = Store::open(self.database.options(), PATIENCE).await;
        let luck = Luck::seeded(self.now().as_second().unsigned_abs());
        Host::new(store.unwrap(), self.clock.clone(), luck)
    }

    /// Stops the process, and starts another after a while.
    pub async fn restart(&mut self, down_for: SignedDuration) {
        self.clock.set(self.now() + down_for);
        self.host = self.another_host().await;
        self.host.shards_up(&[0], 1, true).await.unwrap();
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    pub async fn table(&self, id: TableId) -> Table {
        self.host.read(id).await.unwrap()
    }

    pub async fn ask(&self, who: u64, id: TableId, request: Request) -> Result<Table, HostError> {
        self.host.request(&by(who), id, request).await
    }

    /// Answers the offer that is open.
    pub async fn answer(&self, who: u64, id: TableId, yes: bool) -> Result<Table, HostError> {
        let made = (self.table(id).await.offer()).map_or(start(), |offer| offer.made);
        self.ask(who, id, Request::AnswerOffer { made, yes }).await
    }

    pub async fn set(&self, who: u64, change: impl FnOnce(&mut Settings)) {
        self.host.change_settings(who, change).await.unwrap();
    }

    pub async fn go_away(&self, who: u64, length: SignedDuration, computer_plays: bool) {
        let until = self.now() + length;
        let away = Some(Away {
            until,
            computer_plays,
        });
        self.host.set_away(who, away).await.unwrap();
    }

    pub async fn execute(&self, sql: &'static str) {
        sqlx::raw_sql(sql).execute(&self.sql).await.unwrap();
    }

    pub async fn count(&self, sql: &'static str) -> i64 {
        let query = sqlx::query_scalar(sql);
        query.fetch_one(&self.sql).await.unwrap()
    }

    /// The first person is the host.
    pub async fn lobby(&self, opening: Opening, people: &[u64]) -> TableId {
        let id = self.host.open(&by(people[0]), opening).await.unwrap().id();
        for &person in &people[1..] {
            self.ask(person, id, JOIN).await.unwrap();
        }
        id
    }

    /// Computers take any empty seats, and the host moves first.
    pub async fn game(&self, opening: Opening, people: &[u64]) -> TableId {
        let (id, host) = (self.lobby(opening, people).await, people[0]);
        _ = self.ask(host, id, Request::FillSeats).await;
        let start = Request::Start { first: Some(host) };
        self.ask(host, id, start).await.unwrap();
        self.settle().await;
        id
    }

    /// Players 1 to 4 at GOCC, in that order, with 24 hours a turn.
    pub async fn usual_game(&self) -> TableId {
        self.game(Opening::new(gocc()), &[1, 2, 3, 4]).await
    }

    pub async fn play(&self, who: u64, id: TableId, action: Move) -> Result<Table, HostError> {
        let decide = |_: &SeatView| Ok(Intent::Play(action));
        self.host.play(&in_dm(who), id, None, decide).await
    }

    /// Makes the move that `normal` would.
    pub async fn step(&self, who: u64, id: TableId) -> Result<Table, HostError> {
        let caller = in_dm(who);
        let played = self.host.play(&caller, id, None, |view| {
            Ok(Intent::Play(players::choose(Level::Normal, view, 0)))
        });
        played.await
    }

    pub async fn finish_turn(&self, who: u64, id: TableId) -> Table {
        loop {
            let table = self.step(who, id).await.unwrap();
            if table.waiting_for() != Some(who) {
                return table;
            }
        }
    }

    /// Everyone plays at once until the table is as wanted.
    pub async fn play_until(&self, id: TableId, is_done: impl Fn(&Table) -> bool) -> Table {
        let mut table = self.table(id).await;
        while !is_done(&table) {
            assert_eq!((table.status(), table.pause()), (Status::Playing, None));
            table = match table.waiting_for() {
                Some(who) => self.step(who, id).await.unwrap(),
                None => self.host.run_timer(id).await.unwrap(),
            };
        }
        table
    }

    pub async fn play_out(&self, id: TableId) -> Table {
        let is_over = |table: &Table| table.status() == Status::Finished;
        self.play_until(id, is_over).await
    }

    /// Does all that is due now.
    pub async fn settle(&self) {
        for _ in 0..1_000 {
            let due = self.host.claim_timers(64).await.unwrap();
            if due.is_empty() {
                return self.deliver_all().await;
            }
            for id in due {
                if let Err(HostError::Store(error)) = self.host.run_timer(id).await {
                    panic!("{error}");
                }
            }
        }
        panic!("a timer keeps coming due at {}", self.now());
    }

    pub async fn deliver_all(&self) {
        loop {
            let claims = self.host.claim_messages(64).await.unwrap();
            if claims.is_empty() {
                return;
            }
            for claim in claims {
                self.deliver(&claim).await;
            }
        }
    }

    pub async fn deliver(&self, claim: &Claim) {
        if let Some(notice) = self.host.set_aside_notice(claim).await.unwrap() {
            self.sent.lock().unwrap().push(Sent {
                at: self.now(),
                table: claim.table,
                told: Told::Nothing,
                turn: 0,
                nonce: claim.nonce(),
                subject: Subject::Notice(notice.to, Notice::SetAside),
                fresh: notice.fresh,
                pings: Vec::new(),
            });
            return self.host.skip(claim).await.unwrap();
        }
        let Some(delivery) = self.host.delivery(claim).await.unwrap() else {
            return self.host.skip(claim).await.unwrap();
        };
        let table = &delivery.table;
        let to = match delivery.subject {
            Subject::Panel(id) => Some(id),
            Subject::Notice(to, _) => {
                to.filter(|&id| !table.is_told_in_channel(table.person(id).unwrap()))
            }
            Subject::PublicTable => None,
        };
        let is_usual = to.is_some() || table.listing().channel == Some(CHANNEL);
        if is_usual && self.refuse(claim, &delivery, to).await {
            return;
        }
        let kept = claim.posted.filter(|_| delivery.fresh == Fresh::No);
        let posted = kept.unwrap_or_else(|| Posted {
            channel: CHANNEL,
            message: unique(),
        });
        if kept.is_none() {
            let channel = table.listing().channel.unwrap_or_default();
            self.host.arrived(&delivery, channel).await.unwrap();
        }
        let delivered = self.host.delivered(claim, table.version(), Some(posted));
        delivered.await.unwrap();
        let view = table.people().find_map(|(_, p)| table.view_for(p.id));
        self.sent.lock().unwrap().push(Sent {
            at: self.now(),
            table: table.id(),
            told: table.told(),
            turn: view.map_or(0, |(_, stamp)| stamp.turn),
            nonce: claim.nonce(),
            subject: delivery.subject,
            fresh: delivery.fresh,
            pings: delivery.pings,
        });
    }

    /// Takes the place of any earlier troubles.
    pub fn trouble(&self, troubles: &[Trouble]) {
        *self.troubles.lock().unwrap() = troubles.to_vec();
    }

    /// Does what the bot's courier would about any trouble, and says whether there was some.
    async fn refuse(&self, claim: &Claim, delivery: &Delivery, to: Option<u64>) -> bool {
        let has = |trouble| self.troubles.lock().unwrap().contains(&trouble);
        let (host, id) = (&self.host, claim.table);
        let has_left = to.filter(|&person| has(Trouble::Left(person)));
        if has(Trouble::Failing(to)) {
            let wait = seconds(1 << claim.attempts.min(10)) / 4;
            host.put_off(claim, wait).await.unwrap();
        } else if has(Trouble::Malformed(to)) {
            host.given_up(delivery).await.unwrap();
            host.skip(claim).await.unwrap();
        } else if has(Trouble::Refused(to)) || has_left.is_some() {
            if let Some(person) = has_left {
                host.person_gone(id, person).await.unwrap();
            }
            match to {
                Some(person) => host.dms_refused(id, person).await.unwrap(),
                None => host.channel_lost(id, CHANNEL).await.unwrap(),
            }
            match claim.wanted.notice {
                Some(_) => host.put_off(claim, seconds(0)).await.unwrap(),
                None => host.skip(claim).await.unwrap(),
            }
        } else {
            return false;
        }
        self.refused.lock().unwrap().push((self.now(), to));
        true
    }

    /// How long after `START` messages for this person or channel were refused, since this was last asked.
    pub fn refusals(&self, of: Option<u64>) -> Vec<SignedDuration> {
        let refused = std::mem::take(&mut *self.refused.lock().unwrap()).into_iter();
        let times = refused.filter(|&(_, to)| to == of).map(|(at, _)| at);
        let mut times = Vec::from_iter(times.map(|at| at.duration_since(start())));
        times.dedup();
        times
    }

    pub async fn next_due(&self) -> Option<Timestamp> {
        let query = sqlx::query_scalar(
            "SELECT least((SELECT min(due_at) FROM timers),
                          (SELECT min(greatest(due_at, leased_until)) FROM messages
                           WHERE due_at IS NOT NULL))",
        );
        let due: Option<i64> = query.fetch_one(&self.sql).await.unwrap();
        due.map(|due| Timestamp::from_millisecond(due).unwrap())
    }

    /// Moves the clock on with the bot connected, but runs no worker.
    pub async fn skip_to(&self, time: Timestamp) {
        self.clock.set(time.max(self.now()));
        self.host.shards_up(&[0], 1, false).await.unwrap();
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

    /// All that has been sent since this was last asked.
    pub fn sent(&self) -> Vec<Sent> {
        std::mem::take(&mut self.sent.lock().unwrap())
    }

    /// The notices sent since `sent` was last asked, each with whom it was for.
    pub fn notices(&self) -> Vec<(Option<u64>, Notice)> {
        let notice = |sent: Sent| match sent.subject {
            Subject::Notice(to, notice) => Some((to, notice)),
            _ => None,
        };
        self.sent().into_iter().filter_map(notice).collect()
    }

    /// How long after `START` this person's phone sounded, since `sent` was last asked.
    pub fn rings(&self, who: u64) -> Vec<SignedDuration> {
        let sent = self.sent().into_iter();
        let rings = sent.filter(|sent| sent.notifies().contains(&who));
        rings.map(|sent| sent.at.duration_since(start())).collect()
    }
}
