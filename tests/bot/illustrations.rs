//! The pictures and words in the README and the players' guide, from a real game.

use std::{fmt::Write, fs, path::Path};

use crate::{room::Room, support::discord::Message};

const OPENING: &str = "<!-- made by tests/bot/illustrations.rs -->\n";
const CLOSING: &str = "<!-- end of the game -->\n";

/// Saves a message's picture, and quotes the message as a phone shows it.
fn quote(docs: &Path, name: &str, message: &Message) -> String {
    let picture = &message.files[0];
    fs::write(docs.join(format!("images/{name}.webp")), &picture.bytes).unwrap();
    let text = message.embeds[0]["description"].as_str().unwrap();
    let mut quoted = String::new();
    for paragraph in text.split("\n\n") {
        writeln!(quoted, "> {}\n>", paragraph.replace('\n', "\\\n> ")).unwrap();
    }
    let alt = picture.alt_text.as_deref().unwrap().replace('\n', " ");
    writeln!(
        quoted,
        "> <img src=\"images/{name}.webp\" width=\"360\" alt=\"{alt}\">"
    )
    .unwrap();
    let live = message
        .buttons()
        .into_iter()
        .filter(|button| !button.disabled);
    let labels = Vec::from_iter(live.map(|button| format!("<kbd>{}</kbd>", button.label)));
    if !labels.is_empty() {
        writeln!(quoted, ">\n> {}", labels.join(" ")).unwrap();
    }
    quoted
}

#[tokio::test]
#[ignore = "rewrites docs/images and part of docs/playing.md"]
async fn illustrate() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    fs::create_dir_all(docs.join("images")).unwrap();
    let room = Room::dealt().await;
    let north = room.people[0];
    let call = room.turn_notice(north).await;
    let drawn = room.tap(north, &call).await;
    let laid = room.tap(north, &drawn).await;
    let mut story = vec![
        "A DM tells North that it is their turn. **First tap:** Draw.\n".to_string(),
        quote(&docs, "draw", &call),
        "The new cards are marked, and a first lay is suggested. **Second tap:** Lay.\n".into(),
        quote(&docs, "lay", &drawn),
        "**Third tap:** a discard ends the turn.\n".into(),
        quote(&docs, "discard", &laid),
    ];
    room.tap_through(north, laid).await;

    let is_late = async || {
        room.table()
            .await
            .public()
            .unwrap()
            .sides
            .iter()
            .all(|side| side.books.len() >= 2)
    };
    while !is_late().await || room.mover().await != Some(north) {
        room.next_turn().await;
    }
    room.settle().await;
    story.push("The channel's one message keeps up with the game.\n".into());
    story.push(quote(&docs, "table", &room.public().await));
    while room.table().await.public().unwrap().scores.is_empty() {
        room.next_turn().await;
    }
    story.push("Each round ends with its score sheet.\n".into());
    story.push(quote(&docs, "scores", &room.said("Round 1 is over").await));

    let guide = fs::read_to_string(docs.join("playing.md")).unwrap();
    let (before, after) = (
        guide.split_once(OPENING).unwrap().0,
        guide.split_once(CLOSING).unwrap().1,
    );
    fs::write(
        docs.join("playing.md"),
        [
            before,
            OPENING,
            "\n",
            &story.join("\n"),
            "\n",
            CLOSING,
            after,
        ]
        .concat(),
    )
    .unwrap();
}
