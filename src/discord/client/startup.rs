//! The requests that a start depends on.

use std::time::Duration;

use serde::de::DeserializeOwned;

use super::{
    Access, Body, ClientError, ResponseErrorKind,
    request::{Rest, parse},
    response_error::Cause,
    route::Verb,
};

const PAUSES: [Duration; 3] = [
    Duration::from_millis(250),
    Duration::from_secs(1),
    Duration::from_secs(3),
];

impl Rest {
    /// Looks at the bot's own settings, as [`Self::persist`] does.
    pub async fn own<T: DeserializeOwned>(&self, path: &'static str) -> Result<T, ClientError> {
        self.persist(Verb::GetOwn(path), path, None).await
    }

    /// Makes a call that start-up depends on, riding out a brief fault and any stated wait.
    pub async fn persist<T: DeserializeOwned>(
        &self,
        verb: Verb,
        path: &str,
        body: Option<Body>,
    ) -> Result<T, ClientError> {
        let mut pauses = PAUSES.into_iter();
        loop {
            let answer = self.call((verb, 0), path, body.clone()).await;
            let refused = match answer.and_then(parse) {
                Ok(answer) => return Ok(answer),
                Err(refused) => refused,
            };
            let pause = match refused.kind {
                ResponseErrorKind::BadToken => return Err(ClientError::BadToken),
                ResponseErrorKind::Malformed(what) => return Err(ClientError::Refused(what)),
                ResponseErrorKind::NotYet(wait) => {
                    tracing::warn!(
                        "Discord is limiting the bot's calls; waiting {wait:.1?} to go on"
                    );
                    Some(wait)
                }
                ResponseErrorKind::Later(_) => pauses.next(),
                _ => None,
            };
            tokio::time::sleep(pause.ok_or_else(|| unreachable(&self.access, refused.cause))?)
                .await;
        }
    }
}

fn unreachable(access: &Access, cause: Cause) -> ClientError {
    let cause = match cause {
        Cause::Answered { status, code: 0 } => format!("it answered {status}"),
        Cause::Answered { status, code } => format!("it answered {status} with code {code}"),
        Cause::Timeout => "it did not answer in time".into(),
        Cause::Connection | Cause::Unsent => "the connection failed".into(),
        Cause::Unreadable => "its answer was not one of Discord's".into(),
    };
    match &access.api_url {
        Some(url) => ClientError::ProxyUnreachable {
            origin: url.origin().ascii_serialization(),
            cause,
        },
        None => ClientError::Unreachable { cause },
    }
}
