//! What stops the bot from starting or staying on Discord.

use std::time::Duration;

use serenity::all::HttpError;

use super::{Access, Failure};

/// Each reads as one plain message with its fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(
        "Discord refused the token. Open https://discord.com/developers/applications, choose \
         your application, press Bot and then Reset Token, and put the new one in DISCORD_TOKEN."
    )]
    BadToken,
    #[error("Cannot reach Discord: {cause}. Check this machine's connection, then try again.")]
    Unreachable { cause: String },
    #[error("Cannot reach Discord through {origin}: {cause}. Check DISCORD_API_URL, or unset it.")]
    ProxyUnreachable { origin: String, cause: String },
    #[error("Discord refused a request: {0}. This is a bug in handfoot; please report it.")]
    Refused(String),
    #[error(
        "Discord closed the gateway for good: {0}. Check the bot's settings in the developer portal."
    )]
    Gateway(String),
    #[error("Cannot make an HTTPS client: {0}. Check HTTPS_PROXY and the like.")]
    Client(String),
}

const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];

/// Makes a call that start-up depends on, riding out a brief fault.
pub(super) async fn persist<T, F>(access: &Access, call: impl Fn() -> F) -> Result<T, LinkError>
where
    F: Future<Output = serenity::Result<T>>,
{
    let mut pauses = PAUSES.into_iter();
    loop {
        let error = match call().await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        match (Failure::of(&error), pauses.next()) {
            (Failure::BadToken, _) => return Err(LinkError::BadToken),
            (Failure::Malformed(what), _) => return Err(LinkError::Refused(what)),
            (Failure::Later(_), Some(pause)) => tokio::time::sleep(pause).await,
            _ => return Err(unreachable(access, &error)),
        }
    }
}

fn unreachable(access: &Access, error: &serenity::Error) -> LinkError {
    let cause = match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => {
            format!("it answered {}", answer.status_code)
        }
        serenity::Error::Http(HttpError::Request(error)) if error.is_timeout() => {
            "it did not answer in time".into()
        }
        serenity::Error::Http(_) => "the connection failed".into(),
        _ => "its answer was not one of Discord's".into(),
    };
    match &access.api_url {
        Some(url) => LinkError::ProxyUnreachable {
            origin: url.origin().ascii_serialization(),
            cause,
        },
        None => LinkError::Unreachable { cause },
    }
}
