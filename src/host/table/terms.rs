//! What a host may change once a table is open, and the note of who changed what.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{Actor, Event, Stage, Table};
use crate::{
    engine::{Seat, rules::preset},
    host::{Caller, RequestError, house_rules::RuleSet},
    ids::PersonId,
    store::Status,
};

/// How many changes the table tells of. They are cleared at each deal.
const AMENDMENTS_KEPT: usize = 4;

/// Whatever is None or empty stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub rules: Option<RuleSet>,
    pub rounds: Option<usize>,
    pub deadline: Option<Option<SignedDuration>>,
    pub name: Option<String>,
    pub invite: Vec<PersonId>,
    pub is_fast: Option<bool>,
    pub is_unaided: Option<bool>,
}

impl Change {
    pub fn needs_lobby(&self) -> bool {
        self.rules.is_some()
            || self.rounds.is_some()
            || self.is_fast.is_some()
            || self.is_unaided.is_some()
            || !self.invite.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    Rules,
    Rounds,
    Deadline,
    Name,
    Partners,
    Fast,
    Suggestions,
}

/// The latest change of one term. What it was changed to is what the table now has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    pub term: Term,
    /// None for someone since forgotten.
    pub by: Option<Actor>,
}

/// A shorter time for a turn, which waits for the next one.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NextAllowance(pub SignedDuration);

impl Table {
    /// Refuses a caller who may not change the terms that only a lobby can.
    pub(crate) fn check_lobby_change(&self, caller: &Caller) -> Result<(), RequestError> {
        self.require(Status::Lobby)?;
        self.seats().require_host(caller)
    }

    /// Makes all of a change but the name, which the service has to find free first.
    pub(in crate::host) fn change(
        &mut self,
        caller: &Caller,
        change: Change,
    ) -> Result<(), RequestError> {
        match self.status() {
            Status::Playing if change.needs_lobby() => return Err(RequestError::TermsFixed),
            Status::Playing if self.is_arranged() && change.deadline.is_some() => {
                self.require_neutral(caller)?
            }
            Status::Playing if self.is_arranged() && !caller.manages => {
                return Err(RequestError::Arranged);
            }
            Status::Playing => self.seats().require_host(caller)?,
            _ => self.check_lobby_change(caller)?,
        }
        if let Stage::Lobby(lobby) = &mut self.stage {
            let before = self.cx.rules.clone();
            let cx = &mut self.cx;
            lobby.invite(cx, &change.invite)?;
            let term = match change.rules {
                Some(set) => {
                    lobby.change_rules(cx, set.rules)?;
                    self.base = Some(set.base);
                    Term::Rules
                }
                None => Term::Rounds,
            };
            if let Some(rounds) = change.rounds {
                lobby.set_rounds(cx, rounds);
            }
            if cx.rules != before {
                self.amend(caller, term);
            }
        }
        if let Some(is_unaided) = change.is_unaided.filter(|&new| new != self.cx.is_unaided) {
            self.cx.is_unaided = is_unaided;
            self.cx.is_fast &= !is_unaided;
            self.amend(caller, Term::Suggestions);
        }
        if self.cx.is_unaided && change.is_fast == Some(true) {
            return Err(RequestError::Unaided);
        }
        if let Some(is_fast) = change.is_fast.filter(|&new| new != self.cx.is_fast) {
            self.cx.is_fast = is_fast;
            self.amend(caller, Term::Fast);
        }
        match change.deadline.filter(|&new| new != self.allowance()) {
            Some(_) if self.is_practice() => Err(RequestError::Practice),
            Some(allowance) => {
                self.set_allowance(allowance, self.dealt_seat(caller.id));
                self.amend(caller, Term::Deadline);
                Ok(())
            }
            None => Ok(()),
        }
    }

    /// Nobody's turn gets shorter once it has begun. `by` is the seat of whoever asked, if they play.
    pub(super) fn set_allowance(&mut self, new: Option<SignedDuration>, by: Option<Seat>) {
        let Stage::Playing(game) = &mut self.stage else {
            return self.cx.allowance = new;
        };
        let is_shorter = |new: &SignedDuration| self.cx.allowance.is_none_or(|old| *new < old);
        game.next_allowance = new.filter(is_shorter).map(NextAllowance);
        if let Some(by) = by.filter(|_| game.next_allowance.is_some()) {
            game.note_hurry(&mut self.cx, by);
        }
        if game.next_allowance.is_none() && self.cx.allowance != new {
            self.cx.allowance = new;
            game.clock.note_longer_allowance();
            self.cx.emit(Event::DeadlineMoved);
        }
    }

    pub(in crate::host) fn amend(&mut self, caller: &Caller, term: Term) {
        let by = Some(self.cx.seats.actor(caller));
        let amendments = &mut self.cx.amendments;
        amendments.retain(|earlier| earlier.term != term);
        amendments.push(Amendment { term, by });
        amendments.drain(..amendments.len().saturating_sub(AMENDMENTS_KEPT));
        self.cx.emit(Event::Amended(term));
    }

    /// The changes since the last deal, oldest first.
    pub fn amendments(&self) -> &[Amendment] {
        &self.cx.amendments
    }

    /// The usual rules, for as many rounds as these have, if they allow the number now seated.
    pub fn fitting_rules(&self) -> Option<Change> {
        let base = "standard";
        let seated = self.seats().chairs().len();
        let rules = preset(base).filter(|usual| usual.players.contains(&seated))?;
        Some(Change {
            rules: Some(RuleSet {
                base: base.into(),
                rules: rules.clone(),
            }),
            rounds: self.cx.rules.rounds(),
            ..Change::default()
        })
    }
}
