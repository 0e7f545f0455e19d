//! Which tournament a command means.

use crate::{
    host::{
        Caller, Served, Service, TournamentError, finding::read_choice_value, house_rules::key_of,
    },
    ids::TournamentId,
    store::{Status, TournamentListing},
};

/// Its own people and the managers reach it from anywhere in its server; anyone else from its channel.
pub(super) fn may_see(caller: &Caller, tournament: &TournamentListing, is_theirs: bool) -> bool {
    let place = tournament.place;
    caller.server == Some(place.server)
        && (is_theirs || caller.manages || caller.channel == place.channel)
}

/// A tournament as autocomplete shows it. Some clients submit this in place of the value.
pub fn tournament_label(tournament: &TournamentListing) -> String {
    let state = match tournament.status {
        Status::Lobby => STATES[0],
        Status::Playing => STATES[1],
        _ => STATES[2],
    };
    label_in(state, tournament)
}

fn label_in(state: &str, tournament: &TournamentListing) -> String {
    format!("{} ({state})", tournament.name)
}

const STATES: [&str; 3] = ["signing up", "being played", "over"];

/// Lower is likelier.
type Fit = [bool; 4];

impl Service {
    /// Those that the caller could mean, the likeliest first.
    pub async fn tournaments_near(&self, caller: &Caller) -> Served<Vec<TournamentListing>> {
        let ranked = self.ranked_tournaments(caller, false).await?;
        Ok(ranked.into_iter().map(|(_, it)| it).collect())
    }

    /// `named` is a choice's value or label from autocomplete, or a name or part of one.
    pub async fn find_tournament(
        &self,
        caller: &Caller,
        to_join: bool,
        named: Option<&str>,
    ) -> Served<TournamentId> {
        if let Some(id) = named.and_then(|name| read_choice_value(name.trim())) {
            return Ok(TournamentId(id));
        }
        let mut ranked = self.ranked_tournaments(caller, to_join).await?;
        if let Some(named) = named {
            let is_named = |(_, it): &(_, TournamentListing)| {
                key_of(&it.name) == key_of(named) || tournament_label(it) == named.trim()
            };
            // A label may be from before the tournament moved on.
            let was_named = |(_, it): &(_, TournamentListing)| {
                key_of(&it.name).contains(&key_of(named))
                    || STATES
                        .iter()
                        .any(|state| label_in(state, it) == named.trim())
            };
            if ranked.iter().any(is_named) {
                ranked.retain(is_named)
            } else {
                ranked.retain(was_named)
            }
        }
        let (best, first) = ranked.first().ok_or(TournamentError::NotFound)?;
        match ranked.iter().filter(|(fit, _)| fit == best).count() {
            // Of those that are over, the last to end is the one meant.
            several @ 2.. if first.status.is_open() => {
                Err(TournamentError::Ambiguous(several).into())
            }
            _ => Ok(first.id),
        }
    }

    async fn ranked_tournaments(
        &self,
        caller: &Caller,
        to_join: bool,
    ) -> Served<Vec<(Fit, TournamentListing)>> {
        let server = caller.server.ok_or(TournamentError::NotFound)?;
        let all = self
            .store
            .connect()
            .await?
            .tournaments_in(server, caller.id)
            .await?;
        let seen = all
            .into_iter()
            .filter(|(it, is_theirs)| may_see(caller, it, *is_theirs));
        let mut ranked = Vec::from_iter(seen.map(|(it, is_theirs)| {
            let elsewhere = it.place.channel != caller.channel;
            let is_own = is_theirs && !to_join;
            (
                [
                    elsewhere && !is_own,
                    !it.status.is_open(),
                    elsewhere,
                    !is_own,
                ],
                it,
            )
        }));
        ranked.sort_by_key(|(fit, _)| *fit);
        Ok(ranked)
    }
}
