//! Forged ids, other servers, hostile names and floods.

use futures::future::join_all;
use handfoot::{
    discord::kit::{Action, Id, Page, Switch},
    host::{Away, TABLES_PER_PERSON},
    ids::{PersonId, TableId},
};
use jiff::Timestamp;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha20Rng;

use crate::support::kit::{BotRoom, privately};

fn every_kind_of_id() -> Vec<Id> {
    let until = Timestamp::from_second(1_900_000_000).unwrap();
    let away = |computer_plays| {
        Id::Away(Some(Away {
            until,
            computer_plays,
        }))
    };
    let others = [
        Id::Panel(TableId(1), "d.1.0".into()),
        Id::Offer(TableId(1), until, true),
        Id::Offer(TableId(1), until, false),
        Id::Page(TableId(1), Page::Log(20)),
        Id::Page(TableId(1), Page::Review(1, 2)),
        Id::Help(2),
        Id::Home(handfoot::discord::kit::Home::PlayNow),
        Id::Practice,
        Id::Away(None),
        away(true),
        away(false),
        Id::HouseRules("a:b".into()),
        Id::Leaderboard(Default::default(), 3),
        Id::Forget,
        Id::Dismiss,
    ];
    let at_table = Action::ALL
        .iter()
        .map(|&action| Id::Table(TableId(1), action));
    at_table
        .chain(Switch::ALL.iter().map(|&switch| Id::Setting(switch, None)))
        .chain(
            [None, Some(true), Some(false)]
                .map(|value| Id::Setting(Switch::PartnerGoingOut, value)),
        )
        .chain(others)
        .collect()
}

#[test]
fn a_mangled_id_is_unknown_or_reads_as_something_that_writes_back_the_same() {
    let ids = every_kind_of_id();
    assert!(
        ids.iter()
            .all(|id| id.to_string().parse() == Ok(id.clone()))
    );
    let pieces = [
        ":",
        "",
        "-",
        "0",
        "1",
        "p",
        "é",
        "99999999999999999999",
        "-9223372036854775808",
        "wait",
        "\0",
    ];
    let cases = std::env::var("HANDFOOT_FUZZ_CASES").map_or(20_000, |cases| cases.parse().unwrap());
    let (mut rng, mut read) = (ChaCha20Rng::seed_from_u64(7), 0);
    for _ in 0..cases {
        let mut text = ids.choose(&mut rng).unwrap().to_string();
        for _ in 0..rng.random_range(1..4) {
            let start = text.floor_char_boundary(rng.random_range(0..=text.len()));
            let end = text.ceil_char_boundary(start + rng.random_range(0..3));
            text.replace_range(start..end, pieces.choose(&mut rng).unwrap());
        }
        if let Ok(id) = text.parse::<Id>() {
            assert_eq!(id.to_string().parse(), Ok(id), "{text:?}");
            read += 1;
        }
    }
    assert!(read > cases / 100);
}

#[tokio::test]
async fn a_retired_button_changes_nothing_and_brings_up_the_current_screen() {
    let room = BotRoom::dealt().await;
    let (discord, north) = (&room.discord, room.people[0]);
    let (public, version) = (room.public().await, room.first_table().await.version());
    let settings = async || room.service.settings(PersonId(north)).await.unwrap();
    let (before, stranger) = (
        settings().await,
        discord.add_member(room.server, "Stranger"),
    );
    for (person, id, button) in [
        (north, "1:1:p:A.0.0", "★"),
        (north, "1:0:set:text", "Play now"),
        (stranger, "1:1:p:A.0.0", "Play now"),
    ] {
        let answer = discord.press_id(person, &public, id).await;
        let screen = privately(answer, "nothing was changed");
        assert!(screen.has_button(button), "{id}: {}", screen.text());
    }
    assert_eq!(room.first_table().await.version(), version);
    assert_eq!(settings().await, before);
}

