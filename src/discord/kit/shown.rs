//! What an answer has left a message showing.

use crate::{
    host::{Progress, Table},
    ids::TableId,
};

/// A version of a table, as a message shows it.
#[derive(Clone)]
pub struct Shown {
    pub table: TableId,
    pub version: i64,
    /// The one that a panel has open, unless that is the main one.
    pub screen: Option<String>,
    /// For a panel that other people's turns can change.
    pub progress: Option<Progress>,
    pub(super) is_live: bool,
}

impl Shown {
    pub(super) fn of(table: &Table) -> Shown {
        Shown {
            table: table.id(),
            version: table.version(),
            screen: None,
            progress: None,
            is_live: table.is_live(),
        }
    }
}
