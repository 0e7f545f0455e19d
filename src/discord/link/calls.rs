//! The REST calls that count against Discord's limits.

use std::num::NonZeroU64;
use std::time::Instant;

use serde_json::json;
use serenity::all::{
    ChannelId, CreateMessage, EditMessage, LightMethod, Message, MessageId, Request, Route,
};

use super::failure::refusal;
use super::pace::{Lane, Verb};
use super::{Failure, Link, lock};

impl Link {
    /// Posts a message and returns its id.
    pub async fn send(&self, channel: u64, message: CreateMessage) -> Result<u64, Failure> {
        Ok(self.post(channel, message).await?.id.get())
    }

    /// Posts a message and returns it. With a nonce that was used before, that is the earlier message.
    pub async fn post(&self, channel: u64, message: CreateMessage) -> Result<Message, Failure> {
        let to: ChannelId = id(channel, Failure::NoAccess)?;
        let has_file = has_file(&message);
        let call = to.send_message(self.http(), message);
        self.paced_with((Verb::Send, channel), has_file, call).await
    }

    /// Whether a post, or an edit, has a turn near enough to be worth writing.
    pub fn has_turn(&self, channel: u64, to_edit: bool) -> Result<(), Failure> {
        let verb = if to_edit { Verb::Edit } else { Verb::Send };
        lock(&self.0.pace).peek((verb, channel), Instant::now())
    }

    /// How many calls this process can have waiting to leave.
    pub fn room_for_calls(&self) -> usize {
        lock(&self.0.pace).room()
    }

    pub async fn edit(&self, channel: u64, message: u64, edit: EditMessage) -> Result<(), Failure> {
        let to: ChannelId = id(channel, Failure::NoAccess)?;
        let message: MessageId = id(message, Failure::MessageGone)?;
        let has_file = has_file(&edit);
        let call = to.edit_message(self.http(), message, edit);
        let edited = self.paced_with((Verb::Edit, channel), has_file, call);
        edited.await.map(drop)
    }

    /// Deletes a message. One that is gone already counts as deleted.
    pub async fn delete(&self, channel: u64, message: u64) -> Result<(), Failure> {
        let from = id(channel, Failure::NoAccess)?;
        let call = self
            .http()
            .delete_message(from, id(message, Failure::MessageGone)?, None);
        match self.paced((Verb::Delete, channel), call).await {
            Err(Failure::MessageGone) => Ok(()),
            outcome => outcome,
        }
    }

    /// The id of the DM channel with a person. This works even if they refuse DMs.
    pub async fn open_dm(&self, user: u64) -> Result<u64, Failure> {
        let body = json!({ "recipient_id": user.to_string() });
        let call = self.http().create_private_channel(&body);
        Ok(self.paced((Verb::OpenDm, 0), call).await?.id.get())
    }

    /// `false` only when Discord itself says so, never because it could not be asked.
    pub async fn is_in_server(&self, guild: u64) -> Result<bool, Failure> {
        let guild_id = id(guild, Failure::NoAccess)?;
        self.exists(Route::Guild { guild_id }, guild, &[10004, 50001])
            .await
    }

    /// `false` only when Discord itself says that the person has left.
    pub async fn is_member(&self, guild: u64, user: u64) -> Result<bool, Failure> {
        let (guild_id, user_id) = (id(guild, Failure::NoAccess)?, id(user, Failure::NoAccess)?);
        self.exists(
            Route::GuildMember { guild_id, user_id },
            guild,
            &[10007, 10013],
        )
        .await
    }

    /// Whether the bot is a member of a thread. With Manage Threads it can post in a private one regardless.
    pub async fn is_in_thread(&self, thread: u64) -> Result<bool, Failure> {
        let route = Route::ChannelThreadMember {
            channel_id: id(thread, Failure::NoAccess)?,
            user_id: self.0.user_id,
        };
        self.exists(route, thread, &[10007, 50001]).await
    }

    /// The failure of the latest call in words, with the status and the code that Discord gave.
    /// This is for a caller that makes one call at a time.
    pub fn explain(&self, failure: &Failure) -> String {
        match *lock(&self.0.last_refusal) {
            Some((status, ..=0)) => format!("{failure} (status {status})"),
            Some((status, code)) => format!("{failure} (status {status}, code {code})"),
            None => failure.to_string(),
        }
    }

    async fn exists(
        &self,
        route: Route<'_>,
        guild: u64,
        codes_for_no: &[isize],
    ) -> Result<bool, Failure> {
        let call = async {
            let answer = self
                .http()
                .request(Request::new(route, LightMethod::Get))
                .await;
            match answer.as_ref().err().and_then(refusal) {
                Some(refused) if codes_for_no.contains(&refused.error.code) => Ok(false),
                _ => answer.map(|_| true),
            }
        };
        self.paced((Verb::Look, guild), call).await
    }

    /// This process's part of the bot's calls, from 0 to 1.
    pub fn set_share(&self, fraction: f64) {
        lock(&self.0.pace).set_share(fraction);
    }

    /// The whole bot's limit, where Discord has raised it from 50.
    pub fn set_calls_per_second(&self, calls: u32) {
        lock(&self.0.pace).set_calls_per_second(calls);
    }

    /// Sends, and apart from them edits, that one channel takes in five seconds. Discord's is 5.
    pub fn set_calls_per_channel(&self, calls: u32) {
        lock(&self.0.pace).set_calls_per_channel(calls);
    }

    async fn paced<T>(
        &self,
        lane: Lane,
        call: impl Future<Output = serenity::Result<T>>,
    ) -> Result<T, Failure> {
        self.paced_with(lane, false, call).await
    }

    async fn paced_with<T>(
        &self,
        lane: Lane,
        has_file: bool,
        call: impl Future<Output = serenity::Result<T>>,
    ) -> Result<T, Failure> {
        let pace = &self.0.pace;
        *lock(&self.0.last_refusal) = None;
        if has_file && !lock(pace).takes_files(lane, Instant::now()) {
            return Err(Failure::NoAccess);
        }
        let turn = lock(pace).enter_lane(lane, Instant::now())?;
        wait_until(turn).await;
        // Only now is a shared turn taken, so that a busy channel delays no other.
        let turn = lock(pace).take_turn(Instant::now())?;
        wait_until(turn).await;
        let error = match call.await {
            Ok(answer) => {
                lock(pace).succeeded(lane);
                return Ok(answer);
            }
            Err(error) => error,
        };
        *lock(&self.0.last_refusal) =
            refusal(&error).map(|answer| (answer.status_code.as_u16(), answer.error.code));
        let failure = Failure::of(&error);
        if failure == Failure::BadToken {
            self.0.token_refused.notify_one();
        } else if failure == Failure::NoAccess && has_file {
            lock(pace).file_refused(lane, Instant::now());
            return Err(failure);
        }
        let status = refusal(&error).map(|answer| answer.status_code.as_u16());
        Err(lock(pace).failed(lane, failure, status, Instant::now()))
    }
}

/// serenity's builders show their files only when serialised, which leaves out the bytes.
fn has_file(message: &impl serde::Serialize) -> bool {
    serde_json::to_value(message).is_ok_and(|json| json["attachments"].get(0).is_some())
}

async fn wait_until(moment: Instant) {
    if moment > Instant::now() {
        tokio::time::sleep_until(moment.into()).await;
    }
}

/// serenity panics on an id of zero.
fn id<T: From<NonZeroU64>>(number: u64, if_zero: Failure) -> Result<T, Failure> {
    NonZeroU64::new(number).map(T::from).ok_or(if_zero)
}
