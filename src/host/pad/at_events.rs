//! What an event does to the pads of its tables. Each of these needs the event locked.

use super::Pad;
use crate::{
    host::{Served, Service},
    ids::{PadId, PersonId},
    store::{Delivery, PadPlayer, Result, Status, Transaction},
};

impl Service {
    /// Renames a pad and its players. Whoever stays keeps their confirmation, and nobody's result moves.
    pub(in crate::host) async fn reseat_pad(
        &self,
        tx: &mut Transaction,
        id: PadId,
        (name, mut players): (String, Vec<PadPlayer>),
    ) -> Result<()> {
        tx.lock_pad(id).await?;
        let Some((mut pad, ..)) = tx.read_pad(id).await? else {
            return Ok(());
        };
        for (new, old) in players.iter_mut().zip(&pad.players) {
            new.has_confirmed = old.has_confirmed && new.person == old.person;
        }
        if (&name, &players) == (&pad.name, &pad.players) {
            return Ok(());
        }
        (pad.name, pad.players) = (name, players);
        let delivery = pad.status.is_open().then_some(Delivery::Edit);
        self.store_listing(tx, &mut pad, None, delivery).await
    }

    /// For a member who has claimed a guest's results, and so has owned to all of them.
    pub(in crate::host) async fn confirm_claimed(
        &self,
        tx: &mut Transaction,
        mut pad: Pad,
        person: PersonId,
    ) -> Served<()> {
        let counts = pad.status() == Status::Finished && !pad.is_void();
        if let Some(seat) = pad.seat_of(person).filter(|_| counts) {
            pad.listing.players[seat].has_confirmed = true;
            self.store_pad(tx, &mut pad, Delivery::Edit).await?;
            self.count_pad(tx, &pad).await?;
        }
        Ok(())
    }

    /// One that has been written on goes on as `starter`'s own, and any other is deleted.
    pub(in crate::host) async fn release_pad(
        &self,
        tx: &mut Transaction,
        mut pad: Pad,
        starter: PersonId,
    ) -> Result<()> {
        if pad.sheet().is_blank() {
            return tx.delete_pad(pad.id()).await;
        }
        (pad.listing.event, pad.listing.starter) = (None, Some(starter));
        self.store_pad(tx, &mut pad, Delivery::Edit).await
    }
}
