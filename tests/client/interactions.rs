use serenity::all::Permissions;

use crate::{
    client::{Scene, bot::Bot, scene},
    support::discord::{Call, NoAnswer},
};

#[tokio::test]
async fn a_command_carries_typed_options_and_its_answer_is_not_counted() {
    let Scene {
        discord,
        client,
        server,
        channel,
        north,
    } = scene().await;
    let south = discord.add_member(server, "South");
    let _bot = Bot::ready(&discord, &client).await;
    discord
        .wait_until("the login's count", || client.logins_left() == 999)
        .await;
    let before = discord.counted_calls();
    let create = discord.command(north, channel, "table create");
    let offered = create.clone().autocomplete("rules", "ma").await;
    assert_eq!(
        offered
            .iter()
            .map(|choice| &choice.value)
            .collect::<Vec<_>>(),
        ["mattson"]
    );
    let answer = create
        .with("rules", "gocc")
        .with("rounds", 2)
        .with("quiet", true)
        .with_user("partner", south)
        .await;
    assert_eq!(answer.text(), r#"gocc Some(2) Some(true) Some("South")"#);
    assert_eq!(
        (discord.counted_calls(), discord.calls(Call::Answer)),
        (before, 2)
    );
    discord.assert_no_violations();
}

#[tokio::test]
async fn nobody_can_run_a_command_other_than_as_it_was_registered() {
    let Scene {
        discord,
        client,
        channel,
        north,
        ..
    } = scene().await;
    client.register(super::bot::definitions()).await.unwrap();
    let create = || discord.command(north, channel, "table create");
    for (command, complaint) in [
        (discord.command(north, channel, "nothing"), "not registered"),
        (
            discord.command(north, channel, "table"),
            "without a subcommand",
        ),
        (
            discord.command(north, discord.dm(north), "table create"),
            "not offered",
        ),
        (create(), "needs"),
        (create().with("rules", 3), "is of type"),
        (
            create().with("rules", "gocc").with("rounds", 5),
            "does not allow",
        ),
        (
            create().with("rules", "gocc").with("colour", "red"),
            "no option",
        ),
    ] {
        let panic = tokio::spawn(command.attempt())
            .await
            .unwrap_err()
            .into_panic();
        assert!(
            panic.downcast_ref::<String>().unwrap().contains(complaint),
            "{complaint}"
        );
    }
}

#[tokio::test]
async fn buttons_selects_and_modals_update_their_message() {
    let Scene {
        discord,
        client,
        channel,
        north,
        ..
    } = scene().await;
    let _bot = Bot::ready(&discord, &client).await;
    let answer = discord
        .command(north, channel, "table create")
        .with("rules", "gocc")
        .await;
    let panel = answer.message();

    assert_eq!(discord.press(north, panel, "Update").await.text(), "Update");
    assert_eq!(
        discord.press_id(north, panel, "forged").await.text(),
        "forged"
    );
    assert_eq!(discord.choose(north, panel, &["Kings"]).await.text(), "K");
    let later = discord.press(north, panel, "Later").await;
    assert!(later.deferred && later.in_place && later.text() == "at last");
    let modal = discord.press(north, panel, "Name").await.modal.unwrap();
    discord
        .submit(north, &modal, &[("Your name", "Seat 1")])
        .await;

    let [now] = &discord.messages(channel)[..] else {
        panic!("one message")
    };
    assert_eq!(
        (now.id, now.text().as_str(), now.edits),
        (panel.id, "Seat 1", 5)
    );
    discord.assert_no_violations();
}

#[tokio::test]
async fn a_deferred_private_answer_is_seen_by_its_asker_alone() {
    let Scene {
        discord,
        client,
        server,
        channel,
        north,
    } = scene().await;
    let south = discord.add_member(server, "South");
    let _bot = Bot::ready(&discord, &client).await;
    let answer = discord.command(north, channel, "think").await;
    assert!(answer.deferred && answer.message().ephemeral);
    assert_eq!(answer.message().files[0].bytes, "picture");
    let saw = |person| {
        discord
            .seen_by(person)
            .iter()
            .any(|seen| seen.everything().contains("three kings"))
    };
    assert!(saw(north) && !saw(south));
    assert!(discord.messages(channel).is_empty());
    assert_eq!(discord.ephemeral_messages(north, channel).len(), 1);
}

#[tokio::test]
async fn an_interaction_says_who_may_do_what() {
    let Scene {
        discord,
        client,
        server,
        channel,
        north,
    } = scene().await;
    let _bot = Bot::ready(&discord, &client).await;
    let here = async |person, channel| discord.command(person, channel, "here").await.text();
    assert_eq!(
        here(north, channel).await,
        "shard 0, manages Some(false), attaches true"
    );
    assert_eq!(
        here(north, discord.dm(north)).await,
        "shard 0, manages None, attaches true"
    );
    discord.deny(channel, Permissions::ATTACH_FILES);
    let (manager, thread) = (
        discord.add_manager(server, "South"),
        discord.add_thread(channel),
    );
    assert_eq!(
        here(manager, thread).await,
        "shard 0, manages Some(true), attaches false"
    );
}

#[tokio::test]
async fn an_attachment_is_fetched_up_to_its_limit() {
    let Scene {
        discord,
        client,
        channel,
        north,
        ..
    } = scene().await;
    let _bot = Bot::ready(&discord, &client).await;
    let import = |size| {
        discord
            .command(north, channel, "import")
            .with_file("file", "rules.toml", "x".repeat(size))
    };
    assert_eq!(import(1024).await.text(), "x".repeat(1024));
    assert_eq!(import(1025).await.text(), "That file is larger than 1 KB.");
}

#[tokio::test]
async fn second_late_and_unheralded_answers_are_violations() {
    let Scene {
        discord,
        client,
        channel,
        north,
        ..
    } = scene().await;
    let mut bot = Bot::ready(&discord, &client).await;
    let panel = discord.plant_message(channel);
    let press = |id| discord.press_id(north, &panel, id).attempt();
    let (twice, early, late) =
        tokio::join!(press("twice"), press("no first answer"), press("late"));
    assert_eq!(twice.unwrap().text(), "once");
    assert_eq!(
        [early.unwrap_err(), late.unwrap_err()],
        [NoAnswer::Failed; 2]
    );
    for _ in 0..3 {
        bot.hears("refused").await;
    }
    let violations = discord.violations().join("\n");
    for complaint in [
        "answered twice",
        "before its first answer",
        "answered after",
    ] {
        assert!(violations.contains(complaint), "{violations}");
    }
}
