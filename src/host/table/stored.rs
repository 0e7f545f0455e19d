//! A table to and from what the database holds.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Chair, Context, Finished, Lobby, Pause, Playing, SeatOffer, Seats, Stage, Table,
    marks::{Marks, Retry},
    turn_clock::TurnClock,
    vote::EndVote,
};
use crate::{
    engine::{
        Entry, LiveGame, Phase, Rules, Seat, record,
        rules::{Problem, from_json},
    },
    host::{Denied, Rng, Status},
    ids::{InteractionId, PersonId, TableId},
    store::TableRow,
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
    #[error("its seats and clock, in `tables.details`, are damaged")]
    Details,
    #[error("its rules, in `table_rules`, are damaged")]
    Rules,
    #[error("its entry number {0}, in `moves`, is damaged or missing")]
    Entry(usize),
}

/// What a table keeps about its own row.
#[derive(Clone, Default)]
pub(super) struct Saved {
    version: i64,
    move_count: i32,
    /// What the table's row in `timers` was last set to.
    timer: Option<Timestamp>,
    /// A claim has moved that row since, so it has to be set again.
    pub has_timer_moved: bool,
    /// The last few interactions, newest first.
    pub requests: Vec<InteractionId>,
}

/// The `details` column: all that is stored of a table at any stage, besides its game.
///
/// This and the types in it are a stored format: a new field needs a default, and none may be renamed.
/// A field that is not known is refused, since it is a later release's and saving would drop it.
/// A field that holds a person's id must be added to the `people` column.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Details {
    chairs: Vec<Chair>,
    host: Option<PersonId>,
    base: Option<String>,
    deadline: Option<SignedDuration>,
    due: Option<Timestamp>,
    requests: Vec<InteractionId>,
    #[serde(default, skip_serializing_if = "is_default")]
    opened: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "is_default")]
    wait: Option<TurnClock>,
    #[serde(default, skip_serializing_if = "is_default")]
    overdue: Vec<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    pause: Option<Pause>,
    #[serde(default, skip_serializing_if = "is_default")]
    offer: Option<SeatOffer>,
    #[serde(default, skip_serializing_if = "is_default")]
    vote: Option<EndVote>,
    #[serde(default, skip_serializing_if = "is_default")]
    former: Vec<(Option<PersonId>, Seat)>,
    #[serde(default, skip_serializing_if = "is_default")]
    text_only: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    channel_lost: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    retry: Option<Retry>,
    #[serde(default, skip_serializing_if = "is_default")]
    ended_early: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    rematch: Option<TableId>,
}

