//! Running this process's shards.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{
    Client, ClientBuilder, Context, Framework, FullEvent, GatewayError, GatewayIntents, ShardId,
    ShardManager, ShardRunnerMessage,
};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Failure, HTTP_TIMEOUT, Link, LinkError, api_client};

const REVIEW_EVERY: Duration = Duration::from_millis(200);
/// Short enough that the reserve of logins outlasts it.
const RECOUNT_EVERY: Duration = Duration::from_secs(20);
const GOODBYE: Duration = Duration::from_secs(1);

impl Link {
    /// Hands events to `framework` until `stop`, then lets those under way finish.
    /// Lost connections are made again. When the day's logins run short, it waits for more.
    pub async fn run(
        &self,
        framework: impl Framework + 'static,
        stop: CancellationToken,
    ) -> Result<(), LinkError> {
        let under_way = TaskTracker::new();
        let framework = Tracked {
            framework,
            under_way: under_way.clone(),
        };
        let Some(client) = stop.run_until_cancelled(self.prepare(framework)).await else {
            return Ok(());
        };
        let mut client = client?;
        let (manager, address) = (client.shard_manager.clone(), client.ws_url.clone());
        let shards = self.shards();
        let outcome = tokio::select! {
            // serenity takes this range to include its end.
            ended = client.start_shard_range(shards.first..shards.last, shards.total) => ended.map_err(fatal),
            () = stop.cancelled() => Ok(()),
            () = self.token_is_reset() => Err(LinkError::BadToken),
            never = self.watch_shards(&manager) => match never {},
            never = self.guard_logins(&address) => match never {},
        };

        under_way.close();
        // With no address, a shard that is still queued cannot log in.
        address.lock().await.clear();
        for (&shard, runner) in manager.runners.lock().await.iter() {
            runner
                .runner_tx
                .send_to_shard(ShardRunnerMessage::Shutdown(shard, 1000));
        }
        let _ = tokio::join!(
            timeout(GOODBYE, manager.shutdown_all()),
            timeout(HTTP_TIMEOUT, under_way.wait())
        );
        self.0.presence.clear();
        outcome
    }

    /// The shards that are connected now, each with when its unbroken connection began.
    /// A connection that dies silently is noticed only when its heartbeats go unanswered.
    pub fn connected_shards(&self) -> Vec<(u32, Instant)> {
        self.0.presence.connected()
    }

    async fn prepare(&self, framework: impl Framework + 'static) -> Result<Client, LinkError> {
        self.wait_for_logins(self.pause_before_start()).await;
        let http = api_client(&self.0.access, &self.0.client);
        let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
            .application_id(self.0.application_id)
            .event_handler_arc(Arc::clone(&self.0.presence))
            .framework(framework)
            .await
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
            self.0.token_refused.notified().await;
            match self.http().get_bot_gateway().await {
                Err(error) if Failure::of(&error) == Failure::BadToken => return,
                _ => tracing::warn!("one call was answered with a 401; calls rest for a minute"),
            }
        }
    }

    async fn watch_shards(&self, manager: &ShardManager) -> Infallible {
        loop {
            sleep(REVIEW_EVERY).await;
            let runners = manager.runners.lock().await;
            let silent = self.0.presence.review(&runners);
            for shard in &silent {
                let stop = ShardRunnerMessage::Shutdown(*shard, 4000);
                runners[shard].runner_tx.send_to_shard(stop);
            }
            drop(runners);
            for shard in silent {
                tracing::warn!(
                    shard = shard.0,
                    "a shard has gone silent; starting it again"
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

fn fatal(error: serenity::Error) -> LinkError {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => LinkError::BadToken,
        serenity::Error::Gateway(error) => LinkError::Gateway(error.to_string()),
        _ => LinkError::Gateway("a shard could not start".into()),
    }
}

/// Knows which events are being handled, and takes no more once closed.
struct Tracked<F> {
    framework: F,
    under_way: TaskTracker,
}

#[serenity::async_trait]
impl<F: Framework> Framework for Tracked<F> {
    async fn init(&mut self, client: &Client) {
        self.framework.init(client).await;
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        let _token = self.under_way.token();
        if !self.under_way.is_closed() {
            self.framework.dispatch(context, event).await;
        }
    }
}
