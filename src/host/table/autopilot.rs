//! A person's autopilot at one table: choosing it, and what they may read of it.

use super::{Account, Stage, Table, playing::TURNS_BEFORE_OFFER};
use crate::{
    engine::{Phase, Rank},
    host::RequestError,
    ids::PersonId,
    players::autopilot::{Autopilot, Mark, RankMarks, Stop},
    store::Status,
};

/// It is for the one person whom it is about.
#[derive(Default)]
pub struct AutopilotView<'a> {
    pub level: Autopilot,
    pub marks: RankMarks,
    /// Why the turn under way is waiting for them, until they make a move.
    pub stop: Option<Stop>,
    /// They have begun the turn under way, so all of it is theirs.
    pub has_begun: bool,
    pub account: Option<&'a Account>,
}

impl Table {
    /// In a fast game, everyone starts on `routine`.
    pub fn is_fast(&self) -> bool {
        self.cx.is_fast
    }

    /// Whether it is played without suggestions.
    pub fn is_unaided(&self) -> bool {
        self.cx.is_unaided
    }

    pub fn autopilot_of(&self, id: PersonId) -> Option<AutopilotView<'_>> {
        let seat = self.seats().seat_of(id)?;
        let level = self.cx.autopilot(self.seats().at(seat)?);
        let Some(game) = self.playing() else {
            return Some(AutopilotView {
                level,
                ..Default::default()
            });
        };
        let is_theirs = self.waiting_for() == Some(id) && game.game.public().phase != Phase::Answer;
        Some(AutopilotView {
            level,
            marks: game.automation.marks(seat),
            stop: is_theirs.then(|| game.plan(&self.cx)?.err()).flatten(),
            has_begun: is_theirs && !game.is_untouched(),
            account: game.automation.account(seat),
        })
    }

    /// Whether this person plays routine turns by hand, and may not know that they need not.
    /// At a live table the next turn would take the offer off their panel.
    pub fn would_offer_autopilot(&self, id: PersonId) -> bool {
        let person = self
            .seats()
            .person(id)
            .filter(|_| self.playing().is_some() && !self.is_live() && !self.is_unaided());
        person.is_some_and(|it| {
            it.routine_by_hand >= TURNS_BEFORE_OFFER
                && !it.settings.knows_autopilot
                && it.autopilot.is_none()
                && self.cx.autopilot(it) == Autopilot::Off
        })
    }

    /// A level for this table alone.
    pub(in crate::host) fn set_autopilot(
        &mut self,
        id: PersonId,
        level: Autopilot,
    ) -> Result<(), RequestError> {
        if self.status() != Status::Lobby {
            self.require(Status::Playing)?;
        }
        if self.is_unaided() && level != Autopilot::Off {
            return Err(RequestError::Unaided);
        }
        self.cx
            .seats
            .person_mut(id)
            .ok_or(RequestError::NotSeated)?
            .autopilot = Some(level);
        Ok(())
    }

    /// The level that the person has just chosen for all their tables takes the place of this one's.
    pub(in crate::host) fn adopt_autopilot(&mut self, id: PersonId) {
        if let Some(person) = self.cx.seats.person_mut(id) {
            person.autopilot = self.cx.is_fast.then_some(person.settings.autopilot);
        }
    }

    pub(in crate::host) fn mark_ranks(
        &mut self,
        id: PersonId,
        round: usize,
        mark: Mark,
        ranks: &[Rank],
    ) -> Result<(), RequestError> {
        let seat = self.seats().seat_of(id).ok_or(RequestError::NotSeated)?;
        match &mut self.stage {
            Stage::Playing(game) => game.mark_ranks(seat, round, mark, ranks),
            _ => self.require(Status::Playing),
        }
    }
}
