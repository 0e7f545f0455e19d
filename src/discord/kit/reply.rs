//! Answering an interaction: once, privately unless it changes a message in place, and in time.

use std::{panic::AssertUnwindSafe, pin::Pin, time::Duration};

use futures::FutureExt;
use tokio::time::{Instant, sleep};

use super::{
    bot::{Bot, Context, Done},
    error::InteractionError,
    form::Form,
    interaction::Interaction,
    message::Message,
    responding::{Replaced, Responder},
    shown::Shown,
    watchers::Watcher,
};
use crate::{
    host::{RequestError, Table, WATCHED_FOR},
    ids::{MessageId, PersonId},
    render::names::escape,
    store::{Listing, Source, StoreError, watching_commits},
};

/// A version older than any, so that the message is edited once more.
pub const UNKNOWN_VERSION: i64 = -1;

const TRIES_AT_NOTING: usize = 5;

pub const UNKNOWN_ID: &str = "I don't know that button, so nothing was changed.";

const FAULT: &str = "Something went wrong on my side. Have a look at `/hand` or `/table show` before you try again.";

/// An interaction's token lasts 15 minutes.
const EDITABLE_FOR: Duration = Duration::from_secs(14 * 60 + 30);

pub enum Reply {
    /// A new message that only the caller sees.
    Private(Message),
    /// Replaces the message that was pressed. It may show a version of a table.
    InPlace(Message, Option<Shown>),
    /// A private message that goes on following its table.
    NewPanel(Message, Shown),
    /// Replaces a pressed message that delivery keeps, with this version of its source.
    Kept(Message, Source, i64),
    Form(Form),
}

impl Reply {
    /// For the caller's eyes only: in place of the pressed message, if that is private too.
    pub fn privately(interaction: &Interaction, message: Message) -> Reply {
        match interaction.source {
            Some(source) if source.is_private => Reply::InPlace(message, None),
            _ => Reply::Private(message),
        }
    }

    /// The same, but a DM is left as it is.
    pub fn aside(interaction: &Interaction, message: Message) -> Reply {
        match interaction.source {
            Some(source) if source.is_ephemeral => Reply::InPlace(message, None),
            _ => Reply::Private(message),
        }
    }

    /// As a new message, so that the pressed one stays.
    pub fn apart(self) -> Reply {
        match self {
            Reply::InPlace(message, _) => Reply::Private(message),
            other => other,
        }
    }

    /// Notes that the message is all that delivery would make of this table.
    pub fn showing(self, table: &Table) -> Reply {
        match self {
            Reply::InPlace(message, _) => Reply::InPlace(message, Some(Shown::of(table))),
            other => other,
        }
    }

    /// The same for a person's panel, with the screen that an edit has to keep open.
    pub fn showing_panel(self, table: &Table, person: PersonId, screen: Option<String>) -> Reply {
        let shown = Shown {
            screen,
            progress: (!table.is_practice()).then(|| table.progress_for(person)),
            ..Shown::of(table)
        };
        match self {
            Reply::InPlace(message, _) => Reply::InPlace(message, Some(shown)),
            Reply::Private(message) => Reply::NewPanel(message, shown),
            other => other,
        }
    }
}

