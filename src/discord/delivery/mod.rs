//! Bringing one message up to date, whatever Discord makes of it.

mod notices;
pub mod old_panels;
mod put;
mod thread;

use std::time::Duration;

use futures::future::BoxFuture;
use jiff::SignedDuration;
use tokio::time::{Instant, sleep};

use super::{
    client::{DiscordClient, ResponseErrorKind},
    kit::{Bot, Message},
};
use crate::{
    host::{Outgoing, Report, RequestError, Service, ServiceError, SetAsideNotice},
    ids::{ChannelId, PersonId, Recipient, TableId},
    store::{Claim, Delivery, Listing, Posted, Source},
};

pub use self::{
    notices::{closed_panel, set_aside},
    put::Content,
};

const LONGEST_BACKOFF: Duration = Duration::from_secs(300);

/// Draws a message. The flag says whether it may have a picture.
pub type Draw = for<'a> fn(&'a Bot, Content<'a>, bool) -> BoxFuture<'a, Message>;

pub enum DeliveryError {
    Discord(ResponseErrorKind),
    /// The bot may not post there, or may not attach files.
    PictureRefused,
    Service(ServiceError),
}

impl From<ResponseErrorKind> for DeliveryError {
    fn from(failure: ResponseErrorKind) -> DeliveryError {
        DeliveryError::Discord(failure)
    }
}

impl<E: Into<ServiceError>> From<E> for DeliveryError {
    fn from(error: E) -> DeliveryError {
        DeliveryError::Service(error.into())
    }
}

pub async fn deliver(bot: &Bot, claim: Claim, draw: Draw) {
    let courier = Courier {
        bot,
        service: &bot.service,
        client: &bot.client,
        claim: &claim,
        draw,
    };
    let outcome = tokio::select! {
        outcome = courier.attempt() => outcome,
        // Another process may soon take the message, and its edit must not be overwritten.
        () = courier.keep_lease() => return,
    };
    let wait = match outcome {
        Ok(()) => return,
        Err(DeliveryError::Discord(ResponseErrorKind::NotYet(wait))) => {
            _ = bot.service.hand_back(&claim, signed(wait)).await;
            return;
        }
        Err(DeliveryError::Discord(ResponseErrorKind::Later(wait))) => wait,
        Err(DeliveryError::Discord(_) | DeliveryError::PictureRefused) => Duration::from_secs(5),
        Err(DeliveryError::Service(error)) => {
            tracing::debug!("a message of {:?} has to wait: {error}", claim.source);
            Duration::from_secs(1)
        }
    };
    let growing = Duration::from_millis(250) * 2_u32.pow(claim.attempts.min(12));
    let wait = wait
        .max(growing.min(LONGEST_BACKOFF))
        .mul_f64(rand::random_range(1.0..1.3));
    _ = bot.service.put_off(&claim, signed(wait)).await;
}

fn signed(wait: Duration) -> SignedDuration {
    wait.try_into().unwrap_or_default()
}

pub struct Courier<'a> {
    bot: &'a Bot,
    service: &'a Service,
    client: &'a DiscordClient,
    claim: &'a Claim,
    draw: Draw,
}

