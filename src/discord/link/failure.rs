//! Why a call to Discord failed, in terms of what to do next.

use std::time::Duration;

use serenity::all::{ErrorResponse, HttpError};

/// Its text holds no URL, token or message content, so it is safe to log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the person does not take DMs from the bot")]
    DmsClosed,
    /// Also an interaction that has lapsed or was answered already.
    #[error("the message is gone")]
    MessageGone,
    /// The channel or server is gone, a permission was lost, or the thread is locked.
    #[error("the bot cannot post there")]
    NoAccess,
    /// The thread is archived, or the message is too old. A new message will work.
    #[error("the message cannot be edited now")]
    CannotEdit,
    /// A bug of ours. Trying again will not help.
    #[error("Discord refused the message: {0}")]
    Malformed(String),
    #[error("Discord refused the token")]
    BadToken,
    /// Try again after this long. A call that timed out may have taken effect.
    #[error("Discord is busy; try again in {0:.1?}")]
    Later(Duration),
    /// The call never left, since its turn is this far off.
    #[error("no call may go there for {0:.1?}")]
    NotYet(Duration),
}

const SOON: Failure = Failure::Later(Duration::from_secs(1));

impl Failure {
    pub fn of(error: &serenity::Error) -> Self {
        if let Some(answer) = refusal(error) {
            return Self::of_answer(answer);
        }
        match error {
            serenity::Error::Http(HttpError::InvalidHeader(_)) => Self::BadToken,
            // serenity checks some limits before it sends.
            serenity::Error::Model(limit) => Self::Malformed(limit.to_string()),
            _ => SOON,
        }
    }

    /// Whether the same call may work a moment later. Repeating a 429 so soon would risk a ban.
    pub fn is_passing(error: &serenity::Error) -> bool {
        match refusal(error) {
            Some(answer) => answer.status_code.is_server_error(),
            None => Self::of(error) == SOON,
        }
    }

    fn of_answer(answer: &ErrorResponse) -> Self {
        // The code goes first: 30046 comes as a 429, and a lapsed interaction as a 401.
        match (answer.error.code, answer.status_code.as_u16()) {
            (50007 | 50278, _) => Self::DmsClosed,
            (10008 | 10015 | 10062 | 40060 | 50027, _) => Self::MessageGone,
            (10003 | 10004 | 50001 | 50013 | 160005, _) => Self::NoAccess,
            (50083 | 30046, _) => Self::CannotEdit,
            (_, 401) => Self::BadToken,
            (_, 413) => Self::Malformed("too large".into()),
            (code @ (50006 | 50035 | 50109 | 50240), _) => {
                // Discord's own wording can quote the message, so only the places are kept.
                let places = answer.error.errors.iter();
                let places = places.map(|place| format!(", {} {}", place.path, place.code));
                Self::Malformed(format!("error {code}{}", places.collect::<String>()))
            }
            // Any other code, or none, says nothing lasting about a person or a channel.
            _ => SOON,
        }
    }

    /// A name for metrics.
    pub fn label(&self) -> &'static str {
        match self {
            Self::DmsClosed => "dms_closed",
            Self::MessageGone => "message_gone",
            Self::NoAccess => "no_access",
            Self::CannotEdit => "cannot_edit",
            Self::Malformed(_) => "malformed",
            Self::BadToken => "bad_token",
            Self::Later(_) | Self::NotYet(_) => "later",
        }
    }
}

/// Discord's answer, if the call got one.
pub(super) fn refusal(error: &serenity::Error) -> Option<&ErrorResponse> {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => Some(answer),
        _ => None,
    }
}
