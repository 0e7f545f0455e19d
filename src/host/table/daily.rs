//! A table at which someone plays their server's daily deal.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Newcomer, Stage, Table};
use crate::{engine::Seed, host::RequestError, ids::DailyId, players::daily};

/// It is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailySeat {
    pub id: DailyId,
    /// When an unfinished round lapses, and the cards stop being a secret.
    pub ends: Timestamp,
}

impl Table {
    pub fn daily(&self) -> Option<DailySeat> {
        self.cx.daily
    }

    /// Whether others may still be dealt these cards, so that none but the player's own may be shown.
    pub fn is_sealed(&self) -> bool {
        self.cx.daily.is_some() && !self.cx.has_lapsed()
    }

    pub fn require_unsealed(&self) -> Result<(), RequestError> {
        match self.cx.daily.filter(|_| self.is_sealed()) {
            Some(seat) => Err(RequestError::Sealed(seat.ends)),
            None => Ok(()),
        }
    }

    pub(in crate::host) fn start_daily(
        &mut self,
        seat: DailySeat,
        seed: Seed,
    ) -> Result<(), RequestError> {
        (self.cx.daily, self.cx.next_seed) = (Some(seat), Some(seed));
        if let Stage::Lobby(lobby) = &self.stage {
            let first = self.seats().ids().next();
            for _ in 1..daily::PLAYERS {
                lobby.add(&mut self.cx, Newcomer::Computer(daily::COMPUTERS))?;
            }
            self.stage = lobby.start(&mut self.cx, first)?;
        }
        Ok(())
    }
}
