//! What happens at a table, one transaction each.

pub mod club;
mod delivery;
mod denied;
mod finding;
mod opening;
mod people;
mod requests;
mod table;
mod timers;
mod transaction;
pub mod when;
mod world;

use std::sync::{Arc, atomic::AtomicU64};

use jiff::Timestamp;
use tokio::sync::Notify;

pub use crate::store::{Claim, Fresh, Listing, Posted, Status, StoreError, TableId};
pub use delivery::{Delivery, Subject};
pub use denied::{Denied, HostError};
pub use finding::Purpose;
pub use opening::{Opening, TABLES_PER_PERSON, TABLES_PER_SERVER};
pub use people::{Away, LONGEST_WAIT, Settings};
pub use requests::Request;
pub use table::{Chair, Holder, Notice, Offer, Pause, Person, Successor, Table, Told};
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
