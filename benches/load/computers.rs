//! Tables of one person and three computers, which keep the bot thinking while the presses are timed.

use anyhow::{Context, Result};
use futures::future::try_join_all;
use handfoot::{
    engine::rules::preset,
    host::{Caller, Opening, Request},
    ids::{ChannelId, PersonId, ServerId},
    players::Level,
};
use tokio::time::{Instant, sleep};

use crate::{
    Rig,
    moves::{Mix, caller, play_turn},
    presses::THOUGHT,
};

const TABLES: usize = 5;

/// Each person plays a turn a second, straight into the database. Returns the turns that the computers played.
pub async fn play(rig: &Rig, level: Level, until: Instant) -> Result<usize> {
    let tables = (0..TABLES).map(|_| play_at_one(rig, level, until));
    Ok(try_join_all(tables).await?.into_iter().sum())
}

async fn play_at_one(rig: &Rig, level: Level, until: Instant) -> Result<usize> {
    let (service, server) = (&rig.service, rig.discord.add_server());
    let (person, channel) = (
        PersonId(rig.discord.add_member(server, "North")),
        rig.discord.add_channel(server),
    );
    let host = || Caller {
        name: "North".into(),
        server: Some(ServerId(server)),
        channel: ChannelId(channel),
        ..caller(person)
    };
    let rules = preset("gocc").context("no gocc")?.with_rounds(30);
    let id = service.open(&host(), Opening::new(rules)).await?.id();
    for _ in 0..3 {
        service
            .request(&host(), id, Request::AddComputer(level))
            .await?;
    }
    let mut table = service
        .request(&host(), id, Request::Start { first: None })
        .await?;
    while Instant::now() < until {
        if table.waiting_for() == Some(person) {
            play_turn(service, id, person, &mut Mix::default()).await?;
        }
        sleep(THOUGHT).await;
        table = service.look(&host(), id).await?;
    }
    Ok(table.public().context("not dealt")?.turns_played() * 3 / 4)
}
