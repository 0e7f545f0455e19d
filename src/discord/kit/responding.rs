//! Getting an answer to Discord inside its three seconds, however slow the link.
//!
//! An answer that will upload in time goes in one call. Any other is acknowledged first.

use std::{
    pin::pin,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use futures::future::{Either, select};
use serde_json::json;
use serenity::all::MessageFlags;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::{
    form::Form,
    interaction::Interaction,
    message::{File, Message},
};
use crate::discord::client::{
    Body, DiscordClient, InteractionToken, Response, ResponseError, ResponseErrorKind, Rewrite,
};

/// Work that takes longer than this is acknowledged first.
const PROMPT: Duration = Duration::from_millis(2300);
/// The same where the acknowledgement may itself be slow, beside a file or on a slow link.
const EARLY: Duration = Duration::from_millis(1400);
/// An answer goes in one call if it should upload in this long.
const QUICK: Duration = Duration::from_secs(1);
/// On a link that seemed fast, a picture has this long before the text is sent ahead of it.
const LATE: Duration = Duration::from_secs(4);
const USUAL_ANSWER: usize = 16_000;
/// The waits before a call is made again, in milliseconds. A first answer has time for three.
const PAUSES: [u64; 6] = [100, 400, 1000, 2000, 4000, 8000];
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const FORM_TOO_LATE: &str = "That took me too long to open. Please press it again.";

/// How much of a message replaced the pressed one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replaced {
    Wholly,
    /// Its picture had not left when a newer answer came.
    Overtaken,
    Perhaps,
}

pub struct Responder<'a> {
    client: &'a DiscordClient,
    interaction: &'a Interaction,
    began: Instant,
    /// The first answer, once it has been given or tried.
    first: Option<Response>,
    /// The pressed message has been deleted since.
    has_lost_source: AtomicBool,
    is_file_refused: AtomicBool,
    /// Discord has accepted a first answer that makes a new message.
    has_begun_message: AtomicBool,
    /// An answer and an acknowledgement are both on their way, so Discord will refuse one.
    is_racing: AtomicBool,
}

impl<'a> Responder<'a> {
    pub fn new(interaction: &'a Interaction) -> Self {
        Responder {
            client: &interaction.bot.client,
            interaction,
            began: Instant::now(),
            first: None,
            has_lost_source: AtomicBool::new(false),
            is_file_refused: AtomicBool::new(false),
            has_begun_message: AtomicBool::new(false),
            is_racing: AtomicBool::new(false),
        }
    }

    /// Waits for `work`, and acknowledges the interaction if time runs short.
    pub async fn meanwhile<T>(&mut self, work: impl Future<Output = T>) -> T {
        let is_quick = self.is_quick(USUAL_ANSWER);
        let limit = if is_quick { PROMPT } else { QUICK };
        self.wait_until(limit, work).await
    }

    /// A new message that only the caller sees.
    pub async fn say(&mut self, message: &Message) {
        self.say_once(message.to_edit()).await;
        if self.is_file_refused.swap(false, Relaxed) {
            self.say_once(message.in_words().to_edit()).await;
        }
    }

    /// Whether the token edits a private message of this answer's, and not the one that was pressed.
    /// A repeated interaction may have had another first answer, from another process.
    pub fn has_own_message(&self) -> bool {
        self.interaction.source.is_none() || self.has_begun_message.load(Relaxed)
    }

    async fn say_once(&mut self, body: Body) {
        if self.at_once(Response::Message, &body).await.is_some() {
            return;
        }
        self.make_room(&body).await;
        if self.has_own_message() {
            self.edit(&body).await;
        } else {
            let send = |token| self.client.follow_up(token, private(body.clone()));
            self.insist(PAUSES.len(), send).await;
        }
    }

    /// Puts a message in place of the pressed one. On a slow link its text goes first.
    pub async fn replace(&mut self, rewrite: &Rewrite, message: &Message) -> Replaced {
        // No earlier picture is still on its way once this answer has the lock.
        let _guard = self.wait_until(QUICK, rewrite.lock()).await;
        let name = message.file.as_ref().map(|file| file.name.as_str());
        let is_there = name == self.interaction.source_file.as_deref();
        let body = rewrite.check_kept(if is_there {
            message.to_edit_keeping_file()
        } else {
            message.to_edit()
        });
        rewrite.note_file(None);
        let first_answer = self.at_once(Response::Update, &body).await;
        let has_picture = message.file.as_ref().is_some_and(File::is_picture);
        let mut was_sent = match first_answer {
            Some(was_sent) => was_sent,
            None if !body.uploads() || !has_picture => self.edit(&body).await,
            None if self.is_quick(body.size()) => self.edit_with_picture(message, &body).await,
            None => {
                self.edit(&message.in_words().to_edit()).await;
                tokio::select! {
                    biased;
                    () = rewrite.outdated() => return Replaced::Overtaken,
                    () = self.make_room(&body) => self.edit(&body).await,
                }
            }
        };
        rewrite.note_file(name.filter(|_| was_sent));
        if self.is_file_refused.swap(false, Relaxed) {
            was_sent = self.edit(&message.in_words().to_edit()).await;
        }
        // An old panel can be deleted just as it is pressed, and the move has been made all the same.
        if !was_sent && self.has_lost_source.swap(false, Relaxed) {
            self.first = self.first.filter(|_| first_answer.is_none());
            self.say(message).await;
        }
        if was_sent {
            Replaced::Wholly
        } else {
            Replaced::Perhaps
        }
    }

