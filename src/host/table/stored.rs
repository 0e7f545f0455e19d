//! A table to and from what the database holds.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    Amendment, Chair, Context, DailySeat, Event, Finished, Lobby, Name, Pause, Playing, SeatOffer,
    Seats, Stage, Summary, Table,
    attribution::Attribution,
    closing::Closing,
    cooldowns::Cooldowns,
    guests::GuestList,
    playing::{Automation, Pauses},
    talk::Remark,
    terms::NextAllowance,
    thread::Thread,
    turn_clock::TurnClock,
    unreachable::{Retry, Unreachable},
    vote::EndVote,
};
use crate::{
    engine::{
        Entry, LiveGame, Phase, Rules, Seat,
        rules::{RulesErrorKind, from_json},
    },
    host::{
        RatingChange, Rng,
        json::{Decoded, Unreadable, is_default, read_json, to_json},
    },
    ids::{InteractionId, MessageId, PersonId, TableId},
    render::BookNames,
    store::{Status, TableRow, TableUpdate},
};

/// Raise this whenever a type inside `LiveGame` changes. An earlier version's game is rebuilt
/// from its moves, and a later one's is refused. So the version byte and the checksum never move.
const STATE_VERSION: u8 = 5;
/// Far more than anyone may choose, and far less than would overflow a date.
pub const LONGEST_ALLOWANCE: SignedDuration = SignedDuration::from_hours(366 * 24);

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
/// A person's id in a new field goes under the key `who`, where the `people` column finds it.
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
    #[serde(default, skip_serializing_if = "is_default")]
    name_number: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    message: Option<MessageId>,
    #[serde(default, skip_serializing_if = "is_default")]
    guests: GuestList,
    #[serde(default, skip_serializing_if = "is_default")]
    minimums: Vec<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    amendments: Vec<Amendment>,
    #[serde(default, skip_serializing_if = "is_default")]
    next_deadline: Option<NextAllowance>,
    #[serde(default, skip_serializing_if = "is_default")]
    pauses: Pauses,
    #[serde(rename = "rings", default, skip_serializing_if = "is_default")]
    cooldowns: Cooldowns,
    #[serde(default, skip_serializing_if = "is_default")]
    attribution: Attribution,
    #[serde(default, skip_serializing_if = "is_default")]
    ratings: Vec<RatingChange>,
    #[serde(default, skip_serializing_if = "is_default")]
    fast: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    automation: Automation,
    #[serde(default, skip_serializing_if = "is_default")]
    wants_thread: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    arranged: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    closing: Option<Closing>,
    #[serde(default, skip_serializing_if = "is_default")]
    remarks: Vec<Remark>,
    #[serde(default, skip_serializing_if = "is_default")]
    rare_turns: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    summary: Summary,
    #[serde(default, skip_serializing_if = "is_default")]
    unaided: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    daily: Option<DailySeat>,
}

/// The checksum covers the table's id and move count, so another table's state or an older one fails it too.
fn checksum(row: &TableRow, body: &[u8]) -> [u8; 4] {
    let mut sum = crc32fast::Hasher::new();
    sum.update(&row.listing.id.0.to_le_bytes());
    sum.update(&row.move_count.to_le_bytes());
    sum.update(body);
    sum.finalize().to_le_bytes()
}

pub fn read_log(moves: &[String]) -> Decoded<Vec<Entry>> {
    let entries = moves.iter().enumerate();
    entries
        .map(|(number, entry)| read_json(entry, Unreadable::Entry(number)))
        .collect()
}

/// A table's rules, and its game once the cards are dealt.
type Dealt = (Arc<Rules>, Option<LiveGame>);

/// None if the row has no sound state, or one of an earlier version.
pub fn cached_game(row: &TableRow) -> Decoded<Option<LiveGame>> {
    let state = row.state.as_deref().and_then(<[u8]>::split_last_chunk);
    let sound = state.filter(|(body, sum)| **sum == checksum(row, body));
    match sound.and_then(|(body, _)| body.split_first()) {
        Some((&version, _)) if version > STATE_VERSION => Err(Unreadable::Newer),
        Some((&STATE_VERSION, game)) => Ok(postcard::from_bytes(game).ok()),
        _ => Ok(None),
    }
}

