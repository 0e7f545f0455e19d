//! The things that are said once, and whom each concerns.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Rarity, Seat, Turn},
    host::Table,
    ids::PersonId,
};

/// Something said once. It holds no id, name or hidden card, and is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    RoundOver(usize),
    GameOver,
    /// A seat, and the number of its turn.
    RareTurn(Seat, usize, Rarity),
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
    /// Nor is this: it archives a finished table's thread.
    ThreadDone,
    /// The table cannot be read.
    SetAside,
    /// It can be read again.
    Mended,
    /// The database has come from a backup.
    Restored,
}

/// `only` is the person whom it is addressed to, if it is not for the channel.
pub(super) fn concerned_by(
    table: &Table,
    notice: &Notice,
    only: Option<PersonId>,
) -> Option<Vec<PersonId>> {
    let seats = table.seats();
    let is_reachable = match only {
        Some(id) => !table.is_unreachable(seats.person(id)?),
        None => table.has_channel(),
    };
    let is_told_in_channel = |id| {
        seats
            .person(id)
            .is_some_and(|it| table.is_told_in_channel(it))
    };
    let mut ids = match notice {
        Notice::PlayedForYou(_) | Notice::ChannelLost | Notice::Mended => Vec::from_iter(only),
        Notice::Nudged(_) => Vec::from_iter(table.waiting_for()),
        // The channel has its own copy.
        Notice::RoundOver(_) if only.is_some_and(is_told_in_channel) => return None,
        Notice::RoundOver(_) | Notice::RareTurn(..) | Notice::Restored => Vec::new(),
        // The table has been read, so it is no longer set aside.
        Notice::SetAside | Notice::PanelClosed | Notice::ThreadDone => return None,
        Notice::PauseAsked => table.pause_asked_by().map(|_| Vec::new())?,
        Notice::Offer => vec![table.offer_awaits()?],
        Notice::Vote => {
            let (agreed, _) = table.votes_to_end()?;
            seats.ids().filter(|id| !agreed.contains(id)).collect()
        }
        // Each of the others has the news from their panel.
        Notice::GameOver => seats.ids().filter(|&id| is_told_in_channel(id)).collect(),
    };
    ids.retain(|&id| only.is_none_or(|only| only == id));
    let is_question = matches!(notice, Notice::Offer | Notice::Vote | Notice::Nudged(_));
    (is_reachable && (!is_question || !ids.is_empty())).then_some(ids)
}
