//! Running this process's shards.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use serenity::all::{
    Client, ClientBuilder, ConnectionStage, Framework, GatewayError, GatewayIntents, HttpBuilder,
    ShardId, ShardManager,
};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::dispatch::{Dispatcher, Forwarder};
use super::shard_thread::ShardThread;
use super::unread::Unread;
use super::watchdog::{REVIEW_EVERY, Watchdog, stop_shard};
use super::{ClientError, DiscordClient, HTTP_TIMEOUT, LONGEST_STALL, ResponseErrorKind};

/// Short enough that the reserve of logins outlasts it.
const RECOUNT_EVERY: Duration = Duration::from_secs(20);
const GOODBYE: Duration = Duration::from_secs(1);

impl DiscordClient {
    /// Hands events to `framework` until `stop`, then lets those under way finish.
    /// Lost connections are made again. When the day's logins run short, it waits for more.
    pub async fn run(
        &self,
        framework: impl Framework + 'static,
        stop: CancellationToken,
    ) -> Result<(), ClientError> {
        let dispatcher = Dispatcher::new();
        let under_way = dispatcher.under_way.clone();
        let framework = Forwarder {
            uninitialised: Some(framework),
            dispatcher,
        };
        let thread = ShardThread::start()?;
        let preparing = stop.run_until_cancelled(self.prepare(framework, &thread));
        let Some(mut client) = preparing.await.transpose()? else {
            return Ok(());
        };
        let manager = client.shard_manager.clone();
        let address = client.ws_url.clone();
        let shards = self.shards();
        let outcome = tokio::select! {
            // serenity takes this range to include its end.
            ended = client.start_shard_range(shards.first..shards.last, shards.total) => ended.map_err(fatal),
            () = stop.cancelled() => Ok(()),
            () = self.token_is_reset() => Err(ClientError::BadToken),
            error = self.watch_shards(&manager) => Err(error),
            never = self.guard_logins(&address) => match never {},
        };

        under_way.close();
        // With no address, a shard that is still queued cannot log in.
        address.lock().await.clear();
        for (&shard, runner) in manager.runners.lock().await.iter() {
            stop_shard(shard, runner, 1000);
        }
        let _ = tokio::join!(
            timeout(GOODBYE, manager.shutdown_all()),
            timeout(HTTP_TIMEOUT, under_way.wait())
        );
        self.0.presence.retain(|_| false);
        outcome
    }

    /// The shards that are connected now, each with when its unbroken connection began.
    /// A connection that dies silently is noticed only when its heartbeats go unanswered.
    pub fn connected_shards(&self) -> Vec<(u32, Instant)> {
        self.0.presence.connected()
    }

    async fn prepare(
        &self,
        framework: Forwarder<impl Framework + 'static>,
        thread: &ShardThread,
    ) -> Result<Client, ClientError> {
        self.wait_for_logins(self.pause_before_start()).await;
        // serenity makes one call of its own, to ask where the gateway is. With its limiter on,
        // it would ignore the proxy.
        let access = &self.0.rest.access;
        let http = HttpBuilder::new(&access.token)
            .client(access.web_client()?)
            .ratelimiter_disabled(true)
            .proxy(access.api_root());
        let unread = Unread {
            client: self.clone(),
            dispatcher: framework.dispatcher.clone(),
        };
        let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::GUILDS)
            .application_id(self.0.application_id)
            .event_handler_arc(Arc::clone(&self.0.presence))
            .raw_event_handler(unread)
            .framework(framework);
        // Shards run wherever their client was built.
        let built = thread.handle.spawn(builder.into_future()).await;
        let client = built
            .map_err(|error| ClientError::Thread(error.to_string()))?
            .map_err(fatal)?;
        // Had its own look-up failed, serenity would have put Discord's real gateway here.
        client.ws_url.lock().await.clone_from(&self.0.gateway_url);
        // A shard that must log in again first waits five seconds to hear that it has
        // itself stopped. Saying so beforehand spares players that gap.
        client
            .shard_manager
            .shutdown_finished(ShardId(self.shards().first));
        Ok(client)
    }

    /// A connection can outlive its token, and would take moves that nobody could be told of.
    async fn token_is_reset(&self) {
        loop {
            self.0.rest.token_refused.notified().await;
            match self.ask_gateway().await {
                Err(refused) if refused.kind == ResponseErrorKind::BadToken => return,
                _ => {
                    tracing::warn!("one call was answered with a 401; calls rest for a few seconds")
                }
            }
        }
    }

    /// Starts shards again when they go silent or lose their connection unnoticed.
    async fn watch_shards(&self, manager: &ShardManager) -> ClientError {
        let mut watchdog = Watchdog::default();
        let mut refused_logins = 0;
        loop {
            let before = SystemTime::now();
            sleep(REVIEW_EVERY).await;
            // No connection outlives a laptop's sleep.
            let has_slept = before.elapsed().is_ok_and(|gap| gap > LONGEST_STALL);
            let runners = manager.runners.lock().await;
            let lost = if has_slept {
                runners.keys().copied().collect()
            } else {
                watchdog.review(&runners)
            };
            self.0.presence.retain(|shard| {
                let stage = runners.get(&shard).map(|runner| runner.stage);
                stage == Some(ConnectionStage::Connected) && !lost.contains(&shard)
            });
            for &shard in &lost {
                let runner = &runners[&shard];
                refused_logins = match runner.stage {
                    ConnectionStage::Connected | ConnectionStage::Resuming => 0,
                    _ => refused_logins + 1,
                };
                stop_shard(shard, runner, 4000);
            }
            drop(runners);
            // serenity does not pass on why a login was refused. Too few shards is a reason that lasts.
            if !lost.is_empty()
                && refused_logins >= 2
                && let Ok(gateway) = self.ask_gateway().await
                && gateway.shards > self.shards().total
            {
                let total = self.shards().total;
                let recommended = gateway.shards;
                return ClientError::TooFewShards { total, recommended };
            }
            for shard in lost {
                tracing::warn!(
                    shard = shard.0,
                    "a shard has lost its connection; starting it again"
                );
                manager.restart_shard(shard).await;
            }
        }
    }

    /// serenity would log in every five seconds for as long as Discord ends its sessions.
    async fn guard_logins(&self, address: &Mutex<String>) -> Infallible {
        loop {
            // A login that Discord turns down raises no event, so a shard that is down is suspect too.
            let logged_in = timeout(RECOUNT_EVERY, self.0.presence.logged_in.notified())
                .await
                .is_ok();
            if !logged_in && self.connected_shards().len() == self.shards().count() as usize {
                continue;
            }
            self.recount_logins(u64::from(logged_in)).await;
            // No shard can connect while the address is held.
            let _held = address.lock().await;
            self.wait_for_logins(self.pause_before_logins(1)).await;
        }
    }

    async fn wait_for_logins(&self, pause: Duration) {
        if !pause.is_zero() {
            tracing::warn!(
                "Only {} of today's gateway logins are left, and Discord resets the token of a bot \
                 that runs out. The next login waits {} seconds. Look for what keeps restarting the bot.",
                self.logins_left(),
                pause.as_secs()
            );
            sleep(pause).await;
        }
    }
}

fn fatal(error: serenity::Error) -> ClientError {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => ClientError::BadToken,
        serenity::Error::Gateway(error) => ClientError::Gateway(error.to_string()),
        _ => ClientError::Gateway("a shard could not start".into()),
    }
}
