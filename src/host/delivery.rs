//! The queue of messages, as whoever delivers them sees it.

use jiff::SignedDuration;

use super::{
    Claim, Denied, Fresh, Host, HostError, Notice, Posted, Settings, StoreError, Table, TableId,
    Unreadable, table::read_json,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    PublicTable,
    Panel(u64),
    /// For one person, or for the channel.
    Notice(Option<u64>, Notice),
}

/// What a claimed message has to say, worked out from the table as it now stands.
#[derive(Clone, Debug)]
pub struct Delivery {
    pub table: Table,
    pub subject: Subject,
    /// Whether it is a new message, and if so whether it may notify now.
    pub fresh: Fresh,
    /// Who is to be notified by a mention, if it goes to the channel.
    pub pings: Vec<u64>,
}

impl Host {
    /// How long a claim keeps others off a message. Renew it during a slow call.
    pub const MESSAGE_LEASE: SignedDuration = SignedDuration::from_secs(15);

    pub async fn claim_messages(&self, most: usize) -> Result<Vec<Claim>, StoreError> {
        let now = self.now();
        self.store
            .connect()
            .await?
            .claim_messages(now, now + Host::MESSAGE_LEASE, most)
            .await
    }

    /// None if there is no longer anything to say, or anyone to say it to.
    /// What a newer release has queued is denied, and should be left for it.
    pub async fn delivery(&self, claim: &Claim) -> Result<Option<Delivery>, HostError> {
        let mut table = match self.read(claim.table).await {
            Ok(table) => table,
            Err(HostError::Denied(Denied::NoSuchTable | Denied::SetAside)) => return Ok(None),
            Err(error) => return Err(error),
        };
        let subject = match (&claim.wanted.notice, claim.wanted.person) {
            (None, None) => Subject::PublicTable,
            (None, Some(person)) => Subject::Panel(person),
            (Some(json), person) => match read_json(json, Unreadable::Affairs) {
                Ok(notice) => Subject::Notice(person, notice),
                Err(Unreadable::Newer) => return Err(Denied::NewerRelease.into()),
                Err(_) => return Ok(None),
            },
        };
        // Tried first on the copy that was read, since it seldom calls for a write.
        let prepare = |table: &mut Table| match &subject {
            Subject::Notice(None, notice) if !table.has_channel() => {
                table.tell(None, notice);
                true
            }
            _ => table.prepare_call(&subject, claim.wanted.fresh, claim.attempts),
        };
        if prepare(&mut table) {
            table = self.note(table.id(), |table| _ = prepare(table)).await?;
        }
        let Some((mut fresh, mut pings)) = table.audience(&subject, claim.wanted.fresh) else {
            return Ok(None);
        };
        // Someone offered a seat has no copy of their settings at the table.
        if let [guest] = pings[..]
            && table.person(guest).is_none()
        {
            let settings = Settings::load(&mut self.store.connect().await?, guest).await?;
            if settings.is_quiet_at(table.now()) {
                (fresh, pings) = (Fresh::Quietly, Vec::new());
            }
        }
        Ok(Some(Delivery {
            table,
            subject,
            fresh,
            pings,
        }))
    }

    /// Notes what a new post in this channel has proved, before its claim is ended.
    pub async fn arrived(&self, delivery: &Delivery, channel: u64) -> Result<(), HostError> {
        let Delivery { table, subject, .. } = delivery;
        if table.is_retry(subject) || table.is_doubtful_call(subject, delivery.fresh) {
            let noted = self.note(table.id(), |table| {
                match subject {
                    Subject::Panel(person) => table.regain_dms(*person),
                    _ => table.regain_channel(channel),
                }
                table.call_arrived(subject, delivery.fresh);
            });
            noted.await?;
        }
        Ok(())
    }

    /// Notes that a message is being dropped unsent, before its claim is ended.
    pub async fn given_up(&self, delivery: &Delivery) -> Result<(), HostError> {
        if delivery.fresh == Fresh::Loudly {
            let give_up = |table: &mut Table| table.give_up_call(&delivery.subject, Fresh::Loudly);
            self.note(delivery.table.id(), give_up).await?;
        }
        Ok(())
    }