/// Whether an earlier release saved the row's state, which is then rebuilt as a matter of course.
pub fn has_earlier_state(row: &TableRow) -> bool {
    let version = row.state.as_deref().and_then(<[u8]>::first);
    version.is_some_and(|version| (1..STATE_VERSION).contains(version))
}

/// Through the validator, since the engine trusts a rule set's numbers.
pub fn read_rules(json: &str) -> Decoded<Rules> {
    from_json(&read_json(json, Unreadable::Rules)?).map_err(|error| match error.kind {
        RulesErrorKind::UnknownKey { .. } => Unreadable::Newer,
        _ => Unreadable::Rules,
    })
}

/// `count` is how many entries the log should have.
pub fn replay(rules: &str, log: &[String], count: i32) -> Decoded<Dealt> {
    let rules = Arc::new(read_rules(rules)?);
    let log = read_log(log)?;
    let game = (!log.is_empty()).then(|| LiveGame::from_log(rules.clone(), &log));
    let game = game.transpose().map_err(Unreadable::Entry)?;
    if log.len() == count as usize {
        Ok((rules, game))
    } else {
        Err(Unreadable::Entry(log.len()))
    }
}

impl Table {
    /// A table that was set aside gets back the stage that its game is at.
    pub(in crate::host) fn assemble(
        row: &TableRow,
        (rules, game): Dealt,
        now: Timestamp,
        rng: &Rng,
    ) -> Decoded<Table> {
        let details: Details = read_json(&row.details, Unreadable::Details)?;
        let chairs = details.chairs.len();
        let mut named_seats = (details.wait.iter().map(TurnClock::seat))
            .chain(details.overdue.iter().copied())
            .chain(details.summary.series.0.iter().flat_map(|it| it.0.clone()))
            .chain(details.summary.feats.len().checked_sub(1))
            .chain(details.offer.map(|offer| offer.seat))
            .chain(details.offer.and_then(|offer| offer.by))
            .chain(details.chairs.iter().filter_map(|it| it.conduct.hurried_by));
        let allowances = SignedDuration::from_secs(1)..=LONGEST_ALLOWANCE;
        let deadlines = [
            details.deadline,
            details.next_deadline.map(|it| it.0),
            details.closing.and_then(Closing::length),
        ];
        let players = game.as_ref().map(|game| game.public().players.len());
        if players.is_some_and(|players| players != chairs)
            || named_seats.any(|seat| seat >= chairs)
            || deadlines
                .iter()
                .flatten()
                .any(|it| !allowances.contains(it))
        {
            return Err(Unreadable::Details);
        }
        let stage = match (row.listing.status, game, details.opened, details.wait) {
            (Status::Closed, None, ..) => Stage::Closed,
            (Status::Lobby | Status::SetAside, None, Some(opened), _) => Stage::Lobby(Lobby {
                opened,
                guests: details.guests,
                minimums: details.minimums,
            }),
            (Status::Finished | Status::SetAside, Some(game), ..)
                if game.public().phase == Phase::Over =>
            {
                Stage::Finished(Box::new(Finished {
                    game,
                    early: details.ended_early,
                    rematch: details.rematch,
                    ratings: details.ratings,
                    summary: details.summary,
                }))
            }
            (Status::Playing | Status::SetAside, Some(game), _, Some(clock)) => {
                Stage::Playing(Box::new(Playing {
                    game,
                    clock,
                    overdue: details.overdue,
                    pause: details.pause,
                    pauses: details.pauses,
                    next_allowance: details.next_deadline,
                    offer: details.offer,
                    vote: details.vote,
                    former: details.former,
                    automation: details.automation,
                    rare_turns: details.rare_turns,
                }))
            }
            _ => return Err(Unreadable::Details),
        };
        let cx = Context {
            place: row.listing.place,
            thread: match row.listing.parent {
                Some(parent) => Thread::Made { parent },
                None if details.wants_thread => Thread::Wanted,
                None => Thread::None,
            },
            rules,
            allowance: details.deadline,
            is_fast: details.fast,
            is_unaided: details.unaided,
            daily: details.daily,
            next_seed: None,
            is_arranged: details.arranged,
            closing: details.closing,
            is_unrated: row.is_unrated,
            book_names: (row.book_names.as_deref().and_then(BookNames::named)).unwrap_or_default(),
            seats: Seats::new(details.chairs, details.host),
            unreachable: Unreachable {
                channel_lost: details.channel_lost,
                text_only: details.text_only,
                retry: details.retry,
            },
            cooldowns: details.cooldowns,
            attribution: details.attribution,
            amendments: details.amendments,
            remarks: details.remarks,
            message: details.message,
            now,
            rng: rng.clone(),
            caller: None,
            role: Default::default(),
            automatic_turns: 0,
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
            name: Name {
                text: row.listing.name.clone(),
                number: details.name_number,
            },
            base: details.base,
            stage,
            cx,
            saved,
        })
    }

    fn details(&self) -> Details {
        let mut details = Details {
            chairs: self.seats().chairs().to_vec(),
            host: self.seats().host(),
            base: self.base.clone(),
            deadline: self.cx.allowance,
            fast: self.cx.is_fast,
            unaided: self.cx.is_unaided,
            daily: self.cx.daily,
            arranged: self.cx.is_arranged,
            closing: self.cx.closing,
            wants_thread: self.wants_thread(),
            due: self.saved.timer,
            requests: self.saved.requests.clone(),
            text_only: self.cx.unreachable.text_only,
            channel_lost: self.cx.unreachable.channel_lost,
            retry: self.cx.unreachable.retry,
            name_number: self.name.number,
            message: self.cx.message,
            amendments: self.cx.amendments.clone(),
            remarks: self.cx.remarks.clone(),
            cooldowns: self.cx.cooldowns.clone(),
            attribution: self.cx.attribution.clone(),
            ..Details::default()
        };
        match &self.stage {
            Stage::Lobby(lobby) => {
                details.opened = Some(lobby.opened);
                details.guests = lobby.guests.clone();
                details.minimums = lobby.minimums.clone();
            }
            Stage::Playing(game) => {
                details.wait = Some(game.clock.clone());
                details.overdue = game.overdue.clone();
                details.pause = game.pause;
                details.pauses = game.pauses.clone();
                details.next_deadline = game.next_allowance;
                details.offer = game.offer;
                details.vote = game.vote.clone();
                details.former = game.former.clone();
                details.automation = game.automation.clone();
                details.rare_turns = game.rare_turns;
            }
            Stage::Finished(game) => {
                (details.ended_early, details.rematch) = (game.early, game.rematch);
                details.ratings = game.ratings.clone();
                details.summary = game.summary.clone();
            }
            Stage::Closed => {}
        }
        details
    }

    /// What to store, now that these things have happened.
    pub(in crate::host) fn next_update(&mut self, events: &[Event]) -> TableUpdate {
        let moves = Vec::from_iter(events.iter().filter_map(|it| Some(to_json(&it.entry()?))));
        // Reminders and retries must not make an abandoned game look as if it were being played.
        let is_activity = self.cx.caller.is_some()
            || !moves.is_empty()
            || (events.iter()).any(|it| matches!(it, Event::Opened | Event::Closed));
        let due = self.next_due();
        let saved = &mut self.saved;
        let timer =
            (std::mem::take(&mut saved.has_timer_moved) || due != saved.timer).then_some(due);
        saved.timer = due;
        saved.version += 1;
        saved.move_count += moves.len() as i32;
        let mut row = TableRow {
            listing: self.listing(),
            version: self.saved.version,
            move_count: self.saved.move_count,
            details: to_json(&self.details()),
            state: None,
            is_restored: false,
            is_unrated: self.cx.is_unrated,
            book_names: None,
            read_as: None,
        };
        row.state = self.game().and_then(|game| {
            let mut state = postcard::to_extend(game, vec![STATE_VERSION]).ok()?;
            state.extend(checksum(&row, &state));
            Some(state)
        });
        TableUpdate {
            row,
            changed: is_activity.then_some(self.cx.now),
            moves,
            timer,
        }
    }

    /// Rises with every change, private ones too, so it is never shown.
    pub fn version(&self) -> i64 {
        self.saved.version
    }

    pub(in crate::host) fn move_count(&self) -> i32 {
        self.saved.move_count
    }
}
