//! A simulated month of 200 tables. Nobody moves unless their phone has sounded,
//! so one lost notice at a table without a deadline leaves its game unfinished.

use std::collections::{BTreeSet, HashMap, HashSet};

use handfoot::engine::Rules;
use handfoot::host::{Delivery, Notice, Opening, Pause, Request, Status, Subject};
use handfoot::ids::{PersonId, Recipient, TableId};
use jiff::{SignedDuration, Timestamp};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::kit::*;

const TABLES: usize = 200;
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
enum Habit {
    Prompt,
    Asleep,
    Slow,
    Away,
    Gone,
}

fn habit(who: u64) -> Habit {
    [
        Habit::Prompt,
        Habit::Asleep,
        Habit::Slow,
        Habit::Away,
        Habit::Gone,
    ][who as usize % 5]
}

/// One deck, drawn three at a time and never reshuffled, lasts about a dozen turns.
fn brief(rules: Rules, seats: usize) -> Rules {
    Rules {
        players: vec![seats],
        decks: vec![1],
        draw: 3,
        reshuffles: 0,
        ..short(rules)
    }
}

/// Those with a zone keep quiet hours.
fn zone(who: u64) -> Option<&'static str> {
    (habit(who) == Habit::Asleep || who.is_multiple_of(4)).then_some(ZONES[who as usize % 3])
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Plan {
    Open(usize),
    Look(u64, TableId),
    GoAway(u64),
    Restart(i64),
}

struct Month {
    room: Room,
    rng: ChaCha8Rng,
    plans: BTreeSet<(Timestamp, Plan)>,
    tables: Vec<(TableId, Vec<u64>)>,
    /// For each person, the table, turn and reminder of every call.
    calls: HashMap<u64, HashSet<(TableId, u32, u8)>>,
    /// Notices to the channel.
    sheets: HashSet<(TableId, String)>,
    rings: usize,
    rings_on_summer_time: usize,
    missed: usize,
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
        let (deadline, habits): (_, &[Habit]) = match number % 20 {
            0..4 => (None, &[Habit::Prompt, Habit::Asleep]),
            4 => (Some(hours(2)), &[Habit::Gone]),
            5..13 => (Some(hours(12)), &[]),
            _ => (Some(hours(24)), &[]),
        };
        let (rules, seats) = [(gocc(), 4), (mattson(), 3)][number / 20 % 2].clone();
        let pool = (1..=PEOPLE).filter(|&who| habits.is_empty() || habits.contains(&habit(who)));
        let (pool, size) = (Vec::from_iter(pool), self.rng.random_range(2..=seats));
        let people = Vec::from_iter(pool.sample(&mut self.rng, size).copied());
        let rounds = if habits == [Habit::Gone] { 8 } else { 1 };
        let opening = Opening {
            deadline,
            ..Opening::new(brief(rules, seats).with_rounds(rounds))
        };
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
        self.tables.push((id, people));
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
        match &sent.subject {
            Subject::Notice(Recipient::Channel, notice) => {
                assert!(
                    self.sheets.insert((sent.table, format!("{notice:?}"))),
                    "doubled: {sent:?}"
                );
            }
            Subject::Notice(Recipient::Person(who), Notice::PlayedForYou(_)) => {
                assert!(
                    matches!(habit(who.0), Habit::Slow | Habit::Gone),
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
            if let Some(zone) = zone(who) {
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
                Habit::Gone => {}
            }
        }
    }

    async fn new() -> Month {
        let mut month = Month {
            room: Room::new().await,
            rng: ChaCha8Rng::seed_from_u64(5),
            plans: BTreeSet::new(),
            tables: Vec::new(),
            calls: HashMap::new(),
            sheets: HashSet::new(),
            rings: 0,
            rings_on_summer_time: 0,
            missed: 0,
        };
        for who in 1..=PEOPLE {
            let chosen = month.room.set(who, |settings| {
                if let Some(zone) = zone(who) {
                    settings.zone = Some(zone.into());
                    sleeps(settings);
                }
                settings.tell_in_channel = who.is_multiple_of(7);
                settings.draw_for_me = who.is_multiple_of(2);
                settings.pick_for_me = who.is_multiple_of(3);
                settings.play_empty_turns = who.is_multiple_of(11);
            });
            chosen.await;
            if habit(who) == Habit::Away {
                month.plan(0..8 * 24, Plan::GoAway(who));
            }
        }
        (0..TABLES).for_each(|number| month.plan(0..7 * 24, Plan::Open(number)));
        for (hour, minutes) in RESTARTS {
            month.plan(hour..hour + 1, Plan::Restart(minutes));
        }
        month
    }
}

#[tokio::test]
async fn in_a_month_of_200_tables_every_game_with_an_active_person_finishes() {
    let mut month = Month::new().await;
    while month.room.now() < start() + days(31) {
        month.room.skip_to(month.room.now() + TICK).await;
        while month
            .plans
            .first()
            .is_some_and(|(at, _)| *at <= month.room.now())
        {
            let (_, plan) = month.plans.pop_first().unwrap();
            month.carry_out(plan).await;
        }
        month.room.settle().await;
        for sent in month.room.sent() {
            month.hear(sent);
        }
    }
    let mut paused = 0;
    for (id, people) in &month.tables {
        let table = month.room.table(*id).await;
        assert!(month.room.service.audit(*id).await.unwrap());
        let is_finished = table.status() == Status::Finished;
        assert_eq!(
            month.sheets.contains(&(*id, "GameOver".into())),
            is_finished
        );
        if !is_finished {
            let habits = Vec::from_iter(people.iter().map(|&who| habit(who)));
            let is_deserted = habits.iter().all(|&habit| habit == Habit::Gone);
            assert!(
                is_deserted,
                "{table:?} of {habits:?} is at turn {}",
                turns(&table)
            );
            assert_eq!(table.pause(), Some(Pause::AllAbsent));
            paused += 1;
        }
    }
    assert_eq!(month.room.next_due().await, None);
    let moves = month.room.count("SELECT count(*) FROM moves").await;
    let Month { rings, missed, .. } = month;
    println!(
        "{} finished, {paused} paused, {moves} log entries, {rings} notifications, {missed} missed deadlines",
        TABLES - paused
    );
    assert!(month.tables.len() == TABLES && paused >= 10 && missed > 100);
    assert!(month.rings_on_summer_time > 100);
}
