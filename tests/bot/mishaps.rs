//! What a long game meets in Discord. None of it loses the game.

use std::time::Duration;

use futures::future::join_all;
use handfoot::{
    engine::rules::preset,
    host::{Opening, Request},
    ids::PersonId,
};
use serenity::all::Permissions;

use crate::support::{
    discord::Fault,
    kit::{BotRoom, privately},
};

#[tokio::test]
async fn a_deleted_table_or_panel_is_posted_again() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    room.discord.delete_message(room.public().await.id);
    room.discord
        .delete_message(room.turn_notice(north).await.id);
    let drawn = room.type_move(north, "draw").await;
    assert!(room.told(north, "13 cards").await.silent);
    room.tap_through(north, drawn.message().clone()).await;
    assert!(room.said("**East**'s turn").await.silent);
}

#[tokio::test]
async fn a_table_too_old_to_edit_is_posted_afresh_and_the_old_one_deleted() {
    let room = BotRoom::dealt().await;
    let old = room.public().await;
    room.discord.age_message(old.id);
    room.next_turn().await;
    room.until_delivered().await;
    let [new] = &room.discord.messages(room.channel)[..] else {
        panic!("not one message")
    };
    assert!(new.id != old.id && new.silent && new.content.contains("East"));
}

#[tokio::test]
async fn an_archived_thread_is_woken_and_a_locked_one_is_played_round() {
    let mut room = BotRoom::new().await;
    room.channel = room.discord.add_thread(room.channel);
    room.deal("gocc", 4).await;
    room.until_delivered().await;
    room.discord.archive_thread(room.channel);
    room.next_turn().await;
    room.said("**East**'s turn").await;
    room.discord.set_thread_locked(room.channel, true);
    room.next_turn().await;
    room.told(room.people[0], "can no longer post").await;
}

#[tokio::test]
async fn without_its_channel_a_game_goes_on_by_dm_until_show_moves_it() {
    let mut room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    room.discord.delete_channel(room.channel);
    for _ in 0..3 {
        room.next_turn().await;
    }
    room.until_delivered().await;
    let warnings = room
        .discord
        .dms(north)
        .into_iter()
        .filter(|dm| dm.content.contains("can no longer post"));
    assert_eq!(warnings.count(), 1);
    room.channel = room.discord.add_channel(room.server);
    // Someone else's finished game in that channel must not be taken for the one meant.
    let other = room
        .seat(
            Opening::new(preset("quick").unwrap().clone()),
            &[room.caller(4)],
        )
        .await;
    for request in [
        Request::FillSeats,
        Request::Start { first: None },
        Request::End,
    ] {
        room.service
            .request(&room.caller(4), other, request)
            .await
            .unwrap();
    }
    privately(room.command(east, "table show").await, "Table 1");
    room.said("**West**'s turn").await;
    room.next_turn().await;
    room.said("**North**'s turn").await;
}

#[tokio::test]
async fn a_channel_that_takes_no_files_gets_the_whole_table_as_text() {
    let room = BotRoom::dealt().await;
    room.discord.deny(room.channel, Permissions::ATTACH_FILES);
    room.next_turn().await;
    let public = room.said("**East**'s turn").await;
    assert!(public.files.is_empty());
    assert!(
        ["North", "South", "West", "2 clean and 3 dirty"]
            .iter()
            .all(|words| public.text().contains(words))
    );
    assert!(
        privately(room.command(room.people[1], "hand").await, "Your hand")
            .files
            .is_empty()
    );
}

#[tokio::test]
async fn show_leaves_one_table_in_the_channel() {
    let room = BotRoom::dealt().await;
    let old = room.public().await;
    room.command(room.people[4], "table show").await;
    room.until_delivered().await;
    assert!(room.discord.message(old.id).is_none());
    assert_eq!(room.discord.messages(room.channel).len(), 1);
}

#[tokio::test]
async fn closed_dms_mean_a_mention_in_the_channel_and_hand_shows_the_same() {
    let room = BotRoom::dealt().await;
    let east = room.people[1];
    room.until_delivered().await;
    room.discord.set_dms_closed(east, true);
    room.next_turn().await;
    let call = room
        .discord
        .wait_for_message(room.channel, |message| message.notified == [east])
        .await;
    assert!(call.has_button("My hand"));
    assert!(privately(room.command(east, "hand").await, "Your turn").has_button("★"));
}

