//! The loops that run beside the gateway. A task that dies leaves a lease that runs out.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Notify, Semaphore},
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{Bot, club, delivery::deliver};
use crate::host::{HostError, StoreError};

/// How soon work that another process queued, or that has come due, is noticed.
const POLL: Duration = Duration::from_millis(500);
const HEARTBEAT: Duration = Duration::from_secs(2);
/// A longer gap between two heartbeats is an outage.
const UNBROKEN: Duration = Duration::from_secs(7);
/// Enough that slow calls leave room for others, and few enough that a turn notice never waits long.
const DELIVERIES_AT_ONCE: usize = 32;
const TIMERS_AT_ONCE: usize = 4;

pub(super) fn start(bot: &Arc<Bot>, tasks: &TaskTracker, stop: &CancellationToken) {
    let queue = || Queue {
        bot: bot.clone(),
        tasks: tasks.clone(),
        stop: stop.clone(),
    };
    tasks.spawn(queue().work(
        DELIVERIES_AT_ONCE,
        |bot| &bot.host.signals().messages,
        |bot, most| async move { bot.host.claim_messages(most).await },
        |bot, claim| async move { deliver(&bot, claim).await },
    ));
    tasks.spawn(queue().work(
        TIMERS_AT_ONCE,
        |bot| &bot.host.signals().timers,
        |bot, most| async move { bot.host.claim_timers(most).await },
        |bot, table| async move {
            if let Err(HostError::Store(error)) = bot.host.run_timer(table).await {
                tracing::warn!("the timer of table {table} has to wait: {error}");
            }
        },
    ));
    tasks.spawn(
        stop.clone()
            .run_until_cancelled_owned(heartbeat(bot.clone())),
    );
    tasks.spawn(
        stop.clone()
            .run_until_cancelled_owned(club::keep_house(bot.clone())),
    );
}

struct Queue {
    bot: Arc<Bot>,
    tasks: TaskTracker,
    stop: CancellationToken,
}

impl Queue {
    /// Claims only as many jobs as can start at once, so that the rest stay in
    /// the database, in order, for any process. After `stop` it claims once more.
    async fn work<Job, Claiming, Doing>(
        self,
        at_once: usize,
        wake: fn(&Bot) -> &Notify,
        claim: fn(Arc<Bot>, usize) -> Claiming,
        run: fn(Arc<Bot>, Job) -> Doing,
    ) where
        Claiming: Future<Output = Result<Vec<Job>, StoreError>>,
        Doing: Future<Output = ()> + Send + 'static,
    {
        let (places, mut was_down) = (Arc::new(Semaphore::new(at_once)), false);
        loop {
            drop(places.acquire().await);
            let (free, is_last) = (places.available_permits(), self.stop.is_cancelled());
            let claimed = claim(self.bot.clone(), free).await;
            if let (Err(error), false) = (&claimed, was_down) {
                tracing::warn!("work cannot be claimed, and will be tried again: {error}");
            }
            was_down = claimed.is_err();
            let jobs = claimed.unwrap_or_default();
            let is_drained = jobs.len() < free;
            for job in jobs {
                let (place, doing) = (
                    places.clone().try_acquire_owned(),
                    run(self.bot.clone(), job),
                );
                self.tasks.spawn(async move {
                    doing.await;
                    drop(place);
                });
            }
            if is_last {
                return;
            } else if is_drained {
                self.stop
                    .run_until_cancelled(timeout(POLL, wake(&self.bot).notified()))
                    .await;
            }
        }
    }
}

/// Tells the database which shards are up, since deadlines count only that time.
async fn heartbeat(bot: Arc<Bot>) {
    let (process, total) = (rand::random(), bot.link.shards().total);
    // By shard: when its connection began, and when it was last noted.
    let mut noted: HashMap<u32, (Instant, Instant)> = HashMap::new();
    loop {
        let is_unbroken = |(shard, since): &(u32, Instant)| {
            noted
                .get(shard)
                .is_some_and(|(began, last)| began == since && last.elapsed() < UNBROKEN)
        };
        let (steady, back): (Vec<_>, Vec<_>) = bot
            .link
            .connected_shards()
            .into_iter()
            .partition(is_unbroken);
        for (shards, after_break) in [(steady, false), (back, true)] {
            let numbers = Vec::from_iter(shards.iter().map(|shard| shard.0));
            if !numbers.is_empty()
                && bot
                    .host
                    .shards_up(&numbers, total, after_break)
                    .await
                    .is_ok()
            {
                noted.extend(
                    shards
                        .into_iter()
                        .map(|(shard, since)| (shard, (since, Instant::now()))),
                );
            }
        }
        if let Ok(processes) = bot.host.process_up(process).await {
            bot.link.set_share(1.0 / f64::from(processes));
        }
        bot.guard.tidy();
        sleep(HEARTBEAT).await;
    }
}
