//! Trying each kind of message in a real channel, for `handfoot doctor --channel`.

use std::time::Duration;

use jiff::Timestamp;

use super::{
    client::{DiscordClient, Failure},
    forecast::Forecasts,
    message::{File, Message},
    panel::Screen,
    screens,
};
use crate::{
    host::{Caller, Notice, Samples, Settings},
    ids::{ChannelId, InteractionId, MessageId, Recipient, ServerId},
};

/// How often a call that meets a passing fault is made.
const TRIES: usize = 3;

/// Posts, edits and deletes each kind of message in turn. `report` hears how each went.
pub async fn try_messages(
    client: &DiscordClient,
    channel: ChannelId,
    mut report: impl FnMut(&'static str, Result<String, String>),
) {
    let run: u32 = rand::random();
    for (number, (kind, message)) in samples(client, channel).await.into_iter().enumerate() {
        let outcome = try_message(client, channel, &message, format!("{run:x}d{number}")).await;
        let is_shut_out = matches!(outcome, Err((Step::Post, Failure::NoAccess)))
            && message.file.is_none()
            && message.embed.is_none();
        let words = outcome.map_err(|(step, failure)| {
            format!(
                "{}: {}.{}",
                step.words(),
                client.explain(&failure),
                advice(&failure, &message)
            )
        });
        report(kind, words.map(|()| "posted, edited and deleted.".into()));
        // Refusals count towards a ban, and the rest would fare the same.
        if is_shut_out {
            return;
        }
    }
}

#[derive(Clone, Copy)]
enum Step {
    Post,
    Repeat,
    Edit,
    Delete,
}

impl Step {
    fn words(self) -> &'static str {
        match self {
            Step::Post => "not posted",
            Step::Repeat => "posted, but a repeat of the post was not recognised",
            Step::Edit => "posted, but not edited",
            Step::Delete => "posted and edited, but not deleted",
        }
    }
}

fn advice(failure: &Failure, message: &Message) -> &'static str {
    match failure {
        Failure::NoAccess if message.file.is_some() => {
            " Allow the bot Attach Files and Embed Links there."
        }
        Failure::NoAccess if message.embed.is_some() => " Allow the bot Embed Links there.",
        Failure::NoAccess => {
            " Check the id, that the bot may View Channel and Send Messages there, and for a private thread that it is a member."
        }
        Failure::Malformed(_) => " This is a bug in handfoot; please report it.",
        _ => "",
    }
}

async fn try_message(
    client: &DiscordClient,
    channel: ChannelId,
    message: &Message,
    nonce: String,
) -> Result<(), (Step, Failure)> {
    let post = || {
        client.post(
            channel,
            message.to_post(nonce.clone(), !message.pings.is_empty()),
        )
    };
    let id = MessageId(persist(Step::Post, post).await?.id.get());
    let edited = async {
        // A call is the one message that must not come twice.
        if !message.pings.is_empty() {
            let again = MessageId(persist(Step::Repeat, post).await?.id.get());
            if again != id {
                _ = persist(Step::Delete, || client.delete(channel, again)).await;
                return Err((
                    Step::Repeat,
                    Failure::Malformed("it was posted twice".into()),
                ));
            }
        }
        persist(Step::Edit, || client.edit(channel, id, message.to_edit())).await?;
        if message.file.is_some() {
            persist(Step::Edit, || {
                client.edit(channel, id, message.to_edit_keeping_file())
            })
            .await?;
        }
        Ok(())
    };
    let edited = edited.await;
    let deleted = persist(Step::Delete, || client.delete(channel, id)).await;
    edited.and(deleted)
}

/// Waits for as long as Discord asks, and rides out a brief fault.
async fn persist<T, F>(step: Step, call: impl Fn() -> F) -> Result<T, (Step, Failure)>
where
    F: Future<Output = Result<T, Failure>>,
{
    let mut faults = 0;
    loop {
        let wait = match call().await {
            Err(Failure::NotYet(wait)) if wait < Duration::from_secs(60) => wait,
            Err(Failure::Later(wait)) if faults + 1 < TRIES => {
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
    let (bot, now) = (client.user(), Timestamp::now());
    let caller = Caller {
        id: bot,
        name: "First player".into(),
        server: Some(ServerId(1)),
        channel,
        manages: false,
        request: InteractionId(0),
    };
    let Samples {
        lobby,
        playing,
        finished,
    } = Samples::new(&caller, now).expect("the sample game is played by the rules");
    let forecasts = Forecasts::default();
    let notice = |table, notice| screens::notice(table, Recipient::Channel, &notice, true);
    let record = File {
        name: "record.jsonl".into(),
        bytes: b"{}\n".into(),
        alt: "The record of the game".into(),
    };
    let download = Message {
        file: Some(record),
        ..Message::text("A test of a download.")
    };
    vec![
        ("text", Message::text("A test from `handfoot doctor`.")),
        (
            "lobby",
            screens::public(&forecasts, &lobby, &[], true).await,
        ),
        (
            "table",
            screens::public(&forecasts, &playing, &[], true).await,
        ),
        (
            "table as text, with a call",
            screens::public(&forecasts, &playing, &[bot], false).await,
        ),
        (
            "panel",
            screens::hand(&playing, bot, &Screen::default(), "", true),
        ),
        ("offer of a seat", notice(&playing, Notice::Offer)),
        ("vote", notice(&playing, Notice::Vote)),
        ("round's scores", notice(&finished, Notice::RoundOver(0))),
        ("final scores", notice(&finished, Notice::GameOver)),
        ("help", screens::help(0, &caller)),
        ("rules", screens::rules(playing.rules())),
        ("settings", screens::settings(&Settings::default(), now)),
        ("download", download),
    ]
}
