//! Tables and events without suggestions, through the real program.

use handfoot::ids::TableId;

use super::commands::press_on;
use crate::support::kit::{BotRoom, privately, read, says};

#[tokio::test]
async fn nobody_at_the_table_gets_a_star_or_autopilot_and_a_lay_is_still_one_tap() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    room.in_dm(north, "autopilot")
        .with("level", "routine")
        .await;
    let settings = privately(room.in_dm(east, "settings").await, "Text only");
    room.discord.press(east, &settings, "Text only").await;
    let create = || {
        room.command(north, "table create")
            .with("rules", "quick")
            .with("rounds", 1)
            .with("suggestions", false)
    };
    privately(
        create().with("fast", true).await,
        "Leave out `fast` or `suggestions`",
    );
    let lobby = room.gather(create(), 2).await;
    says(&lobby, "No suggestions, and no autopilot.");
    privately(
        room.command(north, "table change").with("fast", true).await,
        "no autopilot",
    );
    room.start(TableId(1)).await;
    let here = room.command(north, "autopilot").with("table", "Table 1");
    privately(here.with("level", "routine").await, "no autopilot");

    while let Some(person) = room.mover().await {
        let panel = read(room.command(person, "hand").await);
        press_on(&room, person, panel, &["Yes", "Draw", "Go out", "Lay"]).await;
    }
    let shown = room.discord.history(0);
    assert!(shown.iter().any(|it| it.has_button("Lay ")));
    for message in shown {
        let text = message.everything();
        assert!(
            !text.contains('★') && !text.contains("Suggested") && !text.contains("I suggest"),
            "{text}"
        );
    }
    let automatic = "SELECT count(*) FROM tables WHERE details::text LIKE '%automatic%'";
    assert_eq!(room.count(automatic).await, 0);
    let rematch = room
        .service
        .rematch(&room.caller(0), TableId(1))
        .await
        .unwrap();
    assert!(rematch.is_unaided());
}

#[tokio::test]
async fn only_the_host_switches_suggestions_off_only_before_the_deal_and_the_table_is_told() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    let create = room.command(north, "table create").with("pace", "days");
    let lobby = room.gather(create, 2).await;
    let choices = room.press(&lobby, "Change rules").await;
    privately(
        room.discord.press_id(east, &lobby, "1:1:unaided").await,
        "host",
    );
    room.press(&choices, "Play without suggestions").await;
    room.said("switched suggestions off").await;
    room.start(TableId(1)).await;
    room.discord.press_id(north, &choices, "1:1:aided").await;
    let table = room.first_table().await;
    assert!(table.is_unaided() && !table.is_fast());
}

#[tokio::test]
async fn an_events_tables_have_none() {
    let room = BotRoom::new().await;
    let create = room.command(room.people[0], "event create");
    create.with("suggestions", false).with("games", 1).await;
    room.said("**No suggestions:**").await;
    for person in &room.people[..4] {
        room.command(*person, "event join").await;
    }
    room.command(room.people[0], "event start").await;
    room.told(room.people[0], "at **Event 1").await;
    assert!(room.first_table().await.is_unaided());
}
