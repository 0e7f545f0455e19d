use std::time::Duration;

use handfoot::{
    discord::client::{DownloadError, HTTP_TIMEOUT, ResponseErrorKind},
    ids::{ChannelId, MessageId, PersonId, ServerId},
};
use serde_json::json;
use serenity::all::{MessageFlags, Permissions};

use crate::{
    client::{Scene, picture, say, scene},
    support::discord::{Call, Discord, Fault},
};

#[tokio::test]
async fn an_edit_keeps_old_files_unless_it_lists_the_ones_wanted() {
    let Scene {
        discord,
        client,
        channel,
        ..
    } = scene().await;
    let id = client
        .send(
            ChannelId(channel),
            say("one").with_file(picture("a.png", "a table")),
        )
        .await
        .unwrap();
    let files = || discord.message(id.0).unwrap().files;
    client
        .edit(ChannelId(channel), id, say("two"))
        .await
        .unwrap();
    assert_eq!(files()[0].alt_text.as_deref(), Some("a table"));
    client
        .edit(
            ChannelId(channel),
            id,
            say("three").with_file(picture("b.png", "a table")),
        )
        .await
        .unwrap();
    assert_eq!(
        files().iter().map(|file| &file.name).collect::<Vec<_>>(),
        ["b.png"]
    );
    assert_eq!(client.delete(ChannelId(channel), id).await, Ok(()));
    assert_eq!(client.delete(ChannelId(channel), id).await, Ok(()));
    assert_eq!(
        client.edit(ChannelId(channel), id, say("four")).await,
        Err(ResponseErrorKind::MessageGone)
    );
    assert_eq!(discord.history(0).len(), 3);
    discord.assert_no_violations();
}

#[tokio::test]
async fn only_a_new_loud_message_notifies_and_only_whom_it_may() {
    let Scene {
        discord,
        client,
        server,
        channel,
        north,
    } = scene().await;
    let south = discord.add_member(server, "South");
    let text = format!("@everyone <@{north}> <@{south}>");
    let only_north = json!({ "users": [north.to_string()] });
    let ping = say(&text).with("allowed_mentions", only_north.clone());

    let plain = client.send(ChannelId(channel), say(&text)).await.unwrap();
    client
        .edit(
            ChannelId(channel),
            plain,
            say(&text).with("allowed_mentions", only_north),
        )
        .await
        .unwrap();
    client
        .send(
            ChannelId(channel),
            ping.clone()
                .with("flags", MessageFlags::SUPPRESS_NOTIFICATIONS.bits()),
        )
        .await
        .unwrap();
    let loud = client.send(ChannelId(channel), ping).await.unwrap();
    let dm = client
        .send(
            client.open_dm(PersonId(north)).await.unwrap(),
            say("Your turn"),
        )
        .await
        .unwrap();

    assert_eq!(
        discord
            .notifications(north)
            .iter()
            .map(|message| MessageId(message.id))
            .collect::<Vec<_>>(),
        [loud, dm]
    );
    assert!(discord.notifications(south).is_empty());
    assert!(
        discord
            .history(0)
            .iter()
            .all(|message| !message.pings_a_crowd)
    );

    let unguarded = json!({ "content": text }).into();
    client
        .edit(ChannelId(channel), plain, unguarded)
        .await
        .unwrap();
    let sent = discord.message(plain.0).unwrap();
    assert!(sent.pings_a_crowd && sent.pinged.len() == 2);
}

#[tokio::test]
async fn a_kept_picture_is_uploaded_only_if_another_has_taken_its_place() {
    let Scene {
        discord,
        client,
        channel,
        ..
    } = scene().await;
    let showing = |name: &str| {
        let embeds = json!([{ "image": { "url": format!("attachment://{name}") } }]);
        say("x")
            .with("embeds", embeds)
            .with_file(picture(name, "a table"))
    };
    let posted = client
        .post(ChannelId(channel), showing("a.webp"))
        .await
        .unwrap();
    let id = posted.id.0;
    let file = || discord.message(id).unwrap().files.remove(0);
    let (first, kept) = (file().id, showing("a.webp").keeping_file(true));
    client
        .edit(ChannelId(channel), MessageId(id), kept.clone())
        .await
        .unwrap();
    assert_eq!(file().id, first);
    client
        .edit(ChannelId(channel), MessageId(id), showing("b.webp"))
        .await
        .unwrap();
    client
        .edit(ChannelId(channel), MessageId(id), kept)
        .await
        .unwrap();
    assert_eq!(file().name, "a.webp");
    discord.assert_no_violations();
}

