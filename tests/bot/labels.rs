//! A client can submit an autocomplete's label in place of its value.

use handfoot::{engine::rules::preset, host::Opening};
use serde_json::Value;

use crate::support::kit::{BotRoom, privately};

/// Each command's path, with its options that autocomplete.
fn autocompleted(entry: &Value, path: &str) -> Vec<(String, String)> {
    let name = entry["name"].as_str().unwrap();
    if entry["autocomplete"] == true {
        return vec![(path.trim().into(), name.into())];
    }
    let options = entry["options"].as_array().into_iter().flatten();
    options
        .flat_map(|it| autocompleted(it, &format!("{path} {name}")))
        .collect()
}

#[tokio::test]
async fn every_label_of_every_option_is_accepted() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let named = |name: &str| Opening {
        name: Some(name.into()),
        ..Opening::new(preset("quick").unwrap().clone())
    };
    for name in ["Sunday", "#1"] {
        let id = room
            .seat(named(name), &[room.caller(0), room.caller(1)])
            .await;
        room.start(id).await;
    }
    room.seat(named("Not (yet)"), &[room.caller(1), room.caller(0)])
        .await;

    room.command(north, "event create")
        .with("name", "Cup (open)")
        .await;

    let commands = room.discord.commands();
    let options = Vec::from_iter(commands.iter().flat_map(|it| autocompleted(it, "")));
    assert!(options.len() >= 20, "{options:?}");
    for (path, option) in options {
        let command = || match (path.as_str(), option.as_str()) {
            ("play", _) => room.command(north, &path).with("move", "undo"),
            ("table remove" | "event remove", _) => room
                .command(north, &path)
                .with_user("player", room.people[5]),
            ("table change", "rules") => room
                .command(north, &path)
                .with("deadline", "24h")
                .with("table", "Sunday"),
            ("table change", _) => room.command(north, &path).with("deadline", "24h"),
            (_, "seat") => room
                .command(north, &path)
                .with("table", "Sunday (your turn)"),
            _ => room.command(north, &path),
        };
        let choices = command().autocomplete(&option, "").await;
        assert!(!choices.is_empty(), "/{path} {option}");
        for choice in choices.iter().take(4) {
            let said = command().with(&option, &choice.label).await.text();
            let refusals = [
                "can't find",
                "could mean",
                "no rules called",
                "Nobody of that name",
                "time zone that",
                "a month or a year",
            ];
            assert!(
                !refusals.iter().any(|it| said.contains(it)),
                "/{path} {}: {said}",
                choice.label
            );
        }
    }
    privately(room.command(north, "hand").with("table", "#1").await, "#1");
    let choices = room
        .command(north, "hand")
        .autocomplete("table", "sun")
        .await;
    privately(
        room.command(north, "hand")
            .with("table", &choices[0].value)
            .await,
        "Sunday",
    );
}
