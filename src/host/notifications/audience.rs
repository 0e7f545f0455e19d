//! Where a queued message goes now, and whether it may make a sound.

use super::{Outgoing, Subject, notice::concerned_by};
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
        screen: None,
        history: None,
    })
}

/// Who a message is news for, asleep or not. None if it is out of date, or cannot reach them.
fn concerned(table: &Table, subject: &Subject) -> Option<Vec<PersonId>> {
    Some(match subject {
        Subject::PublicTable if table.status() == Status::Lobby => table.newly_invited(),
        Subject::PublicTable => Vec::from_iter(table.pinged()),
        Subject::Panel(id) => {
            let is_notified = table.waiting_for() == Some(*id) && table.told() > Told::Nothing;
            Vec::from_iter((is_notified || !table.status().is_open()).then_some(*id))
        }
        Subject::Notice(to, notice) => concerned_by(table, notice, to.person())?,
    })
}