#[tokio::test]
async fn a_forged_or_foreign_id_does_nothing_and_shows_nothing() {
    let room = BotRoom::dealt().await;
    let (discord, north) = (&room.discord, room.people[0]);
    let (public, version) = (room.public().await, room.first_table().await.version());
    for id in [
        "",
        "2:1:hand",
        "1:1:p:zz",
        "1:1:drop table",
        "1:-1:hand",
        "1:1:partner",
    ] {
        privately(
            discord.press_id(north, &public, id).await,
            "nothing was changed",
        );
    }
    privately(
        discord.press_id(north, &public, "1:99:hand").await,
        "can't find",
    );

    let other_server = discord.add_server();
    let (channel, manager) = (
        discord.add_channel(other_server),
        discord.add_manager(other_server, "Manager"),
    );
    discord.join_server(other_server, north);
    let planted = discord.plant_message(channel);
    for person in [manager, north] {
        for id in every_kind_of_id().iter().filter(|id| {
            matches!(
                id,
                Id::Table(..) | Id::Panel(..) | Id::Offer(..) | Id::Page(..)
            )
        }) {
            let answer = discord.press_id(person, &planted, &id.to_string()).await;
            assert!(
                answer.message().ephemeral && !answer.text().contains("Table 1"),
                "{id}: {}",
                answer.text()
            );
        }
        privately(
            discord
                .command(person, channel, "scores")
                .with("table", "#1")
                .await,
            "can't find",
        );
        privately(
            discord.command(person, channel, "table list").await,
            "No table is open",
        );
        assert!(
            discord
                .command(person, channel, "scores")
                .autocomplete("table", "")
                .await
                .is_empty()
        );
    }
    assert_eq!(room.first_table().await.version(), version);
}

#[tokio::test]
async fn names_stay_text() {
    let room = BotRoom::new().await;
    let names = [
        "@everyone",
        "**[x](https://a.example)**",
        "\u{202e}'); DROP TABLE tables;--",
        "<@&1> # `||",
    ];
    room.people
        .iter()
        .zip(names)
        .for_each(|(&person, name)| room.discord.rename(person, name));
    let north = room.people[0];
    let lobby = room
        .gather(
            room.command(north, "table create")
                .with("name", "@here\n# __big__"),
            4,
        )
        .await;
    room.discord.press(north, &lobby, "Start").await;
    for _ in 0..4 {
        room.next_turn().await;
    }
    for command in [
        "scores",
        "table list",
        "table end",
        "table leave",
        "table pause",
    ] {
        room.command(north, command).await;
    }
    room.until_delivered().await;
    let history = room.discord.history(0);
    assert!(
        history
            .iter()
            .any(|message| message.text().contains("DROP TABLE"))
    );
    for message in history {
        assert!(!message.pings_a_crowd && message.pinged.is_empty());
        for live in [
            "@everyone",
            "@here",
            "[x](",
            "\u{202e}",
            "<@&",
            "__big__",
            "\n# ",
            "`||",
        ] {
            assert!(
                !message.text().contains(live),
                "{live:?} in {}",
                message.text()
            );
        }
    }
}

#[tokio::test]
async fn an_event_delivered_twice_is_acted_on_once() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    room.discord.set_events_doubled(true);
    room.gather(room.command(north, "table create"), 1).await;
    room.command(north, "table computer").await;
    room.until_delivered().await;
    assert_eq!(room.first_table().await.seats().chairs().len(), 2);
    assert_eq!(room.discord.messages(room.channel).len(), 1);
}

#[tokio::test]
async fn too_many_tables_and_too_many_presses_are_refused_in_words() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    for _ in 0..TABLES_PER_PERSON {
        privately(
            room.command(north, "table create").await,
            "You are the host",
        );
    }
    privately(room.command(north, "table create").await, "25 open tables");
    let lobby = room.lobby_message().await;
    for _ in 0..100 {
        let presses = (0..100).map(|_| {
            room.discord
                .press_id(north, &lobby, "1:0:dismiss")
                .into_future()
        });
        if join_all(presses)
            .await
            .iter()
            .any(|answer| answer.text().contains("faster than"))
        {
            assert!(
                room.discord
                    .press(east, &lobby, "Join")
                    .await
                    .text()
                    .contains("East")
            );
            return;
        }
    }
    panic!("ten thousand presses were all taken");
}
