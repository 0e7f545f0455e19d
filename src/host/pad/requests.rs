//! What people ask of a pad, from the lock to the commit.

use super::{
    Details, Pad,
    roster::{self, Named},
};
use crate::{
    engine::{
        Rules, Seat,
        pad::{Doubt, Edit, Sheet},
    },
    host::{
        Caller, PADS_PER_PERSON, PadError, RequestError, Served, Service, json::to_json,
        table::Name,
    },
    ids::{InteractionId, PadId, PersonId},
    render::names::clean,
    store::{Delivery, PadListing, Result, Status, Transaction},
};

const REQUESTS_KEPT: usize = 6;

pub struct PadOpening {
    pub sides: Vec<Vec<Named>>,
    pub rules: Rules,
    pub base: Option<String>,
    pub name: Option<String>,
    pub may_attach: bool,
}

/// A change, as someone has entered it.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Entry {
    pub edit: Edit,
    /// The fingerprint of what they saw there, if they were shown it.
    pub seen: Option<u32>,
    /// They have been questioned, and mean it.
    pub is_sure: bool,
}

impl Entry {
    /// From someone who was not shown the sheet.
    pub fn new(edit: Edit) -> Entry {
        Entry {
            edit,
            seen: None,
            is_sure: false,
        }
    }
}

/// Each has the pad as it then stands.
#[derive(Debug)]
pub enum Edited {
    /// With the change as it was made, and the sheet before it.
    Done(Pad, Edit, Sheet),
    /// Nothing is written until this entry comes back. With no doubts, someone else has written there meanwhile.
    Questioned(Pad, Entry, Vec<Doubt>),
    /// Nothing is written: this change has to be proposed.
    ToPropose(Pad, Edit),
}

impl Service {
    /// Opens a pad in the caller's channel or DM. The caller need not play.
    pub async fn open_pad(&self, caller: &Caller, opening: PadOpening) -> Served<Pad> {
        let sides = opening.sides.len();
        let players = roster::seat(opening.sides)?;
        let mut tx = self.store.begin().await?;
        let opened = async {
            let mut people = Vec::from_iter(players.iter().filter_map(|it| it.person));
            people.push(caller.id);
            people.sort_unstable();
            for person in people {
                tx.lock_person(person).await?;
            }
            if let Some(server) = caller.server {
                tx.lock_server(server).await?;
            }
            if tx.open_pads_of(caller.id).await? >= PADS_PER_PERSON {
                return Err(PadError::TooMany.into());
            }
            let near = tx.pads_near(caller.server, caller.id).await?.into_iter();
            let taken = Vec::from_iter(near.filter(|it| it.status.is_open()).map(|it| it.name));
            let name = Name::new(opening.name.as_deref().unwrap_or("Score pad"));
            let listing = PadListing {
                id: PadId(0),
                server: caller.server,
                channel: caller.channel,
                starter: Some(caller.id),
                event: None,
                organiser: None,
                name: name.unlike(&taken).text,
                status: Status::Playing,
                version: 0,
                players,
            };
            let mut pad = Pad::new(
                listing,
                sides,
                opening.rules,
                opening.base,
                opening.may_attach,
            );
            self.insert_pad(&mut tx, &mut pad, Some(caller.request))
                .await?;
            Ok(pad)
        };
        let opened = opened.await;
        tx.conclude(opened).await.inspect(|_| self.wake_workers())
    }

    /// Gives it its id. One that an interaction has opened is posted.
    pub(in crate::host) async fn insert_pad(
        &self,
        tx: &mut Transaction,
        pad: &mut Pad,
        opened_by: Option<InteractionId>,
    ) -> Served<()> {
        let id = tx
            .insert_pad(pad.server(), opened_by, &to_json(&pad.rules))
            .await?;
        pad.listing.id = id.ok_or(RequestError::Repeated)?;
        let delivery = opened_by.map_or(Delivery::Edit, |_| Delivery::PostSilently);
        Ok(self.store_pad(tx, pad, delivery).await?)
    }

    pub async fn edit_pad(&self, caller: &Caller, id: PadId, entry: Entry) -> Served<Edited> {
        self.at_pad(id, async |tx, before| {
            before.require_scorer(caller)?;
            if before.details.requests.contains(&caller.request) {
                return Err(RequestError::Repeated.into());
            } else if before.event().is_some() && entry.edit == Edit::Reopen {
                return Err(PadError::AtEvent.into());
            }
            let (sheet, rules) = (before.sheet().clone(), &before.rules);
            let edit = sheet.pin(entry.edit, rules).map_err(PadError::from)?;
            let (after, doubts) = sheet.after(&edit, rules).map_err(PadError::from)?;
            let seen = Some(before.fingerprint_for(&edit));
            let is_overtaken =
                entry.seen.is_some() && entry.seen != seen && after.overwrites(&sheet);
            if after == sheet {
                return Ok(Edited::Done(before, edit, sheet));
            } else if is_overtaken || !(entry.is_sure || doubts.is_empty()) {
                let is_sure = entry.is_sure || !is_overtaken;
                let doubts = if is_overtaken { Vec::new() } else { doubts };
                let again = Entry {
                    edit,
                    seen,
                    is_sure,
                };
                return Ok(Edited::Questioned(before, again, doubts));
            } else if before.is_announced(caller.id, &edit) {
                return Ok(Edited::ToPropose(before, edit));
            }
            let mut pad = before.clone();
            pad.write(after, self.now());
            pad.details.requests.insert(0, caller.request);
            pad.details.requests.truncate(REQUESTS_KEPT);
            self.save_pad(tx, &before, &mut pad).await?;
            Ok(Edited::Done(pad, edit, sheet))
        })
        .await
    }

