//! Keeping this process's writes to one message in order, however long each takes to upload.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard, watch};

use super::{Body, lock};
use crate::ids::MessageId;

/// Longer than a press or a delivery can go on believing in an older picture.
const MEMORY: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Writes {
    messages: HashMap<MessageId, (Arc<Written>, Instant)>,
    sweep_at: usize,
}

impl Writes {
    pub fn to(&mut self, message: MessageId) -> Arc<Written> {
        let now = Instant::now();
        if self.messages.len() >= self.sweep_at {
            self.messages.retain(|_, (written, used)| {
                let is_in_use = Arc::strong_count(written) > 1;
                *used = if is_in_use { now } else { *used };
                now < *used + MEMORY
            });
            self.sweep_at = (self.messages.len() * 2).max(256);
            self.messages.shrink_to(self.sweep_at);
        }
        let entry = self
            .messages
            .entry(message)
            .or_insert((Arc::default(), now));
        entry.1 = now;
        entry.0.clone()
    }
}

#[derive(Clone, Copy, Default)]
struct Answers {
    begun: u64,
    under_way: usize,
}

#[derive(Default)]
pub(super) struct Written {
    mutex: Arc<AsyncMutex<()>>,
    answers: watch::Sender<Answers>,
    /// The file that the last write left, if there was a write. Empty for none, or if it failed.
    file: Mutex<Option<String>>,
}

impl Written {
    /// A number that changes with each answer, or `None` while one is under way.
    pub fn answers_so_far(&self) -> Option<u64> {
        let answers = *self.answers.borrow();
        (answers.under_way == 0).then_some(answers.begun)
    }

    pub fn try_lock(&self) -> Option<WriteGuard> {
        self.mutex.clone().try_lock_owned().ok()
    }

    /// Has the file uploaded after all, if a write that the caller did not know of has replaced it.
    pub fn check_kept(&self, body: Body) -> Body {
        let is_there = lock(&self.file)
            .as_deref()
            .is_none_or(|name| Some(name) == body.file_name());
        let is_kept = body.is_kept() && is_there;
        body.keeping_file(is_kept)
    }

    pub fn note_file(&self, name: Option<&str>) {
        *lock(&self.file) = Some(name.unwrap_or_default().into());
    }
}

/// Nothing else is written to the message until this is dropped.
pub type WriteGuard = OwnedMutexGuard<()>;

/// An answer that replaces a message. While it lives, deliveries leave that message alone.
pub struct Rewrite {
    written: Arc<Written>,
    number: u64,
}

impl Rewrite {
    pub(super) fn begin(written: Arc<Written>) -> Rewrite {
        let mut number = 0;
        written.answers.send_modify(|answers| {
            (answers.begun, answers.under_way) = (answers.begun + 1, answers.under_way + 1);
            number = answers.begun;
        });
        Rewrite { written, number }
    }

    /// Waits for earlier writes to land.
    pub async fn lock(&self) -> WriteGuard {
        self.written.mutex.clone().lock_owned().await
    }

    /// Ends when a newer answer wants the message.
    pub async fn outdated(&self) {
        let mut answers = self.written.answers.subscribe();
        _ = answers
            .wait_for(|answers| answers.begun > self.number)
            .await;
    }

    pub fn check_kept(&self, body: Body) -> Body {
        self.written.check_kept(body)
    }

    /// Notes the file that the message is now sure to have.
    pub fn note_file(&self, name: Option<&str>) {
        self.written.note_file(name);
    }
}

impl Drop for Rewrite {
    fn drop(&mut self) {
        self.written
            .answers
            .send_modify(|answers| answers.under_way -= 1);
    }
}
