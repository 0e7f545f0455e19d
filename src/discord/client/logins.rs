//! The day's gateway logins. Discord resets the token of a bot that runs out.

use std::time::{Duration, Instant};

use serenity::all::{BotGateway, SessionStartLimit};

use super::{DiscordClient, ResponseError, lock, request::parse, route::Verb};

/// Never spent, since other processes may be logging in at the same moment.
const RESERVE: u64 = 10;
/// Below this, something has been restarting all day, and each start is slowed.
const FEW: u64 = 100;
const SLOWED_START: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub(super) struct Logins {
    left: u64,
    reset_at: Instant,
}

impl From<SessionStartLimit> for Logins {
    fn from(limit: SessionStartLimit) -> Self {
        let reset_at = Instant::now() + Duration::from_millis(limit.reset_after);
        Self {
            left: limit.remaining,
            reset_at,
        }
    }
}

impl DiscordClient {
    /// Gateway logins left today, as last heard from Discord.
    pub fn logins_left(&self) -> u64 {
        lock(&self.0.logins).left
    }

    /// How long to wait before logging this process's shards in.
    pub(super) fn pause_before_start(&self) -> Duration {
        let needed = self.pause_before_logins(self.shards().count());
        if self.logins_left() < FEW {
            needed.max(SLOWED_START.min(self.until_logins_reset()))
        } else {
            needed
        }
    }

    /// How long until `count` more logins can be spared.
    pub(super) fn pause_before_logins(&self, count: u32) -> Duration {
        if self.logins_left() >= RESERVE + u64::from(count) {
            Duration::ZERO
        } else {
            self.until_logins_reset()
        }
    }

    /// Asks Discord what is left after everyone's logins, or failing that takes off `spent`.
    pub(super) async fn recount_logins(&self, spent: u64) {
        let told = self.ask_gateway().await;
        let mut logins = lock(&self.0.logins);
        match told {
            Ok(gateway) => *logins = gateway.session_start_limit.into(),
            Err(_) => logins.left = logins.left.saturating_sub(spent),
        }
    }

    pub(super) async fn ask_gateway(&self) -> Result<BotGateway, ResponseError> {
        let rest = &self.0.rest;
        let path = "gateway/bot";
        parse(rest.call((Verb::GetOwn(path), 0), path, None).await?)
    }

    fn until_logins_reset(&self) -> Duration {
        lock(&self.0.logins)
            .reset_at
            .saturating_duration_since(Instant::now())
    }
}