#[tokio::test]
async fn an_edit_gives_way_to_an_answer_and_an_answer_waits_for_an_edit_that_has_left() {
    let Scene {
        discord,
        client,
        channel,
        ..
    } = scene().await;
    let id = discord.plant_message(channel).id;
    let answer = client.rewrite(MessageId(id));
    let gave_way = client
        .edit(ChannelId(channel), MessageId(id), say("old"))
        .await;
    assert!(matches!(gave_way, Err(ResponseErrorKind::NotYet(_))));
    drop(answer);

    discord.fail_next(Call::Edit, Fault::Slow(Duration::from_millis(500)));
    let (edited, ()) = tokio::join!(
        client.edit(ChannelId(channel), MessageId(id), say("slow")),
        async {
            discord
                .wait_until("the edit", || discord.faults() == 1)
                .await;
            let _turn = client.rewrite(MessageId(id)).lock().await;
            assert_eq!(discord.message(id).unwrap().content, "slow");
        }
    );
    assert_eq!((edited, discord.calls(Call::Edit)), (Ok(()), 1));
}

#[tokio::test]
async fn a_send_whose_answer_was_lost_is_not_doubled_by_its_nonce() {
    let Scene {
        discord,
        client,
        channel,
        ..
    } = scene().await;
    let notice = say("Your turn")
        .with("nonce", "turn 1")
        .with("enforce_nonce", true);
    discord.fail_next(Call::Send, Fault::LoseAnswer);
    let Err(ResponseErrorKind::Later(wait)) = client.send(ChannelId(channel), notice.clone()).await
    else {
        panic!()
    };
    let first = MessageId(discord.messages(channel)[0].id);
    tokio::time::sleep(wait).await;
    assert_eq!(
        client.send(ChannelId(channel), notice.clone()).await,
        Ok(first)
    );
    discord.forget_nonces();
    assert_ne!(
        client.send(ChannelId(channel), notice).await.unwrap(),
        first
    );
}

#[tokio::test]
async fn each_mishap_in_a_channel_has_its_own_failure() {
    let Scene {
        discord,
        client,
        server,
        ..
    } = scene().await;
    let (gone, stuck) = (
        Some(ResponseErrorKind::NoAccess),
        Some(ResponseErrorKind::CannotEdit),
    );
    let mishaps: [(&dyn Fn(u64, u64), _, _); 8] = [
        (
            &|_, message| discord.delete_message(message),
            Some(ResponseErrorKind::MessageGone),
            None,
        ),
        (
            &|_, message| discord.age_message(message),
            stuck.clone(),
            None,
        ),
        (&|thread, _| discord.archive_thread(thread), stuck, None),
        (
            &|thread, _| discord.set_thread_locked(thread, true),
            gone.clone(),
            gone.clone(),
        ),
        (
            &|thread, _| discord.delete_channel(thread),
            gone.clone(),
            gone.clone(),
        ),
        (
            &|thread, _| discord.deny(thread, Permissions::VIEW_CHANNEL),
            gone.clone(),
            gone.clone(),
        ),
        (
            &|thread, _| discord.deny(thread, Permissions::SEND_MESSAGES_IN_THREADS),
            None,
            gone.clone(),
        ),
        (&|_, _| discord.remove_bot(server), gone.clone(), gone),
    ];
    for (index, (mishap, on_edit, on_send)) in mishaps.into_iter().enumerate() {
        let thread = discord.add_thread(discord.add_channel(server));
        let message = discord.plant_message(thread).id;
        mishap(thread, message);
        assert_eq!(
            client
                .edit(ChannelId(thread), MessageId(message), say("x"))
                .await
                .err(),
            on_edit,
            "{index}"
        );
        let sent = client.send(ChannelId(thread), say("x")).await;
        assert_eq!(sent.clone().err(), on_send, "{index}");
        if let Ok(fresh) = sent {
            assert_eq!(
                client.edit(ChannelId(thread), fresh, say("y")).await,
                Ok(())
            );
        }
    }
    discord.assert_no_violations();
}

