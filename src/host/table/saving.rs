//! A table to and from what the database holds.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde::{Serialize, de::DeserializeOwned};

use super::{Affairs, Outbox, Successor, Table};
use crate::{
    engine::{
        Entry, LiveGame, Phase, Rules, record,
        rules::{Problem, from_json},
    },
    host::{Denied, Listing, Luck, Status},
    store::{TableRow, Wanted},
};

/// Raise this whenever a type inside `LiveGame` changes. An earlier version's game is rebuilt
/// from its moves, and a later one's is refused. So the version byte and the checksum never move.
const STATE_VERSION: u8 = 1;
/// Far more than anyone may choose, and far less than would overflow a date.
const LONGEST_ALLOWANCE: SignedDuration = SignedDuration::from_hours(366 * 24);

/// Why a stored table cannot be used. It names no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("a newer release of handfoot has saved it")]
    Newer,
    #[error("its seats and clock, in `tables.affairs`, are damaged")]
    Affairs,
    #[error("its rules, in `table_rules`, are damaged")]
    Rules,
    #[error("its entry number {0}, in `moves`, is damaged or missing")]
    Entry(usize),
}

pub(in crate::host) struct Unsaved {
    pub row: TableRow,
    /// False for a change that no player made or will notice, such as a retry.
    pub is_activity: bool,
    pub entries: Vec<String>,
    /// How many of the entries are players' moves.
    pub moves: u64,
    pub messages: Vec<Wanted>,
    pub timer: Option<Option<Timestamp>>,
    pub has_finished: bool,
    /// Everyone whose id the table holds, and whether they are seated, if that has changed.
    pub people: Option<Vec<(u64, bool)>>,
}

pub(in crate::host) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys")
}

/// Well-formed JSON with a word that is not known here is a newer release's. Anything else is `damaged`.
pub(in crate::host) fn read_json<T: DeserializeOwned>(
    json: &str,
    damaged: Unreadable,
) -> Result<T, Unreadable> {
    serde_json::from_str(json).map_err(|error| {
        // serde tells these apart from other errors only in words.
        let is_unknown =
            ["unknown field", "unknown variant"].map(|it| error.to_string().starts_with(it));
        match is_unknown.contains(&true) && serde_json::from_str::<serde_json::Value>(json).is_ok()
        {
            true => Unreadable::Newer,
            false => damaged,
        }
    })
}

/// The checksum covers the table's id and move count, so another table's state or an older one fails it too.
fn checksum(row: &TableRow, body: &[u8]) -> [u8; 4] {
    let mut sum = crc32fast::Hasher::new();
    sum.update(&row.listing.id.to_le_bytes());
    sum.update(&row.move_count.to_le_bytes());
    sum.update(body);
    sum.finalize().to_le_bytes()
}

fn read_log(moves: &[String]) -> Result<Vec<Entry>, Unreadable> {
    let entries = moves.iter().enumerate();
    entries
        .map(|(number, entry)| read_json(entry, Unreadable::Entry(number)))
        .collect()
}

impl Table {
    /// None if the row has no sound state, or one of an earlier version.
    pub(in crate::host) fn from_cache(
        row: &TableRow,
        now: Timestamp,
        luck: &Luck,
    ) -> Result<Option<Table>, Unreadable> {
        let state = row.state.as_deref().and_then(<[u8]>::split_last_chunk);
        let sound = state.filter(|(body, sum)| **sum == checksum(row, body));
        let game = match sound.and_then(|(body, _)| body.split_first()) {
            Some((&version, _)) if version > STATE_VERSION => return Err(Unreadable::Newer),
            Some((&STATE_VERSION, game)) => postcard::from_bytes::<LiveGame>(game).ok(),
            _ => None,
        };
        let assemble = |game: LiveGame| {
            Table::assemble(row, game.public().rules.clone(), Some(game), now, luck)
        };
        game.map(assemble).transpose()
    }

    pub(in crate::host) fn from_moves(
        row: &TableRow,
        rules: &str,
        moves: &[String],
        now: Timestamp,
        luck: &Luck,
    ) -> Result<Table, Unreadable> {
        // Through the validator, since the engine trusts a rule set's numbers.
        let rules = from_json(&read_json(rules, Unreadable::Rules)?);
        let rules = Arc::new(rules.map_err(|error| match error.problem {
            Problem::UnknownKey { .. } => Unreadable::Newer,
            _ => Unreadable::Rules,
        })?);
        let log = read_log(moves)?;
        let game = match log.is_empty() {
            true => None,
            false => Some(LiveGame::from_log(rules.clone(), &log).map_err(Unreadable::Entry)?),
        };
        if log.len() != row.move_count as usize {
            return Err(Unreadable::Entry(log.len()));
        }
        Table::assemble(row, rules, game, now, luck)
    }

