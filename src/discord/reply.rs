//! Answering an interaction: once, privately unless it changes a message in place, and in time.

use std::{panic::AssertUnwindSafe, pin::pin, time::Duration};

use futures::FutureExt;
use serenity::all::{
    Builder, CreateInteractionResponse as Response, CreateInteractionResponseMessage, CreateModal,
};
use tokio::time::{Instant, sleep, timeout};

use super::{
    Bot, Context, Done, ask::Ask, delivery::UNKNOWN_VERSION, guard::Verdict, link::Failure,
    message::Message,
};
use crate::{
    host::{Denied, HostError, StoreError, Table, TableId, when::WhenError},
    render::names::escape,
};

/// Discord allows three seconds. Work that takes longer than this says so first.
const PROMPT: Duration = Duration::from_millis(2300);
/// The waits before an answer is given again. Discord takes only the first that arrives.
const PAUSES: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(400)];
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
    pub fn privately(ask: &Ask, message: Message) -> Reply {
        match ask.source {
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
    Host(HostError),
    /// Ready to be shown as it is.
    Said(String),
}

impl<E: Into<HostError>> From<E> for Problem {
    fn from(error: E) -> Problem {
        Problem::Host(error.into())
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

    fn into_reply(self) -> Option<Reply> {
        Some(Reply::say(match self {
            Problem::Said(text) => text,
            // Whoever had the interaction first answers it.
            Problem::Host(HostError::Denied(Denied::Repeated)) => return None,
            Problem::Host(HostError::Denied(denied)) => match &denied {
                Denied::Ambiguous(tables) => {
                    let names = tables
                        .iter()
                        .take(10)
                        .map(|table| format!("\n- {}", escape(&table.name)));
                    format!("{denied}{}", String::from_iter(names))
                }
                _ => denied.to_string(),
            },
            Problem::Host(HostError::Store(error)) => {
                tracing::warn!("an interaction could not be served: {error}");
                match error {
                    StoreError::Unconfirmed => {
                        "I lost touch with my database just then, and can't tell whether that was saved. \
                         Look at `/hand` or the table in a moment, and try again if it wasn't."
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
pub async fn answer<'a, F>(context: Context<'a>, work: impl FnOnce(&'a Bot, Ask) -> F) -> Done
where
    F: Future<Output = Outcome>,
{
    let (bot, command) = (&**context.data(), context.interaction);
    bot.answer(&command.into(), work(bot, command.into())).await;
    Ok(())
}

impl Bot {
    pub(super) async fn answer(&self, ask: &Ask, work: impl Future<Output = Outcome>) {
        let began = Instant::now();
        let work = async {
            match self.guard.admit(&ask.caller) {
                Verdict::Admitted => work.await,
                Verdict::Repeated => Err(Denied::Repeated.into()),
                Verdict::TooFast => Err(Problem::said(
                    "That is faster than I take presses. Wait a few seconds, and try again.",
                )),
            }
        };
        let mut work = pin!(async {
            let outcome = AssertUnwindSafe(work).catch_unwind().await;
            outcome.unwrap_or(Err(Problem::said(FAULT)))
        });
        let (outcome, is_late) = match timeout(PROMPT, &mut work).await {
            Ok(outcome) => (outcome, false),
            Err(_) => {
                let deferral = match ask.source {
                    Some(_) => Response::Acknowledge,
                    None => {
                        Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true))
                    }
                };
                let deferring = self.insist(|| {
                    let to = (ask.interaction, ask.token.as_str());
                    deferral.clone().execute(self.link.http(), to)
                });
                (tokio::join!(work, deferring).0, true)
            }
        };
        let Some(reply) = outcome.map_or_else(Problem::into_reply, Some) else {
            return;
        };
        let shown = match (&reply, ask.source.filter(|source| !source.is_ephemeral)) {
            (Reply::InPlace(_, Some((table, version))), Some(source)) => {
                Some((*table, *version, source.message))
            }
            _ => None,
        };
        let was_sent = self.insist(|| self.send_reply(ask, &reply, is_late)).await;
        self.metrics.answered(began.elapsed());
        if let Some((table, version, message)) = shown {
            // An answer that seemed to fail may have painted over a newer edit, so it calls for another.
            let version = if was_sent { version } else { UNKNOWN_VERSION };
            for _ in 0..TRIES_AT_NOTING {
                if self.host.shown(table, version, message).await.is_ok() {
                    break;
                }
                sleep(Duration::from_secs(1)).await;
            }
        }
    }

    /// Rides out a passing fault, which would show a saved move as "interaction failed".
    async fn insist<F>(&self, call: impl Fn() -> F) -> bool
    where
        F: Future<Output = serenity::Result<()>>,
    {
        let mut pauses = PAUSES.into_iter();
        while let Err(error) = call().await {
            let failure = Failure::of(&error);
            self.note_failure("an answer", &failure);
            match pauses.next().filter(|_| Failure::is_passing(&error)) {
                Some(pause) => sleep(pause).await,
                None => return false,
            }
        }
        true
    }

    async fn send_reply(&self, ask: &Ask, reply: &Reply, is_late: bool) -> serenity::Result<()> {
        let (http, token) = (self.link.http(), ask.token.as_str());
        let response = match reply {
            Reply::Private(message) if is_late && ask.source.is_some() => {
                let follow_up = message.to_follow_up().ephemeral(true);
                return follow_up.execute(http, (None, token)).await.map(drop);
            }
            Reply::Private(message) | Reply::InPlace(message, _) if is_late => {
                return message
                    .to_late_answer()
                    .execute(http, token)
                    .await
                    .map(drop);
            }
            Reply::Private(message) => Response::Message(message.to_answer().ephemeral(true)),
            Reply::InPlace(message, _) => Response::UpdateMessage(message.to_answer()),
            Reply::Form(form) => Response::Modal(CreateModal::clone(form)),
        };
        response.execute(http, (ask.interaction, token)).await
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
