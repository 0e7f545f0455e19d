//! Presses that are doubled, or that land just after something else.

use handfoot::ids::{PersonId, TableId};

use crate::support::kit::{BotRoom, privately};

#[tokio::test]
async fn a_doubled_press_on_a_setting_does_not_undo_it() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let page = room.in_dm(north, "autopilot").await.message().clone();
    for _ in 0..2 {
        for setting in ["Draw for me", "Partner going out"] {
            room.discord.press(north, &page, setting).await;
        }
    }
    let settings = room.service.settings(PersonId(north)).await.unwrap();
    assert!(settings.draw_for_me && settings.partner_may_go_out == Some(true));
}

#[tokio::test]
async fn a_leave_or_a_close_that_start_has_overtaken_asks_first() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    room.discord.set_manager(room.server, north, true);
    let lobby = room.gather(room.command(north, "table create"), 4).await;
    let close = privately(room.command(north, "table end").await, "Close");
    room.start(TableId(1)).await;
    privately(room.discord.press(east, &lobby, "Leave").await, "for good");
    privately(
        room.discord.press(north, &close, "Close the table").await,
        "that concedes it",
    );
    let table = room.first_table().await;
    assert!(table.status().is_open() && table.seats().people().count() == 4);
}

#[tokio::test]
async fn a_failure_after_a_commit_does_not_say_that_nothing_was_changed() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    room.in_dm(north, "away")
        .with("until", "3 days")
        .with("meanwhile", "the computer plays")
        .await;
    let public = room.said("the computer plays").await;
    // Coming back is saved at the table first, and in the person's settings after that.
    room.database
        .load("ALTER TABLE people ADD CHECK (settings <> '{}') NOT VALID");
    let said = privately(
        room.discord.press(north, &public, "I'm back").await,
        "saved",
    )
    .text();
    assert!(!said.contains("nothing was changed"), "{said}");
}
