//! Fast tables whose rules never give autopilot a decision, and whose players start it again whenever it stops.

use anyhow::{Context, Result};
use futures::future::try_join_all;
use handfoot::{
    host::{Caller, Request},
    ids::{ChannelId, PersonId, ServerId},
    players::autopilot::Stop,
};
use tokio::time::{Instant, sleep};

use crate::{
    Rig,
    moves::{Mix, caller, play_turn},
    presses::THOUGHT,
    support::openings::{endless, fast},
    templates::NAMES,
};

/// As many as one person can have.
pub const TABLES: usize = 25;

/// Returns the turns that were played. The tables are then ended.
pub async fn play(rig: &Rig, until: Instant) -> Result<usize> {
    let tables = (0..TABLES).map(|_| play_at_one(rig, until));
    Ok(try_join_all(tables).await?.into_iter().sum())
}

async fn play_at_one(rig: &Rig, until: Instant) -> Result<usize> {
    let (service, server) = (&rig.service, rig.discord.add_server());
    let channel = rig.discord.add_channel(server);
    let people = NAMES.map(|name| PersonId(rig.discord.add_member(server, name)));
    let player = |seat: usize| Caller {
        name: NAMES[seat].into(),
        server: Some(ServerId(server)),
        channel: ChannelId(channel),
        manages: true,
        ..caller(people[seat])
    };
    let id = service.open(&player(0), fast(endless())).await?.id();
    for seat in 1..people.len() {
        (service.request(&player(seat), id, Request::Join { partner: None })).await?;
    }
    let mut table = (service.request(&player(0), id, Request::Start { first: None })).await?;
    while Instant::now() < until {
        let has_stopped = |id| {
            table
                .autopilot_of(id)
                .is_some_and(|it| it.stop == Some(Stop::Unattended))
        };
        if let Some(person) = table.waiting_for().filter(|&id| has_stopped(id)) {
            play_turn(service, id, person, &mut Mix::default()).await?;
        }
        sleep(THOUGHT).await;
        table = service.read(id).await?;
    }
    let ended = service.request(&player(0), id, Request::End).await?;
    Ok(ended.public().context("not dealt")?.turns_played())
}