impl InteractionError {
    /// `has_committed` is whether an earlier step of the same request was saved.
    fn into_reply(self, has_committed: bool) -> Option<Reply> {
        let text = match self {
            InteractionError::Said(text) => text,
            InteractionError::UnknownId => UNKNOWN_ID.into(),
            // Whoever had the interaction first answers it.
            InteractionError::Denied(RequestError::Repeated) => return None,
            InteractionError::Denied(ref denied @ RequestError::Ambiguous(ref tables)) => {
                let line = |table: &Listing| format!("\n- {}", escape(&table.name));
                let names = String::from_iter(tables.iter().take(10).map(line));
                format!("{denied}{names}")
            }
            InteractionError::Denied(denied) => denied.to_string(),
            InteractionError::Store(error) => {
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
        };
        Some(Reply::Private(Message::text(text)))
    }
}

pub type Outcome = Result<Reply, InteractionError>;

/// Answers a slash command with what `work` makes of it.
pub async fn answer(context: Context<'_>, work: impl AsyncFnOnce(&Interaction) -> Outcome) -> Done {
    let interaction = Interaction::of(context);
    respond(&interaction, Box::pin(work(&interaction))).await;
    Ok(())
}

/// `work` is boxed, since a handler is large enough that copies of it would overflow the stack.
pub async fn respond(interaction: &Interaction, work: Pin<Box<impl Future<Output = Outcome>>>) {
    let Interaction { bot, caller, .. } = interaction;
    let began = Instant::now();
    let mut responder = Responder::new(interaction);
    bot.activity.note();
    let work = async {
        bot.guard.admit(caller)?;
        work.await
    };
    let work = watching_commits(AssertUnwindSafe(work).catch_unwind());
    let (outcome, has_committed) = responder.meanwhile(work).await;
    let outcome = outcome.unwrap_or(Err(InteractionError::said(FAULT)));
    let Some(reply) = outcome.map_or_else(|it| it.into_reply(has_committed), Some) else {
        return;
    };
    let mut kept = None;
    let (message, source, shown) = match reply {
        Reply::Kept(message, of, version) => {
            kept = Some((of, version, None));
            (message, interaction.source, None)
        }
        Reply::InPlace(message, shown) => (message, interaction.source, shown),
        Reply::NewPanel(message, shown) => (message, None, Some(shown)),
        Reply::Private(message) => (message, None, None),
        Reply::Form(form) => {
            responder.open(&form).await;
            return bot.metrics.answered(began.elapsed());
        }
    };
    if let Some(source) = source.filter(|it| it.is_ephemeral) {
        responder
            .meanwhile(bot.watchers.interrupt(caller.id, source.message))
            .await;
    }
    let is_ephemeral = source.is_none_or(|it| it.is_ephemeral);
    if let Some(shown) = shown
        .clone()
        .filter(|it| is_ephemeral && it.progress.is_some())
    {
        bot.watchers.add(watcher(
            interaction,
            source.map(|it| it.message),
            shown,
            began,
        ));
    }
    if let Some(source) = source {
        // Deliveries leave the message alone until what it shows has been noted.
        let rewrite = bot.client.rewrite(source.message);
        // Twice, since a phone may show the change before Discord has confirmed it to us.
        bot.guard.note_change(source.message);
        let replaced = responder.replace(&rewrite, &message).await;
        bot.guard.note_change(source.message);
        bot.metrics.answered(began.elapsed());
        let kept = kept.or(shown.map(|it| (it.table.into(), it.version, it.screen)));
        if let Some(shown) = kept.filter(|_| !is_ephemeral) {
            bot.note_shown(source.message, shown, replaced).await;
        }
    } else {
        responder.say(&message).await;
        bot.metrics.answered(began.elapsed());
    }
    let is_editable = source.is_some() || responder.has_own_message();
    bot.watchers
        .update(caller.id, caller.request, |it| it.is_ready = is_editable);
}

fn watcher(
    interaction: &Interaction,
    message: Option<MessageId>,
    shown: Shown,
    began: Instant,
) -> Watcher {
    let length = if shown.is_live {
        EDITABLE_FOR
    } else {
        WATCHED_FOR.unsigned_abs()
    };
    Watcher {
        person: interaction.caller.id,
        interaction: interaction.caller.request,
        token: interaction.token().token.into(),
        message,
        may_attach: interaction.may_attach(),
        shown,
        until: began + length,
        is_ready: false,
        editing: Default::default(),
    }
}

impl Bot {
    async fn note_shown(
        &self,
        message: MessageId,
        (source, version, screen): (Source, i64, Option<String>),
        replaced: Replaced,
    ) {
        let version = match replaced {
            Replaced::Wholly => version,
            Replaced::Overtaken => return,
            // An answer that seemed to fail may have painted over a newer edit, so it calls for another.
            Replaced::Perhaps => UNKNOWN_VERSION,
        };
        for _ in 0..TRIES_AT_NOTING {
            if self
                .service
                .shown(source, version, message, screen.as_deref())
                .await
                .is_ok()
            {
                break;
            }
            sleep(Duration::from_secs(1)).await;
        }
    }
}
