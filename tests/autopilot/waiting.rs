//! The next table, and old panels.

use handfoot::{
    engine::Phase,
    host::{Opening, Table},
    ids::{PersonId, TableId},
};

use crate::support::{
    discord::{Call, Fault},
    kit::{BotRoom, game_room, says, until},
};

fn panels(room: &BotRoom, person: u64) -> usize {
    room.discord
        .dms(person)
        .iter()
        .filter(|dm| !dm.rows.is_empty())
        .count()
}

#[tokio::test]
async fn after_a_turn_the_panel_offers_the_next_table_that_waits() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    let mut panel = room.turn_notice(north).await;
    room.deal("gocc", 4).await;
    while panel.has_button("★") {
        assert!(!panel.has_button("Your turn at"));
        panel = room.tap(north, &panel).await;
    }
    let next = room
        .discord
        .press(north, &panel, "Your turn at Table 2")
        .await;
    assert!(!next.in_place);
    says(next.message(), "Your turn at **Table 2**");
    room.tap(north, next.message()).await;

    let mut panel = room.told(east, "Your turn at **Table 1**").await;
    while panel.has_button("★") {
        panel = room.tap(east, &panel).await;
    }
    assert!(!panel.has_button("Your turn at"));
}

#[tokio::test]
async fn a_dm_is_left_with_one_panel_a_table_even_if_deleting_fails_at_first() {
    let room = BotRoom::dealt().await;
    room.discord
        .fail_when(|call, _| (call == Call::Delete).then_some(Fault::Status(502)));
    for _ in 0..6 {
        room.next_turn().await;
    }
    let south = room.people[2];
    let newest = room.turn_notice(south).await;
    until("a deletion has failed", async || room.discord.faults() > 0).await;
    assert_eq!(panels(&room, south), 3);
    room.discord.stop_failing();
    let is_tidy = async || {
        room.people[..4]
            .iter()
            .all(|&person| panels(&room, person) == 1)
    };
    until("each has one panel", is_tidy).await;
    assert_eq!(room.discord.dms(south).last().unwrap().id, newest.id);
    room.tap(south, &newest).await;
    assert!(room.service.audit(TableId(1)).await.unwrap());
}

#[tokio::test]
async fn someone_who_goes_out_and_leads_the_next_round_has_their_new_hand_after_the_sheet() {
    let room = BotRoom::new().await;
    let (rules, callers) = (
        game_room::rules(&[]).with_rounds(12),
        [room.caller(0), room.caller(1)],
    );
    room.start(room.seat(Opening::new(rules), &callers).await)
        .await;
    let is_about_to = |table: &Table| {
        let (view, _) = table.view_for(table.waiting_for().unwrap()).unwrap();
        let is_out =
            view.table.phase == Phase::Play && view.goes_out_leaving(view.side(), view.hand.len());
        is_out && (view.table.round + 1) % 2 == view.seat
    };
    room.skip_ahead(TableId(1), is_about_to).await;
    let person = room.mover().await.unwrap();
    let table = room.first_table().await;
    let last = table
        .view_for(PersonId(person))
        .unwrap()
        .0
        .hand
        .iter()
        .next();
    let answer = room
        .type_move(person, &format!("discard {}", last.unwrap()))
        .await;
    says(answer.message(), "You went out!");
    let next = room
        .discord
        .press(person, answer.message(), "Next hand")
        .await;
    assert!(next.message().has_button("★"));
}

#[tokio::test]
async fn a_press_on_a_panel_that_is_being_deleted_is_answered_beside_it() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    let panel = room.turn_notice(north).await;
    let press = room.discord.press(north, &panel, "★");
    room.discord.delete_message(panel.id);
    let answer = press.await;
    assert!(!answer.in_place && answer.message().ephemeral);
    let table = room.first_table().await;
    let (view, _) = table.view_for(PersonId(north)).unwrap();
    assert_eq!(view.table.phase, Phase::Play);
    room.tap(north, answer.message()).await;
}
