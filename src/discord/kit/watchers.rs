//! The ephemeral panels that can still be edited. Their tokens are secrets, and so are never stored.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::{sync::Mutex as AsyncMutex, time::Instant};

use super::shown::Shown;
use crate::ids::{InteractionId, MessageId, PersonId};

/// It has no `Debug`, because of the token.
#[derive(Clone)]
pub struct Watcher {
    pub person: PersonId,
    pub interaction: InteractionId,
    pub token: String,
    /// None until it has been pressed.
    pub message: Option<MessageId>,
    pub may_attach: bool,
    pub shown: Shown,
    pub until: Instant,
    /// Neither the answer that shows the panel nor an edit of it is still to go out.
    pub is_ready: bool,
    /// Held during an edit.
    pub editing: Arc<AsyncMutex<()>>,
}

/// Each person's latest.
#[derive(Default)]
pub struct Watchers(Mutex<HashMap<PersonId, Watcher>>);

impl Watchers {
    fn lock(&self) -> MutexGuard<'_, HashMap<PersonId, Watcher>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn add(&self, watcher: Watcher) {
        self.lock().insert(watcher.person, watcher);
    }

    /// Stops following what may be this message, and waits for any edit of it to land.
    pub(super) async fn interrupt(&self, person: PersonId, message: MessageId) {
        let stopped = self.take_if(person, |it| it.message.is_none_or(|known| known == message));
        if let Some(watcher) = stopped {
            drop(watcher.editing.lock().await);
        }
    }

    pub fn remove(&self, watcher: &Watcher) {
        self.take_if(watcher.person, |it| it.interaction == watcher.interaction);
    }

    fn take_if(&self, person: PersonId, is_it: impl Fn(&Watcher) -> bool) -> Option<Watcher> {
        let mut all = self.lock();
        all.get(&person).filter(|it| is_it(it))?;
        all.remove(&person)
    }

    /// Says whether that interaction's panel is still being followed.
    pub fn update(
        &self,
        person: PersonId,
        by: InteractionId,
        change: impl FnOnce(&mut Watcher),
    ) -> bool {
        let mut all = self.lock();
        let watcher = all.get_mut(&person).filter(|it| it.interaction == by);
        watcher.map(change).is_some()
    }

    /// Those that can be edited now. Any whose time is up are dropped.
    pub fn ready(&self) -> Vec<Watcher> {
        let mut all = self.lock();
        all.retain(|_, it| Instant::now() < it.until);
        all.values().filter(|it| it.is_ready).cloned().collect()
    }
}
