//! The loops that run beside the gateway. A task that dies leaves a lease that runs out.

use std::{pin::pin, sync::Arc, time::Duration};

use futures::FutureExt;
use tokio::{
    sync::{Notify, Semaphore, watch},
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    compose,
    delivery::{deliver, old_panels},
    heartbeat,
    kit::Bot,
    play::following,
    privacy,
};
use crate::{host::ServiceError, store::StoreError};

/// How soon work that another process queued, or that has come due, is noticed while the bot is busy.
const POLL: Duration = Duration::from_millis(500);
/// Enough that slow calls leave room for others, and few enough that a turn notice never waits long.
const DELIVERIES_AT_ONCE: usize = 32;
/// A delivery that takes longer than this is waiting on Discord, and gives up its slot.
const SLOW: Duration = Duration::from_secs(2);
const SLOW_DELIVERIES_AT_ONCE: usize = 128;
const TIMERS_AT_ONCE: usize = 4;
const TOURNAMENTS_AT_ONCE: usize = 2;

pub fn start(bot: &Arc<Bot>, tasks: &TaskTracker, stop: &CancellationToken) {
    let queue = || Queue {
        bot: bot.clone(),
        tasks: tasks.clone(),
        stop: stop.clone(),
    };
    tasks.spawn(queue().work(
        // What cannot leave soon is left in the database, where a turn notice can overtake it.
        |bot| DELIVERIES_AT_ONCE.min(bot.client.room_for_calls()),
        SLOW_DELIVERIES_AT_ONCE,
        |bot| &bot.service.signals().messages,
        |bot, most| async move {
            match timeout(POLL, bot.client.wait_for_room()).await {
                Ok(()) => bot.service.claim_messages(most).await,
                Err(_) => Ok(Vec::new()),
            }
        },
        |bot, claim| async move { deliver(&bot, claim, compose::draw).await },
    ));
    tasks.spawn(queue().work(
        |_| TIMERS_AT_ONCE,
        0,
        |bot| &bot.service.signals().timers,
        |bot, most| async move { bot.service.claim_timers(most).await },
        |bot, table| async move {
            if let Err(ServiceError::Store(error)) = bot.service.run_timer(table).await {
                tracing::warn!("the timer of table {table} has to wait: {error}");
            }
        },
    ));
    tasks.spawn(queue().work(
        |_| TOURNAMENTS_AT_ONCE,
        0,
        |bot| &bot.service.signals().tournaments,
        |bot, most| async move { bot.service.claim_tournaments(most).await },
        |bot, id| async move {
            if let Err(error) = bot.service.run_tournament(id).await {
                tracing::warn!("event {id} has to wait: {error}");
            }
        },
    ));
    tasks.spawn(old_panels::sweep(bot.clone(), stop.clone()));
    for follow in [
        following::follow_in_dms(bot.clone()).boxed(),
        following::follow_ephemerals(bot.clone()).boxed(),
    ] {
        tasks.spawn(stop.clone().run_until_cancelled_owned(follow));
    }
    let beating = heartbeat::beat(bot.clone());
    let clearing = privacy::clear_old_data(bot.clone());
    tasks.spawn(stop.clone().run_until_cancelled_owned(beating));
    tasks.spawn(stop.clone().run_until_cancelled_owned(clearing));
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
        at_once: fn(&Bot) -> usize,
        slow_at_once: usize,
        wake: fn(&Bot) -> &Notify,
        claim: fn(Arc<Bot>, usize) -> Claiming,
        run: fn(Arc<Bot>, Job) -> Doing,
    ) where
        Claiming: Future<Output = Result<Vec<Job>, StoreError>>,
        Doing: Future<Output = ()> + Send + 'static,
    {
        let (taken, mut watching) = watch::channel(0);
        let slow_slots = Arc::new(Semaphore::new(slow_at_once));
        let mut was_down = false;
        loop {
            let slots = at_once(&self.bot);
            let has_room = watching.wait_for(|&taken| taken < slots).await;
            let free = has_room.map_or(0, |taken| slots - *taken);
            let is_last = self.stop.is_cancelled();
            let claimed = claim(self.bot.clone(), free).await;
            if let (Err(error), false) = (&claimed, was_down) {
                tracing::warn!("work cannot be claimed, and will be tried again: {error}");
            }
            was_down = claimed.is_err();
            let jobs = claimed.unwrap_or_default();
            let is_drained = jobs.len() < free;
            for job in jobs {
                self.bot.activity.note();
                let slot = Slot::take(&taken);
                let doing = run(self.bot.clone(), job);
                self.tasks.spawn(slot.work_in(doing, slow_slots.clone()));
            }
            if is_last {
                return;
            } else if is_drained {
                tokio::select! {
                    () = self.stop.cancelled() => {}
                    () = wake(&self.bot).notified() => {}
                    () = self.bot.activity.rest(POLL) => {}
                }
            }
        }
    }
}

/// One of a queue's slots. It comes free even if its job panics.
struct Slot(watch::Sender<usize>);

impl Slot {
    fn take(taken: &watch::Sender<usize>) -> Slot {
        taken.send_modify(|taken| *taken += 1);
        Slot(taken.clone())
    }

    async fn work_in(self, job: impl Future<Output = ()>, slow_slots: Arc<Semaphore>) {
        let mut job = pin!(job);
        let step_aside = async {
            sleep(SLOW).await;
            slow_slots.acquire().await
        };
        let _slow_slot = tokio::select! {
            () = &mut job => return,
            slot = step_aside => slot,
        };
        drop(self);
        job.await;
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.0.send_modify(|taken| *taken -= 1);
    }
}
