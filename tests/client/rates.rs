//! The limits that Discord states.

use std::time::{Duration, Instant};

use futures::future::join_all;
use handfoot::{
    discord::client::{DiscordClient, ResponseErrorKind},
    ids::{ChannelId, MessageId, PersonId, ServerId},
};

use crate::{
    client::{Scene, access, say, scene},
    support::discord::{Call, Discord, Fault},
};

const WAIT: Duration = Duration::from_secs(60);

#[track_caller]
fn assert_waits<T: std::fmt::Debug>(outcome: Result<T, ResponseErrorKind>) {
    let is_stated = |wait| (WAIT / 2..=WAIT).contains(&wait);
    assert!(
        matches!(outcome, Err(ResponseErrorKind::NotYet(wait)) if is_stated(wait)),
        "{outcome:?}"
    );
}

#[tokio::test]
async fn a_channel_takes_what_its_headers_allow_and_earns_no_429() {
    for limit in [2, 8] {
        let Scene {
            discord,
            client,
            server,
            channel,
            ..
        } = scene().await;
        discord.set_channel_limit(limit, WAIT);
        client.send(ChannelId(channel), say("x")).await.unwrap();
        let sent = join_all((0..20).map(|_| client.send(ChannelId(channel), say("x")))).await;
        assert_eq!(sent.iter().flatten().count() + 1, limit as usize);
        assert_waits(client.can_leave_soon(ChannelId(channel), None));
        assert_eq!(
            client.can_leave_soon(ChannelId(channel), Some(MessageId(1))),
            Ok(())
        );
        client
            .send(ChannelId(discord.add_channel(server)), say("x"))
            .await
            .unwrap();
        assert_eq!(discord.calls_over_limit(), 0);

        // Another process has not seen those headers, and finds out with one call.
        let other = DiscordClient::connect(access(&discord)).await.unwrap();
        join_all((0..20).map(|_| other.send(ChannelId(channel), say("x")))).await;
        assert_waits(other.send(ChannelId(channel), say("x")).await);
        assert_eq!((discord.calls_over_limit(), other.times_limited()), (1, 1));
    }
}

#[tokio::test]
async fn a_wait_for_one_bucket_holds_no_other() {
    let Scene {
        discord,
        client,
        server,
        channel,
        ..
    } = scene().await;
    discord.fail_next(Call::Send, Fault::Wait(WAIT));
    for _ in 0..10 {
        assert_waits(client.send(ChannelId(channel), say("x")).await);
    }
    assert_eq!(discord.calls(Call::Send), 1);
    let message = discord.plant_message(channel).id;
    client
        .edit(ChannelId(channel), MessageId(message), say("x"))
        .await
        .unwrap();
    client
        .send(ChannelId(discord.add_channel(server)), say("x"))
        .await
        .unwrap();
}

#[tokio::test]
async fn a_global_wait_holds_every_kind_of_call() {
    let Scene {
        discord,
        client,
        server,
        channel,
        north,
    } = scene().await;
    let before = discord.counted_calls();
    discord.fail_next(Call::OpenDm, Fault::GlobalWait(WAIT));
    assert_waits(client.open_dm(PersonId(north)).await);
    assert_waits(client.send(ChannelId(channel), say("x")).await);
    assert_waits(
        client
            .edit(ChannelId(channel), MessageId(1), say("x"))
            .await,
    );
    assert_waits(client.delete(ChannelId(channel), MessageId(1)).await);
    assert_waits(client.is_member(ServerId(server), PersonId(north)).await);
    assert_waits(client.is_in_server(ServerId(server)).await);
    assert_eq!(discord.counted_calls(), before + 1);
}

#[tokio::test]
async fn calls_that_are_waiting_for_their_turn_hear_of_a_global_wait() {
    let Scene {
        discord,
        client,
        server,
        ..
    } = scene().await;
    client.set_calls_per_second(2);
    let channels = [(); 2].map(|()| discord.add_channel(server));
    // This takes the first turn, so that the others have to wait for theirs.
    discord.fail_next(Call::Send, Fault::GlobalWait(WAIT));
    let sent = join_all(channels.map(|channel| client.send(ChannelId(channel), say("x")))).await;
    sent.into_iter().for_each(assert_waits);
    assert_eq!(discord.calls(Call::Send), 1);
}

#[tokio::test]
async fn waits_at_start_up_are_sat_out() {
    let (discord, began) = (Discord::start(), Instant::now());
    let wait = Duration::from_millis(300);
    for _ in 0..5 {
        discord.fail_next(Call::GetGatewayBot, Fault::GlobalWait(wait));
    }
    discord.fail_next(Call::PutCommands, Fault::Wait(wait));
    let client = DiscordClient::connect(access(&discord)).await.unwrap();
    assert_eq!(client.register(super::bot::definitions()).await, Ok(true));
    assert!(began.elapsed() >= wait * 6);
    assert_eq!((discord.faults(), discord.calls_over_limit()), (6, 0));
}
