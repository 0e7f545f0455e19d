use std::time::Duration;

use handfoot::discord::client::{Access, ClientError, DiscordClient};
use serenity::all::{Client, Context, Framework, FullEvent};

use crate::{
    client::{Scene, access, bot::Bot, scene},
    support::discord::{Call, Discord, Fault},
};

#[tokio::test]
async fn servers_go_to_their_own_shard_and_dms_to_the_first() {
    let discord = Discord::start();
    discord.set_shards(3);
    let servers = [0, 1, 2].map(|shard| discord.add_server_on_shard(shard));
    let mut bots = Vec::new();
    for range in ["0-1/3", "2/3"] {
        let shards = Some(range.parse().unwrap());
        let client = DiscordClient::connect(Access {
            shards,
            ..access(&discord)
        })
        .await
        .unwrap();
        bots.push(Bot::start(&client).await);
    }
    discord.wait_until_ready().await;
    assert_eq!(discord.connected_shards(), [0, 1, 2]);
    for (shard, server) in servers.into_iter().enumerate() {
        let (channel, person) = (
            discord.add_channel(server),
            discord.add_member(server, "North"),
        );
        let here = async |channel| discord.command(person, channel, "here").await.text();
        assert!(here(channel).await.starts_with(&format!("shard {shard}")));
        assert!(here(discord.dm(person)).await.starts_with("shard 0"));
    }
    bots[0].stop.cancel();
    discord
        .wait_until("one process to go", || discord.connected_shards() == [2])
        .await;
    discord.assert_no_violations();
}

#[tokio::test]
async fn a_broken_connection_is_resumed_and_what_it_missed_is_replayed() {
    let Scene {
        discord,
        client,
        channel,
        north,
        ..
    } = scene().await;
    let _bot = Bot::ready(&discord, &client).await;
    let panel = discord.plant_message(channel);
    let breaks: [fn(&Discord, u32); 3] = [
        Discord::drop_shard,
        Discord::ask_to_reconnect,
        |discord, shard| discord.close_shard(shard, 4000),
    ];
    for interrupt in breaks {
        let before = client.connected_shards();
        interrupt(&discord, 0);
        assert_eq!(
            discord.press_id(north, &panel, "missed").await.text(),
            "missed"
        );
        let renewed = || {
            client
                .connected_shards()
                .first()
                .is_some_and(|now| *now > before[0])
        };
        discord.wait_until("a new connection", renewed).await;
    }
    assert_eq!(
        (
            discord.logins(),
            discord.resumes(),
            discord.calls(Call::Answer)
        ),
        (1, 3, 3)
    );
}

#[tokio::test]
async fn an_invalidated_session_logs_in_again() {
    let Scene {
        discord,
        client,
        channel,
        north,
        ..
    } = scene().await;
    let _bot = Bot::ready(&discord, &client).await;
    discord.invalidate_shard(0);
    discord.wait_until_ready().await;
    discord.command(north, channel, "here").await;
    assert_eq!((discord.logins(), discord.resumes()), (2, 0));
}

#[tokio::test]
async fn a_shard_is_not_reported_while_the_gateway_is_down() {
    let Scene {
        discord, client, ..
    } = scene().await;
    let _bot = Bot::ready(&discord, &client).await;
    discord.set_gateway_down(true);
    discord.drop_shard(0);
    discord
        .wait_until("the loss to show", || client.connected_shards().is_empty())
        .await;
    discord.set_gateway_down(false);
    discord
        .wait_until("the shard's return", || {
            client.connected_shards().len() == 1
        })
        .await;
}

#[tokio::test]
async fn heartbeats_keep_a_connection_unbroken() {
    let Scene {
        discord, client, ..
    } = scene().await;
    discord.set_heartbeat(Duration::from_secs(1));
    let _bot = Bot::ready(&discord, &client).await;
    let before = client.connected_shards();
    tokio::time::sleep(Duration::from_secs(5)).await;
    assert_eq!((client.connected_shards(), discord.logins()), (before, 1));
}

#[tokio::test]
async fn an_event_delivered_twice_is_answered_once_and_blames_nobody() {
    let Scene {
        discord,
        client,
        channel,
        north,
        ..
    } = scene().await;
    let mut bot = Bot::ready(&discord, &client).await;
    discord.set_events_doubled(true);
    let panel = discord.plant_message(channel);
    discord.press_id(north, &panel, "once").await;
    bot.hears("refused").await;
    assert_eq!(discord.message(panel.id).unwrap().edits, 1);
    discord.assert_no_violations();
}

