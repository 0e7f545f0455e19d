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
        .with("in_person", true)
        .await;

    room.command(north, "event guests")
        .with("names", "Guest (A), Guest B")
        .await;
    let pad = room.command(north, "pad start").with("name", "Pad (over)");
    pad.with("players", "Me, Left (A)").await;
    room.discord.set_manager(room.server, north, true);
    let played = room
        .seat(named("Played"), &[room.caller(0), room.caller(1)])
        .await;
    room.start(played).await;
    room.skip_ahead(played, |_| false).await;

    let commands = room.discord.commands();
    let mut options = Vec::from_iter(commands.iter().flat_map(|it| autocompleted(it, "")));
    // These use up what the others offer.
    options.sort_by_key(|(path, option)| option == "guest" && path != "event claim");
    assert!(options.len() >= 20, "{options:?}");
    for (path, option) in options {
        let command = || match (path.as_str(), option.as_str()) {
            ("pad start", _) => room.command(north, &path).with("players", "Only one side"),
            ("pad score", "pad") => room.command(north, &path).with("side", "North"),
            ("event guests", _) => room.command(north, &path).with("names", "North"),
            ("event score", _) => room.command(north, &path).with("number", 1),
            ("event claim" | "event erase", "event") => {
                room.command(north, &path).with("guest", "North")
            }
            ("event swap", _) => ["player", "with"]
                .into_iter()
                .filter(|it| *it != option)
                .fold(room.command(north, &path), |it, other| {
                    it.with(other, "Guest B")
                }),
            ("play", _) => room.command(north, &path).with("move", "undo"),
            ("table remove", _) | ("event remove", "event") => room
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
        let is_entrant =
            path.starts_with("event") && ["guest", "player", "with"].contains(&&*option);
        let command = || {
            is_entrant
                .then_some("Cup (open)")
                .into_iter()
                .fold(command(), |it, name| it.with("event", name))
        };
        if option == "guest" {
            room.command(north, "event guests")
                .with("event", "Cup (open)")
                .with("names", format!("For {path}"))
                .await;
        }
        let choices = command().autocomplete(&option, "").await;
        assert!(!choices.is_empty(), "/{path} {option}");
        for choice in choices.iter().take(4) {
            let said = command().with(&option, &choice.label).await.text();
            let refusals = [
                "can't find",
                "can't tell who",
                "Nobody in this event",
                "could mean",
                "no rules called",
                "Nobody of that name",
                "time zone that",
                "a month or a year",
            ];
            // An event that is found may still lack the people whom the command names.
            let applies = |it: &&&str| option != "event" || **it != "Nobody in this event";
            assert!(
                !refusals.iter().filter(applies).any(|it| said.contains(it)),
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
