//! What players call an event: several games among many people, each game at several ordinary tables,
//! or in person at several score pads.
//!
//! A [`Tournament`] does no I/O. It arranges tables, and hears from each only its totals and verdicts.

mod dealing;
mod draw;
mod entrants;
mod finding;
mod games;
mod in_person;
mod requests;
mod revising;
mod revision;
mod sample;
mod schedule;
mod split;
mod standings;
mod stored;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::{
    draw::{Field, Seating},
    entrants::tag_of,
    finding::tournament_label,
    in_person::{Draw, DrawnTable},
    requests::TournamentRequest,
    revision::{Revision, Term},
    schedule::NextSignUp,
    split::{Shape, split, split_with_byes, usual_size},
    standings::{Outcome, Score, Standing},
};
use self::{games::Game, schedule::Schedule, standings::CutShort};
use super::{Caller, FEWEST_ENTRANTS, TournamentError, json::is_default, when::Repeat};
use crate::{
    engine::Rules,
    ids::{PersonId, Place, TournamentId},
    store::{Entrant, Status, TournamentListing},
};

/// What an organiser chooses, besides the name and the rules. It is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub games: usize,
    /// The preset that the rules were made from.
    pub base: Option<String>,
    /// The time allowed for a turn.
    pub deadline: Option<SignedDuration>,
    /// The time allowed for a game.
    pub closing: Option<SignedDuration>,
    /// Partners stay together, and pairs with like scores meet.
    pub in_pairs: bool,
    pub is_fast: bool,
    /// Nobody gets suggestions, or autopilot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_unaided: bool,
    pub venue: Venue,
    /// With real cards, and a score pad for each table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_person: bool,
    /// When it starts by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Option<Timestamp>,
    /// How often it opens another like it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub every: Option<Repeat>,
}

/// What the bot may do in the tournament's channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Venue {
    pub may_attach: bool,
    pub may_make_threads: bool,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    listing: TournamentListing,
    /// None once they have been forgotten, if nobody is left to take over.
    organiser: Option<PersonId>,
    rules: Arc<Rules>,
    terms: Terms,
    opened: Timestamp,
    /// By number. Those who have yet to be seated come last, so a number that a game holds never changes.
    entrants: Vec<Entrant>,
    /// The fixed pairs that have been seated, as entrants' numbers. One alone has a computer partner.
    pairs: Vec<Vec<usize>>,
    games: Vec<Game>,
    /// The draws for the games to come, which hold while the same people play.
    plan: Vec<Seating>,
    cut_short: CutShort,
    schedule: Schedule,
    version: i64,
    /// All that one transaction does happens at this moment.
    now: Timestamp,
    /// Its message is wanted at the bottom of the channel.
    wants_post: bool,
}

impl Tournament {
    fn open(
        listing: TournamentListing,
        organiser: PersonId,
        rules: Rules,
        terms: Terms,
        now: Timestamp,
    ) -> Tournament {
        Tournament {
            listing,
            organiser: Some(organiser),
            rules: rules.into(),
            schedule: Schedule::for_start(terms.start, now),
            terms,
            opened: now,
            entrants: Vec::new(),
            pairs: Vec::new(),
            games: Vec::new(),
            plan: Vec::new(),
            cut_short: CutShort::default(),
            version: 0,
            now,
            wants_post: false,
        }
    }

    pub fn id(&self) -> TournamentId {
        self.listing.id
    }

    pub fn name(&self) -> &str {
        &self.listing.name
    }

    pub fn place(&self) -> Place {
        self.listing.place
    }

    /// `Lobby` is the sign-up.
    pub fn status(&self) -> Status {
        self.listing.status
    }

    pub fn organiser(&self) -> Option<PersonId> {
        self.organiser
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn version(&self) -> i64 {
        self.version
    }

    fn admit(&self, caller: &Caller) -> Result<(), TournamentError> {
        let is_theirs = self.organiser == Some(caller.id) || self.number_of(caller.id).is_some();
        finding::may_see(caller, &self.listing, is_theirs)
            .then_some(())
            .ok_or(TournamentError::NotFound)
    }

    fn require_open(&self) -> Result<(), TournamentError> {
        self.status()
            .is_open()
            .then_some(())
            .ok_or(TournamentError::Over)
    }

    pub fn is_run_by(&self, caller: &Caller) -> bool {
        caller.manages || self.organiser == Some(caller.id)
    }

    /// Refuses anyone but the organiser or a manager, and them too once it is over.
    pub fn require_organiser(&self, caller: &Caller) -> Result<(), TournamentError> {
        self.require_open()?;
        let may = self.is_run_by(caller);
        may.then_some(()).ok_or(TournamentError::NotOrganiser)
    }

    /// Closes the sign-up. The first game is then due to be drawn.
    fn start(&mut self) -> Result<Vec<Shape>, TournamentError> {
        let people = self.headcount();
        if self.status() != Status::Lobby {
            return Err(TournamentError::Started);
        } else if people < FEWEST_ENTRANTS {
            return Err(TournamentError::TooFew(people));
        }
        let tables = self.tables_in_view();
        let seats: usize = tables.iter().map(|shape| shape.seats()).sum();
        let computers = (seats * self.team_size()).saturating_sub(people);
        if tables.is_empty() {
            let sizes = self.rules.sizes_in_words();
            return Err(TournamentError::NoTable { people, sizes });
        } else if computers >= people {
            let sizes = self.rules.sizes_in_words();
            return Err(TournamentError::NoSplit {
                people,
                computers,
                sizes,
            });
        }
        self.listing.status = Status::Playing;
        Ok(tables)
    }

    /// The tables that have finished count, and the others do not.
    fn end(&mut self) {
        self.give_up_on(|_| true);
        self.plan.clear();
        self.wants_post = !self.games.is_empty();
        self.listing.status = if self.games.is_empty() {
            Status::Closed
        } else {
            Status::Finished
        };
    }

    /// Does what follows from a change, short of drawing a game.
    fn advance(&mut self) {
        let is_over = match self.status() {
            Status::Lobby => self.now >= self.sign_up_closes(),
            Status::Playing => {
                let is_too_few =
                    || self.teams_playing().len() < 2 || self.tables_in_view().is_empty();
                self.unfinished().is_empty() && (self.games_left() == 0 || is_too_few())
            }
            _ => false,
        };
        if is_over {
            let playing = self.teams_playing();
            self.note_cut_short(|team| !playing.contains(&team));
            self.end();
        }
        if self.organiser.is_none() && self.status().is_open() {
            let first = self.players().next();
            self.organiser = first;
        }
    }
}
