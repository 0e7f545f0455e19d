//! What has happened at a table. The log, the notifier and the results each read the same events.

use super::playing::Routes;
use crate::{
    engine::{Entry, Move, Seat, Seed, Turn},
    ids::PersonId,
};

/// It has no `Debug`, since a move in a turn under way is still secret.
#[derive(Clone)]
pub enum Event {
    Opened,
    /// The lobby has been filled with a finished game's players.
    RematchOpened,
    /// Someone has sat down, got up or chosen a partner.
    LobbyChanged,
    RulesChanged,
    /// The lobby has ended with no deal.
    Closed,
    /// Someone has asked to see the table.
    Shown,

    Started {
        players: usize,
        first: Seat,
    },
    Dealt(Seed),
    TurnBegan {
        seat: Seat,
        by_computer: bool,
    },
    Moved(Seat, Move),
    Undone(Seat),
    RoundScored(usize),
    Finished {
        early: bool,
    },

    /// The player to move is owed word of their turn, or a reminder, by these routes.
    Called(PersonId, Routes),
    DeadlineMoved,
    /// The computer has finished for them. There is no turn if all that was owed was an answer.
    DeadlineMissed(PersonId, Option<Turn>),
    Paused,
    Resumed,
    CameBack(PersonId),
    /// Who is absent, or who can be reached, has changed.
    PresenceChanged,
    /// They have switched pictures on or off.
    DisplayChanged(PersonId),

    SeatOffered,
    SeatTaken(Seat),
    Left(PersonId),
    EndProposed,

    ChannelLost,
    /// It is time to try the marked people and the marked channel again.
    RetryDue,
    /// The database has come from a backup.
    Restored,
    /// The table was set aside, and can be read again.
    Mended,
}

impl Event {
    /// What this adds to the game's log.
    pub fn entry(&self) -> Option<Entry> {
        Some(match *self {
            Event::Started { players, first } => Entry::Start { players, first },
            Event::Dealt(seed) => Entry::Deal(seed),
            Event::Moved(seat, ref action) => Entry::Move(seat, action.clone()),
            Event::Undone(seat) => Entry::Undo(seat),
            Event::Finished { early: true } => Entry::Abandon,
            _ => return None,
        })
    }
}
