//! Events: the draw, the service with a controlled clock, and the real program.

mod changing;
mod closing;
mod commands;
mod controls;
mod draws;
mod entering;
mod holding_up;
mod in_person;
mod keeping;
mod kills;
mod night;
mod results;
mod running;
mod schedule;

use handfoot::{
    engine::Rules,
    host::{
        Caller, Served, Table,
        proposal::{Action, Proposal},
        tournament::{Revision, Terms, Tournament, TournamentRequest as Request, Venue},
    },
    ids::{PersonId, TournamentId},
};

use crate::support::kit::*;

/// Plays only where a test enters them.
const ORGANISER: u64 = 900;
const VENUE: Venue = Venue {
    may_attach: true,
    may_make_threads: false,
};
const ENTER: Request = Request::Join { partner: None };
const START: Request = Request::Start(VENUE);

fn terms(games: usize) -> Terms {
    Terms {
        games,
        deadline: Some(hours(24)),
        venue: VENUE,
        ..Terms::default()
    }
}

fn pairs(games: usize) -> Terms {
    Terms {
        in_pairs: true,
        ..terms(games)
    }
}

/// A short game for exactly four, in partnerships.
fn fours() -> Rules {
    Rules {
        players: vec![4],
        decks: vec![4],
        ..short(gocc())
    }
}

/// Two rounds for exactly four, long enough that everyone has several turns.
fn full_fours() -> Rules {
    let changes = [
        ("side_size", "2"),
        ("clean_books", "2"),
        ("dirty_books", "2"),
    ];
    Rules {
        players: vec![4],
        decks: vec![4],
        ..game_room::rules(&changes)
    }
}

fn with_partner(partner: u64) -> Request {
    Request::Join {
        partner: Some(PersonId(partner)),
    }
}

/// Each side's people, in order.
fn sides(table: &Table) -> Vec<Vec<u64>> {
    let game = table.public().unwrap();
    let side = |side| {
        let mut people = Vec::from_iter(
            game.seats_of(side)
                .filter_map(|seat| Some(table.seats().at(seat)?.id.0)),
        );
        people.sort_unstable();
        people
    };
    (0..game.sides.len()).map(side).collect()
}

fn everyone_at(tables: &[Table]) -> Vec<u64> {
    let mut people = Vec::from_iter(tables.iter().flat_map(|it| it.seats().ids()).map(|id| id.0));
    people.sort_unstable();
    people
}

impl Tables {
    async fn event(&self, id: TournamentId) -> Tournament {
        self.service.tournament(id).await.unwrap()
    }

    async fn ask_event(&self, who: u64, id: TournamentId, request: Request) -> Served<Tournament> {
        self.service.ask_tournament(&by(who), id, request).await
    }

    async fn revise(&self, who: &Caller, id: TournamentId, it: Revision) -> Served<Proposal> {
        let action = Action::Revise(id, it);
        self.service.propose(who, action, "change it".into()).await
    }

    /// With an opponent's yes, if it needs one.
    async fn end_event(&self, who: &Caller, id: TournamentId, stops_tables: bool) -> Served<()> {
        let asked = self.revise(who, id, Revision::End { stops_tables }).await?;
        if let Some([first, ..]) = asked.awaited() {
            self.service.answer(&by(first.0), asked.id(), true).await?;
        }
        Ok(())
    }

    async fn sign_up(
        &self,
        rules: Rules,
        terms: Terms,
        people: impl IntoIterator<Item = u64>,
    ) -> TournamentId {
        let organiser = by(ORGANISER);
        let id = self
            .service
            .open_tournament(&organiser, Some("Club night"), rules, terms)
            .await
            .unwrap()
            .id();
        for person in people {
            self.ask_event(person, id, ENTER).await.unwrap();
        }
        id
    }

    async fn open_tables(&self, id: TournamentId) -> Vec<Table> {
        let mut tables = Vec::new();
        for (_, table) in self.event(id).await.awaited() {
            tables.push(self.table(table).await);
        }
        tables
    }
}

impl Room {
    /// An event that has just been dealt, whose organiser plays in it.
    async fn organisers_own(&self, rules: Rules, terms: Terms, others: u64) -> TournamentId {
        let people = [ORGANISER].into_iter().chain(1..=others);
        self.begin(self.sign_up(rules, terms, people).await).await
    }

    async fn begin(&self, id: TournamentId) -> TournamentId {
        self.ask_event(ORGANISER, id, START).await.unwrap();
        self.settle().await;
        id
    }

    /// Plays the game under way to its end, and returns its tables.
    async fn play_game(&self, id: TournamentId) -> Vec<Table> {
        let mut finished = Vec::new();
        for table in self.open_tables(id).await {
            finished.push(self.play_out(table.id()).await);
            self.settle().await;
        }
        finished
    }
}

impl BotRoom {
    /// So many more members, called `Member 1` and so on.
    fn members(&self, count: usize) -> Vec<u64> {
        let add = |number| {
            self.discord
                .add_member(self.server, &format!("Member {number}"))
        };
        (1..=count).map(add).collect()
    }

    /// Gives North these rules as a set of their own, called `Short`.
    async fn save_rules(&self, mut rules: Rules) {
        use handfoot::host::house_rules::{Author, RuleSet};
        rules.name = "Short".into();
        let (author, base) = (Author::of(&self.caller(0)).unwrap(), "gocc".into());
        self.service
            .begin_draft(author, &RuleSet { base, rules })
            .await
            .unwrap();
        self.service
            .save_draft(author, author.person(), |_| true)
            .await
            .unwrap();
    }

    fn as_member(&self, id: u64) -> Caller {
        Caller {
            id: PersonId(id),
            ..self.caller(0)
        }
    }
}
