//! One table: its seats, its game and its clock. Nothing here does I/O.

mod affairs;
mod audience;
mod calls;
mod computers;
mod ending;
mod handover;
mod lobby;
mod marks;
mod orders;
mod outbox;
mod presence;
mod recovery;
mod sample;
mod saving;
mod schedule;
mod seating;
mod stopwatch;
mod turns;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use self::{affairs::Affairs, outbox::Outbox};
pub use self::{
    affairs::{Chair, Holder, Offer, Pause, Person, Successor, Told},
    outbox::Notice,
    sample::Samples,
};
pub use saving::Unreadable;
pub(super) use saving::{read_json, to_json};

use super::{Caller, Denied, Listing, Luck, Opening, Status, TableId};
use crate::engine::{LiveGame, PublicView, Rules, Seat, SeatView, Seed, Stamp};

/// How many interaction ids are remembered, to know a repeat by.
const REQUESTS_KEPT: usize = 6;

/// The whole game stays inside: callers get the public view, or one person's.
#[derive(Clone)]
pub struct Table {
    listing: Listing,
    version: i64,
    move_count: i32,
    rules: Arc<Rules>,
    affairs: Affairs,
    game: Option<LiveGame>,
    /// When it was loaded. All that one transaction does happens at this moment.
    now: Timestamp,
    luck: Luck,
    outbox: Outbox,
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "table {} at version {}", self.id(), self.version)
    }
}

impl Table {
    pub(super) fn open(listing: Listing, opening: Opening, now: Timestamp, luck: &Luck) -> Table {
        Table {
            listing,
            version: 0,
            move_count: 0,
            affairs: Affairs {
                base: opening.base,
                deadline: opening.deadline,
                text_only: !opening.may_attach,
                opened: now,
                ..Affairs::default()
            },
            rules: Arc::new(opening.rules),
            game: None,
            now,
            luck: luck.clone(),
            outbox: Outbox::default(),
        }
    }

    pub fn id(&self) -> TableId {
        self.listing.id
    }

    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    pub fn name(&self) -> &str {
        &self.listing.name
    }

    pub fn status(&self) -> Status {
        self.listing.status
    }

    pub fn is_practice(&self) -> bool {
        self.listing.server.is_none()
    }

    /// Rises with every change, private ones too, so it is never shown.
    pub fn version(&self) -> i64 {
        self.version
    }

    pub(super) fn move_count(&self) -> i32 {
        self.move_count
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The preset that the rules were made from.
    pub fn base(&self) -> Option<&str> {
        self.affairs.base.as_deref()
    }

    /// The time allowed for a turn.
    pub fn allowance(&self) -> Option<SignedDuration> {
        self.affairs.deadline
    }

    pub fn host(&self) -> Option<u64> {
        self.affairs.host
    }

    /// By seat once the cards are dealt, and in order of arrival before that.
    pub fn chairs(&self) -> &[Chair] {
        &self.affairs.chairs
    }

    pub fn names(&self) -> Vec<String> {
        self.chairs()
            .iter()
            .map(|chair| chair.name.clone())
            .collect()
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        let chairs = self.chairs().iter().enumerate();
        chairs.filter_map(|(seat, chair)| Some((seat, chair.person()?)))
    }

    pub fn seat_of(&self, id: u64) -> Option<Seat> {
        self.people()
            .find(|(_, person)| person.id == id)
            .map(|(seat, _)| seat)
    }

    pub fn person(&self, id: u64) -> Option<&Person> {
        self.chairs()[self.seat_of(id)?].person()
    }

    fn person_at(&mut self, seat: Seat) -> Option<&mut Person> {
        match &mut self.affairs.chairs[seat].holder {
            Holder::Person(person) => Some(person),
            Holder::Computer(_) => None,
        }
    }

    fn person_mut(&mut self, id: u64) -> Option<&mut Person> {
        self.person_at(self.seat_of(id)?)
    }

    /// The game as the last turn left it. None in a lobby.
    pub fn public(&self) -> Option<&PublicView> {
        self.game.as_ref().map(LiveGame::public)
    }

    /// What this person may see, and the stamp of that position.
    pub fn view_for(&self, person: u64) -> Option<(SeatView<'_>, Stamp)> {
        let (game, seat) = self.game.as_ref().zip(self.seat_of(person))?;
        Some((game.view(seat), game.stamp(seat)))
    }

    pub fn can_undo(&self, person: u64) -> bool {
        let seated = self.game.as_ref().zip(self.seat_of(person));
        seated.is_some_and(|(game, seat)| game.can_undo(seat))
    }

    pub fn seed_hash(&self, round: usize) -> Option<String> {
        self.game.as_ref()?.seed_hash(round)
    }

    pub fn revealed_seed(&self, round: usize) -> Option<Seed> {
        self.game.as_ref()?.revealed_seed(round)
    }

    /// Players reach a table from its server or their DMs; anyone else from its channel.
    pub(super) fn admit(&self, caller: &Caller) -> Result<(), Denied> {
        let in_server = caller.server.is_some() && caller.server == self.listing.server;
        let is_admitted = match self.seat_of(caller.id) {
            Some(_) => in_server || caller.server.is_none() || self.is_practice(),
            None => in_server && (caller.manages || self.listing.channel == Some(caller.channel)),
        };
        match is_admitted {
            true => Ok(()),
            false if caller.server.is_none() => Err(Denied::NotSeated),
            false => Err(Denied::NoSuchTable),
        }
    }

    /// The first step of every change that a person asks for.
    pub(super) fn receive(&mut self, caller: &Caller) -> Result<(), Denied> {
        self.admit(caller)?;
        let requests = &mut self.affairs.requests;
        if requests.contains(&caller.request) {
            return Err(Denied::Repeated);
        }
        requests.insert(0, caller.request);
        requests.truncate(REQUESTS_KEPT);
        self.outbox.caller = Some(caller.id);
        let now = self.now;
        if let Some(person) = self.person_mut(caller.id) {
            person.last_seen = now;
        }
        if caller.server.is_some() && caller.server == self.listing.server {
            self.regain_person(caller.id);
        }
        Ok(())
    }

    /// Refuses unless the table is at this stage, and says where it is.
    pub fn require(&self, wanted: Status) -> Result<(), Denied> {
        match self.status() {
            status if status == wanted => Ok(()),
            Status::Lobby if wanted == Status::Playing => Err(Denied::NotStarted),
            Status::Playing if wanted == Status::Lobby => Err(Denied::AlreadyStarted),
            Status::Lobby | Status::Playing => Err(Denied::NotOver),
            Status::Finished => Err(Denied::Over),
            Status::Closed => Err(Denied::Closed),
            Status::SetAside => Err(Denied::SetAside),
        }
    }

    fn require_host(&self, caller: &Caller) -> Result<(), Denied> {
        let may = caller.manages || self.host() == Some(caller.id);
        may.then_some(()).ok_or(Denied::NotHost)
    }

    fn require_player(&self, caller: &Caller) -> Result<(), Denied> {
        let may = caller.manages || self.seat_of(caller.id).is_some();
        may.then_some(()).ok_or(Denied::NotSeated)
    }
}
