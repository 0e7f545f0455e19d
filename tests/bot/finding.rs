//! Finding one's way among tables.

use handfoot::{host::Opening, ids::TableId};

use crate::support::kit::{BotRoom, days, gocc, privately, read, says};

#[tokio::test]
async fn the_list_gives_each_tables_state_deadline_and_score_and_a_button_for_what_it_needs() {
    let room = BotRoom::dealt().await;
    let [north, east, _, _, onlooker, _] = room.people;
    let list = async |person| read(room.command(person, "table list").await);
    room.skip_ahead(TableId(1), |table| table.public().unwrap().round == 1)
        .await;
    room.deal("quick", 2).await;
    room.command(east, "table create")
        .with("name", "Sunday")
        .await;
    let (mine, totals) = (
        list(north).await,
        room.first_table().await.public().unwrap().totals(),
    );
    says(
        &mine,
        &format!(
            "**Table 2** in <#{}>: **your turn**, time is up <t:",
            room.channel
        ),
    );
    says(&mine, "waiting for **East**, time is up");
    says(&mine, "waiting for 3 more players");
    assert!(
        mine.text()
            .replace(',', "")
            .contains(&format!("North & South {}", totals[0]))
    );
    let labels = Vec::from_iter(mine.buttons().into_iter().map(|button| button.label));
    assert_eq!(
        labels,
        ["Play at Table 2", "My hand at Table 1", "Join Sunday"]
    );

    // From another channel, which may not be able to see this one, there are no scores.
    let elsewhere = room.discord.add_channel(room.server);
    let distant = read(
        room.discord
            .command(onlooker, elsewhere, "table list")
            .await,
    );
    assert!(distant.rows.is_empty() && !distant.text().contains("Round"));

    for person in [east, north] {
        room.go_away(person, days(3), true).await;
    }
    let absent = list(north).await;
    says(&absent, "**paused until you or another player is back**");
    privately(
        room.discord
            .press(north, &absent, "I'm back at Table 2")
            .await,
        "Welcome back",
    );
    room.command(north, "table pause").with("table", "1").await;
    let paused = list(north).await;
    says(&paused, "paused by North until");
    privately(
        room.discord.press(north, &paused, "Resume Table 1").await,
        "under way",
    );

    room.skip_ahead(TableId(2), |_| false).await;
    let later = list(north).await;
    says(&later, "__Finished lately__\n**Table 2**: ");
    privately(
        room.discord.press(north, &later, "Scores of Table 2").await,
        "Scores after 1 round",
    );
}

#[tokio::test]
async fn a_long_list_has_pages() {
    let room = BotRoom::new().await;
    for _ in 0..10 {
        room.seat(Opening::new(gocc()), &[room.caller(0)]).await;
    }
    let east = room.people[1];
    let first = privately(room.command(east, "table list").await, "Page 1 of 2");
    let second = read(room.discord.press(east, &first, "Next").await);
    assert!(second.has_button("Join Table 10") && !second.has_button("Next"));
}

#[tokio::test]
async fn hand_offers_a_button_for_each_table_that_it_could_mean() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    room.deal("quick", 2).await;
    let choice = privately(room.in_dm(north, "hand").await, "Which table?");
    assert_eq!(choice.buttons().len(), 2);
    let panel = room
        .discord
        .press(north, &choice, "Table 2 (your turn)")
        .await;
    privately(panel, "Your turn at **Table 2**");
}

#[tokio::test]
async fn the_panel_of_someone_who_has_left_loses_its_buttons_or_goes_if_too_old_to_edit() {
    let room = BotRoom::dealt().await;
    let [_, east, south, ..] = room.people;
    room.until_delivered().await;
    let [fresh, old] = [east, south].map(|person| room.discord.dms(person).pop().unwrap());
    room.discord.age_message(old.id);
    for person in [east, south] {
        let question = room.command(person, "table leave").await;
        room.discord
            .press(person, question.message(), "Leave the game")
            .await;
    }
    room.until_delivered().await;
    let closed = room.discord.message(fresh.id).unwrap();
    says(&closed, "no longer have a seat");
    assert!(!fresh.rows.is_empty() && closed.rows.is_empty() && closed.files.is_empty());
    assert!(room.discord.message(old.id).is_none());
    assert_eq!(room.count("SELECT count(*) FROM messages").await, 3);
}

#[tokio::test]
async fn the_list_shows_another_channels_table_only_to_its_players_and_to_managers() {
    let room = BotRoom::new().await;
    let [north, east, south, ..] = room.people;
    let private = room.discord.add_channel(room.server);
    let create = room.discord.command(north, private, "table create");
    create.with("name", "Surprise party").await;
    room.discord.set_manager(room.server, south, true);
    let sees_it = async |person, channel| {
        let list = room.discord.command(person, channel, "table list").await;
        let all = list.message().everything();
        all.contains("Surprise") || all.contains(&private.to_string())
    };
    assert!(!sees_it(east, room.channel).await);
    assert!(sees_it(east, private).await);
    assert!(sees_it(north, room.channel).await && sees_it(south, room.channel).await);
}
