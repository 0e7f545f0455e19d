//! Telling people what has happened at their tables.
//!
//! The notifier turns a table's events into queued messages. What each one says, and whether it
//! may make a sound, is worked out when it is sent, from the table as it then stands.

mod audience;
mod notice;
mod notifier;
mod queue;

pub use self::notice::Notice;
pub(super) use self::notifier::messages_for;
use super::Table;
use crate::{
    engine::History,
    ids::{ChannelId, PersonId, Recipient},
    store::Delivery,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    PublicTable,
    Panel(PersonId),
    Notice(Recipient, Notice),
}

/// What is to be done with a thread whose table has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinishedThread {
    Archive(ChannelId),
    /// A post that is still to come would open it again.
    NotYet,
    /// Another table is open in it, or this one has moved.
    Leave,
}

/// A claimed message, ready to be written and sent.
#[derive(Debug)]
pub struct Outgoing {
    pub table: Table,
    pub subject: Subject,
    /// A notice for one person goes to the channel if that is where they are told.
    pub to: Recipient,
    pub delivery: Delivery,
    /// Who is to be notified by a mention, if it goes to the channel.
    pub pings: Vec<PersonId>,
    /// For the edit of a panel, the one that its player has open.
    pub screen: Option<String>,
    /// For the sheet of a round, unless the log cannot be read.
    pub history: Option<History>,
}
