//! What every stage of a table works with: its terms, its seats, the time, and the list of what has happened.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::{
    Amendment, DailySeat, Event, EventRole, Person, Seats,
    attribution::Attribution,
    closing::Closing,
    cooldowns::{Cooldowns, Topic},
    talk::Remark,
    thread::Thread,
    unreachable::Unreachable,
};
use crate::{
    engine::{Rules, Seat, Seed},
    host::{Away, LONGEST_WAIT, Opening, Rng},
    ids::{MessageId, PersonId, Place},
    players::autopilot::Autopilot,
    render::BookNames,
};

/// A game with a shorter deadline is live: it has no reminders and no quiet hours.
const LIVE_UNDER: SignedDuration = SignedDuration::from_hours(1);
/// After this many missed deadlines in a row, the table stops waiting.
const MISSES_ALLOWED: u8 = 3;
/// An event's table can be held up for this many deadlines, and for this part of its time to closing.
const DEADLINES_HELD: i32 = 3;
const PARTS_OF_CLOSING: i32 = 10;

#[derive(Clone)]
pub(super) struct Context {
    /// None for a practice game.
    pub place: Option<Place>,
    pub thread: Thread,
    pub rules: Arc<Rules>,
    /// The time allowed for a turn.
    pub allowance: Option<SignedDuration>,
    /// Everyone starts on `routine`.
    pub is_fast: bool,
    /// Nobody gets suggestions, or autopilot.
    pub is_unaided: bool,
    pub daily: Option<DailySeat>,
    /// In place of a random one, for a deal in this transaction.
    pub next_seed: Option<Seed>,
    /// Its seats and terms were not its players' choice, and are not theirs to change.
    pub is_arranged: bool,
    pub closing: Option<Closing>,
    /// It has been restored from a backup, since which its cards may have been published.
    pub is_unrated: bool,
    pub book_names: BookNames,
    pub seats: Seats,
    pub unreachable: Unreachable,
    pub cooldowns: Cooldowns,
    pub attribution: Attribution,
    /// The changes since the last deal, oldest first.
    pub amendments: Vec<Amendment>,
    /// Oldest first.
    pub remarks: Vec<Remark>,
    /// The public table's latest post.
    pub message: Option<MessageId>,
    /// When the table was loaded. All that one transaction does happens at this moment.
    pub now: Timestamp,
    pub rng: Rng,
    /// Who asked for this change, and so will see the answer.
    pub caller: Option<PersonId>,
    /// Looked up only for the requests that depend on it.
    pub role: EventRole,
    /// The turns that autopilot and standing orders have played in this transaction.
    pub automatic_turns: usize,
    pub events: Vec<Event>,
}

impl Context {
    /// For a table that has just been opened, with nobody at it.
    pub fn new(place: Option<Place>, opening: &Opening, now: Timestamp, rng: &Rng) -> Context {
        Context {
            place,
            thread: if opening.wants_thread {
                Thread::Wanted
            } else {
                Thread::None
            },
            rules: Arc::new(opening.rules.clone()),
            allowance: opening.deadline,
            is_fast: opening.is_fast && !opening.is_unaided,
            is_unaided: opening.is_unaided,
            daily: None,
            next_seed: None,
            is_arranged: false,
            closing: None,
            is_unrated: false,
            book_names: BookNames::default(),
            seats: Seats::default(),
            unreachable: Unreachable {
                text_only: !opening.may_attach,
                ..Unreachable::default()
            },
            cooldowns: Default::default(),
            attribution: Default::default(),
            amendments: Vec::new(),
            remarks: Vec::new(),
            message: None,
            now,
            rng: rng.clone(),
            caller: None,
            role: EventRole::default(),
            automatic_turns: 0,
            events: vec![Event::Opened],
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Tells those of these people whom the lobby has not told yet.
    pub fn ring_invited(&mut self, people: &[PersonId]) {
        for &person in people {
            if self
                .cooldowns
                .try_start(Topic::Invitation, Some(person), self.now)
            {
                self.emit(Event::Invited);
            }
        }
    }

    /// Whether it is a daily deal whose day is over.
    pub fn has_lapsed(&self) -> bool {
        self.daily.is_some_and(|it| self.now >= it.ends)
    }

    pub fn is_live(&self) -> bool {
        self.place.is_none() || self.allowance.is_some_and(|it| it < LIVE_UNDER)
    }

    /// The longest that a pause can hold the table up. At an event, other tables are waiting too.
    pub fn longest_hold(&self) -> SignedDuration {
        let by_deadline = self.allowance.map(|it| it * DEADLINES_HELD);
        let by_closing = (self.closing.and_then(Closing::length)).map(|it| it / PARTS_OF_CLOSING);
        let limits = by_deadline.into_iter().chain(by_closing);
        (limits.filter(|_| self.is_arranged)).fold(LONGEST_WAIT, Ord::min)
    }

    /// The same for someone who is away. A live event does not wait for them at all.
    pub fn longest_wait(&self) -> SignedDuration {
        if self.is_arranged && self.is_live() {
            SignedDuration::ZERO
        } else {
            self.longest_hold()
        }
    }

    pub fn autopilot(&self, person: &Person) -> Autopilot {
        if self.is_unaided {
            return Autopilot::Off;
        }
        let here = person
            .autopilot
            .or(self.is_fast.then_some(Autopilot::Routine));
        here.unwrap_or(person.settings.autopilot)
    }

    /// Being away makes no difference to a practice game.
    pub fn away(&self, person: &Person) -> Option<Away> {
        self.place.and(person.settings.away)
    }

    /// Whether a person's turns go to the computer without a wait.
    pub fn is_absent(&self, person: &Person) -> bool {
        let is_covered = |away: Away| away.computer_plays && away.until > self.now;
        person.misses >= MISSES_ALLOWED || self.away(person).is_some_and(is_covered)
    }

    pub fn is_seat_absent(&self, seat: Seat) -> bool {
        self.seats.at(seat).is_some_and(|it| self.is_absent(it))
    }

    pub fn present(&self) -> Vec<PersonId> {
        let present = (self.seats.people()).filter(|(_, it)| !it.invited && !self.is_absent(it));
        present.map(|(_, person)| person.id).collect()
    }

    pub fn is_asleep(&self, person: &Person) -> bool {
        !self.is_live() && person.settings.is_quiet_at(self.now)
    }

    pub fn has_channel(&self) -> bool {
        self.place.is_some() && !self.unreachable.channel_lost
    }

    pub fn is_reached_in_channel(&self, person: &Person) -> bool {
        self.has_channel() && !person.left_server
    }

    pub fn is_told_in_channel(&self, person: &Person) -> bool {
        (person.dms_closed || person.settings.tell_in_channel) && self.is_reached_in_channel(person)
    }

    pub fn is_unreachable(&self, person: &Person) -> bool {
        person.dms_closed && !self.is_reached_in_channel(person)
    }

    /// Whether either way of reaching this person is closed.
    pub fn has_closed_route(&self, person: &Person) -> bool {
        person.dms_closed || person.left_server || self.unreachable.channel_lost
    }
}