pub(in crate::host) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
    sum.update(&row.listing.id.0.to_le_bytes());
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
        rng: &Rng,
    ) -> Result<Option<Table>, Unreadable> {
        let state = row.state.as_deref().and_then(<[u8]>::split_last_chunk);
        let sound = state.filter(|(body, sum)| **sum == checksum(row, body));
        let game = match sound.and_then(|(body, _)| body.split_first()) {
            Some((&version, _)) if version > STATE_VERSION => return Err(Unreadable::Newer),
            Some((&STATE_VERSION, game)) => postcard::from_bytes::<LiveGame>(game).ok(),
            _ => None,
        };
        let assemble = |game: LiveGame| {
            Table::assemble(row, game.public().rules.clone(), Some(game), now, rng)
        };
        game.map(assemble).transpose()
    }

    pub(in crate::host) fn from_moves(
        row: &TableRow,
        rules: &str,
        moves: &[String],
        now: Timestamp,
        rng: &Rng,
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
        Table::assemble(row, rules, game, now, rng)
    }

    /// A table that was set aside gets back the stage that its game is at.
    fn assemble(
        row: &TableRow,
        rules: Arc<Rules>,
        game: Option<LiveGame>,
        now: Timestamp,
        rng: &Rng,
    ) -> Result<Table, Unreadable> {
        let details: Details = read_json(&row.details, Unreadable::Details)?;
        let chairs = details.chairs.len();
        let mut named_seats = (details.wait.iter().map(TurnClock::seat))
            .chain(details.overdue.iter().copied())
            .chain(details.offer.map(|offer| offer.seat));
        let allowances = SignedDuration::from_secs(1)..=LONGEST_ALLOWANCE;
        if game
            .as_ref()
            .is_some_and(|game| game.public().players.len() != chairs)
            || named_seats.any(|seat| seat >= chairs)
            || details.deadline.is_some_and(|it| !allowances.contains(&it))
        {
            return Err(Unreadable::Details);
        }
        let seats = Seats::new(details.chairs, details.host);
        let stage = match (row.listing.status, game, details.opened, details.wait) {
            (Status::Closed, None, ..) => Stage::Closed(seats),
            (Status::Lobby | Status::SetAside, None, Some(opened), _) => {
                Stage::Lobby(Lobby { seats, opened })
            }
            (Status::Finished | Status::SetAside, Some(game), ..)
                if game.public().phase == Phase::Over =>
            {
                let (early, rematch) = (details.ended_early, details.rematch);
                Stage::Finished(Box::new(Finished {
                    seats,
                    game,
                    early,
                    rematch,
                }))
            }
            (Status::Playing | Status::SetAside, Some(game), _, Some(clock)) => {
                Stage::Playing(Box::new(Playing {
                    seats,
                    game,
                    clock,
                    overdue: details.overdue,
                    pause: details.pause,
                    offer: details.offer,
                    vote: details.vote,
                    former: details.former,
                }))
            }
            _ => return Err(Unreadable::Details),
        };
        let cx = Context {
            place: row.listing.place,
            rules,
            allowance: details.deadline,
            marks: Marks {
                channel_lost: details.channel_lost,
                text_only: details.text_only,
                retry: details.retry,
            },
            now,
            rng: rng.clone(),
            caller: None,
            events: Vec::new(),
        };
        let saved = Saved {
            version: row.version,
            move_count: row.move_count,
            timer: details.due,
            has_timer_moved: false,
            requests: details.requests,
        };
        Ok(Table {
            id: row.listing.id,
            name: row.listing.name.clone(),
            base: details.base,
            stage,
            cx,
            saved,
        })
    }

    fn details(&self) -> Details {
        let details = Details {
            chairs: self.seats().chairs().to_vec(),
            host: self.seats().host(),
            base: self.base.clone(),
            deadline: self.cx.allowance,
            due: self.saved.timer,
            requests: self.saved.requests.clone(),
            text_only: self.cx.marks.text_only,
            channel_lost: self.cx.marks.channel_lost,
            retry: self.cx.marks.retry,
            ..Details::default()
        };
        match &self.stage {
            Stage::Lobby(lobby) => Details {
                opened: Some(lobby.opened),
                ..details
            },
            Stage::Playing(game) => Details {
                wait: Some(game.clock.clone()),
                overdue: game.overdue.clone(),
                pause: game.pause,
                offer: game.offer,
                vote: game.vote.clone(),
                former: game.former.clone(),
                ..details
            },
            Stage::Finished(game) => Details {
                ended_early: game.early,
                rematch: game.rematch,
                ..details
            },
            Stage::Closed(_) => details,
        }
    }

    /// The table's next row, with this many more entries in its log, and what to set its timer to if that has changed.
    pub(in crate::host) fn next_row(
        &mut self,
        entries: usize,
    ) -> (TableRow, Option<Option<Timestamp>>) {
        let (due, saved) = (self.next_due(), &mut self.saved);
        let timer =
            (std::mem::take(&mut saved.has_timer_moved) || due != saved.timer).then_some(due);
        saved.timer = due;
        saved.version += 1;
        saved.move_count += entries as i32;
        let mut row = TableRow {
            listing: self.listing(),
            version: self.saved.version,
            move_count: self.saved.move_count,
            details: to_json(&self.details()),
            state: None,
            is_restored: false,
        };
        row.state = self.game().and_then(|game| {
            let mut state = postcard::to_extend(game, vec![STATE_VERSION]).ok()?;
            state.extend(checksum(&row, &state));
            Some(state)
        });
        (row, timer)
    }

    /// Rises with every change, private ones too, so it is never shown.
    pub fn version(&self) -> i64 {
        self.saved.version
    }

    pub(in crate::host) fn move_count(&self) -> i32 {
        self.saved.move_count
    }

    /// Whether a person asked for the change that is being made.
    pub(in crate::host) fn has_caller(&self) -> bool {
        self.cx.caller.is_some()
    }

    pub(in crate::host) fn has_same_game(&self, other: &Table) -> bool {
        self.game() == other.game()
    }

    pub(in crate::host) fn record(&self, moves: &[String]) -> Result<Option<String>, Denied> {
        let log = read_log(moves).map_err(|_| Denied::SetAside)?;
        Ok(record::export(
            self.cx.rules.clone(),
            &self.seats().names(),
            &log,
        ))
    }
}
