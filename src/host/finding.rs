//! Which table a command means.

use super::{Caller, RequestError, Served, Service};
use crate::{
    ids::TableId,
    store::{Listing, Status},
};

/// What the table is wanted for, which settles most ambiguity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Join,
    /// Anything else that only a lobby can do.
    Lobby,
    /// The caller's own cards.
    Play,
    /// Anything else, in a game under way if there is one.
    Manage,
    /// Its scores or its record, which a lobby does not have.
    Scores,
    Rematch,
}

/// How well a table suits a purpose. Lower is likelier.
type Fit = (u8, bool, bool, bool);

impl Purpose {
    /// A poor fit is kept so that its refusal can say what is wrong.
    fn fit(self, caller: &Caller, table: &Listing, seated: bool) -> Option<Fit> {
        let stage = match (self, table.status) {
            (Purpose::Join | Purpose::Lobby, Status::Lobby) => 0,
            (Purpose::Join | Purpose::Lobby, Status::Playing) => 1,
            (Purpose::Join | Purpose::Lobby, _) => return None,
            (Purpose::Play | Purpose::Scores, Status::Playing)
            | (Purpose::Rematch, Status::Finished) => 0,
            (Purpose::Scores, Status::Lobby) => 2,
            (Purpose::Scores, _) => 1,
            (Purpose::Manage, Status::Lobby | Status::Playing) => 0,
            (_, Status::Lobby | Status::Playing) => 1,
            _ => 2,
        };
        let elsewhere = !table.is_in(caller.channel);
        let waiting = table.waiting_for == Some(caller.id);
        match self {
            Purpose::Join if elsewhere => None,
            Purpose::Join => Some((stage, seated, false, false)),
            Purpose::Play => Some((stage + 3 * u8::from(!seated), elsewhere, !waiting, false)),
            _ if caller.server.is_none() => Some((stage, false, false, false)),
            // The caller's own open table, wherever it is, comes before a game here that is over.
            Purpose::Manage => {
                let is_unlikely = stage > 0 || elsewhere && !seated;
                Some((is_unlikely.into(), elsewhere, stage > 0, !seated))
            }
            _ => Some((u8::from(elsewhere), stage > 0, stage > 1, !seated)),
        }
    }
}

/// A table as autocomplete shows it. Some clients submit this in place of the value.
pub fn table_label(table: &Listing, caller: &Caller) -> String {
    let state = match table.status {
        _ if table.waiting_for == Some(caller.id) => STATES[0],
        Status::Lobby => STATES[1],
        Status::Playing => STATES[2],
        _ => STATES[3],
    };
    format!("{} ({state})", table.name)
}

const STATES: [&str; 4] = ["your turn", "not started", "being played", "over"];
/// With its `#`, this is longer than any name.
const VALUE_DIGITS: usize = 32;

/// An autocomplete choice's value for a table or a seat, which cannot be taken for a name.
pub fn choice_value(number: i64) -> String {
    format!("#{number:0VALUE_DIGITS$}")
}

pub(super) fn read_choice_value(text: &str) -> Option<i64> {
    let digits = text.strip_prefix('#').filter(|it| it.len() == VALUE_DIGITS);
    digits?.parse().ok()
}

/// How some text names a table, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Name,
    Label,
    /// A label from before the table moved on.
    OldLabel,
    Part,
}

fn closeness(table: &Listing, caller: &Caller, text: &str) -> Option<Match> {
    let name = table.name.to_lowercase();
    let is_old_label = |state| format!("{name} ({state})") == text;
    if name == text || name == format!("table {text}") {
        Some(Match::Name)
    } else if table_label(table, caller).to_lowercase() == text {
        Some(Match::Label)
    } else if STATES.into_iter().any(is_old_label) {
        Some(Match::OldLabel)
    } else {
        name.contains(text).then_some(Match::Part)
    }
}

impl Service {
    /// The tables that the caller could mean, the likeliest first.
    pub async fn candidates(&self, caller: &Caller, purpose: Purpose) -> Served<Vec<Listing>> {
        let ranked = self.ranked(caller, purpose).await?;
        Ok(ranked.into_iter().map(|(_, table)| table).collect())
    }

    /// `named` is a choice's value or label from autocomplete, a name or part of one, or `#` and an id.
    pub async fn find(
        &self,
        caller: &Caller,
        purpose: Purpose,
        named: Option<&str>,
    ) -> Served<TableId> {
        let named = named.map(|name| name.trim().to_lowercase());
        if let Some(id) = named.as_deref().and_then(read_choice_value) {
            return Ok(TableId(id));
        }
        let mut ranked = self.ranked(caller, purpose).await?;
        if let Some(named) = &named {
            // A table that was suggested but does not suit is found too, and its refusal says why.
            let others = self.ranked(caller, Purpose::Manage).await?;
            let closeness = |(_, table): &(_, Listing)| closeness(table, caller, named);
            let closest = ranked.iter().chain(&others).filter_map(closeness).min();
            if closest.is_none_or(|closest| closest == Match::Part)
                && let Some(id) = named.strip_prefix('#').and_then(|id| id.parse().ok())
            {
                return Ok(id);
            }
            let is_closest =
                |table: &(_, Listing)| closest.is_some() && closeness(table) == closest;
            let has_part = |table: &(_, Listing)| closeness(table) == Some(Match::Part);
            if ranked.iter().any(is_closest) {
                ranked.retain(is_closest);
            } else if closest > Some(Match::Name) || !ranked.iter().any(has_part) {
                ranked = others.into_iter().filter(is_closest).collect();
            } else {
                ranked.retain(has_part);
            }
        }
        let best = ranked.first().map(|(fit, _)| *fit);
        ranked.retain(|(fit, _)| Some(*fit) == best);
        let tables: Vec<_> = ranked.into_iter().map(|(_, table)| table).collect();
        match tables.as_slice() {
            [] if named.is_some() => Err(RequestError::NoSuchTable.into()),
            [] if matches!(purpose, Purpose::Join | Purpose::Lobby) => {
                Err(RequestError::NoLobby.into())
            }
            [] => Err(RequestError::NoTables.into()),
            // Of games that are over, the last to end is the one meant.
            [table, rest @ ..] if rest.is_empty() || !table.status.is_open() => Ok(table.id),
            _ => Err(RequestError::Ambiguous(tables).into()),
        }
    }

    async fn ranked(&self, caller: &Caller, purpose: Purpose) -> Served<Vec<(Fit, Listing)>> {
        let mut db = self.store.connect().await?;
        let mut near = db.tables_near(caller.id, caller.channel).await?;
        // A manager may have to end or move a table whose channel is gone.
        if let (Some(server), true, Purpose::Manage) = (caller.server, caller.manages, purpose) {
            for table in db.open_tables_in(server).await? {
                if near.iter().all(|(known, _)| known.id != table.id) {
                    near.push((table, false));
                }
            }
        }
        if let Some(server) = caller.server {
            near.retain(|(table, _)| table.place.is_none_or(|place| place.server == server));
        }
        let mut ranked: Vec<_> = (near.into_iter())
            .filter_map(|(table, seated)| Some((purpose.fit(caller, &table, seated)?, table)))
            .collect();
        ranked.sort_by_key(|(fit, _)| *fit);
        Ok(ranked)
    }
}
