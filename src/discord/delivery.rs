//! Bringing one message up to date, whatever Discord makes of it.

use std::time::Duration;

use jiff::SignedDuration;

use super::{Bot, link::Failure, message::Message, screens};
use crate::host::{Claim, Delivery, Fresh, Host, HostError, Posted, StoreError, Subject};

const LONGEST_BACKOFF: Duration = Duration::from_secs(300);
/// A version older than any, so that the message is edited once more.
const UNKNOWN_VERSION: i64 = -1;

enum Setback {
    Discord(Failure),
    Host(HostError),
}

impl From<Failure> for Setback {
    fn from(failure: Failure) -> Setback {
        Setback::Discord(failure)
    }
}

impl<E: Into<HostError>> From<E> for Setback {
    fn from(error: E) -> Setback {
        Setback::Host(error.into())
    }
}

pub(super) async fn deliver(bot: &Bot, claim: Claim) {
    let keep_lease = async {
        loop {
            tokio::time::sleep(Host::MESSAGE_LEASE.unsigned_abs() / 3).await;
            _ = bot.host.renew_lease(&claim).await;
        }
    };
    let courier = Courier { bot, claim: &claim };
    let outcome = tokio::select! {
        outcome = courier.attempt() => outcome,
        never = keep_lease => never,
    };
    let wait = match outcome {
        Ok(()) => return,
        Err(Setback::Discord(Failure::Later(wait))) => wait,
        Err(Setback::Discord(_)) => Duration::from_secs(5),
        Err(Setback::Host(error)) => {
            tracing::debug!("a message of table {} has to wait: {error}", claim.table);
            Duration::from_secs(1)
        }
    };
    let growing = Duration::from_millis(250) * 2_u32.pow(claim.attempts.min(12));
    let wait = wait
        .max(growing.min(LONGEST_BACKOFF))
        .mul_f64(rand::random_range(1.0..1.3));
    _ = bot
        .host
        .put_off(&claim, SignedDuration::try_from(wait).unwrap_or_default())
        .await;
}

struct Courier<'a> {
    bot: &'a Bot,
    claim: &'a Claim,
}

impl Courier<'_> {
    async fn attempt(&self) -> Result<(), Setback> {
        let (host, claim) = (&self.bot.host, self.claim);
        let Some(delivery) = host.delivery(claim).await? else {
            return Ok(host.skip(claim).await?);
        };
        let table = &delivery.table;
        let by_dm = match delivery.subject {
            Subject::Panel(person) => Some(person),
            Subject::Notice(Some(id), _) => table
                .person(id)
                .filter(|person| !table.is_told_in_channel(person))
                .map(|_| id),
            Subject::PublicTable | Subject::Notice(None, _) => None,
        };
        let outcome = match (by_dm, table.listing().channel) {
            (Some(person), _) => self.to_person(&delivery, person).await,
            (None, Some(channel)) => self.to_channel(&delivery, channel).await,
            (None, None) => Ok(host.skip(claim).await?),
        };
        match outcome {
            // Ours is the fault, and sending it again will not mend it.
            Err(Setback::Discord(Failure::Malformed(_))) => Ok(host.skip(claim).await?),
            outcome => outcome,
        }
    }

    async fn to_person(&self, delivery: &Delivery, person: u64) -> Result<(), Setback> {
        let (Bot { host, link, .. }, table) = (self.bot, &delivery.table);
        let known = host.dm_channel(person).await?;
        let sent = async {
            let channel = match known {
                Some(channel) => channel,
                None => self.noted(link.open_dm(person).await)?,
            };
            if known.is_none() {
                host.save_dm_channel(person, Some(channel)).await?;
            }
            self.put(
                delivery,
                channel,
                screens::compose(self.bot, delivery, true).await,
            )
            .await
        };
        match sent.await {
            Err(Setback::Discord(Failure::NoAccess))
                if known.is_some() && self.claim.attempts < 3 =>
            {
                host.save_dm_channel(person, None).await?;
                self.again().await
            }
            Err(Setback::Discord(Failure::DmsClosed | Failure::NoAccess)) => {
                if let Some(server) = table.listing().server
                    && link.is_member(server, person).await == Ok(false)
                {
                    host.person_gone(table.id(), person).await?;
                }
                host.dms_refused(table.id(), person).await?;
                self.again().await
            }
            outcome => outcome,
        }
    }

    async fn to_channel(&self, delivery: &Delivery, channel: u64) -> Result<(), Setback> {
        let (host, table) = (&self.bot.host, &delivery.table);
        let message = screens::compose(self.bot, delivery, table.may_attach()).await;
        let had_picture = message.file.is_some();
        let mut outcome = self.put(delivery, channel, message).await;
        // Discord does not say which permission is missing.
        if had_picture && matches!(outcome, Err(Setback::Discord(Failure::NoAccess))) {
            outcome = self
                .put(
                    delivery,
                    channel,
                    screens::compose(self.bot, delivery, false).await,
                )
                .await;
            if outcome.is_ok() {
                host.pictures_refused(table.id()).await?;
            }
        }
        match outcome {
            Err(Setback::Discord(Failure::NoAccess | Failure::DmsClosed)) => {
                host.channel_lost(table.id(), channel).await?;
                self.again().await
            }
            outcome => outcome,
        }
    }

    /// The table has learnt something, and will send the message another way or not at all.
    async fn again(&self) -> Result<(), Setback> {
        Ok(self
            .bot
            .host
            .put_off(self.claim, SignedDuration::ZERO)
            .await?)
    }

    /// Edits the message if that will do and Discord allows it, and otherwise posts it.
    async fn put(
        &self,
        delivery: &Delivery,
        channel: u64,
        message: Message,
    ) -> Result<(), Setback> {
        let (link, claim, version) = (&self.bot.link, self.claim, delivery.table.version());
        // An old panel is left in the DM: deleting each would take a third more calls.
        let mut outdated = claim
            .posted
            .filter(|_| delivery.subject == Subject::PublicTable);
        if let Some(old) = claim
            .posted
            .filter(|old| old.channel == channel && delivery.fresh == Fresh::No)
        {
            match self.noted(link.edit(channel, old.message, message.to_edit()).await) {
                Ok(()) => return Ok(self.finish(version, old).await?),
                Err(Failure::MessageGone) => outdated = None,
                Err(Failure::CannotEdit) => outdated = Some(old),
                Err(failure) => return Err(failure.into()),
            }
        }
        let post = message.to_post(claim.nonce(), delivery.fresh == Fresh::Loudly);
        let posted = Posted {
            channel,
            message: self.noted(link.send(channel, post).await)?,
        };
        if let Some(old) = outdated.filter(|old| *old != posted)
            && let Err(later @ Failure::Later(_)) =
                self.noted(link.delete(old.channel, old.message).await)
            && claim.attempts < 5
        {
            return Err(later.into());
        }
        // After a lost answer, the nonce brings back the message as the first attempt wrote it.
        Ok(self
            .finish(
                if claim.attempts > 1 {
                    UNKNOWN_VERSION
                } else {
                    version
                },
                posted,
            )
            .await?)
    }

    async fn finish(&self, version: i64, posted: Posted) -> Result<(), StoreError> {
        self.bot.metrics.delivered();
        self.bot
            .host
            .delivered(self.claim, version, Some(posted))
            .await
    }

    fn noted<T>(&self, outcome: Result<T, Failure>) -> Result<T, Failure> {
        outcome.inspect_err(|failure| self.bot.note_failure("a delivery", failure))
    }
}
