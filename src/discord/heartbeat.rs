//! Telling the database which shards are up, since deadlines count only that time.
//!
//! Each note is a write to the disk, so an idle bot makes few, and its workers stop polling.
//! A crash is counted as an outage from the last note before it, which errs on the player's side.

use std::{sync::Arc, time::Duration};

use jiff::SignedDuration;
use tokio::time::sleep;

use super::{client::LONGEST_STALL, kit::Bot};

const TICK: Duration = Duration::from_secs(2);

/// An idle bot makes a note once in this many ticks, and looks for work once in that many.
const TICKS_A_NOTE: u32 = 150;
const TICKS_A_LOOK: u32 = 3;
/// Further than the next look and one tick more, so that the bot is busy by the time that work is due.
const LOOK_AHEAD: SignedDuration = SignedDuration::from_secs(10);

pub async fn beat(bot: Arc<Bot>) {
    let service = &bot.service;
    let client = &bot.client;
    let activity = &bot.activity;
    let process = rand::random();
    let shards = client.shards();
    // The connections that have been noted, and unbroken since.
    let mut noted: Vec<(u32, std::time::Instant)> = Vec::new();
    let mut last_tick = service.now();
    let mut idle_ticks = 0;
    loop {
        // By the wall clock, since the other stands still while a laptop sleeps.
        let now = service.now();
        let has_slept = now.duration_since(last_tick).unsigned_abs() > LONGEST_STALL;
        let connected = client.connected_shards();
        let lost = noted.extract_if(.., |it| has_slept || !connected.contains(it));
        let lost = Vec::from_iter(lost.map(|(shard, _)| shard));
        if !lost.is_empty() && idle_ticks > 0 {
            _ = service.shards_were_up(&lost, shards.total, last_tick).await;
        }
        last_tick = now;
        let (steady, back): (Vec<_>, Vec<_>) =
            (connected.into_iter()).partition(|it| noted.contains(it));
        idle_ticks += 1;
        let has_work = async || {
            service
                .is_work_near(process, LOOK_AHEAD)
                .await
                .unwrap_or(true)
        };
        // The processes with the other shards go by this one's notes.
        if !back.is_empty()
            || shards.count() < shards.total
            || (idle_ticks % TICKS_A_LOOK == 0 && has_work().await)
        {
            activity.note();
        }
        if activity.is_busy() || idle_ticks >= TICKS_A_NOTE {
            idle_ticks = 0;
            noted.clear();
            for (connections, was_down) in [(steady, false), (back, true)] {
                let numbers = Vec::from_iter(connections.iter().map(|(shard, _)| *shard));
                if !numbers.is_empty()
                    && service
                        .shards_up(&numbers, shards.total, was_down)
                        .await
                        .is_ok()
                {
                    noted.extend(connections);
                }
            }
            if let Ok(processes) = service.process_up(process).await {
                client.set_share(1.0 / f64::from(processes));
                if processes > 1 {
                    activity.note();
                }
            }
            bot.guard.tidy();
        }
        sleep(TICK).await;
    }
}
