//! Where a queued message goes now, and whether it may make a sound.

use super::{Notice, Outgoing, Subject};
use crate::{
    host::{Table, Told},
    ids::{PersonId, Recipient},
    store::{Delivery, Status},
};

/// None if the message should no longer go out at all.
pub(super) fn address(table: Table, subject: Subject, queued: Delivery) -> Option<Outgoing> {
    let person = |id| table.seats().person(id);
    let (to, has_closed_route) = match subject {
        Subject::PublicTable => (Recipient::Channel, !table.has_channel()),
        Subject::Panel(id) if table.refuses_dms(person(id)?) => return None,
        Subject::Panel(id) => (Recipient::Person(id), person(id)?.dms_closed),
        Subject::Notice(Recipient::Person(id), _) if table.is_told_in_channel(person(id)?) => {
            (Recipient::Channel, false)
        }
        Subject::Notice(to, _) => (to, false),
    };
    let mut awake = concerned(&table, &subject)?;
    awake.retain(|&id| person(id).is_none_or(|person| !table.is_asleep(person)));
    let (delivery, pings) = match queued {
        // Only a post shows that a route has reopened: an edit may be allowed where a post is not.
        _ if has_closed_route => (Delivery::PostSilently, Vec::new()),
        Delivery::PostAndNotify if awake.is_empty() => (Delivery::PostSilently, Vec::new()),
        Delivery::PostAndNotify if to == Recipient::Channel => (queued, awake),
        _ => (queued, Vec::new()),
    };
    Some(Outgoing {
        table,
        subject,
        to,
        delivery,
        pings,
        history: None,
    })
}

/// Who a message is news for, asleep or not. None if it is out of date, or cannot reach them.
fn concerned(table: &Table, subject: &Subject) -> Option<Vec<PersonId>> {
    Some(match subject {
        Subject::PublicTable if table.status() == Status::Lobby => table.newly_invited(),
        Subject::PublicTable => Vec::from_iter(table.pinged()),
        Subject::Panel(id) => {
            let is_called = table.waiting_for() == Some(*id) && table.told() > Told::Nothing;
            Vec::from_iter((is_called || !table.status().is_open()).then_some(*id))
        }
        Subject::Notice(to, notice) => concerned_by(table, notice, to.person())?,
    })
}

/// `only` is the person whom it is addressed to, if it is not for the channel.
fn concerned_by(table: &Table, notice: &Notice, only: Option<PersonId>) -> Option<Vec<PersonId>> {
    let seats = table.seats();
    let is_reachable = match only {
        Some(id) => !table.is_unreachable(seats.person(id)?),
        None => table.has_channel(),
    };
    let mut ids = match notice {
        Notice::PlayedForYou(_) | Notice::ChannelLost | Notice::Mended => Vec::from_iter(only),
        Notice::Nudged(_) => Vec::from_iter(table.waiting_for()),
        Notice::RoundOver(_) | Notice::Restored => Vec::new(),
        // The table has been read, so it is no longer set aside.
        Notice::SetAside | Notice::PanelClosed => return None,
        Notice::PauseAsked => table.pause_asked_by().map(|_| Vec::new())?,
        Notice::Offer => vec![table.offer_awaits()?],
        Notice::Vote => {
            let (agreed, _) = table.votes_to_end()?;
            seats.ids().filter(|id| !agreed.contains(id)).collect()
        }
        // Each of the others has the news from their panel.
        Notice::GameOver => (seats.people())
            .filter_map(|(_, it)| table.is_told_in_channel(it).then_some(it.id))
            .collect(),
    };
    ids.retain(|&id| only.is_none_or(|only| only == id));
    let is_question = matches!(notice, Notice::Offer | Notice::Vote | Notice::Nudged(_));
    (is_reachable && (!is_question || !ids.is_empty())).then_some(ids)
}
