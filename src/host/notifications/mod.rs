//! Telling people what has happened at their tables.
//!
//! The notifier turns a table's events into queued messages. What each one says, and whether it
//! may make a sound, is worked out when it is sent, from the table as it then stands.

mod audience;
mod notifier;
mod queue;

use serde::{Deserialize, Serialize};

pub(super) use self::notifier::messages_for;
use super::Table;
use crate::{
    engine::{History, Seat, Turn},
    ids::{PersonId, Recipient},
    store::Delivery,
};

/// Something said once. It holds no id, name or hidden card, and is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    RoundOver(usize),
    GameOver,
    /// A deadline passed. There is no turn if all that was owed was an answer.
    PlayedForYou(Option<Turn>),
    /// By the player in this seat.
    Nudged(Seat),
    ChannelLost,
    Offer,
    Vote,
    PauseAsked,
    /// Not a message of its own: it takes the buttons off the panel of someone who has left.
    PanelClosed,
    /// The table cannot be read.
    SetAside,
    /// It can be read again.
    Mended,
    /// The database has come from a backup.
    Restored,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    PublicTable,
    Panel(PersonId),
    Notice(Recipient, Notice),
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
    /// For the sheet of a round, unless the log cannot be read.
    pub history: Option<History>,
}