    /// Makes a change that has been agreed, unless the sheet is no longer the one that it was agreed on.
    pub(in crate::host) async fn correct_pad(
        &self,
        tx: &mut Transaction,
        id: PadId,
        (edit, seen): (&Edit, u32),
    ) -> Served<()> {
        let before = self.lock_pad(tx, id).await?;
        if before.is_void() || before.fingerprint() != seen {
            return Err(PadError::Changed.into());
        }
        let (sheet, _) = (before.sheet().after(edit, &before.rules)).map_err(PadError::from)?;
        let mut pad = before.clone();
        pad.write(sheet, self.now());
        self.save_pad(tx, &before, &mut pad).await
    }

    pub(in crate::host) async fn void_pad(&self, tx: &mut Transaction, id: PadId) -> Served<()> {
        let before = self.lock_pad(tx, id).await?;
        let mut pad = before.clone();
        pad.details.is_void = true;
        pad.clear_confirmations();
        self.save_pad(tx, &before, &mut pad).await
    }

    /// `seen` is the fingerprint of the sheet that the caller was shown.
    pub async fn confirm_pad(&self, caller: &Caller, id: PadId, seen: u32) -> Served<Pad> {
        self.at_pad(id, async |tx, before| {
            before.admit(caller)?;
            let seat = before.seat_of(caller.id).ok_or(PadError::NotAPlayer)?;
            before.require_scorer(caller)?;
            if before.status() != Status::Finished {
                return Err(PadError::NotOver.into());
            } else if before.fingerprint() != seen {
                return Err(PadError::Changed.into());
            }
            let mut pad = before.clone();
            pad.listing.players[seat].has_confirmed = true;
            self.save_pad(tx, &before, &mut pad).await?;
            Ok(pad)
        })
        .await
    }

    /// Posts it afresh, in the caller's channel.
    pub async fn post_pad(&self, caller: &Caller, id: PadId, may_attach: bool) -> Served<Pad> {
        self.at_pad(id, async |tx, mut pad| {
            pad.require_scorer(caller)?;
            (pad.listing.channel, pad.details.may_attach) = (caller.channel, may_attach);
            self.store_pad(tx, &mut pad, Delivery::PostSilently).await?;
            Ok(pad)
        })
        .await
    }

    /// For a guest's name. A manager may too.
    pub async fn erase_from_pad(&self, caller: &Caller, id: PadId, seat: Seat) -> Served<Pad> {
        self.at_pad(id, async |tx, mut pad| {
            match pad.require_scorer(caller) {
                Err(PadError::NotYours) if caller.manages => {}
                Err(PadError::Void) => {}
                allowed => allowed?,
            }
            if pad.event().is_some() {
                return Err(PadError::AtEvent.into());
            }
            (pad.players().get(seat).filter(|it| it.person.is_none()))
                .ok_or(PadError::NotAGuest)?;
            roster::erase_player(&mut pad.listing, seat);
            self.store_pad(tx, &mut pad, Delivery::Edit).await?;
            tx.delete_proposals(Some(id.into()), None).await?;
            Ok(pad)
        })
        .await
    }

    /// Keeps what the caller has typed, under the id of this interaction.
    pub async fn keep_pad_draft(&self, caller: &Caller, id: PadId, draft: &str) -> Result<()> {
        let mut db = self.store.connect().await?;
        db.save_pad_draft((caller.request, id, caller.id), draft, self.now())
            .await
    }

    pub async fn pad_draft(&self, of: PersonId, id: PadId, draft: InteractionId) -> Served<String> {
        let kept = self
            .store
            .connect()
            .await?
            .pad_draft((draft, id, of))
            .await?;
        Ok(kept.ok_or(PadError::NoDraft)?)
    }

    /// It works on a pad that cannot be read, too. One with no member left on it goes, guests and all.
    pub(in crate::host) async fn forget_at_pad(&self, id: PadId, caller: &Caller) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.lock_pad(id).await?;
        let Some((mut pad, ..)) = tx.read_pad(id).await? else {
            return tx.commit().await;
        };
        tx.forget_around_pad(id, caller.id).await?;
        pad.starter.take_if(|it| *it == caller.id);
        if let Some(seat) = pad
            .players
            .iter()
            .position(|it| it.person == Some(caller.id))
        {
            roster::erase_player(&mut pad, seat);
        }
        roster::erase_name(&mut pad, &clean(&caller.name));
        let has_member = pad.starter.is_some() || pad.players.iter().any(|it| it.person.is_some());
        if has_member || pad.event.is_some() {
            // The message of one that is over is left alone, as a finished table's is.
            let delivery = pad.status.is_open().then_some(Delivery::Edit);
            self.store_listing(&mut tx, &mut pad, None, delivery)
                .await?;
        } else {
            tx.delete_pad(id).await?;
        }
        tx.delete_proposals(Some(id.into()), None).await?;
        tx.commit().await
    }

    async fn at_pad<T>(
        &self,
        id: PadId,
        work: impl AsyncFnOnce(&mut Transaction, Pad) -> Served<T>,
    ) -> Served<T> {
        let mut tx = self.begin_long().await?;
        let done = match self.lock_pad(&mut tx, id).await {
            Ok(pad) => work(&mut tx, pad).await,
            Err(error) => Err(error),
        };
        tx.conclude(done).await.inspect(|_| self.wake_workers())
    }
}

impl Pad {
    pub(in crate::host) fn new(
        listing: PadListing,
        sides: usize,
        rules: Rules,
        base: Option<String>,
        may_attach: bool,
    ) -> Pad {
        let details = Details {
            sheet: Sheet::new(listing.players.len(), sides),
            base,
            may_attach,
            ended: None,
            is_void: false,
            requests: Vec::new(),
        };
        Pad {
            listing,
            rules: rules.into(),
            details,
        }
    }
}
