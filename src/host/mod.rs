//! What happens at a table, one transaction each.

mod autopilot;
pub(crate) mod background;
mod daily;
mod error;
mod finding;
mod history;
pub mod house_rules;
mod json;
mod lesson;
mod limits;
mod mending;
mod notifications;
mod opening;
mod overview;
pub mod pad;
mod people;
mod privacy;
pub mod proposal;
mod recent;
mod requests;
mod servers;
mod settings;
mod sources;
pub mod stats;
mod table;
mod timers;
pub mod tournament;
mod transaction;
mod watching;
pub mod when;

use std::{
    collections::BTreeSet,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64},
    },
};

use jiff::Timestamp;
use tokio::sync::Notify;

pub use self::{
    daily::Daily,
    error::*,
    finding::{Purpose, choice_value},
    json::Unreadable,
    lesson::Lesson,
    limits::{
        FEWEST_ENTRANTS, MOST_ENTRANTS, MOST_GAMES, MOST_GUESTS, PADS_PER_PERSON,
        SEASONS_PER_SERVER, TABLES_PER_PERSON, TABLES_PER_SERVER, TOURNAMENTS_PER_SERVER,
    },
    mending::{MendError, SetAsideNotice},
    notifications::{FinishedThread, Notice, Outgoing, Subject},
    overview::{Overview, Wanted},
    settings::{Away, LONGEST_WAIT, Settings},
    sources::{Clock, Rng},
    table::{
        Account, Actor, Amendment, AutomaticTurn, AutopilotView, BrokenRecord, Chair, Change,
        DailySeat, Forfeit, Holder, Opening, Pause, Person, Phrase, Placing, Progress,
        RatingChange, Report, Request, SeatOffer, Seats, Series, Successor, Summary, Table, Term,
        Told, Verdict, WATCHED_FOR,
    },
};
pub(crate) use self::{finding::table_label, table::Samples};
use crate::{
    ids::{ChannelId, InteractionId, PersonId, Place, ServerId, TableId},
    render::{names::clean, picture::can_show},
    store::Store,
};

/// Who is asking, and from where. It comes from Discord, never from a component's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub id: PersonId,
    /// As the server shows it.
    pub name: String,
    pub username: String,
    /// None in a DM.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// Has Manage Server there.
    pub manages: bool,
    /// By which a repeat of this request is known.
    pub request: InteractionId,
}

impl Caller {
    /// None in a DM.
    fn place(&self) -> Option<Place> {
        let channel = self.channel;
        self.server.map(|server| Place { server, channel })
    }

    /// Refuses anyone but a manager, in their server.
    pub fn managed_server(&self) -> Result<ServerId, RequestError> {
        (self.server.filter(|_| self.manages)).ok_or(RequestError::NotManager)
    }

    fn username_for(&self, name: &str) -> Option<String> {
        username_for(name, &self.username)
    }
}

/// What pictures show in place of `name`, if they cannot show that.
fn username_for(name: &str, username: &str) -> Option<String> {
    (!username.is_empty() && !can_show(name)).then(|| clean(username))
}

/// The way in to every table. It holds no game, so any number can share one database.
#[derive(Clone)]
pub struct Service {
    store: Store,
    clock: Clock,
    rng: Rng,
    signals: Arc<Signals>,
    recent: Arc<recent::RecentRows>,
}

/// What one process's tasks tell each other. Other processes find the work by polling.
#[derive(Default)]
pub(crate) struct Signals {
    pub messages: Notify,
    pub catch_ups: Notify,
    pub timers: Notify,
    pub tournaments: Notify,
    /// Moves saved by this process.
    pub moves: AtomicU64,
    /// A table could not be saved, and the clocks have yet to be stopped for it.
    save_failed: AtomicBool,
    /// The tables of a newer release that the log has named.
    reported: Mutex<BTreeSet<TableId>>,
}

impl Service {
    pub fn new(store: Store, clock: Clock, rng: Rng) -> Service {
        let signals = Arc::default();
        Service {
            store,
            clock,
            rng,
            signals,
            recent: Arc::default(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    pub(crate) fn signals(&self) -> &Signals {
        &self.signals
    }
}
