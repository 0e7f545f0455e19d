//! People with habits, at many tables. Nobody moves unless their phone has sounded,
//! so one lost notice at a table without a deadline leaves its game unfinished.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    ops::RangeInclusive,
};

use handfoot::ids::{PersonId, Recipient, TableId};
use handfoot::players::autopilot::Autopilot;
use handfoot::{
    host::{Notice, Opening, Request, Subject, Told},
    store::{Delivery, Status},
};
use jiff::{SignedDuration, Timestamp};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::kit::*;

const PEOPLE: u64 = 400;
/// The workers run only this often, so timers are late and calls slip into quiet hours.
const TICK: SignedDuration = SignedDuration::from_mins(25);
/// The clocks go forward on the month's 7th day in New York, and on its 28th in Berlin.
const ZONES: [&str; 3] = ["America/New_York", "Europe/Berlin", "Asia/Kolkata"];
/// The hour of the month at which the bot stops, and for how many minutes.
const RESTARTS: [(i64, i64); 6] = [
    (30, 0),
    (81, 1),
    (135, 9 * 60),
    (200, 40 * 60),
    (290, 5),
    (400, 1),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Looks at Discord four times a day, at random.
    Regular,
    Prompt,
    Asleep,
    Slow,
    Away,
    Gone,
}

/// A fifth each of all but the regular.
pub fn mixed(who: u64) -> Habit {
    [
        Habit::Prompt,
        Habit::Asleep,
        Habit::Slow,
        Habit::Away,
        Habit::Gone,
    ][who as usize % 5]
}