#[tokio::test]
async fn someone_who_has_left_the_server_keeps_their_turn_and_is_called_when_they_return() {
    let room = BotRoom::dealt().await;
    let east = room.people[1];
    room.discord.leave_server(room.server, east);
    room.next_turn().await;
    room.said("I cannot reach **East**").await;
    assert_eq!(room.first_table().await.waiting_for(), Some(PersonId(east)));
    room.discord.join_server(room.server, east);
    room.discord
        .wait_until("a call", || !room.discord.notifications(east).is_empty())
        .await;
    room.next_turn().await;
}

#[tokio::test]
async fn a_game_waits_while_the_bot_is_out_of_the_server_and_goes_on_when_it_is_back() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    let panel = room.turn_notice(north).await;
    room.until_delivered().await;
    room.discord.remove_bot(room.server);
    room.tap_through(north, panel).await;
    room.until_delivered().await;
    let table = room.first_table().await;
    assert!(table.is_unreachable(table.seats().person(PersonId(east)).unwrap()));
    assert_eq!(
        (table.waiting_for(), table.public().unwrap().turns),
        (Some(PersonId(east)), 1)
    );
    room.discord.restore_server(room.server);
    room.command(east, "table show").await;
    let call = room
        .discord
        .wait_for_message(room.channel, |message| message.pinged == [east])
        .await;
    privately(
        room.discord.press(east, &call, "My hand").await,
        "Your turn",
    );
}

#[tokio::test]
async fn a_few_seconds_of_any_refusal_as_a_turn_ends_cost_nobody_anything() {
    let blip = async |code| {
        let room = BotRoom::dealt().await;
        let [north, east, ..] = room.people;
        let panel = room.turn_notice(north).await;
        room.until_delivered().await;
        room.discord
            .fail_when(move |call, _| call.counts().then_some(Fault::Code(code)));
        room.tap_through(north, panel).await;
        tokio::time::sleep(Duration::from_secs(3)).await;
        room.discord.stop_failing();
        assert!(room.discord.faults() > 0);
        let table = room.first_table().await;
        let is_marked = !table.has_channel() || table.seats().people().any(|(_, it)| it.dms_closed);
        assert_eq!(is_marked, code == 50001, "{code}");

        room.discord
            .wait_until("a call", || !room.discord.notifications(east).is_empty())
            .await;
        room.said("**East**'s turn").await;
        room.until_delivered().await;
        let table = room.first_table().await;
        assert_eq!(
            (table.waiting_for(), table.public().unwrap().turns),
            (Some(PersonId(east)), 1)
        );
        assert!(table.has_channel() && table.seats().people().all(|(_, it)| !it.dms_closed));
    };
    join_all([40333, 40004, 50001, 99999].map(blip)).await;
}

#[tokio::test]
async fn pictures_come_back_with_their_permission() {
    let room = BotRoom::dealt().await;
    room.discord.deny(room.channel, Permissions::ATTACH_FILES);
    room.next_turn().await;
    assert!(room.said("**East**'s turn").await.files.is_empty());
    room.discord.restore_permissions(room.channel);
    room.discord
        .wait_for_message(room.channel, |message| !message.files.is_empty())
        .await;
}

#[tokio::test]
async fn an_edit_that_leaves_the_picture_as_it_is_does_not_upload_it() {
    let room = BotRoom::dealt().await;
    room.until_delivered().await;
    let before = room.public().await;
    room.command(room.people[1], "table pause").await;
    let after = room.said("Paused").await;
    assert_eq!(
        (after.id, after.files[0].id),
        (before.id, before.files[0].id)
    );
}

#[tokio::test]
async fn a_private_thread_takes_a_table_only_once_the_bot_is_in_it() {
    let mut room = BotRoom::new().await;
    room.channel = room.discord.add_private_thread(room.channel);
    let create = || room.command(room.people[0], "table create");
    privately(create().await, "not a member");
    room.discord.set_bot_in_thread(room.channel, true);
    privately(create().await, "You are the host");
    room.lobby_message().await;
}
