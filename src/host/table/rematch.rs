//! From a finished game to the lobby of the next.

use super::{Name, Stage, Table, cooldowns::Topic};
use crate::{
    host::{Caller, Opening, RequestError},
    ids::{PersonId, Place, TableId},
    store::Status,
};

impl Table {
    /// What a rematch would be opened with, and where. A practice game's has no place.
    pub(crate) fn rematch_terms(
        &self,
        caller: &Caller,
    ) -> Result<(Opening, Option<Place>), RequestError> {
        self.require(Status::Finished)?;
        self.seats()
            .seat_of(caller.id)
            .ok_or(RequestError::NotSeated)?;
        if self.daily().is_some() {
            return Err(RequestError::DailyTried);
        } else if caller.server.is_none() && !self.is_practice() && !self.has_channel() {
            return Err(RequestError::NoChannel);
        }
        let place = self.place().map(|old| caller.place().unwrap_or(old));
        let opening = Opening {
            base: self.base.clone(),
            deadline: self.cx.allowance,
            is_fast: self.cx.is_fast,
            is_unaided: self.cx.is_unaided,
            may_attach: self.may_attach(),
            ..Opening::new((*self.cx.rules).clone())
        };
        Ok((opening, place))
    }

    /// None if nobody has named this table, so that the next has the next usual name.
    pub(in crate::host) fn rematch_name(&self) -> Option<Name> {
        (!self.name.is_usual()).then(|| self.name.next())
    }

    /// The last rematch that was opened of this game.
    pub(in crate::host) fn rematch(&self) -> Option<TableId> {
        match &self.stage {
            Stage::Finished(game) => game.rematch,
            _ => None,
        }
    }

    /// Makes this new lobby the rematch of a finished game. `guests` are those who may be invited.
    pub(in crate::host) fn follow(&mut self, old: &mut Table, guests: &[PersonId]) {
        if let (Stage::Lobby(lobby), Stage::Finished(game)) = (&self.stage, &mut old.stage) {
            let sides = game.game.public().sides.len();
            lobby.seat_again(&mut self.cx, &old.cx.seats, sides, guests);
            game.rematch = Some(self.id);
            if old.cx.cooldowns.try_start(Topic::Rematch, None, old.cx.now) {
                let invited = Vec::from_iter(self.cx.seats.invited());
                self.cx.ring_invited(&invited);
            }
        }
    }
}
