//! The calls that the bot makes unprompted.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio::sync::watch;

use super::{Body, DiscordClient, Identified, ResponseError, ResponseErrorKind, lock};
use super::{
    request::parse,
    response_error::{Cause, QUARANTINED},
    route::{Lane, Verb},
};
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};

/// How long an edit stands back for an answer, which usually makes it needless.
pub const GIVE_WAY: ResponseErrorKind = ResponseErrorKind::NotYet(Duration::from_millis(500));
/// The longest that Discord lets a thread stay open with nothing said: a week.
const THREAD_IDLE_MINUTES: u32 = 10_080;
const USUAL_PICTURE: usize = 16_000;
const HAS_THREAD: u64 = 160004;
/// The channel is of a kind that has none, or the server has all that it may.
const NO_THREADS: [u64; 3] = [50024, 160006, 160007];

/// What the bot reads of a message that it has posted. A post that could not be read would be made again.
#[derive(Debug)]
pub struct NewMessage {
    pub id: MessageId,
    pub content: String,
    /// The text of its first embed.
    pub page: Option<String>,
    pub is_silent: bool,
}

impl NewMessage {
    fn read(message: Value) -> Result<NewMessage, ResponseError> {
        let id = serenity::all::MessageId::deserialize(&message["id"]);
        let flags = MessageFlags::from_bits_truncate(message["flags"].as_u64().unwrap_or(0));
        Ok(NewMessage {
            id: MessageId(
                id.map_err(|_| ResponseError::passing(Cause::Unreadable))?
                    .get(),
            ),
            content: message["content"].as_str().unwrap_or_default().into(),
            page: message["embeds"][0]["description"].as_str().map(Into::into),
            is_silent: flags.contains(MessageFlags::SUPPRESS_NOTIFICATIONS),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Member {
    /// As the server shows it.
    pub name: String,
    pub username: String,
    pub is_bot: bool,
}

impl Member {
    fn read(member: &Value) -> Member {
        let user = &member["user"];
        let names = [&member["nick"], &user["global_name"], &user["username"]];
        Member {
            name: names
                .into_iter()
                .find_map(Value::as_str)
                .unwrap_or_default()
                .into(),
            username: user["username"].as_str().unwrap_or_default().into(),
            is_bot: user["bot"] == true,
        }
    }
}

impl DiscordClient {
    /// Posts a message and returns its id.
    pub async fn send(
        &self,
        channel: ChannelId,
        message: Body,
    ) -> Result<MessageId, ResponseErrorKind> {
        Ok(self.post(channel, message).await?.id)
    }

    /// Posts a message and returns it. With a nonce that was used before, that is the earlier message.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: Body,
    ) -> Result<NewMessage, ResponseErrorKind> {
        let path = format!("channels/{channel}/messages");
        let lane = (Verb::Send, channel.0);
        let posted = self.0.rest.call(lane, &path, Some(message)).await;
        self.noted(posted.and_then(parse).and_then(NewMessage::read))
    }

    /// Whether a post, or an edit of `edited`, can leave soon enough to be worth writing.
    pub fn can_leave_soon(
        &self,
        channel: ChannelId,
        edited: Option<MessageId>,
    ) -> Result<(), ResponseErrorKind> {
        if let Some(message) = edited {
            self.answers_to(message).ok_or(GIVE_WAY)?;
        }
        let verb = edited.map_or(Verb::Send, |_| Verb::Edit);
        lock(&self.0.rest.pace)
            .peek((verb, channel.0), Instant::now())
            .map(drop)
    }

    /// How many calls this process can have waiting to leave.
    pub fn room_for_calls(&self) -> usize {
        lock(&self.0.rest.pace).room()
    }

    /// How many calls can be made now for something that could wait, and keep all within a share of the limit.
    pub fn spare_calls(&self, share: f64) -> usize {
        lock(&self.0.rest.pace).spare(share, Instant::now())
    }

    /// The same for pictures, whatever kind of call carries them.
    pub fn spare_uploads(&self) -> usize {
        lock(&self.0.rest.uplink).spare(USUAL_PICTURE, Instant::now())
    }

    /// A number that changes with each answer that replaces a message, or None while one is under way.
    pub fn answers_to(&self, message: MessageId) -> Option<u64> {
        lock(&self.0.writes).to(message).answers_so_far()
    }

    /// Waits until no global wait is on, and no earlier delivery is waiting to upload.
    pub async fn wait_for_room(&self) {
        let held_until = lock(&self.0.rest.pace).held_until();
        if held_until > Instant::now() {
            tokio::time::sleep_until(held_until.into()).await;
        }
        drop(self.0.rest.deliveries.lock().await);
    }

    /// An answer to a press on the message is newer than this edit, so the edit gives way to it.
    pub async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        edit: Body,
    ) -> Result<(), ResponseErrorKind> {
        let rest = &self.0.rest;
        let written = lock(&self.0.writes).to(message);
        let path = format!("channels/{channel}/messages/{message}");
        let editing = async {
            let answers = written.answers_so_far().ok_or(GIVE_WAY)?;
            let edit = written.check_kept(edit);
            let file = edit.file_name().map(String::from);
            let call = rest.admit((Verb::Edit, channel.0), Some(edit)).await?;
            let guard = written
                .try_lock()
                .filter(|_| written.answers_so_far() == Some(answers));
            let _guard = guard.ok_or(GIVE_WAY)?;
            written.note_file(None);
            call.send(&path).await?;
            written.note_file(file.as_deref());
            Ok(())
        };
        self.noted(editing.await)
    }

    /// Deletes a message. One that is gone already counts as deleted.
    pub async fn delete(
        &self,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<(), ResponseErrorKind> {
        let path = format!("channels/{channel}/messages/{message}");
        let lane = (Verb::Delete, channel.0);
        match self.noted(self.0.rest.call(lane, &path, None).await) {
            Err(ResponseErrorKind::MessageGone) => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    /// Whether a DM can be opened for something that could wait, and leave some for turn notices.
    pub fn has_spare_dm(&self) -> Result<(), ResponseErrorKind> {
        lock(&self.0.rest.pace).has_spare_dm(Instant::now())
    }

    /// The id of the DM channel with a person. This works even if they refuse DMs.
    pub async fn open_dm(&self, user: PersonId) -> Result<ChannelId, ResponseErrorKind> {
        let lane = (Verb::OpenDm, 0);
        let path = "users/@me/channels";
        let body = json!({ "recipient_id": user.to_string() }).into();
        let opened = self.0.rest.call(lane, path, Some(body)).await;
        let is_operator = self.operator().is_some_and(|it| it.id == user);
        match &opened {
            Err(refused) if refused.code() == QUARANTINED => self.0.quarantine.note_refused(user),
            // Theirs has been there since the first start.
            Ok(_) if !is_operator => self.0.quarantine.note_opened(user),
            _ => {}
        }
        let channel: Identified<serenity::all::ChannelId> = self.noted(opened.and_then(parse))?;
        Ok(ChannelId(channel.id.get()))
    }

    /// Whether Discord lets the bot open no DM. None until a call has shown that one way or the other.
    pub fn quarantine(&self) -> watch::Receiver<Option<bool>> {
        self.0.quarantine.is_on.subscribe()
    }

    /// Starts a public thread from a message. It has the message's id, so a repeat gives the same one.
    pub async fn start_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, ResponseErrorKind> {
        let lane = (Verb::StartThread, channel.0);
        let path = format!("channels/{channel}/messages/{message}/threads");
        let body = json!({ "name": name, "auto_archive_duration": THREAD_IDLE_MINUTES });
        self.noted(
            match self.0.rest.call(lane, &path, Some(body.into())).await {
                Err(refused) if NO_THREADS.contains(&refused.code()) => Err(ResponseError {
                    kind: ResponseErrorKind::NoAccess,
                    ..refused
                }),
                Err(refused) if refused.code() != HAS_THREAD => Err(refused),
                _ => Ok(ChannelId(message.0)),
            },
        )
    }

    /// Whoever made a thread needs no permission for this. Any post opens it again.
    pub async fn archive_thread(&self, thread: ChannelId) -> Result<(), ResponseErrorKind> {
        let (lane, path) = (
            (Verb::ArchiveThread, thread.0),
            format!("channels/{thread}"),
        );
        let body = json!({ "archived": true }).into();
        self.noted(self.0.rest.call(lane, &path, Some(body)).await.map(drop))
    }

    /// `false` only when Discord itself says so, never because it could not be asked.
    pub async fn is_in_server(&self, server: ServerId) -> Result<bool, ResponseErrorKind> {
        let path = format!("guilds/{server}");
        self.exists((Verb::GetServer, server.0), &path, &[10004, 50001])
            .await
    }

    /// `false` only when Discord itself says that the person has left.
    pub async fn is_member(
        &self,
        server: ServerId,
        user: PersonId,
    ) -> Result<bool, ResponseErrorKind> {
        Ok(self.member(server, user).await?.is_some())
    }

    /// The same, with what they are called there.
    pub async fn member(
        &self,
        server: ServerId,
        user: PersonId,
    ) -> Result<Option<Member>, ResponseErrorKind> {
        let path = format!("guilds/{server}/members/{user}");
        self.noted(
            match self
                .0
                .rest
                .call((Verb::GetMember, server.0), &path, None)
                .await
            {
                Err(refused) if [10007, 10013].contains(&refused.code()) => Ok(None),
                answer => answer.and_then(parse).map(|it| Some(Member::read(&it))),
            },
        )
    }

    /// Whether the bot is a member of a thread. With Manage Threads it can post in a private one regardless.
    pub async fn is_in_thread(&self, thread: ChannelId) -> Result<bool, ResponseErrorKind> {
        let path = format!("channels/{thread}/thread-members/{}", self.0.user_id);
        self.exists((Verb::GetThreadMember, thread.0), &path, &[10007, 50001])
            .await
    }

    /// The failure of the latest call in words, with the status and the code that Discord gave.
    /// This is for a caller that makes one call at a time.
    pub fn explain(&self, failure: &ResponseErrorKind) -> String {
        let kind = failure.clone();
        let cause = *lock(&self.0.last_cause);
        ResponseError { kind, cause }.to_string()
    }

    /// This process's part of the bot's calls, from 0 to 1.
    pub fn set_share(&self, fraction: f64) {
        lock(&self.0.rest.pace).set_share(fraction);
    }

    /// The whole bot's limit, where Discord has raised it from 50.
    pub fn set_calls_per_second(&self, calls: u32) {
        lock(&self.0.rest.pace).set_calls_per_second(calls);
    }

    /// Caps the sends, and apart from them the edits, to one channel in five seconds.
    /// The limits that Discord states hold as well.
    pub fn set_calls_per_channel(&self, calls: u32) {
        lock(&self.0.rest.pace).set_calls_per_channel(calls);
    }

    /// How many new DMs the whole bot may open in a minute.
    pub fn set_dms_per_minute(&self, dms: u32) {
        lock(&self.0.rest.pace).set_dms_per_minute(dms);
    }

    /// How many calls Discord has told to wait.
    pub fn times_limited(&self) -> u64 {
        self.0.rest.times_limited.load(Ordering::Relaxed)
    }

    async fn exists(
        &self,
        lane: Lane,
        path: &str,
        codes_for_no: &[u64],
    ) -> Result<bool, ResponseErrorKind> {
        self.noted(match self.0.rest.call(lane, path, None).await {
            Err(refused) if codes_for_no.contains(&refused.code()) => Ok(false),
            answer => answer.map(|_| true),
        })
    }

    fn noted<T>(&self, outcome: Result<T, ResponseError>) -> Result<T, ResponseErrorKind> {
        let refused = outcome.as_ref().err();
        *lock(&self.0.last_cause) = refused.map_or(Cause::Unsent, |refused| refused.cause);
        if let Some((warning, refused)) = refused.and_then(ResponseError::warning).zip(refused)
            && lock(&self.0.warned_of).insert(refused.code())
        {
            tracing::warn!("{warning}");
        }
        outcome.map_err(|refused| refused.kind)
    }
}
