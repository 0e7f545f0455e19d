//! Knowing whether a piece of work has committed anything, so that a later failure is told truly.

use std::cell::Cell;

tokio::task_local! {
    static HAS_COMMITTED: Cell<bool>;
}

/// What `work` came to, and whether it committed a transaction on the way.
pub async fn watching_commits<T>(work: impl Future<Output = T>) -> (T, bool) {
    let watched = async { (work.await, HAS_COMMITTED.with(Cell::get)) };
    HAS_COMMITTED.scope(Cell::new(false), watched).await
}

pub(super) fn note_commit() {
    _ = HAS_COMMITTED.try_with(|has_committed| has_committed.set(true));
}
