//! The first screen, posted once in a server that has just added the bot.

use serenity::all::{ChannelType, FullEvent, Guild, GuildChannel, Permissions, UserId};

use super::screens;
use crate::{
    discord::{client::ResponseErrorKind, kit::Bot},
    ids::{ChannelId, ServerId},
};

/// A host may invite the bot some hours before first running it.
const NEW_FOR_SECONDS: i64 = 24 * 3600;
const TRIES: usize = 5;

pub async fn on_event(bot: &Bot, event: &FullEvent) {
    let FullEvent::GuildCreate { guild, .. } = event else {
        return;
    };
    let is_new = bot.service.now().as_second() - guild.joined_at.unix_timestamp() < NEW_FOR_SECONDS;
    let Some(channel) = is_new.then(|| channel_for(guild, bot)).flatten() else {
        return;
    };
    let server = ServerId(guild.id.get());
    if !bot.service.meet_server(server).await.unwrap_or_default() {
        return;
    }
    let post = screens::start(Vec::new()).to_post(format!("hi{server}"), false);
    for _ in 0..TRIES {
        match bot.client.send(channel, post.clone()).await {
            Err(ResponseErrorKind::NotYet(wait) | ResponseErrorKind::Later(wait)) => {
                tokio::time::sleep(wait).await
            }
            Err(failure) => return bot.note_failure("greeting a server", &failure),
            Ok(_) => return,
        }
    }
}

/// The one for the server's own notices, or else the first, of those in which the bot may post.
fn channel_for(guild: &Guild, bot: &Bot) -> Option<ChannelId> {
    let member = guild.members.get(&UserId::new(bot.client.user().0))?;
    let may_post = |channel: &&GuildChannel| {
        let needed = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
        channel.kind == ChannelType::Text
            && guild.user_permissions_in(channel, member).contains(needed)
    };
    let order = |it: &&GuildChannel| (Some(it.id) != guild.system_channel_id, it.position, it.id);
    let channel = guild.channels.values().filter(may_post).min_by_key(order)?;
    Some(ChannelId(channel.id.get()))
}
