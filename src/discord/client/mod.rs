//! The client for Discord's REST API and gateway. Nothing here knows of the game.

mod access;
mod answers;
mod application;
mod body;
mod buckets;
mod calls;
mod commands;
mod dispatch;
mod download;
mod error;
mod gateway;
mod logins;
mod pace;
mod presence;
mod quarantine;
mod request;
mod response_error;
mod route;
mod servers;
mod shard_thread;
mod startup;
mod stated;
mod trimming;
mod unread;
mod uplink;
mod watchdog;
mod writes;

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, BotGateway, UserId};

pub use access::{Access, ShardRange, ShardRangeError};
pub use answers::{InteractionToken, Response};
pub use application::{Application, Operator};
pub use body::{Body, File};
pub use calls::{GIVE_WAY, Member, NewMessage};
pub use download::DownloadError;
pub use error::ClientError;
pub use response_error::{Cause, ResponseError, ResponseErrorKind};
pub use servers::{FOR_THREADS, Server, lacking_permissions, may_make_threads, needed_permissions};
pub use writes::{Rewrite, WriteGuard};

use crate::ids::PersonId;
use logins::Logins;
use presence::Presence;
use request::Rest;
use writes::Writes;

/// How long Discord may take over a call, apart from its upload.
pub const HTTP_TIMEOUT: Duration = Duration::from_secs(10);

/// A process that has stood still for longer has been down.
pub const LONGEST_STALL: Duration = Duration::from_secs(7);

/// A client whose token Discord has accepted. Clones share one pace and one gateway.
#[derive(Clone)]
pub struct DiscordClient(Arc<Shared>);

struct Shared {
    rest: Rest,
    application_id: ApplicationId,
    operator: Option<Operator>,
    quarantine: quarantine::Quarantine,
    user_id: UserId,
    gateway_url: String,
    shards: ShardRange,
    logins: Mutex<Logins>,
    presence: Arc<Presence>,
    writes: Mutex<Writes>,
    last_cause: Mutex<Cause>,
    /// The error codes that the log has warned of.
    warned_of: Mutex<HashSet<u64>>,
}

#[derive(Deserialize)]
struct Identified<Id> {
    id: Id,
}

impl DiscordClient {
    /// Checks the token and learns who the bot is. This spends no gateway login.
    pub async fn connect(access: Access) -> Result<Self, ClientError> {
        let rest = Rest::new(access)?;
        let gateway: BotGateway = rest.own("gateway/bot").await?;
        let application: application::Described = rest.own("applications/@me").await?;
        let user: Identified<_> = rest.own("users/@me").await?;

        let shards = rest
            .access
            .shards
            .unwrap_or(ShardRange::all(gateway.shards));
        if shards.total < gateway.shards {
            let total = shards.total;
            let recommended = gateway.shards;
            tracing::warn!(total, recommended, "Discord recommends more shards");
        }
        lock(&rest.pace).set_share(f64::from(shards.count()) / f64::from(shards.total));
        Ok(Self(Arc::new(Shared {
            rest,
            application_id: application.id,
            operator: application.operator(),
            quarantine: Default::default(),
            user_id: user.id,
            gateway_url: gateway.url,
            shards,
            logins: Mutex::new(Logins::from(gateway.session_start_limit)),
            presence: Arc::default(),
            writes: Mutex::default(),
            last_cause: Mutex::new(Cause::Unsent),
            warned_of: Mutex::default(),
        })))
    }

    pub fn application_id(&self) -> ApplicationId {
        self.0.application_id
    }

    /// The bot's own user.
    pub fn user(&self) -> PersonId {
        PersonId(self.0.user_id.get())
    }

    pub fn shards(&self) -> ShardRange {
        self.0.shards
    }

    /// Where a server's manager adds the bot.
    pub fn invite_url(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.application_id(),
            (needed_permissions() | FOR_THREADS.0).bits()
        )
    }
}

/// What these locks guard is whole after every statement, so a panic elsewhere spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
