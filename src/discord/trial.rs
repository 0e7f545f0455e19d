//! Trying each kind of message in a real channel, for `handfoot doctor --channel`.

use std::time::Duration;

use jiff::Timestamp;

use super::{
    care,
    client::{DiscordClient, ResponseErrorKind},
    home,
    kit::{Forecasts, Message, Reader, rules_page},
    lobby,
    play::{self, panel::Screen},
    settings, tournament,
};
use crate::{
    host::{Caller, Notice, Samples, Settings, tournament::Tournament},
    ids::{ChannelId, InteractionId, Recipient, ServerId},
};

/// How often a call that meets a passing fault is made.
const TRIES: usize = 3;

// How far a message got.
const NOT_POSTED: &str = "not posted";
const POSTED_TWICE: &str = "posted, but a repeat of the post was not recognised";
const NOT_EDITED: &str = "posted, but not edited";
const NOT_DELETED: &str = "posted and edited, but not deleted";

type TrialError = (&'static str, ResponseErrorKind);

/// Posts, edits and deletes each kind of message in turn. `report` hears how each went.
pub async fn try_messages(
    client: &DiscordClient,
    channel: ChannelId,
    mut report: impl FnMut(&'static str, Result<String, String>),
) {
    let run: u32 = rand::random();
    for (number, (kind, message)) in samples(client, channel).await.into_iter().enumerate() {
        let outcome = try_message(client, channel, &message, format!("{run:x}d{number}")).await;
        let is_shut_out = matches!(outcome, Err((NOT_POSTED, ResponseErrorKind::NoAccess)))
            && message.file.is_none()
            && message.embed.is_none();
        let words = outcome.map_err(|(step, failure)| {
            let why = client.explain(&failure);
            let advice = advice(&failure, &message);
            format!("{step}: {why}.{advice}")
        });
        report(kind, words.map(|()| "posted, edited and deleted.".into()));
        // Refusals count towards a ban, and the rest would fare the same.
        if is_shut_out {
            return;
        }
    }
}

fn advice(failure: &ResponseErrorKind, message: &Message) -> &'static str {
    match failure {
        ResponseErrorKind::NoAccess if message.file.is_some() => {
            " Allow the bot Attach Files and Embed Links there."
        }
        ResponseErrorKind::NoAccess if message.embed.is_some() => {
            " Allow the bot Embed Links there."
        }
        ResponseErrorKind::NoAccess => {
            " Check the id, that the bot may View Channel and Send Messages there, and for a private thread that it is a member."
        }
        ResponseErrorKind::Malformed(_) => " This is a bug in handfoot; please report it.",
        _ => "",
    }
}

async fn try_message(
    client: &DiscordClient,
    channel: ChannelId,
    message: &Message,
    nonce: String,
) -> Result<(), TrialError> {
    let notifies = !message.pings.is_empty();
    let post = || client.send(channel, message.to_post(nonce.clone(), notifies));
    let id = persist(NOT_POSTED, post).await?;
    let edited = async {
        // A notification is the one message that must not come twice.
        if notifies {
            let again = persist(POSTED_TWICE, post).await?;
            if again != id {
                _ = persist(NOT_DELETED, || client.delete(channel, again)).await;
                let twice = ResponseErrorKind::Malformed("it was posted twice".into());
                return Err((POSTED_TWICE, twice));
            }
        }
        persist(NOT_EDITED, || client.edit(channel, id, message.to_edit())).await?;
        if message.file.is_some() {
            let edit = || client.edit(channel, id, message.to_edit_keeping_file());
            persist(NOT_EDITED, edit).await?;
        }
        Ok(())
    };
    let edited = edited.await;
    edited.and(persist(NOT_DELETED, || client.delete(channel, id)).await)
}

/// Waits for as long as Discord asks, and rides out a brief fault.
async fn persist<T, F>(step: &'static str, call: impl Fn() -> F) -> Result<T, TrialError>
where
    F: Future<Output = Result<T, ResponseErrorKind>>,
{
    let mut faults = 0;
    loop {
        let wait = match call().await {
            Err(ResponseErrorKind::NotYet(wait)) if wait < Duration::from_secs(60) => wait,
            Err(ResponseErrorKind::Later(wait)) if faults + 1 < TRIES => {
                faults += 1;
                wait
            }
            outcome => return outcome.map_err(|failure| (step, failure)),
        };
        tokio::time::sleep(wait).await;
    }
}

/// The plainest comes first. The bot itself is the first player, so a mention rings nobody.
async fn samples(client: &DiscordClient, channel: ChannelId) -> Vec<(&'static str, Message)> {
    let bot = client.user();
    let now = Timestamp::now();
    let caller = Caller {
        id: bot,
        name: "First player".into(),
        username: String::new(),
        server: Some(ServerId(1)),
        channel,
        manages: false,
        request: InteractionId(0),
    };
    let tables = Samples::new(&caller, now).expect("the sample game is played by the rules");
    let playing = &tables.playing;
    let finished = &tables.finished;
    let forecasts = Forecasts::default();
    let lobby = lobby::screens::lobby(&forecasts, &tables.lobby, &[], &Default::default()).await;
    let [sign_up, over] =
        Tournament::samples(&caller, finished).expect("the sample event can start");
    let history = tables.history.as_ref();
    let notice = |table, notice| care::notice(table, Recipient::Channel, &notice, history, true);
    let pings = [bot];
    let reader = Reader::with(&Settings::default(), true);
    let record = "{}\n";
    let download = Message::text("A test of a download.");
    let download = download.with_download("record.jsonl".into(), record, "The record of the game");
    vec![
        ("text", Message::text("A test from `handfoot doctor`.")),
        ("lobby", lobby),
        ("partners", lobby::screens::teams(&tables.lobby)),
        ("table", play::screens::public_table(playing, &[], true)),
        (
            "table as text, with a call",
            play::screens::public_table(playing, &pings, false),
        ),
        (
            "panel",
            play::screens::hand(
                playing,
                bot,
                &Screen::Main,
                "",
                play::screens::Surface::dm(true),
            ),
        ),
        ("offer of a seat", notice(playing, Notice::Offer)),
        ("vote", notice(playing, Notice::Vote)),
        ("round's scores", notice(finished, Notice::RoundOver(0))),
        ("final scores", notice(finished, Notice::GameOver)),
        ("help", home::screens::start(Vec::new())),
        ("rules", rules_page(playing.rules())),
        (
            "settings",
            settings::screens::settings(&Settings::default(), now, &caller),
        ),
        (
            "autopilot",
            settings::screens::autopilot_at(&tables.fast, bot).unwrap_or_default(),
        ),
        (
            "event's sign-up",
            tournament::page(&forecasts, &sign_up, None, reader).await,
        ),
        (
            "event's standings",
            tournament::page(&forecasts, &over, None, reader).await,
        ),
        ("download", download),
    ]
}
