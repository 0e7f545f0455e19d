//! The queue of messages, as whoever delivers them sees it.

use jiff::SignedDuration;

use super::{Claim, Fresh, Host, HostError, Notice, Posted, Settings, StoreError, Table, TableId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    PublicTable,
    Panel(u64),
    /// For one person, or for the channel.
    Notice(Option<u64>, Notice),
}

/// What a claimed message has to say, worked out from the table as it now stands.
#[derive(Debug)]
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
    pub async fn delivery(&self, claim: &Claim) -> Result<Option<Delivery>, StoreError> {
        let table = match self.read(claim.table).await {
            Ok(table) => table,
            Err(HostError::Denied(_)) => return Ok(None),
            Err(HostError::Store(error)) => return Err(error),
        };
        let subject = match (&claim.wanted.notice, claim.wanted.person) {
            (None, None) => Subject::PublicTable,
            (None, Some(person)) => Subject::Panel(person),
            (Some(json), person) => match serde_json::from_str(json) {
                Ok(notice) => Subject::Notice(person, notice),
                Err(_) => return Ok(None),
            },
        };
        self.send_another_way(&table, &subject, claim.wanted.fresh)
            .await?;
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

    /// Makes up for a message that can no longer go out as it was queued.
    async fn send_another_way(
        &self,
        table: &Table,
        subject: &Subject,
        fresh: Fresh,
    ) -> Result<(), StoreError> {
        let noted = match subject {
            Subject::Notice(None, notice) if !table.has_channel() => {
                self.note_fault(table.id(), |table| table.tell(None, notice))
                    .await
            }
            _ if table.is_late_call(subject, fresh) => {
                self.note_fault(table.id(), |table| table.call_later(subject))
                    .await
            }
            _ => Ok(()),
        };
        match noted {
            Err(HostError::Store(error)) => Err(error),
            _ => Ok(()),
        }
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
        let mut db = self.store.connect().await?;
        if db
            .finish_message(claim, version, posted, self.now())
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

    /// The table tells this person in the channel from now on.
    pub async fn dms_refused(&self, id: TableId, person: u64) -> Result<(), HostError> {
        self.note_fault(id, |table| table.lose_dms(person)).await
    }

    /// The table plays on by DM. A notice that failed goes there too if its claim is `put_off`.
    pub async fn channel_lost(&self, id: TableId, channel: u64) -> Result<(), HostError> {
        self.note_fault(id, |table| table.lose_channel(channel))
            .await
    }

    /// The table is shown as text from now on.
    pub async fn pictures_refused(&self, id: TableId) -> Result<(), HostError> {
        self.note_fault(id, Table::lose_pictures).await
    }

    /// The person has left the server, so a mention in the channel cannot reach them.
    pub async fn person_gone(&self, id: TableId, person: u64) -> Result<(), HostError> {
        self.note_fault(id, |table| table.lose_person(person)).await
    }

    async fn note_fault(
        &self,
        id: TableId,
        note: impl FnOnce(&mut Table),
    ) -> Result<(), HostError> {
        let noted = self.change(self.store.begin().await?, id, |table| {
            note(table);
            Ok(())
        });
        noted.await.map(drop)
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
