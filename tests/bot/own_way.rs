//! Playing one's own way through the real program.

use handfoot::{engine::Phase, ids::PersonId};

use crate::support::{
    discord::Discord,
    kit::{BotRoom, privately, read, says},
    postgres::TestDatabase,
};

#[tokio::test]
async fn a_discard_pressed_just_after_the_panel_changed_asks_first() {
    let mut room = BotRoom::unopened(Discord::start(), TestDatabase::new().await).await;
    room.bot = room
        .bot(&room.database.url())
        .with("HANDFOOT_DOUBLE_TAP_MS", "60000");
    room.restart().await;
    room.deal("gocc", 4).await;
    let [north, east, ..] = room.people;
    let drawn = room.tap(north, &room.turn_notice(north).await).await;
    let laid = room.press(&drawn, "Lay").await;
    let question = read(room.discord.press(north, &laid, "Discard").await);
    says(&question, "That ends your turn.");
    assert_eq!(room.mover().await, Some(north));
    // Another message has not changed, so there the same button discards.
    let other = read(room.command(north, "hand").await);
    assert!(read(room.discord.press(north, &other, "Discard").await).has_button("Refresh"));

    let mut drawn = room.tap(east, &room.turn_notice(east).await).await;
    if drawn.has_button("Just discard") {
        drawn = read(room.discord.press(east, &drawn, "Just discard").await);
    }
    let question = read(room.discord.press(east, &drawn, "Discard").await);
    room.discord.press(east, &question, "Yes, discard").await;
    assert_eq!(room.mover().await, Some(room.people[2]));
}

#[tokio::test]
async fn a_setting_makes_every_discard_ask_and_the_builder_lays_what_it_shows() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    let settings = read(room.in_dm(north, "settings").await);
    assert!(
        room.press(&settings, "Ask before every discard: off")
            .await
            .has_button("Ask before every discard: on")
    );
    let mut panel = room.turn_notice(north).await;
    for label in [
        "★ Draw",
        "Choose cards",
        "Only jacks",
        "Fours",
        "Fives",
        "Fives ✓",
        "Fives",
        "Lay",
        "Discard",
    ] {
        panel = room.press(&panel, label).await;
    }
    says(&panel, "**Discard the ");
    room.press(&panel, "Yes").await;
    let table = room.first_table().await;
    assert_eq!(table.public().unwrap().sides[0].melds().count(), 3);
}

#[tokio::test]
async fn a_typed_lay_and_discard_are_both_made_or_neither() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    room.type_move(north, "d").await;
    let before = room.first_table().await;
    privately(
        room.type_move(north, "lay all, discard 4").await,
        "You hold no fours",
    );
    assert_eq!(room.first_table().await.version(), before.version());
    let (view, _) = before.view_for(PersonId(north)).unwrap();
    let lay = handfoot::players::suggested_lay(&view).unwrap();
    let left = view.preview_meld(&lay).unwrap().hand.iter().next().unwrap();
    privately(
        room.type_move(north, &format!("lay all, discard {left}"))
            .await,
        "went down",
    );
    let after = room.first_table().await;
    assert_eq!(
        (
            after.public().unwrap().turn.seat,
            after.public().unwrap().phase
        ),
        (1, Phase::Draw)
    );
    assert!(room.service.audit(after.id()).await.unwrap());
}

#[tokio::test]
async fn a_picture_has_the_username_of_someone_whose_name_it_cannot_show() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    room.discord.rename(east, "はるか");
    let lobby = room
        .gather(
            room.command(north, "table create").with("rules", "quick"),
            2,
        )
        .await;
    let public = read(room.discord.press(north, &lobby, "Start").await);
    let table = room.first_table().await;
    let username = |id| table.seats().person(PersonId(id)).unwrap().username.clone();
    assert_eq!(username(north), None);
    assert!(
        public
            .picture_alt()
            .unwrap()
            .contains(&username(east).unwrap())
    );
    assert!(table.seats().names().contains(&"はるか".into()) && username(east).unwrap().is_ascii());
}
