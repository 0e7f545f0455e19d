//! The queue of messages, as whoever delivers them sees it.

use jiff::SignedDuration;

use super::{FinishedThread, Notice, Outgoing, Subject, audience::address, notifier::readdress};
use crate::{
    host::{
        Report, RequestError, Served, Service, ServiceError, Table, Unreadable,
        json::{read_json, to_json},
    },
    ids::{ChannelId, MessageId, PersonId, Recipient, TableId},
    store::{Claim, Delivery, Listing, OldPanel, Posted, Result, Source},
};

impl Service {
    /// How long a claim keeps others off a message. Renew it during a slow call.
    pub const MESSAGE_LEASE: SignedDuration = SignedDuration::from_secs(15);

    pub async fn claim_messages(&self, most: usize) -> Result<Vec<Claim>> {
        let mut db = self.store.connect().await?;
        let now = self.now();
        db.claim_messages(now, now + Service::MESSAGE_LEASE, most)
            .await
    }

    /// None if there is no longer anything to say, or anyone to say it to.
    /// What a newer release has queued is denied, and should be left for it.
    pub async fn outgoing(&self, claim: &Claim) -> Served<Option<Outgoing>> {
        let id = claim.table().ok_or(RequestError::NoSuchTable)?;
        let (queued, mut table) = match self.read(id).await {
            Ok(table) => (&claim.queued, table),
            Err(ServiceError::Denied(RequestError::NoSuchTable | RequestError::SetAside)) => {
                return Ok(None);
            }
            Err(error) => return Err(error),
        };
        let subject = match (&queued.notice, queued.to) {
            (None, Recipient::Channel) => Subject::PublicTable,
            (None, Recipient::Person(person)) => Subject::Panel(person),
            (Some(json), to) => match read_json(json, Unreadable::Details) {
                Ok(Notice::PanelClosed | Notice::ThreadDone) => return Ok(None),
                Ok(notice) => Subject::Notice(to, notice),
                Err(Unreadable::Newer) => return Err(RequestError::NewerRelease.into()),
                Err(_) => return Ok(None),
            },
        };
        if let (Subject::Notice(Recipient::Channel, notice), false) =
            (&subject, table.has_channel())
        {
            let mut tx = self.store.begin().await?;
            let mut table = self.lock(&mut tx, id).await?;
            let messages = readdress(&table, notice, queued.delivery);
            self.save_with(&mut tx, &mut table, messages).await?;
            tx.commit().await?;
            self.wake_workers();
            return Ok(None);
        } else if queued.notice.is_none() && queued.delivery == Delivery::PostAndNotify {
            let notifying = Report::Notifying(queued.to, claim.attempts);
            table = self.note_if_news(table, &[notifying]).await?;
        }
        let Some(mut outgoing) = address(table, subject, queued.delivery) else {
            return Ok(None);
        };
        if outgoing.delivery == Delivery::Edit {
            outgoing.screen.clone_from(&claim.screen);
        }
        // Someone invited, or offered a seat, has no copy of their settings at the table.
        for guest in outgoing.pings.clone() {
            if outgoing.table.seats().person(guest).is_none()
                && self.settings(guest).await?.is_quiet_at(self.now())
            {
                outgoing.pings.retain(|&id| id != guest);
                if outgoing.pings.is_empty() {
                    outgoing.delivery = Delivery::PostSilently;
                }
            }
        }
        if let Subject::Notice(_, Notice::RoundOver(_)) = outgoing.subject {
            outgoing.history = match self.history(&outgoing.table).await {
                Err(ServiceError::Denied(_)) => None,
                history => Some(history?),
            };
        }
        Ok(Some(outgoing))
    }

    /// The table and the message, if this claim is for the panel of someone who has left.
    pub async fn closed_panel(&self, claim: &Claim) -> Served<Option<(Listing, Posted)>> {
        Ok(self
            .table_if_notice(claim, &Notice::PanelClosed)
            .await?
            .zip(claim.posted))
    }

    /// None unless this claim is for archiving a finished table's thread.
    pub async fn finished_thread(&self, claim: &Claim) -> Result<Option<FinishedThread>> {
        let Some(table) = self.table_if_notice(claim, &Notice::ThreadDone).await? else {
            return Ok(None);
        };
        let mut db = self.store.connect().await?;
        let (has_more, has_table) = db.is_thread_in_use(table.id, claim).await?;
        Ok(Some(match table.parent.and(table.channel()) {
            Some(_) if has_more && !has_table => FinishedThread::NotYet,
            Some(thread) if !has_table => FinishedThread::Archive(thread),
            _ => FinishedThread::Leave,
        }))
    }

    /// The claim's table, readable or not, if the claim is for this notice.
    pub(in crate::host) async fn table_if_notice(
        &self,
        claim: &Claim,
        notice: &Notice,
    ) -> Result<Option<Listing>> {
        let Some(id) = claim
            .table()
            .filter(|_| claim.queued.notice == Some(to_json(notice)))
        else {
            return Ok(None);
        };
        let row = self.store.connect().await?.read_table(id).await?;
        Ok(row.map(|row| row.listing))
    }

