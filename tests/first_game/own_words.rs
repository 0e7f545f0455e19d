//! Large print, a server's names for books, and asking for one's cards.

use handfoot::ids::TableId;

use crate::support::{
    discord::Message,
    kit::{BotRoom, privately, read, says},
};

#[tokio::test]
async fn large_print_redraws_a_players_own_pictures_and_the_shared_ones() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    let picture = |message: Message| message.files[0].name.clone();
    let pictures = async || {
        room.until_delivered().await;
        let others = read(room.command(east, "hand").await);
        [room.turn_notice(north).await, room.public().await, others].map(picture)
    };
    let before = pictures().await;
    room.via_help(&["More", "Settings", "Large print: off"])
        .await;
    let after = pictures().await;
    assert_eq!(
        [0, 1, 2].map(|n| before[n] != after[n]),
        [true, true, false]
    );
    for turns in [9, 30, 50] {
        room.skip_ahead(TableId(1), |it| {
            it.public().unwrap().turns_played() >= turns
        })
        .await;
        room.command(north, "hand").await;
    }
    room.skip_ahead(TableId(1), |_| false).await;
    room.said("-# Ratings:").await;
    room.save_pictures("large");
}

#[tokio::test]
async fn a_server_calls_its_books_what_it_likes_everywhere() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    room.discord.rename(east, "Dirty Hands");
    let lobby = room
        .gather(
            room.command(north, "table create").with("rules", "quick"),
            2,
        )
        .await;
    assert!(
        !room
            .via_help(&["More", "Settings"])
            .await
            .has_button("Names for books")
    );
    room.discord.set_manager(room.server, north, true);
    let menu = room
        .via_help(&["More", "Settings", "Names for books"])
        .await;
    says(
        &room.choose(&menu, "natural and mixed").await,
        "is **natural**",
    );
    let id = &menu.selects()[0].id;
    let forged = room.discord.choose_values(east, &lobby, id, &["red"]).await;
    privately(forged, "Manage Server");

    let since = room.discord.history(0).len();
    room.discord.press(north, &lobby, "Start").await;
    while room.mover().await.is_some() {
        room.until_delivered().await;
        room.next_turn().await;
    }
    room.said("Round 1 is over").await;
    for command in ["scores", "log", "rules", "stats", "review"] {
        room.command(north, command).await;
    }
    room.command(north, "practice").await;
    says(
        &read(room.in_dm(north, "rules").await),
        "natural with no wild, mixed with any",
    );
    room.via_help(&["More", "How to play", "Melds"]).await;
    let presets = room.via_help(&["More", "House rules"]).await;
    room.press(&room.choose(&presets, "Quick").await, "Start from these")
        .await;

    let seen = room.discord.history(since);
    let seen = String::from_iter(seen.iter().map(|it| it.everything().to_lowercase() + " "));
    assert!(seen.contains("mixed book") && seen.contains("d\u{2060}irty hands"));
    for word in ["clean ", "clean book", "dirty ", "dirty.", "dirty,"] {
        let context = seen
            .find(word)
            .map(|at| &seen[seen.floor_char_boundary(at - 80)..]);
        assert_eq!(
            context.map(|it| String::from_iter(it.chars().take(160))),
            None
        );
    }
    room.save_pictures("natural");
}

#[tokio::test]
async fn typing_my_cards_shows_them() {
    let room = BotRoom::dealt().await;
    for typed in ["my cards", "Show me my cards!", "hand"] {
        assert!(read(room.type_move(room.people[0], typed).await).has_button("★ Draw"));
    }
}
