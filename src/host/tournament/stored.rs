//! A tournament to and from what the database holds.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    Seating, Terms, Tournament, draw::Sides, games::Game, schedule::Schedule, standings::CutShort,
};
use crate::{
    host::{
        Caller, Served, Service, TournamentError, Unreadable,
        json::{Decoded, is_default, read_json, to_json},
        table::{LONGEST_ALLOWANCE, read_rules},
    },
    ids::{GameId, TournamentId},
    store::{Db, Delivery, Result, Status, TournamentRow, TournamentUpdate, Transaction},
};

/// A new post waits this long, to come below those of the tables that have just been dealt or have ended.
const AFTER_TABLES: SignedDuration = SignedDuration::from_secs(3);

/// The `details` column. It is a stored format, with the same rules as a table's, and holds no id or name of a person.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Details {
    terms: Terms,
    opened: Timestamp,
    pairs: Vec<Vec<usize>>,
    games: Vec<Game>,
    plan: Vec<Seating>,
    #[serde(default, skip_serializing_if = "is_default")]
    cut_short: CutShort,
    #[serde(default, skip_serializing_if = "is_default")]
    schedule: Schedule,
}

impl Tournament {
    fn assemble(row: TournamentRow, rules: &str, now: Timestamp) -> Decoded<Tournament> {
        let details: Details = read_json(&row.details, Unreadable::Details)?;
        let tournament = Tournament {
            listing: row.listing,
            organiser: row.organiser,
            rules: read_rules(rules)?.into(),
            terms: details.terms,
            opened: details.opened,
            entrants: row.entrants,
            pairs: details.pairs,
            games: details.games,
            plan: details.plan,
            cut_short: details.cut_short,
            schedule: details.schedule,
            version: row.version,
            now,
            wants_post: false,
        };
        tournament
            .is_sound()
            .then_some(tournament)
            .ok_or(Unreadable::Details)
    }

    fn is_sound(&self) -> bool {
        let teams = self.teams();
        let seats_teams = |sides: &Sides| {
            sides.len() > usize::from(!self.terms.in_person)
                && sides.concat().iter().flatten().all(|&it| it < teams.len())
        };
        let mut byes = self.games.iter().flat_map(|game| &game.byes);
        let played = self.games.iter().flat_map(|game| &game.tables);
        let mut limits = [self.terms.deadline, self.terms.closing]
            .into_iter()
            .flatten();
        teams.concat().iter().all(|&it| it < self.entrants.len())
            && played
                .clone()
                .map(|it| &it.sides)
                .chain(self.plan.iter().flatten())
                .all(seats_teams)
            && played
                .clone()
                .all(|it| [0, it.sides.len()].contains(&it.totals.as_ref().map_or(0, Vec::len)))
            && byes.all(|&it| it < teams.len())
            && limits.all(|it| it.is_positive() && it <= LONGEST_ALLOWANCE)
    }

    fn next_update(&mut self, tells: bool) -> TournamentUpdate {
        self.version += 1;
        let details = Details {
            terms: self.terms.clone(),
            opened: self.opened,
            pairs: self.pairs.clone(),
            games: self.games.clone(),
            plan: self.plan.clone(),
            cut_short: self.cut_short.clone(),
            schedule: self.schedule.clone(),
        };
        TournamentUpdate {
            row: TournamentRow {
                listing: self.listing.clone(),
                organiser: self.organiser,
                version: self.version,
                details: to_json(&details),
                entrants: self.entrants.clone(),
            },
            changed: self.now,
            due: self.next_due(),
            awaited: self.awaited().into_iter().map(|(_, id)| id).collect(),
            message: tells.then_some(match self.status() {
                _ if !self.wants_post => (Delivery::Edit, self.now),
                Status::Finished | Status::Lobby => {
                    (Delivery::PostAndNotify, self.now + AFTER_TABLES)
                }
                _ => (Delivery::PostSilently, self.now + AFTER_TABLES),
            }),
        }
    }
}

impl Service {
    /// A tournament as it stands, if this caller may see it.
    pub async fn look_at_tournament(
        &self,
        caller: &Caller,
        id: TournamentId,
    ) -> Served<Tournament> {
        let tournament = self.tournament(id).await?;
        tournament.admit(caller)?;
        Ok(tournament)
    }

    /// A tournament as it stands, for the bot's own use.
    pub async fn tournament(&self, id: TournamentId) -> Served<Tournament> {
        self.load_tournament(&mut self.store.connect().await?, id)
            .await
    }

    pub(in crate::host) async fn lock_tournament(
        &self,
        tx: &mut Transaction,
        id: TournamentId,
    ) -> Served<Tournament> {
        tx.lock_tournament(id).await?;
        self.load_tournament(tx, id).await
    }

    /// With the results that its tables have left for it since it was saved.
    async fn load_tournament(&self, db: &mut Db, id: TournamentId) -> Served<Tournament> {
        let stored = db.read_tournament(id).await?;
        let (row, rules, news) = stored.ok_or(TournamentError::NotFound)?;
        let mut tournament = Tournament::assemble(row, &rules, self.now())
            .map_err(|_| TournamentError::Unreadable)?;
        tournament
            .take_in(news)
            .map_err(|_| TournamentError::Unreadable)?;
        tournament.advance();
        Ok(tournament)
    }

    /// For a pad, or with no totals for any game that is not to count.
    pub(in crate::host) async fn set_event_result(
        &self,
        tx: &mut Transaction,
        id: TournamentId,
        game: GameId,
        totals: Vec<i32>,
    ) -> Served<()> {
        let mut tournament = self.lock_tournament(tx, id).await?;
        tournament.set_result(game, totals);
        Ok(self.save_tournament(tx, &mut tournament, true).await?)
    }

    /// `tells` is whether its message is brought up to date.
    pub(super) async fn save_tournament(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
        tells: bool,
    ) -> Result<()> {
        tournament.advance();
        tx.save_tournament(&tournament.next_update(tells)).await
    }

    /// Ends a transaction: saves the changed tournament and commits, or else rolls back.
    pub(super) async fn conclude_tournament(
        &self,
        mut tx: Transaction,
        changed: Served<Tournament>,
    ) -> Served<Tournament> {
        let saved = async {
            let mut tournament = changed?;
            self.save_tournament(&mut tx, &mut tournament, true).await?;
            Ok(tournament)
        };
        let saved = saved.await;
        tx.conclude(saved).await.inspect(|_| self.wake_workers())
    }
}
