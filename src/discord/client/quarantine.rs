//! Whether Discord lets the bot open no new DM.

use std::{collections::HashSet, sync::Mutex};

use tokio::sync::watch;

use super::lock;
use crate::ids::PersonId;

#[derive(Default)]
pub(super) struct Quarantine {
    /// None until a request has shown it one way or the other.
    pub is_on: watch::Sender<Option<bool>>,
    /// Those for whom it has refused a DM.
    refused: Mutex<HashSet<PersonId>>,
}

impl Quarantine {
    pub fn note_refused(&self, person: PersonId) {
        lock(&self.refused).insert(person);
        self.set(true);
    }

    /// A DM that exists opens even in quarantine, so only one that was refused shows that it is over.
    pub fn note_opened(&self, person: PersonId) {
        let mut refused = lock(&self.refused);
        if refused.is_empty() || refused.contains(&person) {
            refused.clear();
            self.set(false);
        }
    }

    fn set(&self, is_on: bool) {
        (self.is_on).send_if_modified(|known| known.replace(is_on) != Some(is_on));
    }
}
