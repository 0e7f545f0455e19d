//! The pictures in the README and the players' guide, from a real game.

use std::{fs, path::Path};

use handfoot::ids::{TableId, TournamentId};

use crate::support::{discord::Message, kit::BotRoom};

fn save(name: &str, message: &Message) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/images/{name}.webp"));
    fs::write(path, &message.files[0].bytes).unwrap();
}

pub async fn of_a_game() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    let call = room.turn_notice(north).await;
    let drawn = room.tap(north, &call).await;
    let laid = room.tap(north, &drawn).await;
    save("draw", &call);
    save("lay", &drawn);
    save("discard", &laid);
    room.tap_through(north, laid).await;

    let is_late = async || {
        room.first_table()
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
    room.until_delivered().await;
    save("table", &room.public().await);
    while room.first_table().await.public().unwrap().scores.is_empty() {
        room.next_turn().await;
    }
    save("round", &room.said("Round 1 is over").await);
    room.skip_ahead(TableId(1), |_| false).await;
    save("chart", &room.said("-# Ratings:").await);
}

pub async fn of_an_event() {
    let room = BotRoom::new().await;
    let create = room.command(room.people[0], "event create");
    create.with("name", "Club night").with("rounds", 1).await;
    for number in 1..=8 {
        let member = (room.discord).add_member(room.server, &format!("Member {number}"));
        room.command(member, "event join").await;
    }
    room.command(room.people[0], "event start").await;
    for game in 1..=3 {
        room.said(&format!("Game {game} of 3")).await;
        let event = room.service.tournament(TournamentId(1)).await.unwrap();
        for (_, table) in event.awaited() {
            room.skip_ahead(table, |_| false).await;
        }
    }
    save("standings", &room.said("🏆").await);
}