    /// Tells a table what Discord has said. A notice that was refused goes another way if its claim is `put_off`.
    pub async fn report(&self, id: TableId, reports: &[Report]) -> Served<Table> {
        let noted = self.change(self.store.begin().await?, id, |table| {
            reports.iter().for_each(|&report| _ = table.note(report));
            Ok(())
        });
        noted.await
    }

    /// Most reports change nothing, so they are tried first on a copy that has been read already.
    async fn note_if_news(&self, mut copy: Table, reports: &[Report]) -> Served<Table> {
        if reports.iter().any(|&report| copy.note(report)) {
            self.report(copy.id(), reports).await
        } else {
            Ok(copy)
        }
    }

    /// Notes what a new post has proved, before its claim is ended.
    pub async fn arrived(&self, sent: &Outgoing, at: Posted) -> Served<()> {
        let mut reports = vec![match sent.subject {
            Subject::PublicTable => Report::TablePosted {
                at,
                is_notification: sent.is_notification(),
            },
            Subject::Panel(person) => Report::DmArrived(person),
            Subject::Notice(Recipient::Channel, Notice::RoundOver(_)) => Report::RoundTold,
            Subject::Notice(..) => return Ok(()),
        }];
        reports.extend(
            sent.is_notification()
                .then_some(Report::NotificationArrived(sent.to)),
        );
        self.note_if_news(sent.table.clone(), &reports).await?;
        Ok(())
    }

    /// Notes that a message is being dropped unsent, before its claim is ended.
    pub async fn given_up(&self, unsent: &Outgoing) -> Served<()> {
        if unsent.is_notification() {
            self.report(unsent.table.id(), &[Report::NotificationDropped(unsent.to)])
                .await?;
        }
        Ok(())
    }

    pub async fn renew_lease(&self, claim: &Claim) -> Result<()> {
        let until = self.now() + Service::MESSAGE_LEASE;
        self.store.connect().await?.renew_lease(claim, until).await
    }

    pub async fn put_off(&self, claim: &Claim, by: SignedDuration) -> Result<()> {
        let mut db = self.store.connect().await?;
        db.put_off_message(claim, self.now() + by).await
    }

    /// Gives back a claim whose call never left, to be taken up again after `wait`.
    pub(crate) async fn hand_back(&self, claim: &Claim, wait: SignedDuration) -> Result<()> {
        let mut db = self.store.connect().await?;
        db.hand_back_message(claim, self.now() + wait).await
    }

    /// Ends a claim: the message is at `posted` and shows this version of its table.
    /// With the name of its picture, the next edit need not upload that again.
    pub async fn delivered(
        &self,
        claim: &Claim,
        version: i64,
        posted: Option<Posted>,
        picture: Option<&str>,
    ) -> Result<()> {
        let mut db = self.store.connect().await?;
        let is_more_due = db.finish_message(claim, version, posted, picture, self.now());
        if is_more_due.await? {
            self.signals.messages.notify_one();
        }
        Ok(())
    }

    /// Ends a claim with nothing sent. A later change to the table asks again.
    pub async fn skip(&self, claim: &Claim) -> Result<()> {
        self.delivered(claim, claim.version, claim.posted, None)
            .await
    }

    /// Notes that the answer to a press has made a message show this version of its source, and perhaps a screen of its panel.
    pub async fn shown(
        &self,
        source: impl Into<Source>,
        version: i64,
        message: MessageId,
        screen: Option<&str>,
    ) -> Result<()> {
        let mut db = self.store.connect().await?;
        db.message_shows(source.into(), message, version, screen, self.now())
            .await
    }

    /// Takes some of the panels that newer ones have replaced off the list of those to delete.
    pub(crate) async fn claim_old_panels(&self, most: usize) -> Result<Vec<OldPanel>> {
        self.store.connect().await?.claim_old_panels(most).await
    }

    pub(crate) async fn hand_back_old_panel(&self, panel: &OldPanel) -> Result<()> {
        self.store.connect().await?.hand_back_old_panel(panel).await
    }

    pub(crate) async fn dm_channel(&self, person: PersonId) -> Result<Option<ChannelId>> {
        self.store.connect().await?.dm_channel(person).await
    }

    pub async fn save_dm_channel(
        &self,
        person: PersonId,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        let mut db = self.store.connect().await?;
        db.save_dm_channel(person, channel).await
    }

    /// How long the message that has waited longest has been due.
    pub async fn queue_age(&self) -> Result<SignedDuration> {
        let oldest = self.store.connect().await?.oldest_due_message().await?;
        let age = oldest.map(|due| self.now().duration_since(due));
        Ok(age.unwrap_or_default().max(SignedDuration::ZERO))
    }
}

impl Outgoing {
    fn is_notification(&self) -> bool {
        self.delivery == Delivery::PostAndNotify && !matches!(self.subject, Subject::Notice(..))
    }
}
