//! An interaction, as much of it as we use, with the bot that is to answer it.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, ChannelType, CommandInteraction, ComponentInteraction, Message as Posted,
    MessageFlags, ModalInteraction, Permissions,
};

use super::{
    bot::{Bot, Context},
    reader::Reader,
    wire::file_name,
};
use crate::{
    discord::client::{
        FOR_THREADS, InteractionToken, lacking_permissions, may_make_threads, needed_permissions,
    },
    host::{Caller, Purpose, Request, ServiceError, Table},
    ids::{ChannelId, InteractionId, MessageId, PersonId, ServerId, TableId},
    render::BookNames,
};

pub struct Interaction {
    pub bot: Arc<Bot>,
    pub caller: Caller,
    token: String,
    /// What the bot may do in the channel.
    permissions: Permissions,
    in_thread: bool,
    in_private_thread: bool,
    /// The channel is of a kind in which a message can start a thread.
    has_threads: bool,
    /// The message whose control was used.
    pub source: Option<Source>,
    /// The name of that message's file.
    pub source_file: Option<String>,
    /// What was typed in each field of a form.
    pub typed: Vec<String>,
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
    ($bot:expr, $interaction:expr, $message:expr) => {{
        let (from, message): (_, Option<&Posted>) = ($interaction, $message);
        let member = from.member.as_ref();
        let channel = from.channel.as_ref();
        let rights = member.and_then(|it| it.permissions).unwrap_or_default();
        let nick = member.and_then(|member| member.nick.as_deref());
        Interaction {
            bot: $bot.clone(),
            caller: Caller {
                id: PersonId(from.user.id.get()),
                name: nick.unwrap_or(from.user.display_name()).into(),
                username: from.user.name.clone(),
                server: from.guild_id.map(|server| ServerId(server.get())),
                channel: ChannelId(from.channel_id.get()),
                manages: rights.manage_guild() || rights.administrator(),
                request: InteractionId(from.id.get()),
            },
            token: from.token.clone(),
            permissions: from.app_permissions.unwrap_or_else(needed_permissions),
            in_thread: channel.is_some_and(|it| it.thread_metadata.is_some()),
            in_private_thread: channel.is_some_and(|it| it.kind == ChannelType::PrivateThread),
            has_threads: channel
                .is_some_and(|it| matches!(it.kind, ChannelType::Text | ChannelType::News)),
            typed: Vec::new(),
            source_file: message.and_then(file_name),
            source: message.map(|message| {
                let flags = message.flags.unwrap_or_default();
                let is_ephemeral = flags.contains(MessageFlags::EPHEMERAL);
                Source {
                    message: MessageId(message.id.get()),
                    is_private: is_ephemeral || from.guild_id.is_none(),
                    is_ephemeral,
                }
            }),
        }
    }};
}

impl Interaction {
    pub fn of_command(bot: &Arc<Bot>, command: &CommandInteraction) -> Interaction {
        interaction_from!(bot, command, None)
    }

    pub fn of_press(bot: &Arc<Bot>, press: &ComponentInteraction) -> Interaction {
        interaction_from!(bot, press, Some(&press.message))
    }

    pub fn of_form(bot: &Arc<Bot>, form: &ModalInteraction) -> Interaction {
        let fields = form.data.components.iter().flat_map(|row| &row.components);
        let typed = fields.filter_map(|field| match field {
            ActionRowComponent::InputText(input) => Some(input.value.clone().unwrap_or_default()),
            _ => None,
        });
        Interaction {
            typed: typed.collect(),
            ..interaction_from!(bot, form, form.message.as_deref())
        }
    }

    pub fn of(context: Context<'_>) -> Interaction {
        Interaction::of_command(context.data(), context.interaction)
    }

    pub fn token(&self) -> InteractionToken<'_> {
        InteractionToken {
            interaction: self.caller.request,
            token: &self.token,
        }
    }

    /// The table that the caller means.
    pub async fn find(&self, to: Purpose, named: Option<&str>) -> Result<TableId, ServiceError> {
        self.bot.service.find(&self.caller, to, named).await
    }

    pub async fn look(&self, id: TableId) -> Result<Table, ServiceError> {
        self.bot.service.watch(&self.caller, id).await
    }

    pub async fn request(&self, id: TableId, request: Request) -> Result<Table, ServiceError> {
        self.bot.service.request(&self.caller, id, request).await
    }

    /// How the caller likes to be shown things.
    pub async fn reader(&self) -> Result<Reader, ServiceError> {
        let settings = self.bot.service.settings(self.caller.id).await?;
        Ok(Reader::with(&settings, self.may_attach()))
    }

    /// What the caller's server calls its books.
    pub async fn book_names(&self) -> Result<BookNames, ServiceError> {
        self.bot.service.book_names(self.caller.server).await
    }

    pub fn is_public_press(&self) -> bool {
        self.source.is_some_and(|source| !source.is_private)
    }

    pub fn is_press_on_dm(&self) -> bool {
        self.source
            .is_some_and(|it| it.is_private && !it.is_ephemeral)
    }

    pub fn may_attach(&self) -> bool {
        self.caller.server.is_none()
            || self.permissions.administrator()
            || self.permissions.attach_files()
    }

    pub fn may_make_threads(&self) -> bool {
        self.has_threads && may_make_threads(self.permissions)
    }

    /// Why tables that were to have threads will share this channel. Empty if they will not.
    pub fn why_no_threads(&self) -> String {
        if self.may_make_threads() {
            String::new()
        } else if self.has_threads {
            format!(
                " I may not make threads here. For that, whoever manages the channel can allow me {} and Send Messages in Threads.",
                FOR_THREADS.1
            )
        } else {
            " A thread cannot be made here.".into()
        }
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
