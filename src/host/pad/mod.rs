//! A score pad: a game with real cards, of which the bot keeps only the score.
//!
//! A [`Pad`] does no I/O. The engine's sheet does the adding, and this says who may write on it.

mod at_events;
mod finding;
mod requests;
mod roster;
mod stored;

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub(super) use self::roster::in_seat_order;
pub use self::{
    finding::{pad_label, seat_named},
    requests::{Edited, Entry, PadOpening},
    roster::Named,
};
use super::{Caller, PadError, json::to_json};
use crate::{
    engine::{
        PublicView, Rules, Seat,
        pad::{Edit, Sheet},
    },
    ids::{ChannelId, InteractionId, PadId, PersonId, ServerId, TournamentId},
    store::{PadListing, PadPlayer, Status},
};

/// The `details` column. It is a stored format, and holds no id or name of a person.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Details {
    sheet: Sheet,
    /// The preset that the rules were made from.
    base: Option<String>,
    may_attach: bool,
    /// A correction leaves it as it is.
    ended: Option<Timestamp>,
    is_void: bool,
    /// The latest interactions, to know a repeat by.
    requests: Vec<InteractionId>,
}

#[derive(Clone, Debug)]
pub struct Pad {
    listing: PadListing,
    rules: Arc<Rules>,
    details: Details,
}

impl Pad {
    pub fn id(&self) -> PadId {
        self.listing.id
    }

    pub fn name(&self) -> &str {
        &self.listing.name
    }

    /// None in a DM.
    pub fn server(&self) -> Option<ServerId> {
        self.listing.server
    }

    pub fn channel(&self) -> ChannelId {
        self.listing.channel
    }

    pub fn event(&self) -> Option<TournamentId> {
        self.listing.event
    }

    /// `Closed` is one that ended with no round scored.
    pub fn status(&self) -> Status {
        self.listing.status
    }

    pub fn version(&self) -> i64 {
        self.listing.version
    }

    /// By seat.
    pub fn players(&self) -> &[PadPlayer] {
        &self.listing.players
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn base(&self) -> Option<&str> {
        self.details.base.as_deref()
    }

    pub fn sheet(&self) -> &Sheet {
        &self.details.sheet
    }

    pub fn view(&self) -> PublicView {
        self.sheet().view(&self.rules)
    }

    pub fn may_attach(&self) -> bool {
        self.details.may_attach
    }

    pub fn is_void(&self) -> bool {
        self.details.is_void
    }

    /// Its starter, and the players who are not guests.
    pub fn members(&self) -> Vec<PersonId> {
        let players = self.players().iter().filter_map(|it| it.person);
        players.chain(self.listing.starter).collect()
    }

    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        (self.players().iter()).position(|it| it.person == Some(person))
    }

    /// Changes with anything that is written.
    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(to_json(self.sheet()).as_bytes())
    }

    /// The same for the part of the sheet that a change would write on.
    pub fn fingerprint_for(&self, edit: &Edit) -> u32 {
        let sheet = self.sheet();
        let part = match *edit {
            Edit::Count { round, seat, .. } => {
                to_json(&sheet.round(round.unwrap_or(0)).counts[seat % sheet.sides()])
            }
            Edit::Ending(round, _) => to_json(&sheet.round(round).ending),
            _ => return self.fingerprint(),
        };
        crc32fast::hash(part.as_bytes())
    }

    /// Whether all its players are members, and have confirmed it.
    pub fn is_rated(&self) -> bool {
        self.server().is_some() && self.players().iter().all(|it| it.has_confirmed)
    }

    /// The members on other sides than this person's. Nobody, if they did not play.
    pub(super) fn opponents_of(&self, person: PersonId) -> Vec<PersonId> {
        let Some(own) = self.seat_of(person) else {
            return Vec::new();
        };
        let sides = self.sheet().sides();
        let players = self.players().iter().enumerate();
        let others = players.filter(|(seat, _)| seat % sides != own % sides);
        others.filter_map(|(_, it)| it.person).collect()
    }

    pub fn has_confirmed(&self, person: PersonId) -> bool {
        (self.seat_of(person)).is_some_and(|seat| self.players()[seat].has_confirmed)
    }

    fn admit(&self, caller: &Caller) -> Result<(), PadError> {
        let may_see = finding::may_see(caller, &self.listing);
        may_see.then_some(()).ok_or(PadError::NotFound)
    }

    /// Refuses anyone who may not write on it.
    pub fn require_scorer(&self, caller: &Caller) -> Result<(), PadError> {
        self.admit(caller)?;
        if !finding::may_write(caller, &self.listing) {
            Err(PadError::NotYours)
        } else if self.is_void() {
            Err(PadError::Void)
        } else {
            Ok(())
        }
    }

    /// Whether a change touches a result that others have a stake in, and so is announced.
    fn is_announced(&self, by: PersonId, edit: &Edit) -> bool {
        let is_others = |it: &PadPlayer| it.has_confirmed && it.person != Some(by);
        match self.event() {
            Some(_) => !self.status().is_open() || *edit == Edit::End,
            None => self.players().iter().any(is_others),
        }
    }

    /// Takes a changed sheet, which nobody has confirmed.
    fn write(&mut self, mut sheet: Sheet, now: Timestamp) {
        // The next game may have been drawn, so an event's table stays over.
        if self.event().is_some() && !self.status().is_open() {
            sheet = (sheet.after(&Edit::End, &self.rules)).map_or(sheet, |(ended, _)| ended);
        }
        self.listing.status = match sheet.rounds_scored(&self.rules) {
            _ if !sheet.is_over(&self.rules) => Status::Playing,
            0 => Status::Closed,
            _ => Status::Finished,
        };
        let is_finished = self.status() == Status::Finished;
        self.details.ended = is_finished.then(|| self.details.ended.unwrap_or(now));
        self.details.sheet = sheet;
        self.clear_confirmations();
    }

    fn clear_confirmations(&mut self) {
        for player in &mut self.listing.players {
            player.has_confirmed = false;
        }
    }

    /// By side, once it is over. Empty if it counts for nothing.
    fn result(&self) -> Option<Vec<i32>> {
        match self.status() {
            Status::Playing => None,
            Status::Finished if !self.is_void() => Some(self.view().totals()),
            _ => Some(Vec::new()),
        }
    }
}
