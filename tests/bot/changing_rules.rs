//! A lobby whose rules do not suit the people in it.

use crate::support::kit::{BotRoom, privately, says};

#[tokio::test]
async fn two_people_at_a_table_for_four_are_offered_other_rules_or_computers() {
    let mut room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    let create = room.command(north, "table create").with("rounds", 2);
    let lobby = room.gather(create, 2).await;
    let refusal = privately(room.discord.press(north, &lobby, "Start").await, "not 2");
    for offer in ["Fill with computers", "Play Standard with 2"] {
        assert!(
            lobby.has_button(offer) && refusal.has_button(offer),
            "{offer}"
        );
    }
    privately(
        room.discord.press(east, &lobby, "Play Standard").await,
        "Only the host",
    );
    let changed = room.discord.press(north, &lobby, "Play Standard").await;
    assert!(changed.in_place && !changed.message().has_button("Fill"));
    says(changed.message(), "2 rounds");

    room.restart().await;
    room.discord.press(north, &lobby, "Start").await;
    let table = room.first_table().await;
    assert_eq!(
        (&*table.rules().name, table.public().unwrap().sides.len()),
        ("Standard", 2)
    );
    assert!(room.service.audit(table.id()).await.unwrap());
    privately(
        room.discord.press(north, &refusal, "Play Standard").await,
        "have been dealt",
    );
}

#[tokio::test]
async fn the_host_changes_the_rules_and_only_computers_lose_their_seats() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    let lobby = room.gather(room.command(north, "table create"), 4).await;
    room.command(north, "table computer").await;
    privately(
        room.discord.press(east, &lobby, "Change rules").await,
        "Only the host",
    );
    let menu = room.press(&lobby, "Change rules").await;
    says(&room.choose(&menu, "Hand, Knee").await, "now plays by");
    room.said("Hand, Knee and Foot").await;
    assert_eq!(room.first_table().await.seats().chairs().len(), 4);

    let joining = async || room.discord.press(room.people[4], &lobby, "Join").await;
    privately(joining().await, "**Change rules** for a larger table");
    room.choose(&room.press(&lobby, "Change rules").await, "Standard")
        .await;
    assert!(joining().await.in_place);
    let menu = room.press(&lobby, "Change rules").await;
    says(
        &room.choose(&menu, "Classic").await,
        "at most 4, and 5 people have joined",
    );
    assert_eq!(room.first_table().await.rules().name, "Standard");
}
