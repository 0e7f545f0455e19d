//! Answering an interaction: once, privately unless it changes a message in place, and in time.

use std::{panic::AssertUnwindSafe, pin::Pin, time::Duration};

use futures::FutureExt;
use serenity::all::CreateModal;
use tokio::time::{Instant, sleep};

use super::{
    Bot, Context, Done,
    client::{Cause, Failure, Refused},
    delivery::UNKNOWN_VERSION,
    guard::Verdict,
    interaction::Interaction,
    message::Message,
    responding::{Replaced, Responder},
};
use crate::{
    host::{Denied, ServiceError, StoreError, Table, watching_commits, when::WhenError},
    ids::TableId,
    render::names::escape,
};

const TRIES_AT_NOTING: usize = 5;
const FAULT: &str = "Something went wrong on my side. Have a look at `/hand` or `/table show` before you try again.";

pub enum Reply {
    /// A new message that only the caller sees.
    Private(Message),
    /// Replaces the message that was pressed. It may show a version of a table.
    InPlace(Message, Option<(TableId, i64)>),
    Form(Box<CreateModal>),
}

impl Reply {
    pub fn say(text: impl Into<String>) -> Reply {
        Reply::Private(Message::text(text))
    }

    /// For the caller's eyes only: in place of the pressed message, if that is private too.
    pub fn privately(interaction: &Interaction, message: Message) -> Reply {
        match interaction.source {
            Some(source) if source.is_private => Reply::InPlace(message, None),
            _ => Reply::Private(message),
        }
    }

    /// Notes that the message is all that delivery would make of this table.
    pub fn showing(self, table: &Table) -> Reply {
        match self {
            Reply::InPlace(message, _) => {
                Reply::InPlace(message, Some((table.id(), table.version())))
            }
            other => other,
        }
    }
}

pub enum Problem {
    Service(ServiceError),
    /// Ready to be shown as it is.
    Said(String),
}

impl<E: Into<ServiceError>> From<E> for Problem {
    fn from(error: E) -> Problem {
        Problem::Service(error.into())
    }
}

impl From<WhenError> for Problem {
    fn from(error: WhenError) -> Problem {
        Problem::Said(error.to_string())
    }
}

impl Problem {
    pub fn said(text: impl ToString) -> Problem {
        Problem::Said(text.to_string())
    }

    /// `has_committed` is whether an earlier step of the same request was saved.
    fn into_reply(self, has_committed: bool) -> Option<Reply> {
        Some(Reply::say(match self {
            Problem::Said(text) => text,
            // Whoever had the interaction first answers it.
            Problem::Service(ServiceError::Denied(Denied::Repeated)) => return None,
            Problem::Service(ServiceError::Denied(denied)) => match &denied {
                Denied::Ambiguous(tables) => {
                    let names = tables
                        .iter()
                        .take(10)
                        .map(|table| format!("\n- {}", escape(&table.name)));
                    format!("{denied}{}", String::from_iter(names))
                }
                _ => denied.to_string(),
            },
            Problem::Service(ServiceError::Store(error)) => {
                tracing::warn!("an interaction could not be served: {error}");
                match error {
                    StoreError::Unconfirmed => {
                        "I lost touch with my database just then, and can't tell whether that was saved. \
                         Look at `/hand` or the table in a moment, and try again if it wasn't."
                    }
                    _ if has_committed => {
                        "I saved that, or the first part of it, and then lost touch with my database. \
                         Have another look in a moment, and repeat whatever is missing."
                    }
                    _ => "I can't reach my database just now, so nothing was changed. Your game is safe: try again in a moment.",
                }
                .into()
            }
        }))
    }
}

pub type Outcome = Result<Reply, Problem>;

/// Answers a slash command with what `work` makes of it.
pub async fn answer<'a, F>(
    context: Context<'a>,
    work: impl FnOnce(&'a Bot, Interaction) -> F,
) -> Done
where
    F: Future<Output = Outcome>,
{
    let (bot, command) = (&**context.data(), context.interaction);
    bot.answer(&command.into(), None, Box::pin(work(bot, command.into())))
        .await;
    Ok(())
}

impl Bot {
    /// `pressed_file` names the file that the pressed message has. `work` is boxed, since
    /// a handler is large enough that copies of it would overflow the stack.
    pub(super) async fn answer(
        &self,
        interaction: &Interaction,
        pressed_file: Option<String>,
        work: Pin<Box<impl Future<Output = Outcome>>>,
    ) {
        let (began, mut responder) = (Instant::now(), Responder::new(self, interaction));
        let work = async {
            match self.guard.admit(&interaction.caller) {
                Verdict::Admitted => work.await,
                Verdict::Repeated => Err(Denied::Repeated.into()),
                Verdict::TooFast => Err(Problem::said(
                    "That is faster than I take presses. Wait a few seconds, and try again.",
                )),
            }
        };
        let work = watching_commits(AssertUnwindSafe(work).catch_unwind());
        let (outcome, has_committed) = responder.meanwhile(work).await;
        let outcome = outcome.unwrap_or(Err(Problem::said(FAULT)));
        let Some(reply) = outcome.map_or_else(|it| it.into_reply(has_committed), Some) else {
            return;
        };
        let mut rewritten = None;
        match (&reply, interaction.source) {
            (Reply::InPlace(message, _), Some(source)) => {
                let rewrite = self.client.rewrite(source.message);
                rewritten = Some((
                    responder
                        .replace(&rewrite, pressed_file.as_deref(), message)
                        .await,
                    rewrite,
                ));
            }
            (Reply::InPlace(message, _) | Reply::Private(message), _) => {
                responder.say(message).await
            }
            (Reply::Form(form), _) => responder.open(form).await,
        }
        self.metrics.answered(began.elapsed());
        let shown = match (
            &reply,
            interaction.source.filter(|source| !source.is_ephemeral),
        ) {
            (Reply::InPlace(_, Some((table, version))), Some(source)) => {
                Some((*table, *version, source.message))
            }
            _ => None,
        };
        // Deliveries leave the message alone until what it shows has been noted.
        if let (Some((table, version, message)), Some((replaced, _rewrite))) = (shown, rewritten) {
            let version = match replaced {
                Replaced::Wholly => version,
                Replaced::Overtaken => return,
                // An answer that seemed to fail may have painted over a newer edit, so it calls for another.
                Replaced::Perhaps => UNKNOWN_VERSION,
            };
            for _ in 0..TRIES_AT_NOTING {
                if self.service.shown(table, version, message).await.is_ok() {
                    break;
                }
                sleep(Duration::from_secs(1)).await;
            }
        }
    }

    pub(super) fn note_refused_answer(&self, refused: &Refused) {
        if refused.cause != Cause::Unsent {
            self.metrics.failed(&refused.failure);
        }
        match refused.failure {
            Failure::Malformed(_) => tracing::error!("an answer failed: {refused}"),
            _ => tracing::warn!("an answer failed: {refused}"),
        }
    }

    pub(super) fn note_failure(&self, what: &str, failure: &Failure) {
        if matches!(failure, Failure::NotYet(_)) {
            return;
        }
        self.metrics.failed(failure);
        match failure {
            Failure::Malformed(_) => tracing::error!("{what} failed: {failure}"),
            _ => tracing::debug!("{what} failed: {failure}"),
        }
    }
}