impl Courier<'_> {
    /// Ends only when the lease cannot be renewed and is about to run out.
    async fn keep_lease(&self) {
        let lease = Service::MESSAGE_LEASE.unsigned_abs();
        let mut renewed = Instant::now();
        while renewed.elapsed() < lease / 2 {
            sleep(lease / 4).await;
            let asked = Instant::now();
            if self.service.renew_lease(self.claim).await.is_ok() {
                renewed = asked;
            }
        }
    }

    async fn attempt(&self) -> Result<(), DeliveryError> {
        let service = self.service;
        let claim = self.claim;
        if claim.table().is_none() {
            return match self.show_shared().await {
                // After a lasting refusal, its next change tries again.
                Err(
                    DeliveryError::Service(ServiceError::Denied(_))
                    | DeliveryError::Discord(
                        ResponseErrorKind::NoAccess
                        | ResponseErrorKind::DmsClosed
                        | ResponseErrorKind::Malformed(_),
                    ),
                ) => Ok(service.skip(claim).await?),
                outcome => outcome,
            };
        }
        if let Some(thread) = service.finished_thread(claim).await? {
            return self.archive(thread).await;
        }
        if let Some(notice) = service.set_aside_notice(claim).await? {
            return self.tell_set_aside(notice).await;
        }
        if let Some((table, panel)) = service.closed_panel(claim).await? {
            return self.close_panel(&table, panel).await;
        }
        let outgoing = match service.outgoing(claim).await {
            Ok(Some(outgoing)) => outgoing,
            Err(
                error @ (ServiceError::Store(_) | ServiceError::Denied(RequestError::NewerRelease)),
            ) => {
                return Err(error.into());
            }
            Ok(None) | Err(ServiceError::Denied(_)) => return Ok(service.skip(claim).await?),
        };
        let outcome = match (outgoing.to, outgoing.table.place()) {
            (Recipient::Person(person), _) => self.to_person(&outgoing, person).await,
            (Recipient::Channel, Some(place)) => self.to_channel(&outgoing, place.channel).await,
            (Recipient::Channel, None) => Ok(service.skip(claim).await?),
        };
        match outcome {
            // Ours is the fault, and sending it again will not mend it.
            Err(DeliveryError::Discord(ResponseErrorKind::Malformed(_))) => {
                service.given_up(&outgoing).await?;
                Ok(service.skip(claim).await?)
            }
            outcome => outcome,
        }
    }

    /// The one message of something that is not a table.
    async fn show_shared(&self) -> Result<(), DeliveryError> {
        match self.claim.source {
            Source::Tournament(id) => {
                let it = self.service.tournament(id).await?;
                let (channel, may_attach) = (it.place().channel, it.terms().venue.may_attach);
                self.put_in_channel(Content::Tournament(&it), channel, may_attach)
                    .await
            }
            Source::Pad(id) => {
                let it = self.service.pad(id).await?;
                self.put_in_channel(Content::Pad(&it), it.channel(), it.may_attach())
                    .await
            }
            Source::Proposal(id) => {
                let it = self.service.proposal(id).await?;
                let channel = self
                    .claim
                    .posted
                    .map_or(it.place().channel, |it| it.channel);
                match self.put(Content::Proposal(&it), channel, false).await {
                    Err(DeliveryError::Discord(ResponseErrorKind::NoAccess))
                        if channel != it.asked_in() =>
                    {
                        self.put(Content::Proposal(&it), it.asked_in(), false).await
                    }
                    outcome => outcome,
                }
            }
            Source::Daily(id) => {
                let it = self.service.daily(id).await?;
                match it.channel() {
                    Some(channel) => self.put(Content::Daily(&it), channel, false).await,
                    None => Ok(self.service.skip(self.claim).await?),
                }
            }
            Source::Table(_) => Err(RequestError::NoSuchTable.into()),
        }
    }

    /// With no table to note it or to find another way, a lasting refusal is the end of it.
    async fn tell_set_aside(&self, notice: SetAsideNotice) -> Result<(), DeliveryError> {
        let client = self.client;
        let claim = self.claim;
        let post = notices::set_aside(&notice.table)
            .to_post(claim.nonce(), notice.delivery == Delivery::PostAndNotify);
        let sent = async {
            let channel = match notice.to {
                Recipient::Person(person) => client.open_dm(person).await?,
                Recipient::Channel => notice.table.channel().ok_or(ResponseErrorKind::NoAccess)?,
            };
            client.post(channel, post).await
        };
        self.end_unless_passing(sent.await).await
    }

    /// A panel that is too old to edit is deleted instead.
    async fn close_panel(&self, table: &Listing, panel: Posted) -> Result<(), DeliveryError> {
        let (client, Posted { channel, message }) = (self.client, panel);
        let edit = notices::closed_panel(table).to_edit();
        let closed = match client.edit(channel, message, edit).await {
            Err(ResponseErrorKind::CannotEdit) => client.delete(channel, message).await,
            edited => edited,
        };
        self.end_unless_passing(closed).await
    }

    async fn end_unless_passing<T>(
        &self,
        outcome: Result<T, ResponseErrorKind>,
    ) -> Result<(), DeliveryError> {
        match self.noted(outcome) {
            Err(
                failure @ (ResponseErrorKind::Later(_)
                | ResponseErrorKind::NotYet(_)
                | ResponseErrorKind::BadToken),
            ) => Err(failure.into()),
            _ => Ok(self.service.skip(self.claim).await?),
        }
    }

    async fn to_person(&self, outgoing: &Outgoing, person: PersonId) -> Result<(), DeliveryError> {
        let service = self.service;
        let client = self.client;
        let table = &outgoing.table;
        let known = service.dm_channel(person).await?;
        let sent = async {
            let channel = match known {
                Some(channel) => channel,
                None => {
                    if outgoing.delivery != Delivery::PostAndNotify {
                        client.has_spare_dm()?;
                    }
                    self.noted(client.open_dm(person).await)?
                }
            };
            if known.is_none() {
                service.save_dm_channel(person, Some(channel)).await?;
            }
            let content = Content::Table(outgoing);
            match self.put(content, channel, true).await {
                Err(DeliveryError::Discord(ResponseErrorKind::FileRefused)) => {
                    self.put(content, channel, false).await
                }
                outcome => outcome,
            }
        };
        match sent.await {
            Err(
                DeliveryError::Discord(ResponseErrorKind::NoAccess) | DeliveryError::PictureRefused,
            ) if known.is_some() && self.claim.attempts < 3 => {
                service.save_dm_channel(person, None).await?;
                Ok(service.put_off(self.claim, SignedDuration::ZERO).await?)
            }
            Err(
                DeliveryError::Discord(ResponseErrorKind::DmsClosed | ResponseErrorKind::NoAccess)
                | DeliveryError::PictureRefused,
            ) => {
                let mut reports = Vec::new();
                if let Some(place) = table.place() {
                    match client.is_member(place.server, person).await {
                        Ok(true) => reports.push(Report::InServer(person)),
                        Ok(false) => reports.push(Report::LeftServer(person)),
                        Err(_) => {}
                    }
                }
                reports.push(Report::DmsRefused(person));
                self.report(table.id(), &reports).await
            }
            outcome => outcome,
        }
    }

    async fn to_channel(
        &self,
        outgoing: &Outgoing,
        channel: ChannelId,
    ) -> Result<(), DeliveryError> {
        let table = &outgoing.table;
        if table.wants_thread() {
            return self.make_thread(table, channel).await;
        }
        match self
            .put_in_channel(Content::Table(outgoing), channel, table.may_attach())
            .await
        {
            Err(DeliveryError::Discord(
                ResponseErrorKind::NoAccess | ResponseErrorKind::DmsClosed,
            )) => {
                self.report(table.id(), &[Report::ChannelRefused(channel)])
                    .await
            }
            outcome => outcome,
        }
    }

    /// Discord does not say which permission is missing, so a refused picture is tried as text.
    async fn put_in_channel(
        &self,
        content: Content<'_>,
        channel: ChannelId,
        may_attach: bool,
    ) -> Result<(), DeliveryError> {
        match self.put(content, channel, may_attach).await {
            Err(
                DeliveryError::PictureRefused
                | DeliveryError::Discord(ResponseErrorKind::FileRefused),
            ) => self.put(content, channel, false).await?,
            outcome => return outcome,
        }
        if let Content::Table(outgoing) = content {
            self.service
                .report(outgoing.table.id(), &[Report::PicturesRefused])
                .await?;
        }
        Ok(())
    }

    /// Reports a refusal. A notice then goes round again, to be sent another way.
    /// A table or a panel waits for the retry.
    async fn report(&self, table: TableId, reports: &[Report]) -> Result<(), DeliveryError> {
        let service = self.service;
        let claim = self.claim;
        service.report(table, reports).await?;
        Ok(match claim.queued.notice {
            Some(_) => service.put_off(claim, SignedDuration::ZERO).await,
            None => service.skip(claim).await,
        }?)
    }

    fn noted<T>(&self, outcome: Result<T, ResponseErrorKind>) -> Result<T, ResponseErrorKind> {
        outcome.inspect_err(|failure| self.bot.note_failure("a delivery", failure))
    }
}
