//! The rows of tables whose turn is under way, as this process last saved them.
//!
//! One saves the next move a read. It is never trusted: a save does nothing if the row has changed.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

use crate::{ids::TableId, store::TableRow};

/// More turns than are under way at Discord's limit on calls, and under 2 MB.
const MOST_ROWS: usize = 512;

/// Oldest first.
#[derive(Default)]
pub(super) struct RecentRows(Mutex<VecDeque<TableRow>>);

impl RecentRows {
    pub fn take(&self, id: TableId) -> Option<TableRow> {
        let mut rows = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = rows.iter().rposition(|row| row.listing.id == id)?;
        rows.remove(place)
    }

    pub fn keep(&self, row: TableRow) {
        let mut rows = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if rows.len() == MOST_ROWS {
            rows.pop_front();
        }
        rows.push_back(row);
    }
}
