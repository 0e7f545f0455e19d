//! `handfoot mend` and `handfoot restore`, as the players see them.

use handfoot::ids::TableId;

use crate::support::kit::{BotRoom, privately};

#[tokio::test]
async fn a_table_is_set_aside_and_mended_with_its_players_told() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    room.until_delivered().await;
    room.database.load(
        "UPDATE tables SET state = NULL; UPDATE moves SET entry = '!' || entry WHERE number = 1",
    );
    // The test's own service meets the damage, since the room fails on an error in the bot's log.
    assert!(room.service.read(TableId(1)).await.is_err());
    room.told(east, "`handfoot mend 1`").await;
    room.said("set it aside").await;
    privately(room.command(north, "hand").await, "set aside");

    let (status, said) = room.run(&["mend", "1"]);
    assert!(status == 1 && said.contains("entry number 1"), "{said}");
    room.database
        .load("UPDATE moves SET entry = substr(entry, 2) WHERE number = 1");
    assert_eq!(room.run(&["mend", "#1"]).0, 0);
    room.told(east, "is back").await;
    room.until_delivered().await;
    room.next_turn().await;
    room.turn_notice(east).await;
    assert_eq!(
        [room.run(&["mend", "1"]).0, room.run(&["mend", "Sunday"]).0],
        [1, 2]
    );
}

#[tokio::test]
async fn after_a_restore_the_game_is_redrawn_and_a_lost_tables_button_does_nothing() {
    let mut room = BotRoom::dealt().await;
    let (north, folder) = (room.people[0], tempfile::TempDir::new().unwrap());
    let file = folder.path().join("games.dump").display().to_string();
    room.until_delivered().await;
    // The first release's backups have no comment to tell a restore by.
    room.database.load("COMMENT ON TABLE tables IS NULL");
    assert_eq!(room.run(&["backup", &file]).0, 0);
    room.next_turn().await;
    room.said("**East**'s turn").await;
    room.deal("quick", 2).await;
    let lost = room.told(north, "Your turn at **Table 2**").await;
    room.bot.terminate().await;

    room.lose_database().await;
    assert_eq!(room.run(&["restore", &file]).0, 0);
    let rings = room.discord.notifications(north).len();
    room.bot = room.bot(&room.database.url());
    room.restart().await;
    room.said("restored from a backup").await;
    room.said("**North**'s turn").await;
    room.until_delivered().await;
    assert_eq!(room.discord.notifications(north).len(), rings + 1);

    privately(room.in_dm(north, "practice").await, "is dealt");
    privately(
        room.discord.press(north, &lost, "★").await,
        "can't find that table",
    );
}
