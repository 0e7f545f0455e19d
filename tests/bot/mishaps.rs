//! What a long game meets in Discord. None of it loses the game.

use handfoot::{
    engine::rules::preset,
    host::{Opening, Request},
};
use serenity::all::Permissions;

use crate::room::{Room, privately};

#[tokio::test]
async fn a_deleted_table_or_panel_is_posted_again() {
    let room = Room::dealt().await;
    let north = room.people[0];
    room.discord.delete_message(room.public().await.id);
    room.discord
        .delete_message(room.turn_notice(north).await.id);
    let drawn = room.play(north, "draw").await;
    assert!(room.told(north, "13 cards").await.silent);
    room.tap_through(north, drawn.message().clone()).await;
    assert!(room.said("**East**'s turn").await.silent);
}

#[tokio::test]
async fn a_table_too_old_to_edit_is_posted_afresh_and_the_old_one_deleted() {
    let room = Room::dealt().await;
    let old = room.public().await;
    room.discord.age_message(old.id);
    room.next_turn().await;
    room.settle().await;
    let [new] = &room.discord.messages(room.channel)[..] else {
        panic!("not one message")
    };
    assert!(new.id != old.id && new.silent && new.content.contains("East"));
}

#[tokio::test]
async fn an_archived_thread_is_woken_and_a_locked_one_is_played_round() {
    let mut room = Room::new().await;
    room.channel = room.discord.add_thread(room.channel);
    room.deal("gocc", 4).await;
    room.settle().await;
    room.discord.archive_thread(room.channel);
    room.next_turn().await;
    room.said("**East**'s turn").await;
    room.discord.set_thread_locked(room.channel, true);
    room.next_turn().await;
    room.told(room.people[0], "can no longer post").await;
}

#[tokio::test]
async fn without_its_channel_a_game_goes_on_by_dm_until_show_moves_it() {
    let mut room = Room::dealt().await;
    let [north, east, ..] = room.people;
    room.discord.delete_channel(room.channel);
    for _ in 0..3 {
        room.next_turn().await;
    }
    room.settle().await;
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
        room.host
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
    let room = Room::dealt().await;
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
    let room = Room::dealt().await;
    let old = room.public().await;
    room.command(room.people[4], "table show").await;
    room.settle().await;
    assert!(room.discord.message(old.id).is_none());
    assert_eq!(room.discord.messages(room.channel).len(), 1);
}

#[tokio::test]
async fn closed_dms_mean_a_mention_in_the_channel_and_hand_shows_the_same() {
    let room = Room::dealt().await;
    let east = room.people[1];
    room.settle().await;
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
async fn the_computer_plays_at_once_for_someone_who_has_left_the_server() {
    let room = Room::dealt().await;
    let [_, east, south, ..] = room.people;
    room.discord.leave_server(room.server, east);
    room.next_turn().await;
    room.turn_notice(south).await;
    room.said("**East** is absent").await;
}

#[tokio::test]
async fn a_game_waits_while_the_bot_is_out_of_the_server_and_goes_on_when_it_is_back() {
    let room = Room::dealt().await;
    let [north, east, ..] = room.people;
    let panel = room.turn_notice(north).await;
    room.settle().await;
    room.discord.remove_bot(room.server);
    room.tap_through(north, panel).await;
    for _ in 0..1000 {
        if room.table().await.pause().is_some() {
            break;
        }
        room.settle().await;
    }
    let table = room.table().await;
    assert!(table.pause().is_some() && table.public().unwrap().turns < 8);
    room.discord.restore_server(room.server);
    room.command(east, "table show").await;
    let person = room.mover().await.unwrap();
    let call = room
        .discord
        .wait_for_message(room.channel, |message| message.pinged == [person])
        .await;
    privately(
        room.discord.press(person, &call, "My hand").await,
        "Your turn",
    );
}

#[tokio::test]
async fn a_host_with_closed_dms_comes_back_through_a_channel_that_works_again() {
    let room = Room::dealt().await;
    let [north, east, ..] = room.people;
    let public = room.public().await;
    room.host.dms_refused(1, north).await.unwrap();
    room.settle().await;
    room.host.channel_lost(1, room.channel).await.unwrap();
    room.told(east, "can no longer post").await;
    let panel = privately(
        room.discord.press(north, &public, "My hand").await,
        "The computer plays for you",
    );
    room.discord.press(north, &panel, "I'm back").await;
    room.settle().await;
    let table = room.table().await;
    assert!(table.has_channel() && !table.is_absent(0));
}
