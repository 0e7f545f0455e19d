//! The routes of Discord's API that the bot uses.

use reqwest::Method;

/// A route of Discord's API, with its method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Verb {
    Send,
    Edit,
    Delete,
    OpenDm,
    StartThread,
    ArchiveThread,
    GetServer,
    GetMember,
    GetThreadMember,
    Answer,
    LateAnswer,
    FollowUp,
    /// A look at the bot's own settings, by path.
    GetOwn(&'static str),
    GetCommands,
    PutCommands,
}

/// A route, and the channel, server or interaction that Discord counts it by.
pub(super) type Lane = (Verb, u64);

impl Verb {
    /// It goes by an interaction's token, so the limit on all of the bot's calls does not apply.
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::LateAnswer | Self::FollowUp)
    }

    /// Many tables may be making such a call, so one's failure holds back the rest.
    pub fn is_delivery(self) -> bool {
        let is_own = matches!(
            self,
            Self::GetOwn(_) | Self::GetCommands | Self::PutCommands
        );
        !is_own && !self.is_answer()
    }

    pub fn method(self) -> Method {
        match self {
            Self::Send | Self::OpenDm | Self::StartThread | Self::Answer | Self::FollowUp => {
                Method::POST
            }
            Self::Edit | Self::ArchiveThread | Self::LateAnswer => Method::PATCH,
            Self::Delete => Method::DELETE,
            Self::PutCommands => Method::PUT,
            _ => Method::GET,
        }
    }
}
