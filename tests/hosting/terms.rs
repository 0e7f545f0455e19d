//! What Discord's terms ask of the bot.

use crate::support::{
    discord::Discord,
    kit::{BotRoom, privately, read, says},
    postgres::TestDatabase,
};

#[tokio::test]
async fn help_leads_to_the_privacy_page_and_the_operator_who_is_not_rung() {
    let mut room = BotRoom::unopened(Discord::start(), TestDatabase::new().await).await;
    let [north, east, ..] = room.people;
    for through_team in [false, true] {
        room.discord.set_owner(east, through_team);
        room.restart().await;
        let home = read(room.command(north, "help").await);
        let help = read(room.discord.press(north, &home, "More").await);
        let page = privately(
            room.discord.press(north, &help, "Privacy").await,
            "/forget-me",
        );
        says(
            &page,
            &format!("write to <@{east}> (user{})", east % 1_000_000),
        );
        assert!(page.pinged.is_empty());
        privately(
            room.discord.press(north, &page, "Forget me").await,
            "cannot be undone",
        );
    }
}

#[tokio::test]
async fn people_are_told_of_the_dms_and_one_who_chooses_the_channel_gets_none_until_it_fails() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    room.command(north, "event create").await;
    says(
        &room.said("a Hand and Foot event").await,
        "Your cards come by DM.",
    );
    room.command(north, "table create")
        .with("rules", "quick")
        .await;
    says(&room.lobby_message().await, "Your cards come by DM.");

    let settings = read(room.command(east, "settings").await);
    room.discord.press(east, &settings, "Tell me").await;
    room.command(east, "table join").await;
    room.command(north, "table start")
        .with_user("first", north)
        .await;
    room.next_turn().await;
    let is_call = |message: &crate::support::discord::Message| message.pinged == [east];
    let call = room.discord.wait_for_message(room.channel, is_call).await;
    let panel = read(room.discord.press(east, &call, "My hand").await);
    room.tap_through(east, panel).await;
    room.until_delivered().await;
    assert!(room.discord.dms(east).is_empty());

    room.discord.delete_channel(room.channel);
    room.next_turn().await;
    room.turn_notice(east).await;
}
