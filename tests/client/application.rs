//! Where the bot is installed and let in.

use handfoot::{
    discord::client::{Application, ResponseErrorKind},
    ids::{ChannelId, PersonId},
};
use serenity::all::Permissions;

use crate::client::{Scene, say, scene};

#[tokio::test]
async fn an_endpoint_and_an_install_without_the_bot_are_found() {
    let Scene {
        discord, client, ..
    } = scene().await;
    let new = Application {
        has_endpoint: false,
        servers_without_bot: 0,
        install_link_lacks_bot: true,
    };
    assert_eq!(client.application().await, Ok(new));
    discord.set_interactions_endpoint(Some("https://example.invalid/interactions"));
    discord.add_server_without_bot();
    discord.add_bot_to_install_link();
    let changed = Application {
        has_endpoint: true,
        servers_without_bot: 1,
        install_link_lacks_bot: false,
    };
    assert_eq!(client.application().await, Ok(changed));
}

#[tokio::test]
async fn a_private_thread_takes_posts_from_members_and_managers() {
    let Scene {
        discord,
        client,
        channel,
        ..
    } = scene().await;
    let [thread, managed] = [(); 2].map(|()| discord.add_private_thread(channel));
    assert_eq!(client.is_in_thread(ChannelId(thread)).await, Ok(false));
    let failure = client.send(ChannelId(thread), say("x")).await.unwrap_err();
    assert_eq!(failure, ResponseErrorKind::NoAccess);
    assert_eq!(
        client.explain(&failure),
        "the bot cannot post there (status 403, code 50001)"
    );
    discord.set_bot_in_thread(thread, true);
    assert_eq!(client.is_in_thread(ChannelId(thread)).await, Ok(true));
    client.send(ChannelId(thread), say("x")).await.unwrap();

    discord.grant(managed, Permissions::MANAGE_THREADS);
    assert_eq!(client.is_in_thread(ChannelId(managed)).await, Ok(false));
    client.send(ChannelId(managed), say("x")).await.unwrap();
}

#[tokio::test]
async fn a_quarantine_is_over_only_when_a_dm_that_it_refused_opens() {
    let scene = super::scene().await;
    let (discord, client) = (&scene.discord, &scene.client);
    let known = PersonId(scene.north);
    let newcomer = PersonId(discord.add_member(scene.server, "South"));
    let is_on = || *client.quarantine().borrow();
    client.open_dm(known).await.unwrap();
    assert_eq!(is_on(), Some(false));
    discord.quarantine();
    client.open_dm(newcomer).await.unwrap_err();
    client.open_dm(known).await.unwrap();
    assert_eq!(is_on(), Some(true));
    discord.lift_quarantine();
    client.open_dm(newcomer).await.unwrap();
    assert_eq!(is_on(), Some(false));
}
