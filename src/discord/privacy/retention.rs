//! Noticing which servers have the bot, and clearing away what is no longer kept.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use serenity::all::FullEvent;

use crate::{discord::kit::Bot, ids::ServerId, store::StoreError};

const EVERY: Duration = Duration::from_secs(3600);

/// Servers that a login has listed and Discord has yet to describe. The login's one
/// statement has dealt with them all, so their own events need not reach the database.
fn announced() -> MutexGuard<'static, BTreeSet<ServerId>> {
    static ANNOUNCED: Mutex<BTreeSet<ServerId>> = Mutex::new(BTreeSet::new());
    ANNOUNCED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Events are handled side by side, and a slow write must not overwrite a later one.
async fn in_order<T>(write: impl Future<Output = T>) -> T {
    static ORDER: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let _guard = ORDER.lock().await;
    write.await
}

pub async fn on_event(bot: &Arc<Bot>, event: &FullEvent) {
    let noted = match event {
        FullEvent::Ready { data_about_bot } => {
            let shard = (data_about_bot.shard).map_or((0, 1), |shard| (shard.id.0, shard.total));
            let present =
                Vec::from_iter(data_about_bot.guilds.iter().map(|it| ServerId(it.id.get())));
            announced().extend(&present);
            in_order(bot.service.set_servers_of_shard(shard, &present)).await
        }
        FullEvent::GuildCreate { guild, .. } if !announced().remove(&ServerId(guild.id.get())) => {
            in_order(bot.service.server_present(ServerId(guild.id.get()))).await
        }
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            let server = ServerId(incomplete.id.get());
            announced().remove(&server);
            in_order(bot.service.server_removed(server)).await
        }
        _ => Ok(()),
    };
    if let Err(error) = noted {
        tracing::warn!("a change of servers will be noted at the next login: {error}");
    }
}

pub async fn clear_old_data(bot: Arc<Bot>) {
    loop {
        if let Err(error) = clear_away(&bot).await {
            tracing::warn!("old data will be cleared away later: {error}");
        }
        tokio::time::sleep(EVERY).await;
    }
}

async fn clear_away(bot: &Bot) -> Result<(), StoreError> {
    let service = &bot.service;
    let client = &bot.client;
    let shards = client.shards();
    let mut servers = service.servers_long_gone().await?;
    servers.retain(|&server| shards.ids().contains(&shards.shard_of(server)));
    for server in servers {
        match client.is_in_server(server).await {
            Ok(true) => service.server_present(server).await?,
            Ok(false) => service.erase_server(server).await?,
            Err(failure) => tracing::debug!("a removed server could not be checked: {failure}"),
        }
    }
    service.clear_leftovers().await
}
