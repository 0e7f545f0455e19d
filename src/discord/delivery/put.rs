//! Putting one message in a channel: as an edit where that will do, and otherwise as a post that is made once.

use super::{Courier, DeliveryError};
use crate::{
    discord::{
        client::{GIVE_WAY, NewMessage, ResponseErrorKind},
        kit::{Message, UNKNOWN_VERSION},
    },
    host::{Daily, Outgoing, Subject, pad::Pad, proposal::Proposal, tournament::Tournament},
    ids::ChannelId,
    store::{Claim, Delivery, Posted, Source},
};

/// The waits between these add up to less than the life of a nonce.
const TRIES_AT_DELETING: u32 = 8;

/// What a claim's message is to show.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    Table(&'a Outgoing),
    Tournament(&'a Tournament),
    Pad(&'a Pad),
    Proposal(&'a Proposal),
    Daily(&'a Daily),
}

impl Courier<'_> {
    pub(super) async fn put(
        &self,
        content: Content<'_>,
        channel: ChannelId,
        may_attach: bool,
    ) -> Result<(), DeliveryError> {
        let client = self.client;
        let claim = self.claim;
        let (version, delivery, is_public) = match content {
            Content::Table(it) => (
                it.table.version(),
                it.delivery,
                it.subject == Subject::PublicTable,
            ),
            Content::Tournament(it) => (it.version(), claim.queued.delivery, true),
            Content::Pad(it) => (it.version(), claim.queued.delivery, true),
            Content::Proposal(it) => (it.version(), claim.queued.delivery, true),
            Content::Daily(_) => (claim.version, claim.queued.delivery, true),
        };
        let may_edit = |old: &Posted| old.channel == channel && delivery == Delivery::Edit;
        let editable = claim.posted.filter(may_edit);
        // No picture is drawn for a call that would be turned back.
        client.can_leave_soon(channel, editable.map(|old| old.message))?;
        let answers = || editable.map(|old| client.answers_to(old.message));
        let answers_before = answers();
        let message = (self.draw)(self.bot, content, may_attach).await;
        // A press may have opened another screen meanwhile.
        if answers() != answers_before {
            return Err(GIVE_WAY.into());
        }
        let refused = |failure| match failure {
            ResponseErrorKind::NoAccess if message.file.is_some() => DeliveryError::PictureRefused,
            failure => DeliveryError::Discord(failure),
        };
        let picture = message.file.as_ref().map(|file| file.name.as_str());
        // An old panel waits for a spare call: deleting each now would take a third more.
        let mut outdated = claim.posted.filter(|_| is_public);
        if let Some(old) = editable {
            // After a failed attempt, nobody knows which picture the message has.
            let edit = if claim.attempts == 1 && claim.picture.as_deref() == picture {
                message.to_edit_keeping_file()
            } else {
                message.to_edit()
            };
            match self.noted(client.edit(channel, old.message, edit).await) {
                Ok(()) => return self.finish(claim, version, old, picture).await,
                Err(ResponseErrorKind::MessageGone) => outdated = None,
                Err(ResponseErrorKind::CannotEdit) => outdated = Some(old),
                Err(failure) => return Err(refused(failure)),
            }
        }
        let nonce = if is_public {
            self.successors_nonce(channel)
        } else {
            claim.nonce()
        };
        let notifies = delivery == Delivery::PostAndNotify;
        let made = client.post(channel, message.to_post(nonce, notifies)).await;
        let made = self.noted(made).map_err(refused)?;
        let posted = Posted {
            channel,
            message: made.id,
        };
        if let Content::Table(outgoing) = content {
            self.service.arrived(outgoing, posted).await?;
        }
        if let Some(old) = outdated.filter(|old| *old != posted)
            && let Err(ResponseErrorKind::Later(wait) | ResponseErrorKind::NotYet(wait)) =
                self.noted(client.delete(old.channel, old.message).await)
            && claim.attempts < TRIES_AT_DELETING
        {
            return Err(ResponseErrorKind::Later(wait).into());
        }
        // After a lost answer, the nonce brings back the message as an earlier attempt wrote it.
        match claim.attempts {
            ..=1 => self.finish(claim, version, posted, picture).await,
            _ if is_public && notifies && !is_same_notice(&made, &message) => {
                self.finish(&claim.for_earlier_post(), UNKNOWN_VERSION, posted, None)
                    .await
            }
            _ => self.finish(claim, UNKNOWN_VERSION, posted, None).await,
        }
    }

    /// One nonce for whatever replaces a public message, however many new posts are wanted
    /// meanwhile. So a post whose answer was lost is always found, and not left in the channel.
    fn successors_nonce(&self, channel: ChannelId) -> String {
        let replaced = self.claim.posted.map_or(0, |old| old.message.0);
        let (id, kind) = match self.claim.source {
            Source::Table(id) => (id.0, 't'),
            Source::Tournament(id) => (id.0, 'v'),
            Source::Pad(id) => (id.0, 's'),
            Source::Proposal(id) => (id.0, 'q'),
            Source::Daily(id) => (id.0, 'y'),
        };
        format!("{id:x}{kind}{:x}", replaced ^ channel.0)
    }

    async fn finish(
        &self,
        claim: &Claim,
        version: i64,
        posted: Posted,
        picture: Option<&str>,
    ) -> Result<(), DeliveryError> {
        self.bot.metrics.delivered();
        let service = self.service;
        Ok((service.delivered(claim, version, Some(posted), picture)).await?)
    }
}

/// Whether a post told people what `wanted` would have, and aloud.
fn is_same_notice(made: &NewMessage, wanted: &Message) -> bool {
    let wanted_page = wanted.embed.as_ref().map(|page| page.text.trim());
    !made.is_silent
        && made.content.trim() == wanted.content.trim()
        && made.page.as_deref().map(str::trim) == wanted_page
}