#[tokio::test]
async fn closed_dms_open_but_refuse_and_are_not_hammered() {
    let Scene {
        discord,
        client,
        server,
        north,
        ..
    } = scene().await;
    discord.set_dms_closed(north, true);
    let dm = client.open_dm(PersonId(north)).await.unwrap();
    for _ in 0..100 {
        assert_eq!(
            client.send(dm, say("x")).await,
            Err(ResponseErrorKind::DmsClosed)
        );
    }
    assert!(discord.calls(Call::Send) < 10);
    let south = discord.add_member(server, "South");
    discord.leave_server(server, south);
    assert_eq!(
        client.send(ChannelId(discord.dm(south)), say("x")).await,
        Err(ResponseErrorKind::DmsClosed)
    );
    discord.fail_next(Call::OpenDm, Fault::Code(40003));
    assert_eq!(
        client.open_dm(PersonId(south)).await.unwrap_err().label(),
        "later"
    );
}

#[tokio::test]
async fn a_passing_fault_holds_its_own_channel_and_no_other() {
    let Scene {
        discord,
        client,
        server,
        channel,
        ..
    } = scene().await;
    for fault in [
        Fault::Status(429),
        Fault::Status(502),
        Fault::Status(403),
        Fault::Code(40333),
        Fault::Code(40004),
        Fault::Code(10999),
        Fault::Code(59999),
        Fault::Hang(Duration::ZERO),
    ] {
        let (troubled, before) = (discord.add_channel(server), discord.calls(Call::Send));
        discord.fail_next(Call::Send, fault);
        for _ in 0..20 {
            assert_eq!(
                client
                    .send(ChannelId(troubled), say("x"))
                    .await
                    .unwrap_err()
                    .label(),
                "later"
            );
        }
        client.send(ChannelId(channel), say("x")).await.unwrap();
        assert_eq!(discord.calls(Call::Send), before + 2);
    }
}

#[tokio::test]
async fn a_call_that_gets_no_answer_is_given_up() {
    let Scene {
        discord,
        client,
        channel,
        ..
    } = scene().await;
    discord.fail_next(Call::Send, Fault::Slow(HTTP_TIMEOUT * 2));
    assert_eq!(
        client
            .send(ChannelId(channel), say("x"))
            .await
            .unwrap_err()
            .label(),
        "later"
    );
}

#[tokio::test]
async fn a_bad_token_is_tried_once() {
    let Scene {
        discord,
        client,
        server,
        ..
    } = scene().await;
    discord.revoke_token();
    for _ in 0..20 {
        assert_eq!(
            client
                .send(ChannelId(discord.add_channel(server)), say("x"))
                .await,
            Err(ResponseErrorKind::BadToken)
        );
    }
    assert_eq!(discord.calls(Call::Send), 1);
}

#[tokio::test]
async fn only_discords_own_word_says_that_the_bot_has_left_a_server() {
    let Scene {
        discord,
        client,
        server,
        ..
    } = scene().await;
    assert_eq!(client.is_in_server(ServerId(server)).await, Ok(true));
    discord.remove_bot(server);
    assert_eq!(client.is_in_server(ServerId(server)).await, Ok(false));
    let (out, behind_a_proxy) = (discord.add_server(), discord.add_server());
    discord.begin_outage(out);
    assert!(client.is_in_server(ServerId(out)).await.is_err());
    discord.fail_next(Call::GetServer, Fault::Status(404));
    assert!(client.is_in_server(ServerId(behind_a_proxy)).await.is_err());
}

#[tokio::test]
async fn files_come_only_from_the_named_host() {
    let Scene {
        discord, client, ..
    } = scene().await;
    let other = Discord::start();
    let from = async |discord: &Discord| {
        client
            .download(&format!("{}/attachments/1", discord.url()), 10)
            .await
    };
    assert_eq!(from(&other).await, Err(DownloadError::ForeignHost));
    assert_eq!(other.calls(Call::Download), 0);
    assert_eq!(from(&discord).await, Err(DownloadError::Failed));
}
