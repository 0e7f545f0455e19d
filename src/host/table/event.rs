//! What has happened at a table. The log, the notifier and the results each read the same events.

use super::{Term, playing::Routes};
use crate::{
    engine::{Entry, Move, Rarity, Seat, Seed, Turn},
    ids::PersonId,
};

/// It has no `Debug`, since a move in a turn under way is still secret.
#[derive(Clone)]
pub enum Event {
    Opened,
    /// Someone has been asked to join, or to play again.
    Invited,
    /// Someone has sat down, got up or chosen a partner.
    LobbyChanged,
    RulesChanged,
    Amended(Term),
    /// The lobby has ended with no deal.
    Closed,
    /// The table is wanted at the bottom of its channel.
    Shown,
    /// It is no longer where the panels link to.
    Reposted,

    Started {
        players: usize,
        first: Seat,
    },
    Dealt(Seed),
    TurnBegan(Seat),
    Moved(Seat, Move),
    Undone(Seat),
    /// The turn of this number, which has just ended, deserves a post.
    RareTurn(Seat, usize, Rarity),
    RoundScored(usize),
    Finished {
        early: bool,
    },

    /// The player to move is owed word of their turn, or a reminder, by these routes.
    Notified(PersonId, Routes),
    Nudged {
        who: PersonId,
        by: Seat,
    },
    Said,
    DeadlineMoved,
    /// The computer has finished for them. There is no turn if all that was owed was an answer.
    DeadlineMissed(PersonId, Option<Turn>),
    Paused,
    /// Someone who has used up their days would like another pause.
    PauseAsked,
    Resumed,
    CameBack(PersonId),
    /// Who is absent, or who can be reached, has changed.
    PresenceChanged,
    /// They have switched pictures, or large print, on or off.
    DisplayChanged(PersonId),

    /// `notifies` is false if the same people were asked this lately.
    SeatOffered {
        notifies: bool,
    },
    SeatTaken(Seat),
    Left(PersonId),
    EndProposed {
        notifies: bool,
    },

    ChannelLost,
    /// It is time to try the closed routes again.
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
