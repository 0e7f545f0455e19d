//! Seeded random sequences of every control, by every role, at events and at ordinary tables.
//!
//! `HANDFOOT_TEST_SCALE=20` plays twenty times as many.

use std::collections::{BTreeMap, BTreeSet};

use handfoot::{
    host::{
        Away, Change, Opening, Request as TableRequest, ServiceError, Successor,
        tournament::Standing,
    },
    ids::TableId,
    players::{Level, autopilot::Autopilot},
    store::Status,
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

use super::{results::line_of, *};

/// A manager who plays. `ORGANISER` plays in half of the events.
const PLAYING_MANAGER: u64 = 1;
const OTHER_MANAGER: u64 = 99;
const BYSTANDERS: [u64; 2] = [77, 78];
const STEPS: usize = 150;

#[derive(Clone, Copy, Debug)]
enum Control {
    Table(TableRequest),
    Event(Request),
    EndEvent { stops_tables: bool },
    Deadline(i64),
    Away { computer_plays: bool },
    Back,
    Autopilot,
}

fn as_caller(person: u64) -> Caller {
    match person {
        PLAYING_MANAGER | OTHER_MANAGER => managing(person),
        _ => by(person),
    }
}

fn random_control(rng: &mut ChaCha8Rng, table: &Table, people: &[u64]) -> Control {
    let late = table.seats().people().find(|(_, it)| it.misses > 0);
    let any = rng.random_range(0..table.seats().chairs().len());
    let seat = Some(late.filter(|_| rng.random_bool(0.7)).map_or(any, |it| it.0));
    let someone = PersonId(*people.choose(rng).unwrap());
    let friend = Successor::Person(PersonId(*BYSTANDERS.choose(rng).unwrap()));
    let (yes, computer) = (rng.random_bool(0.8), Successor::Computer(Level::Normal));
    let made = table.offer().map_or(start(), |offer| offer.made);
    let weighted = [
        (1, Control::Table(TableRequest::Leave)),
        (4, Control::Table(TableRequest::Pause)),
        (1, Control::Table(TableRequest::AgreeToPause)),
        (8, Control::Table(TableRequest::Resume)),
        (3, Control::Table(TableRequest::ComeBack)),
        (1, Control::Table(TableRequest::Nudge)),
        (1, Control::Table(TableRequest::Show { may_attach: true })),
        (
            8,
            Control::Table(TableRequest::Replace { seat, with: friend }),
        ),
        (
            6,
            Control::Table(TableRequest::Replace {
                seat,
                with: computer,
            }),
        ),
        (10, Control::Table(TableRequest::AnswerOffer { made, yes })),
        (1, Control::Table(TableRequest::End)),
        (3, Control::Table(TableRequest::ProposeEnd)),
        (8, Control::Table(TableRequest::Vote { to_end: yes })),
        (2, Control::Event(ENTER)),
        (2, Control::Event(Request::Leave { at_once: yes })),
        (10, Control::Event(Request::Remove(someone))),
        (1, Control::EndEvent { stops_tables: yes }),
        (2, Control::Deadline(*[30, 600, 7200].choose(rng).unwrap())),
        (
            4,
            Control::Away {
                computer_plays: yes,
            },
        ),
        (3, Control::Back),
        (1, Control::Autopilot),
    ];
    weighted.choose_weighted(rng, |it| it.0).unwrap().1
}

/// What has been seen of one person in one game, from outside the code under test.
#[derive(Debug, Default)]
struct Seen {
    has_moved: bool,
    cannot_win: bool,
    has_lost: bool,
    cannot_lose: bool,
}

struct Run {
    room: Room,
    event: Option<TournamentId>,
    people: Vec<u64>,
    /// Each table's sides as it was dealt.
    dealt: BTreeMap<TableId, Vec<Vec<u64>>>,
    seen: BTreeMap<(TableId, u64), Seen>,
    /// Who made the offer that is open at each table, and whether its holder has agreed.
    offers: BTreeMap<TableId, (u64, bool)>,
    granted: BTreeSet<String>,
}

impl Run {
    async fn open_tables(&mut self) -> Vec<Table> {
        let ids = sqlx::query_scalar("SELECT id FROM tables WHERE status = 'playing' ORDER BY id");
        let mut tables = Vec::new();
        for id in ids.fetch_all(&self.room.sql).await.unwrap() {
            let table = self.room.table(TableId(id)).await;
            self.dealt
                .entry(table.id())
                .or_insert_with(|| sides(&table));
            tables.push(table);
        }
        tables
    }

    fn side_of(&self, table: TableId, person: u64) -> Option<usize> {
        self.dealt[&table]
            .iter()
            .position(|it| it.contains(&person))
    }

    fn note(&mut self, table: TableId, person: u64) -> &mut Seen {
        self.seen.entry((table, person)).or_default()
    }

    async fn apply(&self, who: u64, id: TableId, control: Control) -> Served<()> {
        let (service, caller) = (&self.room.service, &as_caller(who));
        match control {
            Control::Table(request) => service.request(caller, id, request).await.map(drop),
            Control::Event(request) => {
                let event = self.event.unwrap_or(TournamentId(0));
                service
                    .ask_tournament(caller, event, request)
                    .await
                    .map(drop)
            }
            Control::EndEvent { stops_tables } => {
                let event = self.event.unwrap_or(TournamentId(0));
                self.room.end_event(caller, event, stops_tables).await
            }
            Control::Deadline(length) => {
                let deadline = Some(Some(seconds(length)));
                let change = Change {
                    deadline,
                    ..Change::default()
                };
                service.change_terms(caller, id, change).await.map(drop)
            }
            Control::Away { computer_plays } => {
                let until = self.room.now() + days(2);
                let away = Some(Away {
                    until,
                    computer_plays,
                });
                service.set_away(caller.id, away).await.map(drop)
            }
            Control::Back => service.set_away(caller.id, None).await.map(drop),
            Control::Autopilot => service
                .set_autopilot(caller.id, Autopilot::Routine)
                .await
                .map(drop),
        }
    }

    async fn use_control(&mut self, who: u64, id: TableId, control: Control) {
        let before = self.open_tables().await;
        let record = self.room.wins_and_losses(who).await;
        let rating = self.room.shown_rating(who).await;
        let wins_of = |event: &Tournament| {
            Vec::from_iter(event.standings().iter().map(|it| (it.team, it.wins)))
        };
        match self.apply(who, id, control).await {
            Err(ServiceError::Denied(_)) => return,
            granted => granted.unwrap(),
        }
        let name = format!("{control:?}");
        let words = name.split(|it: char| !it.is_alphabetic()).take(2);
        self.granted.insert(String::from_iter(words));
        for table in before {
            self.note_changes(who, control, &table, table.id() == id)
                .await;
        }
        assert_eq!(self.room.wins_and_losses(who).await[0], record[0], "{name}");
        assert!(self.room.shown_rating(who).await <= rating, "{name}");
        if let (Some(event), Control::EndEvent { .. }) = (self.event, control) {
            let event = self.room.event(event).await;
            let is_theirs =
                |it: &Standing| it.members.iter().any(|it| it.person == Some(PersonId(who)));
            // Whoever ends an event wins it only if nobody could have caught them.
            if let Some(own) = event.winners().into_iter().find(is_theirs) {
                let can_catch =
                    |&(team, wins): &_| team != own.team && wins + event.games_left() > own.wins;
                assert!(!wins_of(&event).iter().any(can_catch));
            }
        }
    }

    /// Works out what a control has to mean for the results at a table, from how that has changed.
    async fn note_changes(&mut self, who: u64, control: Control, before: &Table, is_target: bool) {
        let (id, behind) = (before.id(), trailing(before));
        let after = self.room.table(id).await;
        let is_original = |person| {
            let seat = before.seats().seat_of(PersonId(person));
            seat.is_some_and(|seat| !before.seats().chairs()[seat].changed_hands)
        };
        match control {
            Control::Table(TableRequest::Replace { seat, .. }) if is_target => {
                self.offers
                    .insert(id, (who, seat == before.seats().seat_of(PersonId(who))));
            }
            Control::Table(TableRequest::AnswerOffer { .. }) if is_target => {
                let offered = before.offer().map(|offer| offer.seat);
                self.offers.get_mut(&id).unwrap().1 |=
                    offered == before.seats().seat_of(PersonId(who));
            }
            _ => {}
        }
        for (seat, person) in before.seats().people() {
            let person = person.id.0;
            if after.seats().seat_of(PersonId(person)).is_some() || !is_original(person) {
                continue;
            }
            let (taker, has_agreed) = match control {
                Control::Table(TableRequest::Leave) | Control::Event(_) => (who, who == person),
                _ => self.offers[&id],
            };
            self.note(id, person).cannot_win = true;
            let takers_side = self.side_of(id, taker);
            if has_agreed {
                self.note(id, person).has_lost |= behind.contains(&person);
            } else if !before.is_absent(seat) && !matches!(control, Control::Away { .. }) {
                assert!(
                    !before.is_arranged() || takers_side.is_none(),
                    "{control:?}"
                );
                if takers_side.is_some_and(|side| Some(side) != self.side_of(id, person)) {
                    self.note(id, person).cannot_lose = true;
                    self.note(id, taker).cannot_win = true;
                }
            }
        }
        let stops = match control {
            Control::EndEvent { stops_tables } => stops_tables,
            Control::Table(TableRequest::End) => before.may_end_alone(&as_caller(who)),
            _ => false,
        };
        if after.status() == Status::Finished
            && !after.was_played_out()
            && self.side_of(id, who).is_some()
        {
            self.note(id, who).cannot_win = true;
            if let (false, Some((mut voters, _))) = (stops, before.votes_to_end()) {
                voters.push(PersonId(who));
                let game = before.public().unwrap();
                let seats = voters.iter().filter_map(|&it| before.seats().seat_of(it));
                let sides = BTreeSet::from_iter(seats.map(|seat| game.side_of(seat)));
                let is_vote =
                    matches!(control, Control::Table(TableRequest::Vote { to_end: true }));
                self.note(id, who).has_lost |= is_vote
                    && sides.len() < game.sides.len()
                    && behind.contains(&who)
                    && is_original(who);
            } else if stops {
                assert_eq!(self.result(id, who).await, Some(false), "{control:?}");
                self.note(id, who).cannot_lose = false;
            }
        }
    }

    async fn result(&self, table: TableId, person: u64) -> Option<bool> {
        let sql = format!(
            "SELECT won::int FROM results WHERE table_id = {table} AND person_id = {person}"
        );
        Some(self.room.number(&sql).await? == 1)
    }

    async fn check_results(&mut self) {
        for (id, sides) in self.dealt.clone() {
            let (table, people) = (self.room.table(id).await, sides.concat());
            // A game in which nobody played a turn by hand counts for nothing.
            let counts = people.iter().any(|&it| self.note(id, it).has_moved);
            for person in people {
                let result = self.result(id, person).await;
                let verdict =
                    table.verdicts()[table.dealt_seat(PersonId(person)).unwrap()].unwrap();
                let seen = self.note(id, person);
                let about = format!("{person} at {id}: {seen:?} {verdict:?}");
                assert_eq!(result, verdict.won, "{about}");
                assert!(
                    result != Some(true) || seen.has_moved && !seen.cannot_win,
                    "{about}"
                );
                assert!(result != Some(false) || !seen.cannot_lose, "{about}");
                assert!(
                    result == Some(false) || !seen.has_lost || verdict.is_excused || !counts,
                    "{about}"
                );
            }
        }
    }

    /// The standings count the same games as the stats, but for tables that outlived the event.
    async fn check_standings(&self, id: TournamentId) {
        let event = self.room.event(id).await;
        assert_eq!(event.status(), Status::Finished);
        for person in event.entrants().iter().map(|it| it.person.unwrap().0) {
            let mut results = Vec::new();
            for &table in self.dealt.keys() {
                if self.room.table(table).await.is_arranged() {
                    results.extend(self.result(table, person).await);
                }
            }
            let (line, wins) = (
                line_of(&event, person),
                results.iter().filter(|it| **it).count(),
            );
            assert_eq!((line.wins, line.played), (wins, results.len()));
        }
    }
}

/// Returns the kinds of control that were granted.
async fn run(seed: u64, is_event: bool) -> BTreeSet<String> {
    let (room, mut rng) = (Room::seeded(seed).await, ChaCha8Rng::seed_from_u64(seed));
    let mut people =
        Vec::from_iter(1..=*[4, 7].choose(&mut rng).filter(|_| is_event).unwrap_or(&4));
    let mut rules = full_fours().with_rounds(rng.random_range(1..=2));
    rules.side_size = rng.random_range(1..=2);
    let (deadline, mut event) = (Some(seconds(*[60, 7200].choose(&mut rng).unwrap())), None);
    if is_event {
        people.extend(rng.random_bool(0.5).then_some(ORGANISER));
        let closing = deadline.map(|it| it * 20).filter(|_| rng.random_bool(0.3));
        let terms = Terms {
            deadline,
            closing,
            ..terms(2)
        };
        event = Some(
            room.begin(room.sign_up(rules, terms, people.clone()).await)
                .await,
        );
    } else {
        room.game(
            Opening {
                deadline,
                ..Opening::new(rules)
            },
            &people,
        )
        .await;
    }
    people.extend([&[ORGANISER, OTHER_MANAGER][..], &BYSTANDERS].concat());
    let (dealt, seen, offers, granted) = Default::default();
    let mut run = Run {
        room,
        event,
        people,
        dealt,
        seen,
        offers,
        granted,
    };
    for _ in 0..STEPS {
        let tables = run.open_tables().await;
        let Some(table) = tables.choose(&mut rng) else {
            break;
        };
        match rng.random_range(0..20) {
            0..=1 => run.room.wait(table.allowance().unwrap()).await,
            2..=10 if let Some(mover) = table.waiting_for() => {
                run.room.finish_turn(mover.0, table.id()).await;
                run.note(table.id(), mover.0).has_moved = true;
            }
            _ => {
                let control = random_control(&mut rng, table, &run.people);
                let asked = table.offer_awaits().map(|id| id.0);
                let who = match control {
                    Control::Table(TableRequest::AnswerOffer { .. }) if let Some(asked) = asked => {
                        asked
                    }
                    Control::Event(Request::Remove(_)) | Control::EndEvent { .. } => {
                        *[ORGANISER, PLAYING_MANAGER, OTHER_MANAGER]
                            .choose(&mut rng)
                            .unwrap()
                    }
                    Control::Deadline(_) => table.seats().host().unwrap().0,
                    _ if rng.random_bool(0.7) => table.seats().ids().choose(&mut rng).unwrap().0,
                    _ => *run.people.choose(&mut rng).unwrap(),
                };
                run.use_control(who, table.id(), control).await;
            }
        }
        run.room.settle().await;
    }
    // From here on nobody does anything, and the event still has to end.
    if let Some(id) = run.event {
        for _ in 0..200 {
            run.open_tables().await;
            match run.room.next_due().await {
                Some(due) if run.room.event(id).await.status().is_open() => {
                    run.room.wait_until(due).await
                }
                _ => break,
            }
        }
    }
    for table in run.open_tables().await {
        run.room
            .request(manager(), table.id(), TableRequest::End)
            .await;
    }
    run.check_results().await;
    if let Some(id) = run.event {
        run.check_standings(id).await;
    }
    run.granted
}

async fn run_many(count: u64, is_event: bool) -> BTreeSet<String> {
    let scale: u64 = std::env::var("HANDFOOT_TEST_SCALE").map_or(1, |it| it.parse().unwrap());
    let mut granted = BTreeSet::new();
    for seed in 0..count * scale {
        println!("seed {seed}");
        granted.extend(run(seed, is_event).await);
    }
    println!("{granted:?}");
    granted
}

#[tokio::test]
async fn no_control_improves_its_users_result_at_an_event_and_every_event_ends() {
    let granted = run_many(8, true).await;
    for kind in
        "TableLeave TablePause TableReplace TableAnswerOffer EventRemove EventLeave EndEvent Away"
            .split(' ')
    {
        assert!(granted.contains(kind), "{kind} was never granted");
    }
}

#[tokio::test]
async fn no_control_improves_its_users_result_at_an_ordinary_table() {
    let granted = run_many(12, false).await;
    for kind in
        "TableLeave TableEnd TableVote TableReplace TableAnswerOffer Deadline Away".split(' ')
    {
        assert!(granted.contains(kind), "{kind} was never granted");
    }
}
