//! What a tournament does by itself: it takes in results, and draws and deals each game.

use std::{collections::BTreeMap, time::Duration};

use jiff::SignedDuration;

use super::{Seating, Tournament, draw::Sides};
use crate::{
    host::{
        Opening, RequestError, Served, Service, ServiceError, Settings, Table, TournamentError,
        background::THINKING,
        json::to_json,
        opening::taken_names,
        table::{Name, Seated},
    },
    ids::{PersonId, TableId, TournamentId},
    store::{Result, Transaction},
};

/// A claimed tournament comes round again after this, in case its process has died.
const LEASE: SignedDuration = SignedDuration::from_secs(15);
/// One transaction deals up to 32 tables, and nobody's tap is waiting on it.
const TIMEOUT: Duration = Duration::from_secs(30);
const UNREADABLE_WAIT: SignedDuration = SignedDuration::from_mins(10);

impl Service {
    /// Claims tournaments at which something is due. Give each to `run_tournament`.
    pub async fn claim_tournaments(&self, most: usize) -> Result<Vec<TournamentId>> {
        let mut db = self.store.connect().await?;
        let now = self.now();
        db.claim_tournaments(now, now + LEASE, most).await
    }

    /// Does whatever is due. A game's tables and the note of them are one commit, so running this
    /// twice, or in two processes, or being killed in it, deals each game once.
    pub async fn run_tournament(&self, id: TournamentId) -> Served<Tournament> {
        let seen = self.tournament(id).await;
        if let Err(ServiceError::Denied(RequestError::Tournament(TournamentError::Unreadable))) =
            seen
        {
            tracing::error!(
                "event {id} cannot be read: its row in `tournaments` is damaged, or a newer release's"
            );
            self.store
                .connect()
                .await?
                .put_off_tournament(id, self.now() + UNREADABLE_WAIT)
                .await?;
        }
        let seen = seen?;
        let seed = self.rng.number();
        let drawn = match seen.field() {
            Some(field) if let Some(plan) = seen.plan_for(&field) => Some((plan, field)),
            // A draw takes a while, so no lock is held and no async thread is used.
            Some(field) => Some(THINKING.run(move || (field.draw(seed), field)).await),
            None => None,
        };
        let mut tx = self.store.with_timeout(TIMEOUT).begin().await?;
        let changed = async {
            let mut tournament = self.lock_tournament(&mut tx, id).await?;
            // If anyone has come or gone meanwhile, the save leaves it due for another draw.
            if let Some((plan, field)) = drawn
                && tournament.field() == Some(field)
            {
                if tournament.terms.in_person {
                    self.open_pads(&mut tx, &mut tournament, plan).await?;
                } else {
                    self.deal(&mut tx, &mut tournament, plan).await?;
                }
            }
            self.keep_schedule(&mut tx, &mut tournament).await?;
            Ok(tournament)
        };
        let changed = changed.await;
        self.conclude_tournament(tx, changed).await
    }

    async fn deal(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
        plan: Vec<Seating>,
    ) -> Served<()> {
        let mut settings =
            BTreeMap::from_iter(tournament.players().map(|id| (id, Settings::default())));
        for (&person, settings) in &mut settings {
            *settings = Settings::lock(tx, person).await?;
        }
        let place = tournament.place();
        let opening = tournament.opening();
        let rules = to_json(&opening.rules);
        let mut ids = Vec::new();
        for (number, sides) in (1..).zip(&plan[0]) {
            let id = tx
                .insert_table(Some(place), Some(place.server), None, &rules)
                .await?
                .ok_or(RequestError::Repeated)?;
            let name = Name::at_event(tournament.name(), tournament.games.len() + 1, number)
                .unlike(&taken_names(tx, Some(place), id).await?);
            let sides = tournament.seat(sides, &settings);
            let closing = tournament.terms.closing;
            let mut table = Table::arranged(
                (id, name, place),
                &opening,
                sides,
                closing,
                tournament.now,
                &self.rng,
            )?;
            tx.await_table(tournament.id(), id).await?;
            table.advance();
            self.save(tx, &mut table).await?;
            ids.push(id.into());
        }
        tournament.note_deal(plan, &ids);
        Ok(())
    }
}

impl Tournament {
    fn opening(&self) -> Opening {
        let terms = &self.terms;
        Opening {
            base: terms.base.clone(),
            deadline: terms.deadline,
            is_fast: terms.is_fast,
            is_unaided: terms.is_unaided,
            may_attach: terms.venue.may_attach,
            wants_thread: terms.venue.may_make_threads,
            ..Opening::new((*self.rules).clone())
        }
    }

    /// Every table so far, with what it would be called if it were dealt now.
    pub(super) fn table_names(&self) -> Vec<(TableId, String)> {
        let mut names = Vec::new();
        for (game, dealt) in (1..).zip(&self.games) {
            for (number, table) in (1..).zip(&dealt.tables) {
                let name = Name::at_event(self.name(), game, number).text;
                names.extend(table.id.table().map(|id| (id, name)));
            }
        }
        names
    }

    /// From teams to people. A computer takes any seat that a team leaves empty.
    fn seat(
        &self,
        sides: &Sides,
        settings: &BTreeMap<PersonId, Settings>,
    ) -> Vec<Vec<Option<Seated>>> {
        let teams = self.teams();
        let team_size = self.team_size();
        let member = |team: Option<usize>, nth: usize| {
            let entrant = &self.entrants[*teams[team?].get(nth)?];
            let (&id, settings) = settings.get_key_value(&entrant.person?)?;
            Some(Seated {
                id,
                name: entrant.name.clone(),
                username: entrant.username.clone(),
                settings: settings.clone(),
            })
        };
        let members = |&team| (0..team_size).map(move |nth| member(team, nth));
        sides
            .iter()
            .map(|side| side.iter().flat_map(members).collect())
            .collect()
    }
}
