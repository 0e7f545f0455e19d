//! From a new lobby to the deal.

use serenity::all::Permissions;

use crate::support::kit::{BotRoom, privately};
use handfoot::store::Status;

#[tokio::test]
async fn what_a_lobby_cannot_do_is_refused_privately_and_changes_nothing() {
    let room = BotRoom::new().await;
    let [north, east, _, _, stranger, _] = room.people;
    privately(
        room.command(east, "table join").await,
        "No table in this channel",
    );
    privately(
        room.command(north, "table create")
            .with("deadline", "soon")
            .await,
        "`12h`",
    );
    privately(
        room.command(north, "table create")
            .with("rules", "poker")
            .await,
        "rules",
    );
    let lobby = room.gather(room.command(north, "table create"), 3).await;
    let before = room.first_table().await.version();
    privately(
        room.discord.press(east, &lobby, "Join").await,
        "already seated",
    );
    privately(
        room.discord.press(stranger, &lobby, "Leave").await,
        "not seated",
    );
    privately(
        room.discord.press(east, &lobby, "Start").await,
        "Only the host",
    );
    privately(
        room.discord.press(east, &lobby, "Fill").await,
        "Only the host",
    );
    privately(
        room.discord.press(north, &lobby, "Start").await,
        "4 or 6 players, not 3",
    );
    privately(
        room.command(east, "table join")
            .with_user("partner", east)
            .await,
        "other than yourself",
    );
    privately(room.command(east, "hand").await, "not been dealt");
    privately(room.command(east, "scores").await, "not been dealt");
    privately(room.command(east, "log").await, "not been dealt");
    privately(
        room.command(east, "table export").await,
        "nothing to export yet",
    );
    assert_eq!(room.first_table().await.version(), before);
}

#[tokio::test]
async fn people_choose_partners_by_command_or_by_menu() {
    let room = BotRoom::new().await;
    let [north, east, south, west, ..] = room.people;
    room.gather(room.command(north, "table create"), 1).await;
    privately(
        room.command(east, "table join")
            .with_user("partner", north)
            .await,
        "as your partner",
    );
    room.command(south, "table join").await;
    room.command(west, "table join").await;
    let lobby = room.said("**South** & **West**").await;
    room.discord.choose(north, &lobby, &["West"]).await;
    let lobby = room.discord.choose(west, &lobby, &["North"]).await;
    assert!(
        lobby.text().contains("**North** (host) & **West**"),
        "{}",
        lobby.text()
    );
    room.discord.press(north, lobby.message(), "Start").await;
    assert_eq!(
        room.first_table().await.seats().names(),
        ["North", "East", "West", "South"]
    );
}

#[tokio::test]
async fn the_host_role_passes_on_and_an_empty_lobby_closes() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    let lobby = room.gather(room.command(north, "table create"), 2).await;
    assert!(
        room.discord
            .press(north, &lobby, "Leave")
            .await
            .text()
            .contains("**East** (host)")
    );
    privately(room.command(east, "table leave").await, "You have left");
    assert!(room.said("closed before it started").await.rows.is_empty());
    assert_eq!(room.first_table().await.status(), Status::Closed);
    privately(room.discord.press(north, &lobby, "Join").await, "closed");
}

#[tokio::test]
async fn a_channel_holds_several_tables_and_a_person_sits_at_several() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    room.deal("mattson", 3).await;
    let refusal = privately(room.type_move(north, "draw").await, "any of 2 tables");
    assert!(refusal.text().contains("Table 1") && refusal.text().contains("Table 2"));
    let offered = room.in_dm(north, "play").autocomplete("table", "2").await;
    assert_eq!(offered[0].label, "Table 2 (your turn)");
    let pick = room
        .in_dm(north, "play")
        .with("move", "pick 1")
        .with("table", offered[0].value.as_str());
    privately(pick.await, "Table 2");
    privately(
        room.command(north, "hand").with("table", " table 1").await,
        "Table 1",
    );
    privately(
        room.command(north, "hand").with("table", "nine").await,
        "can't find",
    );

    let panel = room.command(north, "hand").with("table", "1").await;
    room.tap_through(north, panel.message().clone()).await;
    // Only one of them is waiting for North now.
    privately(room.type_move(north, "draw").await, "Table 2");
    let list = privately(room.in_dm(east, "table list").await, "your turn");
    assert!(list.text().find("Table 1") < list.text().find("Table 2"));
    privately(
        room.discord.press(east, &list, "Play at Table 1").await,
        "Your turn",
    );
}

#[tokio::test]
async fn a_table_can_be_in_a_thread_but_not_where_the_bot_cannot_post() {
    let room = BotRoom::new().await;
    let (north, thread) = (room.people[0], room.discord.add_thread(room.channel));
    room.discord.deny(
        room.channel,
        Permissions::SEND_MESSAGES | Permissions::EMBED_LINKS,
    );
    privately(
        room.command(north, "table create").await,
        "Send Messages, Embed Links",
    );
    room.discord.restore_permissions(room.channel);
    room.discord.deny(room.channel, Permissions::SEND_MESSAGES);
    room.discord
        .command(north, thread, "table create")
        .with("name", "Sunday")
        .await;
    room.discord
        .wait_for_message(thread, |lobby| lobby.content.contains("Sunday"))
        .await;
}

#[tokio::test]
async fn a_lobby_says_how_long_the_game_is_and_warns_of_six_player_mattson() {
    let room = BotRoom::new().await;
    let [north, .., last] = room.people;
    let lobby = room
        .gather(
            room.command(north, "table create").with("rules", "Mattson"),
            3,
        )
        .await;
    assert!(lobby.text().contains("4 rounds, about") && !lobby.text().contains("rarely"));
    privately(
        room.discord.press(north, &lobby, "Rules").await,
        "With 3 players a game takes about",
    );
    for &person in &room.people[3..5] {
        room.discord.press(person, &lobby, "Join").await;
    }
    let full = room.discord.press(last, &lobby, "Join").await.text();
    assert!(full.contains("rarely end with someone out"), "{full}");
    let seventh = room.discord.add_member(room.server, "Player G");
    privately(room.discord.press(seventh, &lobby, "Join").await, "full");
    privately(
        room.discord.press(seventh, &lobby, "Rules").await,
        "Mattson house",
    );
}