    pub async fn renew_lease(&self, claim: &Claim) -> Result<(), StoreError> {
        let until = self.now() + Host::MESSAGE_LEASE;
        self.store.connect().await?.renew_lease(claim, until).await
    }

    pub async fn put_off(&self, claim: &Claim, by: SignedDuration) -> Result<(), StoreError> {
        self.store
            .connect()
            .await?
            .put_off_message(claim, self.now() + by)
            .await
    }

    /// Gives back a claim whose call never left, to be taken up again after `wait`.
    pub async fn hand_back(&self, claim: &Claim, wait: SignedDuration) -> Result<(), StoreError> {
        let mut db = self.store.connect().await?;
        db.hand_back_message(claim, self.now() + wait).await
    }

    /// Ends a claim: the message is at `posted` and shows this version of its table.
    pub async fn delivered(
        &self,
        claim: &Claim,
        version: i64,
        posted: Option<Posted>,
    ) -> Result<(), StoreError> {
        self.delivered_with(claim, version, posted, None).await
    }

    /// The same, with the name of its picture, which the next edit then need not upload.
    pub async fn delivered_with(
        &self,
        claim: &Claim,
        version: i64,
        posted: Option<Posted>,
        picture: Option<&str>,
    ) -> Result<(), StoreError> {
        let mut db = self.store.connect().await?;
        if db
            .finish_message(claim, version, posted, picture, self.now())
            .await?
        {
            self.signals.messages.notify_one();
        }
        Ok(())
    }

    /// Ends a claim with nothing sent. A later change to the table asks again.
    pub async fn skip(&self, claim: &Claim) -> Result<(), StoreError> {
        self.delivered(claim, claim.version, claim.posted).await
    }

    /// Notes that the answer to a press has made a message show this table.
    pub async fn shown(
        &self,
        table: TableId,
        version: i64,
        message: u64,
    ) -> Result<(), StoreError> {
        self.store
            .connect()
            .await?
            .message_shows(table, message, version, self.now())
            .await
    }

    /// The table tells this person in the channel, until a DM gets through.
    pub async fn dms_refused(&self, id: TableId, person: u64) -> Result<(), HostError> {
        self.note(id, |table| table.lose_dms(person))
            .await
            .map(drop)
    }

    /// The table plays on by DM, until a post gets through. A notice that failed goes by DM too
    /// if its claim is `put_off`.
    pub async fn channel_lost(&self, id: TableId, channel: u64) -> Result<(), HostError> {
        self.note(id, |table| table.lose_channel(channel))
            .await
            .map(drop)
    }

    /// The table is shown as text, until a picture gets through.
    pub async fn pictures_refused(&self, id: TableId) -> Result<(), HostError> {
        self.note(id, Table::lose_pictures).await.map(drop)
    }

    /// The person has left the server, so a mention in the channel cannot reach them.
    pub async fn person_gone(&self, id: TableId, person: u64) -> Result<(), HostError> {
        self.note(id, |table| table.lose_person(person))
            .await
            .map(drop)
    }

    /// The person is in the server again.
    pub async fn person_back(&self, id: TableId, person: u64) -> Result<(), HostError> {
        self.note(id, |table| table.regain_person(person))
            .await
            .map(drop)
    }

    async fn note(&self, id: TableId, note: impl FnOnce(&mut Table)) -> Result<Table, HostError> {
        let noted = self.change(self.store.begin().await?, id, |table| {
            note(table);
            Ok(())
        });
        noted.await
    }

    pub async fn dm_channel(&self, person: u64) -> Result<Option<u64>, StoreError> {
        self.store.connect().await?.dm_channel(person).await
    }

    pub async fn save_dm_channel(
        &self,
        person: u64,
        channel: Option<u64>,
    ) -> Result<(), StoreError> {
        self.store
            .connect()
            .await?
            .save_dm_channel(person, channel)
            .await
    }

    /// How long the message that has waited longest has been due.
    pub async fn queue_age(&self) -> Result<SignedDuration, StoreError> {
        let oldest = self.store.connect().await?.oldest_due_message().await?;
        let age = oldest.map(|due| self.now().duration_since(due));
        Ok(age.unwrap_or_default().max(SignedDuration::ZERO))
    }
}