    /// A table that was set aside gets back the stage that its game is at.
    fn assemble(
        row: &TableRow,
        rules: Arc<Rules>,
        game: Option<LiveGame>,
        now: Timestamp,
        luck: &Luck,
    ) -> Result<Table, Unreadable> {
        let affairs: Affairs = read_json(&row.affairs, Unreadable::Affairs)?;
        let status = match (row.listing.status, &game) {
            (Status::SetAside, None) => Status::Lobby,
            (Status::SetAside, Some(game)) if game.public().phase == Phase::Over => {
                Status::Finished
            }
            (Status::SetAside, Some(_)) => Status::Playing,
            (status, _) => status,
        };
        let is_dealt = matches!(status, Status::Playing | Status::Finished);
        let seats = game.as_ref().map(|game| game.public().players.len());
        let mut named_seats = (affairs.wait.iter().map(|wait| wait.seat))
            .chain(affairs.overdue.iter().copied())
            .chain(affairs.offer.map(|offer| offer.seat));
        let allowances = SignedDuration::from_secs(1)..=LONGEST_ALLOWANCE;
        if seats != is_dealt.then_some(affairs.chairs.len())
            || named_seats.any(|seat| seat >= affairs.chairs.len())
            || affairs
                .deadline
                .is_some_and(|allowance| !allowances.contains(&allowance))
        {
            return Err(Unreadable::Affairs);
        }
        let mut table = Table {
            listing: Listing {
                status,
                ..row.listing.clone()
            },
            version: row.version,
            move_count: row.move_count,
            rules,
            affairs,
            game,
            now,
            luck: luck.clone(),
            outbox: Outbox::default(),
        };
        table.outbox.people_before = table.people_known();
        Ok(table)
    }

    pub(in crate::host) fn has_same_game(&self, other: &Table) -> bool {
        self.game == other.game
    }

    pub(in crate::host) fn record(&self, moves: &[String]) -> Result<Option<String>, Denied> {
        let log = read_log(moves).map_err(|_| Denied::SetAside)?;
        Ok(record::export(self.rules.clone(), &self.names(), &log))
    }

    /// Lets the table do all that follows from a change, and hands over what must be written.
    pub(in crate::host) fn prepare_to_save(&mut self) -> Unsaved {
        self.advance();
        let due = self.next_due();
        let timer = (self.outbox.timer_claimed || due != self.affairs.due).then_some(due);
        self.affairs.due = due;
        self.listing.waiting_for = self.waiting_for();
        let people = self.people_known();
        let outbox = std::mem::take(&mut self.outbox);
        let is_activity = self.version == 0
            || self.status() == Status::Closed
            || outbox.caller.is_some()
            || !outbox.log.is_empty();
        self.version += 1;
        self.move_count += outbox.log.len() as i32;
        let mut row = TableRow {
            listing: self.listing.clone(),
            version: self.version,
            move_count: self.move_count,
            affairs: to_json(&self.affairs),
            state: None,
            is_restored: false,
        };
        row.state = self.game.as_ref().and_then(|game| {
            let mut state = postcard::to_extend(game, vec![STATE_VERSION]).ok()?;
            state.extend(checksum(&row, &state));
            Some(state)
        });
        Unsaved {
            row,
            is_activity,
            entries: outbox.log.iter().map(to_json).collect(),
            moves: outbox
                .log
                .iter()
                .filter(|entry| matches!(entry, Entry::Move(..)))
                .count() as u64,
            messages: outbox.messages,
            timer,
            has_finished: outbox.has_finished,
            people: (people != outbox.people_before).then_some(people),
        }
    }

    fn people_known(&self) -> Vec<(u64, bool)> {
        let affairs = &self.affairs;
        let invited = affairs.offer.and_then(|offer| match offer.to {
            Successor::Person(person) => Some(person),
            Successor::Computer(_) => None,
        });
        let mut ids: Vec<_> = (self.people())
            .flat_map(|(_, person)| [Some(person.id), person.partner])
            .chain(affairs.former.iter().map(|former| former.0))
            .chain([invited])
            .flatten()
            .collect();
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter()
            .map(|id| (id, self.seat_of(id).is_some()))
            .collect()
    }
}
