//! What happens at a table, one transaction each.

pub mod club;
mod delivery;
mod denied;
mod finding;
mod mending;
mod opening;
mod people;
mod requests;
mod table;
mod timers;
mod transaction;
pub mod when;
mod world;

use std::{
    collections::BTreeSet,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64},
    },
};

use jiff::Timestamp;
use tokio::sync::Notify;

pub use crate::store::{
    Claim, Fresh, Listing, Posted, Status, StoreError, TableId, watching_commits,
};
pub use delivery::{Delivery, Subject};
pub use denied::{Denied, HostError};
pub use finding::{Purpose, choice_value, table_label};
pub use mending::{MendError, SetAsideNotice};
pub use opening::{Opening, TABLES_PER_PERSON, TABLES_PER_SERVER};
pub use people::{Away, LONGEST_WAIT, Settings};
pub use requests::Request;
pub use table::{
    Chair, Holder, Notice, Offer, Pause, Person, Samples, Successor, Table, Told, Unreadable,
};
pub use world::{Clock, Luck};

use crate::store::Store;

/// Who is asking, and from where. It comes from Discord, never from a component's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub id: u64,
    pub name: String,
    /// None in a DM.
    pub server: Option<u64>,
    pub channel: u64,
    /// Has Manage Server there.
    pub manages: bool,
    /// The interaction's id, by which a repeat of it is known.
    pub request: u64,
}

#[derive(Clone)]
pub struct Host {
    store: Store,
    clock: Clock,
    luck: Luck,
    signals: Arc<Signals>,
}

/// Wakes this process's workers after a commit. Other processes find the work by polling.
#[derive(Default)]
pub struct Signals {
    pub messages: Notify,
    pub timers: Notify,
    /// Moves saved by this process.
    pub moves: AtomicU64,
    /// A table could not be saved, and the clocks have yet to be stopped for it.
    save_failed: AtomicBool,
    /// The tables of a newer release that the log has named.
    reported: Mutex<BTreeSet<TableId>>,
}

impl Host {
    pub fn new(store: Store, clock: Clock, luck: Luck) -> Host {
        Host {
            store,
            clock,
            luck,
            signals: Arc::default(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    pub fn signals(&self) -> &Signals {
        &self.signals
    }
}
