//! Tables with threads of their own.

use std::time::Duration;

use serenity::all::Permissions;

use crate::support::{
    discord::{Call, Fault, Message},
    kit::{BotRoom, privately, says},
};

async fn room() -> BotRoom {
    let room = BotRoom::new().await;
    room.discord
        .grant(room.channel, Permissions::CREATE_PUBLIC_THREADS);
    room
}

impl BotRoom {
    async fn create_with_thread(&self, says: &str) {
        let create = self
            .command(self.people[0], "table create")
            .with("rules", "quick");
        privately(create.with("thread", true).await, says);
    }

    async fn lobby_in_thread(&self) -> Message {
        let made = || self.discord.threads(self.channel).pop();
        let thread = self.discord.wait_for("a thread", made).await;
        self.discord
            .wait_for_message(thread, |it| it.has_button("Start"))
            .await
    }
}

#[tokio::test]
async fn a_table_in_its_thread_is_reached_from_the_channel_and_goes_back_there_if_the_thread_is_lost()
 {
    let room = room().await;
    let [north, east, south, ..] = room.people;
    room.create_with_thread("in a new thread").await;
    let thread = room.lobby_in_thread().await.channel;
    privately(room.command(east, "table join").await, "You are seated");
    privately(room.command(north, "table start").await, "dealt");
    room.discord
        .wait_for_message(thread, |it| it.has_button("My hand"))
        .await;
    privately(room.command(south, "scores").await, "Table 1");
    privately(
        room.command(south, "table show").await,
        &format!("<#{thread}>"),
    );
    room.told(east, &format!("/{thread}/")).await;
    let in_channel = room.discord.messages(room.channel);
    assert_eq!(in_channel.len(), 1);
    says(&in_channel[0], "**Table 1**: a table for Hand and Foot.");

    room.discord.delete_channel(thread);
    room.next_turn().await;
    room.public().await;
    assert!(room.first_table().await.has_channel());
}

#[tokio::test]
async fn lost_answers_make_only_one_thread() {
    let room = room().await;
    room.discord.fail_next(Call::Send, Fault::LoseAnswer);
    room.discord.fail_next(Call::StartThread, Fault::LoseAnswer);
    room.create_with_thread("in a new thread").await;
    room.lobby_in_thread().await;
    assert_eq!(room.discord.calls(Call::StartThread), 2);
    assert_eq!(room.discord.messages(room.channel).len(), 1);
}

#[tokio::test]
async fn a_table_shares_the_channel_when_no_thread_can_be_had() {
    let long_wait = Fault::Wait(Duration::from_secs(240));
    for fault in [Fault::Code(160006), Fault::Code(50013), long_wait] {
        let room = room().await;
        room.discord.fail_next(Call::StartThread, fault);
        room.create_with_thread("You are the host").await;
        room.lobby_message().await;
        assert_eq!(room.discord.calls(Call::StartThread), 1, "{fault:?}");
    }
}

#[tokio::test]
async fn a_server_that_invited_the_bot_without_the_permission_loses_nothing() {
    let room = BotRoom::new().await;
    room.create_with_thread("can allow me Create Public Threads")
        .await;
    room.lobby_message().await;
    assert_eq!(room.discord.calls(Call::StartThread), 0);
    let (status, said) = room.run(&["doctor"]);
    assert!(
        status == 0 && said.contains("In 1 server the bot may not make threads"),
        "{said}"
    );
    room.discord
        .grant(room.channel, Permissions::CREATE_PUBLIC_THREADS);
    assert!(!room.run(&["doctor"]).1.contains("may not make threads"));
}
