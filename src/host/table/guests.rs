//! Who may join a lobby.

use serde::{Deserialize, Serialize};

use crate::{host::RequestError, ids::PersonId};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Guest {
    who: PersonId,
    /// If not, the host has removed them.
    welcome: bool,
}

/// Nobody is on it twice.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GuestList {
    pub invite_only: bool,
    guests: Vec<Guest>,
}

impl GuestList {
    /// `is_kept` makes any list one of the only people who may join.
    pub fn admit(&self, id: PersonId, is_kept: bool) -> Result<(), RequestError> {
        match self.guests.iter().find(|guest| guest.who == id) {
            Some(guest) if !guest.welcome => Err(RequestError::Removed),
            None if self.invite_only || is_kept => Err(RequestError::NotInvited),
            _ => Ok(()),
        }
    }

    pub fn invited(&self) -> impl Iterator<Item = PersonId> {
        let welcome = self.guests.iter().filter(|guest| guest.welcome);
        welcome.map(|guest| guest.who)
    }

    pub fn set(&mut self, who: PersonId, welcome: bool) {
        self.forget(who);
        self.guests.push(Guest { who, welcome });
    }

    pub fn forget(&mut self, id: PersonId) {
        self.guests.retain(|guest| guest.who != id);
    }
}
