//! Where the bot is installed and let in.

use handfoot::discord::link::{Application, Failure};
use serenity::all::Permissions;

use crate::link::{Scene, say, scene};

#[tokio::test]
async fn an_endpoint_and_an_install_without_the_bot_are_found() {
    let Scene { discord, link, .. } = scene().await;
    let new = Application {
        has_endpoint: false,
        servers_without_bot: 0,
        install_link_lacks_bot: true,
    };
    assert_eq!(link.application().await, Ok(new));
    discord.set_interactions_endpoint(Some("https://example.invalid/interactions"));
    discord.add_server_without_bot();
    discord.add_bot_to_install_link();
    let changed = Application {
        has_endpoint: true,
        servers_without_bot: 1,
        install_link_lacks_bot: false,
    };
    assert_eq!(link.application().await, Ok(changed));
}

#[tokio::test]
async fn a_private_thread_takes_posts_from_members_and_managers() {
    let Scene {
        discord,
        link,
        channel,
        ..
    } = scene().await;
    let [thread, managed] = [(); 2].map(|()| discord.add_private_thread(channel));
    assert_eq!(link.is_in_thread(thread).await, Ok(false));
    let failure = link.send(thread, say("x")).await.unwrap_err();
    assert_eq!(failure, Failure::NoAccess);
    assert_eq!(
        link.explain(&failure),
        "the bot cannot post there (status 403, code 50001)"
    );
    discord.set_bot_in_thread(thread, true);
    assert_eq!(link.is_in_thread(thread).await, Ok(true));
    link.send(thread, say("x")).await.unwrap();

    discord.grant(managed, Permissions::MANAGE_THREADS);
    assert_eq!(link.is_in_thread(managed).await, Ok(false));
    link.send(managed, say("x")).await.unwrap();
}