/// A table's terms, the habits of its people if not any, and how many they are.
pub type Party = (Opening, &'static [Habit], RangeInclusive<usize>);

/// What is simulated.
pub struct Scenario {
    pub tables: usize,
    pub habit: fn(u64) -> Habit,
    /// Whether some people have standing orders and autopilot of their own.
    pub has_orders: bool,
    /// By the table's number.
    pub table: Box<dyn Fn(usize) -> Party>,
}

impl Scenario {
    /// Those with a zone keep quiet hours.
    fn zone(&self, who: u64) -> Option<&'static str> {
        let habit = (self.habit)(who);
        let has_zone = habit == Habit::Asleep || (who.is_multiple_of(4) && habit != Habit::Regular);
        has_zone.then_some(ZONES[who as usize % 3])
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Plan {
    Open(usize),
    Look(u64, TableId),
    GoAway(u64),
    Restart(i64),
}

pub struct Month {
    scenario: Scenario,
    pub room: Room,
    rng: ChaCha8Rng,
    plans: BTreeSet<(Timestamp, Plan)>,
    /// With their people, and when each was dealt.
    pub tables: Vec<(TableId, Vec<u64>, Timestamp)>,
    /// For each person, the table, turn and reminder of every call.
    calls: HashMap<u64, HashSet<(TableId, u32, u8)>>,
    /// When each notice went to the channel.
    pub sheets: HashMap<(TableId, String), Timestamp>,
    pub rings: usize,
    pub rings_on_summer_time: usize,
    pub missed: usize,
}

impl Month {
    fn plan(&mut self, hours_ahead: std::ops::Range<i64>, plan: Plan) {
        let minutes = self
            .rng
            .random_range(hours_ahead.start * 60..hours_ahead.end * 60);
        self.plans
            .insert((self.room.now() + seconds(60 * minutes), plan));
    }

    async fn open(&mut self, number: usize) {
        let (opening, habits, sizes) = (self.scenario.table)(number);
        let fits = |&who: &u64| habits.is_empty() || habits.contains(&(self.scenario.habit)(who));
        let (pool, size) = (
            Vec::from_iter((1..=PEOPLE).filter(fits)),
            self.rng.random_range(sizes),
        );
        let people = Vec::from_iter(pool.sample(&mut self.rng, size).copied());
        let id = self.room.lobby(opening, &people).await;
        _ = self
            .room
            .service
            .request(&manager(), id, Request::FillSeats)
            .await;
        let start = Request::Start { first: None };
        self.room
            .service
            .request(&manager(), id, start)
            .await
            .unwrap();
        self.tables.push((id, people, self.room.now()));
    }

    async fn look(&mut self, who: u64, id: TableId) {
        let mut table = self.room.table(id).await;
        if table.status() == Status::Playing
            && table.seats().person(PersonId(who)).unwrap().misses >= 3
        {
            table = self.room.ask(who, id, Request::ComeBack).await.unwrap();
        }
        if table.waiting_for() == Some(PersonId(who)) {
            self.room.finish_turn(who, id).await;
        }
    }

    async fn carry_out(&mut self, plan: Plan) {
        match plan {
            Plan::Open(number) => self.open(number).await,
            Plan::Look(who, id) => self.look(who, id).await,
            Plan::GoAway(who) => {
                let length = days(self.rng.random_range(2..9));
                self.room.go_away(who, length, self.rng.random()).await;
                // A turn that waits out a trip may be announced afresh.
                self.calls.remove(&who);
            }
            Plan::Restart(minutes) => {
                // The process stops with work claimed and not done.
                self.room.service.claim_timers(3).await.unwrap();
                self.room.service.claim_messages(3).await.unwrap();
                self.room.restart(seconds(60 * minutes)).await;
            }
        }
    }

    fn hear(&mut self, sent: Sent) {
        let habit = self.scenario.habit;
        match &sent.subject {
            Subject::Notice(Recipient::Channel, notice) => {
                assert!(
                    self.sheets
                        .insert((sent.table, format!("{notice:?}")), sent.at)
                        .is_none(),
                    "doubled: {sent:?}"
                );
            }
            Subject::Notice(Recipient::Person(who), Notice::PlayedForYou(_)) => {
                assert!(
                    matches!(habit(who.0), Habit::Regular | Habit::Slow | Habit::Gone),
                    "unfair: {sent:?}"
                );
                self.missed += 1;
                if sent.delivery != Delivery::PostAndNotify && habit(who.0) == Habit::Slow {
                    self.plan(10..20, Plan::Look(who.0, sent.table));
                }
            }
            _ => {}
        }
        for who in sent.notifies() {
            self.rings += 1;
            if let Some(zone) = self.scenario.zone(who) {
                let local = sent.at.in_tz(zone).unwrap();
                assert!((7..22).contains(&local.hour()), "in quiet hours: {sent:?}");
                self.rings_on_summer_time += usize::from(local.offset().seconds() == -4 * 3600);
            }
            if !matches!(sent.subject, Subject::Notice(..)) {
                let call = (sent.table, sent.turn, sent.told as u8);
                assert!(
                    self.calls.entry(who).or_default().insert(call),
                    "doubled: {sent:?}"
                );
            }
            match habit(who) {
                Habit::Prompt => self.plan(0..1, Plan::Look(who, sent.table)),
                Habit::Asleep | Habit::Away => self.plan(0..5, Plan::Look(who, sent.table)),
                Habit::Slow => self.plan(6..36, Plan::Look(who, sent.table)),
                // A reminder does not bring their next look any nearer.
                Habit::Regular
                    if sent.told == Told::Arrived
                        && !matches!(sent.subject, Subject::Notice(..)) =>
                {
                    let wait = -6.0 * 3600.0 * (1.0 - self.rng.random::<f64>()).ln();
                    self.plans
                        .insert((sent.at + seconds(wait as i64), Plan::Look(who, sent.table)));
                }
                Habit::Regular | Habit::Gone => {}
            }
        }
    }

    pub async fn new(scenario: Scenario) -> Month {
        let mut month = Month {
            scenario,
            room: Room::new().await,
            rng: ChaCha8Rng::seed_from_u64(5),
            plans: BTreeSet::new(),
            tables: Vec::new(),
            calls: HashMap::new(),
            sheets: HashMap::new(),
            rings: 0,
            rings_on_summer_time: 0,
            missed: 0,
        };
        for who in 1..=PEOPLE {
            let chosen = month.room.set(who, |settings| {
                if let Some(zone) = month.scenario.zone(who) {
                    settings.zone = Some(zone.into());
                    sleeps(settings);
                }
                settings.tell_in_channel = who.is_multiple_of(7);
                if !month.scenario.has_orders {
                    return;
                }
                settings.draw_for_me = who.is_multiple_of(2);
                settings.pick_for_me = who.is_multiple_of(3);
                settings.play_empty_turns = who.is_multiple_of(11);
                settings.autopilot = Autopilot::ALL[who as usize % 9 % 4 % 3];
            });
            chosen.await;
            if (month.scenario.habit)(who) == Habit::Away {
                month.plan(0..8 * 24, Plan::GoAway(who));
            }
        }
        (0..month.scenario.tables).for_each(|number| month.plan(0..10 * 24, Plan::Open(number)));
        for (hour, minutes) in RESTARTS {
            month.plan(hour..hour + 1, Plan::Restart(minutes));
        }
        month
    }

    /// Goes on for this long, or until nothing is left to happen.
    pub async fn run(&mut self, length: SignedDuration) {
        while self.room.now() < start() + length
            && (!self.plans.is_empty() || self.room.next_due().await.is_some())
        {
            self.room.skip_to(self.room.now() + TICK).await;
            while self
                .plans
                .first()
                .is_some_and(|(at, _)| *at <= self.room.now())
            {
                let (_, plan) = self.plans.pop_first().unwrap();
                self.carry_out(plan).await;
            }
            self.room.settle().await;
            for sent in self.room.sent() {
                self.hear(sent);
            }
        }
    }
}
