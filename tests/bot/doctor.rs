//! What `handfoot doctor` finds out from Discord.

use serenity::all::Permissions;

use crate::support::{
    discord::{Call, Discord, Fault},
    kit::BotRoom,
    postgres::TestDatabase,
};

async fn room() -> BotRoom {
    BotRoom::unopened(Discord::start(), TestDatabase::new().await).await
}

#[tokio::test]
async fn each_kind_of_message_is_posted_edited_and_deleted() {
    let room = room().await;
    room.discord.fail_next(Call::Send, Fault::Status(502));
    let link = format!(
        "https://discord.com/channels/{}/{}",
        room.server, room.channel
    );
    let (status, said) = room.run(&["doctor", "--channel", &link]);
    assert_eq!(status, 0, "{said}");
    assert_eq!(
        said.matches("posted, edited and deleted").count(),
        17,
        "{said}"
    );
    assert_eq!(room.discord.calls(Call::Delete), 17);
    assert!(room.discord.messages(room.channel).is_empty());
    let sent = room.discord.history(0);
    for button in [
        "Start",
        "My hand",
        "★",
        "Take the seat",
        "Play on",
        "Rematch",
    ] {
        assert!(sent.iter().any(|it| it.has_button(button)), "{button}");
    }
    assert!(sent.iter().any(|it| !it.selects().is_empty()));
    assert!(
        room.people
            .iter()
            .all(|&it| room.discord.notifications(it).is_empty())
    );
}

#[tokio::test]
async fn a_refusal_is_reported_with_its_code_and_the_next_step() {
    let room = room().await;
    let doctor = || room.run(&["doctor", "--channel", &format!("<#{}>", room.channel)]);
    room.discord.deny(room.channel, Permissions::ATTACH_FILES);
    let (status, said) = doctor();
    let line = said.lines().find(|line| line.starts_with("FAIL  table:"));
    assert!(
        line.is_some_and(|it| it.contains("50013") && it.contains("Attach Files")),
        "{said}"
    );
    assert!(status == 2 && said.contains("ok    vote"), "{said}");

    room.discord.delete_channel(room.channel);
    let (status, said) = doctor();
    assert_eq!((status, said.matches("FAIL").count()), (2, 1), "{said}");
    assert!(
        said.contains("10003") && said.contains("Check the id"),
        "{said}"
    );

    let (status, said) = room.run(&["doctor", "--channel", "general"]);
    assert!(status == 2 && said.contains("Copy Link"), "{said}");
}

#[tokio::test]
async fn an_endpoint_url_and_an_install_without_the_bot_user_are_caught() {
    let room = room().await;
    assert_eq!(room.run(&["doctor"]).0, 0);
    room.discord
        .set_interactions_endpoint(Some("https://example.invalid/"));
    let (status, said) = room.run(&["doctor"]);
    assert!(
        status == 2 && said.contains("Interactions Endpoint URL"),
        "{said}"
    );
    room.discord.set_interactions_endpoint(None);
    room.discord.add_server_without_bot();
    let (status, said) = room.run(&["doctor"]);
    assert!(
        status == 2 && said.contains("without its bot user"),
        "{said}"
    );
}
