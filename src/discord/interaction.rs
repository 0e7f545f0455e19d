//! An interaction, as much of it as we use.

use serenity::all::{
    ChannelType, CommandInteraction, ComponentInteraction, Message as Posted, MessageFlags,
    ModalInteraction, Permissions,
};

use super::client::{lacking_permissions, needed_permissions};
use crate::{
    host::Caller,
    ids::{ChannelId, InteractionId, MessageId, PersonId, ServerId},
};

pub struct Interaction {
    pub caller: Caller,
    pub token: String,
    /// What the bot may do in the channel.
    permissions: Permissions,
    in_thread: bool,
    in_private_thread: bool,
    /// The message whose control was used.
    pub source: Option<Source>,
}

#[derive(Clone, Copy)]
pub struct Source {
    pub message: MessageId,
    /// Only the caller can see it.
    pub is_private: bool,
    pub is_ephemeral: bool,
}

/// The three kinds of interaction have these fields in common, but no trait.
macro_rules! interaction_from {
    ($interaction:expr, $message:expr) => {{
        let (from, message): (_, Option<&Posted>) = ($interaction, $message);
        let member = from.member.as_ref();
        let rights = member
            .and_then(|member| member.permissions)
            .unwrap_or_default();
        let nick = member.and_then(|member| member.nick.as_deref());
        Interaction {
            caller: Caller {
                id: PersonId(from.user.id.get()),
                name: nick.unwrap_or(from.user.display_name()).into(),
                server: from.guild_id.map(|server| ServerId(server.get())),
                channel: ChannelId(from.channel_id.get()),
                manages: rights.manage_guild() || rights.administrator(),
                request: InteractionId(from.id.get()),
            },
            token: from.token.clone(),
            permissions: from.app_permissions.unwrap_or_else(needed_permissions),
            in_thread: from
                .channel
                .as_ref()
                .is_some_and(|channel| channel.thread_metadata.is_some()),
            in_private_thread: (from.channel.as_ref())
                .is_some_and(|channel| channel.kind == ChannelType::PrivateThread),
            source: message.map(|message| {
                let is_ephemeral = message
                    .flags
                    .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
                Source {
                    message: MessageId(message.id.get()),
                    is_private: is_ephemeral || from.guild_id.is_none(),
                    is_ephemeral,
                }
            }),
        }
    }};
}

impl From<&CommandInteraction> for Interaction {
    fn from(command: &CommandInteraction) -> Interaction {
        interaction_from!(command, None)
    }
}

impl From<&ComponentInteraction> for Interaction {
    fn from(press: &ComponentInteraction) -> Interaction {
        interaction_from!(press, Some(&press.message))
    }
}

impl From<&ModalInteraction> for Interaction {
    fn from(form: &ModalInteraction) -> Interaction {
        interaction_from!(form, form.message.as_deref())
    }
}

impl Interaction {
    pub fn may_attach(&self) -> bool {
        self.caller.server.is_none()
            || self.permissions.administrator()
            || self.permissions.attach_files()
    }

    /// Whether the bot has to be a member to post here, which its permissions do not show.
    pub fn needs_membership(&self) -> bool {
        self.in_private_thread
            && !self.permissions.administrator()
            && !self.permissions.manage_threads()
    }

    /// The permissions that the bot lacks to keep a table here.
    pub fn lacking(&self) -> Vec<&'static str> {
        let not_needed = match (self.caller.server, self.in_thread) {
            (None, _) => Permissions::all(),
            (_, true) => Permissions::SEND_MESSAGES,
            (_, false) => Permissions::SEND_MESSAGES_IN_THREADS,
        };
        lacking_permissions(self.permissions | not_needed | Permissions::ATTACH_FILES)
    }
}
