//! A pad to and from what the database holds.

use std::time::Duration;

use jiff::SignedDuration;

use super::{Details, Pad};
use crate::{
    host::{
        Caller, PadError, Served, Service, Unreadable,
        json::{read_json, to_json},
        stats,
        table::read_rules,
    },
    ids::PadId,
    store::{Db, Delivery, PadListing, Result, Transaction},
};

/// Long enough for the answer to a press to make an edit needless.
const SOON: SignedDuration = SignedDuration::from_secs(1);
/// A change to a result reads all of a server's rated games.
const TIMEOUT: Duration = Duration::from_secs(30);

impl Service {
    /// A pad as it stands, if this caller may see it.
    pub async fn look_at_pad(&self, caller: &Caller, id: PadId) -> Served<Pad> {
        let pad = self.pad(id).await?;
        pad.admit(caller)?;
        Ok(pad)
    }

    /// A pad as it stands, for the bot's own use.
    pub async fn pad(&self, id: PadId) -> Served<Pad> {
        load(&mut self.store.connect().await?, id).await
    }

    /// For work that may have the ratings worked out again.
    pub(in crate::host) async fn begin_long(&self) -> Result<Transaction> {
        self.store.with_timeout(TIMEOUT).begin().await
    }

    pub(in crate::host) async fn lock_pad(&self, tx: &mut Transaction, id: PadId) -> Served<Pad> {
        tx.lock_pad(id).await?;
        load(tx, id).await
    }

    /// Saves a locked pad, with whatever has changed for the stats and for its event since it was `before`.
    pub(super) async fn save_pad(
        &self,
        tx: &mut Transaction,
        before: &Pad,
        pad: &mut Pad,
    ) -> Served<()> {
        if let Some(event) = pad.event()
            && let Some(totals) = pad
                .result()
                .filter(|it| Some(it) != before.result().as_ref())
        {
            self.set_event_result(tx, event, pad.id().into(), totals)
                .await?;
        }
        self.store_pad(tx, pad, Delivery::Edit).await?;
        let confirmations =
            |pad: &Pad| Vec::from_iter(pad.players().iter().map(|it| it.has_confirmed));
        if confirmations(pad) != confirmations(before) {
            self.count_pad(tx, pad).await?;
        }
        Ok(())
    }

    pub(super) async fn count_pad(&self, tx: &mut Transaction, pad: &Pad) -> Result<()> {
        let view = pad.view();
        let rounds = match pad.rules.rounds() {
            whole if pad.sheet().has_totals() => whole.unwrap_or(usize::MAX),
            _ => view.scores.len(),
        };
        let ended = pad.details.ended.unwrap_or(self.now());
        stats::record_pad(tx, &pad.listing, &view, (rounds, ended)).await
    }

    pub(super) async fn store_pad(
        &self,
        tx: &mut Transaction,
        pad: &mut Pad,
        delivery: Delivery,
    ) -> Result<()> {
        let details = to_json(&pad.details);
        self.store_listing(tx, &mut pad.listing, Some(&details), Some(delivery))
            .await
    }

    /// With no `details` the counts stay as they are, and with no `delivery` so does its message.
    pub(super) async fn store_listing(
        &self,
        tx: &mut Transaction,
        pad: &mut PadListing,
        details: Option<&str>,
        delivery: Option<Delivery>,
    ) -> Result<()> {
        let now = self.now();
        pad.version += 1;
        tx.save_pad(pad, details, now).await?;
        match delivery {
            Some(Delivery::Edit) => tx.queue_pad(pad, Delivery::Edit, now + SOON).await,
            Some(post) => tx.queue_pad(pad, post, now).await,
            None => Ok(()),
        }
    }
}

async fn load(db: &mut Db, id: PadId) -> Served<Pad> {
    let (listing, rules, details) = db.read_pad(id).await?.ok_or(PadError::NotFound)?;
    let details = read_json::<Details>(&details, Unreadable::Details).ok();
    let details = details.filter(|it| it.sheet.is_sound(listing.players.len()));
    let (details, rules) = (details.zip(read_rules(&rules).ok())).ok_or(PadError::Unreadable)?;
    Ok(Pad {
        listing,
        rules: rules.into(),
        details,
    })
}
