//! The calls that answer an interaction.

use std::time::{Duration, Instant};

use super::{Body, DiscordClient, ResponseError, Rewrite, lock, route::Verb};
use crate::ids::{InteractionId, MessageId};

/// An interaction's id and token. It has no `Debug`, since the token is a secret.
#[derive(Clone, Copy)]
pub struct InteractionToken<'a> {
    pub interaction: InteractionId,
    pub token: &'a str,
}

/// The kinds of first answer, by Discord's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Message = 4,
    /// Shows that the bot is thinking, until that message is edited.
    Thinking = 5,
    /// Shows nothing. The pressed message can be edited later.
    Acknowledge = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

impl DiscordClient {
    /// The first answer. It leaves at once, whatever is being uploaded.
    pub async fn answer(
        &self,
        to: InteractionToken<'_>,
        kind: Response,
        body: Body,
    ) -> Result<(), ResponseError> {
        let path = format!("interactions/{}/{}/callback", to.interaction, to.token);
        self.answering(Verb::Answer, to, &path, body.into_answer(kind as u8))
            .await
    }

    /// Edits the message that the first answer made, or else the one that was pressed.
    pub async fn edit_answer(
        &self,
        to: InteractionToken<'_>,
        body: Body,
    ) -> Result<(), ResponseError> {
        let path = format!(
            "webhooks/{}/{}/messages/@original",
            self.application_id(),
            to.token
        );
        self.answering(Verb::LateAnswer, to, &path, body).await
    }

    pub async fn follow_up(
        &self,
        to: InteractionToken<'_>,
        body: Body,
    ) -> Result<(), ResponseError> {
        let path = format!("webhooks/{}/{}", self.application_id(), to.token);
        self.answering(Verb::FollowUp, to, &path, body).await
    }

    /// Joins the line of those who write to a message.
    pub fn rewrite(&self, message: MessageId) -> Rewrite {
        Rewrite::begin(lock(&self.0.writes).to(message))
    }

    /// How long a slow link would hold up a call of this size now.
    pub fn time_to_upload(&self, bytes: usize) -> Duration {
        lock(&self.0.rest.uplink).time_for(bytes, Instant::now())
    }

    /// Waits until an answer's file can go without crowding out acknowledgements.
    pub async fn wait_to_upload(&self, bytes: usize) {
        let rest = &self.0.rest;
        if lock(&rest.uplink).is_slow(Instant::now()) {
            drop(rest.wait_for_uplink(&rest.answers, bytes).await);
        }
    }

    async fn answering(
        &self,
        verb: Verb,
        to: InteractionToken<'_>,
        path: &str,
        body: Body,
    ) -> Result<(), ResponseError> {
        let answer = self.0.rest.call((verb, to.interaction.0), path, Some(body));
        answer.await.map(drop)
    }
}