    /// Sends the message whole, since its buttons would move if the picture came apart from them.
    /// If that is very late, the link has slowed without warning, and the text goes ahead after all.
    async fn edit_with_picture(&self, message: &Message, body: &Body) -> bool {
        let mut whole = pin!(self.edit(body));
        if let Ok(was_sent) = timeout(LATE, &mut whole).await {
            return was_sent;
        }
        let text = message.in_words().to_edit();
        match select(whole, pin!(self.edit(&text))).await {
            Either::Right((_, whole)) => whole.await,
            Either::Left((_, text)) => {
                // The text lands last, and takes the picture away.
                text.await;
                self.edit(body).await
            }
        }
    }

    /// A form can only be a first answer.
    pub async fn open(&mut self, form: &Form) {
        match self.first {
            None => {
                _ = self
                    .answer(Response::Form, json!(form.to_modal()).into())
                    .await
            }
            Some(_) => self.say(&Message::text(FORM_TOO_LATE)).await,
        }
    }

    async fn wait_until<T>(&mut self, limit: Duration, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if self.first.is_some() {
            return work.await;
        } else if let Ok(done) = timeout_at(self.began + limit, &mut work).await {
            return done;
        }
        let deferral = match self.interaction.source {
            Some(_) => Response::Acknowledge,
            None => Response::Thinking,
        };
        self.first = Some(deferral);
        tokio::join!(work, self.defer(deferral)).0
    }

    /// Gives `body` as the first answer if there is time, and says whether that worked.
    /// With `None` the interaction has been acknowledged, and `body` is still to be sent.
    async fn at_once(&mut self, kind: Response, body: &Body) -> Option<bool> {
        if self.first.is_some() {
            return None;
        }
        let (deferral, first_body) = match kind {
            Response::Update => (Response::Acknowledge, body.clone()),
            _ => (Response::Thinking, private(body.clone())),
        };
        self.first = Some(deferral);
        let expected = self.client.time_to_upload(body.size());
        let is_heavy = body.uploads() || !self.is_quick(USUAL_ANSWER);
        let limit = self.began + if is_heavy { EARLY } else { PROMPT };
        if expected > QUICK || Instant::now() + expected > limit {
            self.defer(deferral).await;
            return None;
        }
        let mut answering = pin!(self.answer(kind, first_body));
        match timeout_at(limit, &mut answering).await {
            Ok(false) if self.is_file_refused.load(Relaxed) => {
                self.defer(deferral).await;
                return Some(false);
            }
            Ok(was_sent) => return Some(was_sent),
            Err(_) => self.is_racing.store(true, Relaxed),
        }
        // It is slower than it seemed. Discord takes whichever of the two arrives first.
        match select(answering, pin!(self.defer(deferral))).await {
            Either::Left((true, _)) => Some(true),
            Either::Left((false, deferring)) => (!deferring.await).then_some(false),
            Either::Right((true, _)) => None,
            // The acknowledgement may have arrived although it seemed to fail.
            Either::Right((false, answering)) => answering.await.then_some(true),
        }
    }

    fn is_quick(&self, bytes: usize) -> bool {
        self.client.time_to_upload(bytes) <= QUICK
    }

    async fn make_room(&self, body: &Body) {
        if body.uploads() {
            self.client.wait_to_upload(body.size()).await;
        }
    }

    async fn defer(&self, kind: Response) -> bool {
        let body = Body::from(json!({}));
        let is_new_message = kind == Response::Thinking;
        self.answer(kind, if is_new_message { private(body) } else { body })
            .await
    }

    async fn answer(&self, kind: Response, body: Body) -> bool {
        let send = |token| self.client.answer(token, kind, body.clone());
        let is_accepted = self.insist(3, send).await;
        if is_accepted && matches!(kind, Response::Message | Response::Thinking) {
            self.has_begun_message.store(true, Relaxed);
        }
        is_accepted
    }

    async fn edit(&self, body: &Body) -> bool {
        let send = |token| self.client.edit_answer(token, body.clone());
        self.insist(PAUSES.len(), send).await
    }

    /// Rides out a passing fault, which would show a saved move as "interaction failed".
    async fn insist<F>(&self, retries: usize, call: impl Fn(InteractionToken<'a>) -> F) -> bool
    where
        F: Future<Output = Result<(), ResponseError>>,
    {
        let mut pauses = PAUSES.into_iter().take(retries).map(Duration::from_millis);
        while let Err(refused) = call(self.interaction.token()).await {
            if refused.is_of_deleted_message() && self.interaction.source.is_some() {
                self.has_lost_source.store(true, Relaxed);
                return false;
            }
            if refused.is_of_second_answer() && self.is_racing.load(Relaxed) {
                return false;
            } else if refused.kind == ResponseErrorKind::FileRefused {
                self.is_file_refused.store(true, Relaxed);
                self.interaction.bot.metrics.failed(&refused.kind);
                return false;
            }
            self.interaction.bot.note_refused_answer(&refused);
            match (refused.kind, pauses.next()) {
                (ResponseErrorKind::Later(_), Some(pause)) => sleep(pause).await,
                (ResponseErrorKind::NotYet(wait), Some(_)) if wait <= LONGEST_PAUSE => {
                    sleep(wait).await
                }
                _ => return false,
            }
        }
        true
    }
}

fn private(body: Body) -> Body {
    body.with("flags", MessageFlags::EPHEMERAL.bits())
}