#[tokio::test]
async fn the_bot_hears_of_outages_removals_and_returns() {
    let Scene {
        discord,
        client,
        server,
        channel,
        ..
    } = scene().await;
    let mut bot = Bot::ready(&discord, &client).await;
    bot.hears(&format!("joined {server}")).await;
    discord.delete_channel(channel);
    bot.hears("channel deleted").await;
    discord.begin_outage(server);
    bot.hears("lost, unavailable true").await;
    discord.restore_server(server);
    bot.hears(&format!("joined {server}")).await;
    discord.remove_bot(server);
    bot.hears("lost, unavailable false").await;
}

#[tokio::test]
async fn a_token_reset_ends_the_run() {
    let Scene {
        discord, client, ..
    } = scene().await;
    let bot = Bot::ready(&discord, &client).await;
    discord.revoke_token();
    assert_eq!(bot.running.await.unwrap(), Err(ClientError::BadToken));
    assert!(client.connected_shards().is_empty());
}

#[tokio::test]
async fn stopping_finishes_the_answer_that_is_under_way() {
    let Scene {
        discord,
        client,
        channel,
        north,
        ..
    } = scene().await;
    let mut bot = Bot::ready(&discord, &client).await;
    tokio::spawn(discord.command(north, channel, "think").attempt());
    bot.hears("thinking").await;
    bot.stop.cancel();
    assert_eq!(bot.running.await.unwrap(), Ok(()));
    assert_eq!(
        discord.ephemeral_messages(north, channel)[0].text(),
        "Your hand"
    );
}

#[tokio::test]
async fn the_gateway_stays_the_named_one_when_serenitys_own_look_up_fails() {
    /// Spoils serenity's fallback, so that a regression here dials nobody.
    struct Spoiler;
    #[serenity::async_trait]
    impl Framework for Spoiler {
        async fn init(&mut self, client: &Client) {
            client.ws_url.lock().await.clear();
        }
        async fn dispatch(&self, _: Context, _: FullEvent) {}
    }

    let Scene {
        discord, client, ..
    } = scene().await;
    discord.fail_next(Call::GetGateway, Fault::Status(500));
    tokio::spawn(async move { client.run(Spoiler, Default::default()).await });
    discord
        .wait_until("a login", || discord.logins() == 1)
        .await;
    assert_eq!(discord.faults(), 1);
}

#[tokio::test]
async fn with_few_logins_left_the_bot_waits_for_more() {
    let discord = Discord::start();
    let started = std::time::Instant::now();
    discord.set_logins_left(5, Duration::from_secs(2));
    let client = DiscordClient::connect(access(&discord)).await.unwrap();
    assert_eq!(client.logins_left(), 5);
    let _bot = Bot::ready(&discord, &client).await;
    assert!(started.elapsed() >= Duration::from_secs(2));
}

#[tokio::test]
async fn a_running_bot_does_not_spend_the_last_logins() {
    let Scene {
        discord, client, ..
    } = scene().await;
    discord.set_logins_left(5, Duration::from_secs(3600));
    let bot = Bot::ready(&discord, &client).await;
    discord
        .wait_until("the count", || client.logins_left() == 4)
        .await;
    discord.invalidate_shard(0);
    tokio::time::sleep(Duration::from_secs(6)).await;
    assert_eq!(discord.logins(), 1);
    bot.stop.cancel();
    assert_eq!(bot.running.await.unwrap(), Ok(()));
}

#[tokio::test]
async fn a_close_that_serenity_overlooks_is_noticed_before_any_heartbeat() {
    let closes: [fn(&Discord, u32); 2] = [Discord::close_shard_cleanly, |discord, shard| {
        discord.close_shard(shard, 4003)
    }];
    for close in closes {
        let Scene {
            discord,
            client,
            channel,
            north,
            ..
        } = scene().await;
        discord.set_heartbeat(Duration::from_secs(3600));
        let _bot = Bot::ready(&discord, &client).await;
        close(&discord, 0);
        discord.wait_until_ready().await;
        discord.command(north, channel, "here").await;
        discord.assert_no_violations();
    }
}

#[tokio::test]
async fn too_few_shards_end_the_run_with_the_number_needed() {
    let Scene {
        discord, client, ..
    } = scene().await;
    discord.require_shards(2);
    let running = Bot::start(&client).await.running;
    discord
        .wait_until("the end", || running.is_finished())
        .await;
    let ended = running.await.unwrap();
    assert_eq!(
        ended,
        Err(ClientError::TooFewShards {
            total: 1,
            recommended: 2
        })
    );
}
