//! Why a call to Discord failed, in terms of what to do next.

use std::fmt;
use std::time::Duration;

use serde_json::Value;

/// Discord's anti-spam quarantine, in which the bot can open no DM.
pub(super) const QUARANTINED: u64 = 20026;
/// No code at all, DMs opened too fast, sending switched off for a while, and Cloudflare.
const PASSING: [u64; 4] = [0, 40003, 40004, 40333];

/// Its text holds no URL, token or message content, so it is safe to log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResponseErrorKind {
    #[error("the person does not take DMs from the bot")]
    DmsClosed,
    /// Also another application's message, and an interaction that has lapsed or was answered already.
    #[error("the message is gone")]
    MessageGone,
    /// The channel or server is gone, a permission was lost, or the thread is locked.
    #[error("the bot cannot post there")]
    NoAccess,
    /// The thread is archived, or the message is too old. A new message will work.
    #[error("the message cannot be edited now")]
    CannotEdit,
    /// The server's uploads are limited, or a picture was judged explicit. Text will work.
    #[error("Discord refused the file")]
    FileRefused,
    /// A bug of ours. Trying again will not help.
    #[error("Discord refused the message: {0}")]
    Malformed(String),
    #[error("Discord refused the token")]
    BadToken,
    /// Try again after this long. A call that timed out may have taken effect.
    #[error("Discord is busy; try again in {0:.1?}")]
    Later(Duration),
    /// The call had no effect, and may be made after this long. Nothing is wrong with it.
    #[error("no call may go there for {0:.1?}")]
    NotYet(Duration),
}

impl ResponseErrorKind {
    /// A name for metrics.
    pub fn label(&self) -> &'static str {
        match self {
            Self::DmsClosed => "dms_closed",
            Self::MessageGone => "message_gone",
            Self::NoAccess => "no_access",
            Self::CannotEdit => "cannot_edit",
            Self::FileRefused => "file_refused",
            Self::Malformed(_) => "malformed",
            Self::BadToken => "bad_token",
            Self::Later(_) | Self::NotYet(_) => "later",
        }
    }
}

/// What Discord did with a call that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The call never left.
    Unsent,
    /// The code is 0 if Discord gave none.
    Answered {
        status: u16,
        code: u64,
    },
    Timeout,
    Connection,
    Unreadable,
}

/// Its text is as safe to log as its kind's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResponseError {
    pub kind: ResponseErrorKind,
    pub cause: Cause,
}

impl ResponseError {
    /// As against an interaction that has lapsed or was answered already.
    pub fn is_of_deleted_message(&self) -> bool {
        matches!(self.cause, Cause::Answered { code: 10008, .. })
    }

    pub fn is_of_second_answer(&self) -> bool {
        self.code() == 40060
    }

    /// What whoever runs the bot should hear, the first time that this code comes.
    pub(super) fn warning(&self) -> Option<String> {
        match (self.code(), &self.kind) {
            (QUARANTINED, _) => Some(format!(
                "Discord has put the bot in quarantine (code {QUARANTINED}), so it can open no new DM. \
                 New players are mentioned in their table's channel instead. Appeal to Discord's support."
            )),
            (code, ResponseErrorKind::Later(_)) if !PASSING.contains(&code) => Some(format!(
                "Discord refused a call with code {code}, which this release does not know. \
                 Such calls are tried again, less and less often."
            )),
            _ => None,
        }
    }
}

impl From<ResponseErrorKind> for ResponseError {
    fn from(kind: ResponseErrorKind) -> Self {
        Self {
            kind,
            cause: Cause::Unsent,
        }
    }
}

impl ResponseError {
    pub(super) fn passing(cause: Cause) -> Self {
        Self {
            kind: ResponseErrorKind::Later(Duration::from_secs(1)),
            cause,
        }
    }

    /// `wait` is what a 429 stated.
    pub(super) fn answered(status: u16, body: &Value, wait: Option<Duration>) -> Self {
        let code = body["code"].as_u64().unwrap_or(0);
        let cause = Cause::Answered { status, code };
        // The code goes first: 30046 comes as a 429, and a lapsed interaction as a 401.
        let kind = match (code, status, wait) {
            (50007 | 50278 | QUARANTINED, ..) => ResponseErrorKind::DmsClosed,
            (10008 | 10015 | 10062 | 40060 | 50005 | 50027, ..) => ResponseErrorKind::MessageGone,
            (10003 | 10004 | 50001 | 50013 | 160005, ..) => ResponseErrorKind::NoAccess,
            (50083 | 30046, ..) => ResponseErrorKind::CannotEdit,
            (20009 | 400001, ..) => ResponseErrorKind::FileRefused,
            (.., Some(wait)) => ResponseErrorKind::NotYet(wait),
            (_, 401, _) => ResponseErrorKind::BadToken,
            (_, 413, _) => ResponseErrorKind::Malformed("too large".into()),
            (50006 | 50035 | 50109 | 50240, ..) => {
                ResponseErrorKind::Malformed(format!("error {code}{}", places(&body["errors"], "")))
            }
            // Any other code, or none, says nothing lasting about a person or a channel.
            _ => return Self::passing(cause),
        };
        Self { kind, cause }
    }

    pub(super) fn code(&self) -> u64 {
        match self.cause {
            Cause::Answered { code, .. } => code,
            _ => 0,
        }
    }
}

impl fmt::Display for ResponseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        match self.cause {
            Cause::Unsent => Ok(()),
            Cause::Answered { status, code: 0 } => write!(f, " (status {status})"),
            Cause::Answered { status, code } => write!(f, " (status {status}, code {code})"),
            Cause::Timeout => write!(f, " (it did not answer in time)"),
            Cause::Connection => write!(f, " (the connection failed)"),
            Cause::Unreadable => write!(f, " (its answer could not be read)"),
        }
    }
}

/// Discord's own wording can quote the message, so only the places at fault are kept.
fn places(errors: &Value, path: &str) -> String {
    let describe = |(key, inner): (&String, &Value)| match inner.as_array() {
        Some(faults) => {
            let codes = faults.iter().filter_map(|fault| fault["code"].as_str());
            codes.map(|code| format!(", {path} {code}")).collect()
        }
        None => places(inner, format!("{path}.{key}").trim_start_matches('.')),
    };
    errors
        .as_object()
        .into_iter()
        .flatten()
        .map(describe)
        .collect()
}
