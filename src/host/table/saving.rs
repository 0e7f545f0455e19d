//! A table to and from what the database holds.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use super::{Affairs, Outbox, Successor, Table};
use crate::{
    engine::{Entry, LiveGame, Rules, record},
    host::{Denied, Luck, Status},
    store::{TableRow, Wanted},
};

/// Raise this whenever a type inside `LiveGame` changes. A state of another
/// version is not read, and the game is rebuilt from its moves.
const STATE_VERSION: u8 = 1;
/// Far more than anyone may choose, and far less than would overflow a date.
const LONGEST_ALLOWANCE: SignedDuration = SignedDuration::from_hours(366 * 24);

pub(in crate::host) struct Unsaved {
    pub row: TableRow,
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

/// The checksum covers the table's id and move count, so another table's state or an older one fails it too.
fn checksum(row: &TableRow, body: &[u8]) -> [u8; 4] {
    let mut sum = crc32fast::Hasher::new();
    sum.update(&row.listing.id.to_le_bytes());
    sum.update(&row.move_count.to_le_bytes());
    sum.update(body);
    sum.finalize().to_le_bytes()
}

fn read_log(moves: &[String]) -> Option<Vec<Entry>> {
    moves
        .iter()
        .map(|entry| serde_json::from_str(entry).ok())
        .collect()
}

impl Table {
    /// None if the row has no sound state of this version.
    pub(in crate::host) fn from_cache(
        row: &TableRow,
        now: Timestamp,
        luck: &Luck,
    ) -> Option<Table> {
        let (body, sum) = row.state.as_ref()?.split_last_chunk()?;
        let game = body
            .strip_prefix(&[STATE_VERSION])
            .filter(|_| *sum == checksum(row, body))?;
        let game: LiveGame = postcard::from_bytes(game).ok()?;
        Table::assemble(row, game.public().rules.clone(), Some(game), now, luck)
    }

    pub(in crate::host) fn from_moves(
        row: &TableRow,
        rules: &str,
        moves: &[String],
        now: Timestamp,
        luck: &Luck,
    ) -> Option<Table> {
        // Through the validator, since the engine trusts a rule set's numbers.
        let rules = crate::engine::rules::from_json(&serde_json::from_str(rules).ok()?).ok()?;
        let rules: Arc<Rules> = Arc::new(rules);
        let log = read_log(moves).filter(|log| log.len() == row.move_count as usize)?;
        let game = match log.is_empty() {
            true => None,
            false => Some(LiveGame::from_log(rules.clone(), &log).ok()?),
        };
        Table::assemble(row, rules, game, now, luck)
    }

    fn assemble(
        row: &TableRow,
        rules: Arc<Rules>,
        game: Option<LiveGame>,
        now: Timestamp,
        luck: &Luck,
    ) -> Option<Table> {
        let affairs: Affairs = serde_json::from_str(&row.affairs).ok()?;
        let is_dealt = matches!(row.listing.status, Status::Playing | Status::Finished);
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
            return None;
        }
        let mut table = Table {
            listing: row.listing.clone(),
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
        Some(table)
    }

    pub(in crate::host) fn has_same_game(&self, other: &Table) -> bool {
        self.game == other.game
    }

    pub(in crate::host) fn record(&self, moves: &[String]) -> Result<Option<String>, Denied> {
        let log = read_log(moves).ok_or(Denied::SetAside)?;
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
        self.version += 1;
        self.move_count += outbox.log.len() as i32;
        let mut row = TableRow {
            listing: self.listing.clone(),
            version: self.version,
            move_count: self.move_count,
            affairs: to_json(&self.affairs),
            state: None,
        };
        row.state = self.game.as_ref().and_then(|game| {
            let mut state = postcard::to_extend(game, vec![STATE_VERSION]).ok()?;
            state.extend(checksum(&row, &state));
            Some(state)
        });
        Unsaved {
            row,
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
