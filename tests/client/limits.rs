//! The stand-in takes what is at Discord's limits, and refuses what is past them.

use handfoot::ids::ChannelId;

use serde_json::{Value, json};
use serenity::all::HttpBuilder;

use crate::{
    client::{Scene, picture, say, scene},
    support::discord::TOKEN,
};

fn long(length: usize) -> String {
    "é".repeat(length)
}

fn many(count: usize, make: impl Fn(usize) -> Value) -> Value {
    (0..count).map(make).collect()
}

fn button(id: impl ToString) -> Value {
    json!({ "type": 2, "style": 1, "label": "x", "custom_id": id.to_string() })
}

fn select(options: usize) -> Value {
    let options = many(options, |n| json!({ "label": "x", "value": n.to_string() }));
    json!({ "type": 3, "custom_id": "select", "options": options })
}

fn row(parts: Value) -> Value {
    json!({ "components": [{ "type": 1, "components": parts }] })
}

fn with(mut object: Value, key: &str, value: Value) -> Value {
    object[key] = value;
    object
}

type Sized = fn(usize) -> Value;

#[tokio::test]
async fn a_message_may_reach_each_limit_but_not_pass_it() {
    let Scene {
        discord,
        client,
        channel,
        ..
    } = scene().await;
    let limits: [(usize, Sized); 13] = [
        (2000, |n| json!({ "content": long(n) })),
        (25, |n| json!({ "content": "x", "nonce": long(n) })),
        (
            10,
            |n| json!({ "embeds": many(n, |_| json!({ "title": "x" })) }),
        ),
        (256, |n| json!({ "embeds": [{ "title": long(n) }] })),
        (4096, |n| json!({ "embeds": [{ "description": long(n) }] })),
        (
            2000,
            |n| json!({ "embeds": [{ "description": long(4000) }, { "description": long(n) }] }),
        ),
        (
            1024,
            |n| json!({ "embeds": [{ "fields": [{ "name": "x", "value": long(n) }] }] }),
        ),
        (
            5,
            |n| json!({ "components": many(n, |id| json!({ "type": 1, "components": [button(id)] })) }),
        ),
        (5, |n| row(many(n, button))),
        (25, |n| row(json!([select(n)]))),
        (3, |n| row(json!([with(select(3), "max_values", json!(n))]))),
        (100, |n| row(json!([button(long(n))]))),
        (80, |n| {
            row(json!([with(button(1), "label", json!(long(n)))]))
        }),
    ];
    let send = async |body: Value| client.send(ChannelId(channel), body.into()).await;
    for (index, (limit, make)) in limits.into_iter().enumerate() {
        send(make(limit)).await.unwrap();
        let refused = send(make(limit + 1)).await.unwrap_err();
        assert_eq!(
            (refused.label(), discord.violations().len()),
            ("malformed", index + 1)
        );
    }
    for body in [
        json!({ "content": " " }),
        json!({ "content": "x", "flags": 64 }),
        json!({ "embeds": [{}] }),
        json!({ "content": "x", "attachments": [{ "id": 0 }] }),
        row(json!([])),
        row(json!([select(0)])),
        row(json!([select(1), button(1)])),
        row(json!([with(button(1), "style", json!(5))])),
        row(json!([with(button(1), "emoji", json!({ "name": "🂡" }))])),
    ] {
        assert!(send(body.clone()).await.is_err(), "{body}");
    }
    let alt = |n| say("x").with_file(picture("x.png", &long(n)));
    assert!(client.send(ChannelId(channel), alt(1024)).await.is_ok());
    assert!(client.send(ChannelId(channel), alt(1025)).await.is_err());
}

#[tokio::test]
async fn a_failure_names_the_place_and_quotes_nothing() {
    let Scene {
        discord,
        client,
        channel,
        ..
    } = scene().await;
    let message = row(json!([button("secret"), button("secret")])).into();
    let failure = client
        .send(ChannelId(channel), message)
        .await
        .unwrap_err()
        .to_string();
    assert_eq!(
        failure,
        "Discord refused the message: error 50035, custom_id INVALID"
    );
    assert_eq!(
        discord.violations(),
        ["Send: custom_id: secret is there twice"]
    );
}

#[tokio::test]
async fn commands_that_break_the_rules_are_refused() {
    let Scene {
        discord, client, ..
    } = scene().await;
    let http = HttpBuilder::new(TOKEN)
        .ratelimiter_disabled(true)
        .proxy(discord.url());
    let http = http.application_id(client.application_id()).build();
    let entry = |name: &str, kind: u8| json!({ "name": name, "description": "x", "type": kind });
    let parent = |options: Value| with(entry("table", 1), "options", options);
    let required = with(entry("b", 3), "required", json!(true));
    let register = async |command: &Value| http.create_global_commands(&[command]).await;
    register(&parent(json!([required, entry("a", 3)])))
        .await
        .unwrap();
    let broken = [
        entry("Table", 1),
        entry("two words", 1),
        entry(&long(33), 1),
        with(entry("a", 1), "description", json!(long(101))),
        parent(json!([entry("a", 3), required])),
        parent(json!([entry("a", 3), entry("a", 4)])),
        parent(json!([entry("a", 1), entry("b", 3)])),
        parent(json!([parent(json!([entry("a", 1)]))])),
        parent(many(26, |n| entry(&n.to_string(), 3))),
    ];
    for command in &broken {
        assert!(register(command).await.is_err(), "{command}");
    }
    assert_eq!(discord.violations().len(), broken.len());
}
