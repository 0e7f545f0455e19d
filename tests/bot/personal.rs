//! `/settings` and `/away`.

use handfoot::ids::PersonId;

use jiff::{SignedDuration, Timestamp};

use crate::support::kit::{BotRoom, days, holding, privately, says};

#[tokio::test]
async fn a_nonsense_zone_hours_or_date_gets_an_example_and_changes_nothing() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let offered = room
        .in_dm(north, "settings")
        .autocomplete("zone", "chica")
        .await;
    assert_eq!(offered[0].value, "America/Chicago");
    privately(
        room.in_dm(north, "settings")
            .with("zone", "chicago")
            .with("quiet_hours", "10pm to 7am")
            .await,
        "22:00",
    );
    privately(
        room.in_dm(north, "settings")
            .with("zone", "nowhere at all")
            .await,
        "`Europe/Berlin`",
    );
    privately(
        room.in_dm(north, "settings")
            .with("zone", "Paris")
            .with("quiet_hours", "late")
            .await,
        "`22:00-07:00`",
    );
    privately(room.in_dm(north, "settings").await, "America/Chicago");
    privately(
        room.in_dm(north, "away").with("until", "whenever").await,
        "`Jan 5`",
    );
    privately(
        room.in_dm(north, "away").with("until", "3 weeks").await,
        "at most 14 days",
    );
    privately(room.in_dm(north, "away").await, "not away");
}

#[tokio::test]
async fn in_quiet_hours_the_turn_arrives_without_a_sound() {
    let room = BotRoom::dealt().await;
    let east = room.people[1];
    let hour = |from_now| {
        (Timestamp::now() + SignedDuration::from_hours(from_now))
            .strftime("%H:%M")
            .to_string()
    };
    room.in_dm(east, "settings")
        .with("quiet_hours", format!("{}-{}", hour(-2), hour(2)).as_str())
        .await;
    room.next_turn().await;
    room.turn_notice(east).await;
    room.until_delivered().await;
    assert!(room.discord.notifications(east).is_empty());
    room.in_dm(east, "settings")
        .with("quiet_hours", "off")
        .await;
    room.discord
        .wait_until("the call", || room.discord.notifications(east).len() == 1)
        .await;
}

#[tokio::test]
async fn a_person_is_told_in_the_channel_and_has_their_draw_made_if_they_choose() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    let settings = privately(room.command(east, "settings").await, "Tell me");
    room.discord.press(east, &settings, "Tell me").await;
    let settings = privately(
        room.discord.press(east, &settings, "Autopilot").await,
        "Draw for me",
    );
    assert!(
        room.discord
            .press(east, &settings, "Draw for me")
            .await
            .message()
            .has_button("Draw for me: on")
    );
    room.type_move(north, "draw").await;
    let table = room.first_table().await;
    let untakeable = table
        .view_for(PersonId(north))
        .unwrap()
        .0
        .hand
        .iter()
        .find(|card| !card.rank().is_natural());
    room.type_move(north, &format!("discard {}", untakeable.unwrap()))
        .await;
    let call = room
        .discord
        .wait_for_message(room.channel, |message| message.notified == [east])
        .await;
    holding(room.discord.press(east, &call, "My hand").await, 13);
    assert_eq!(
        room.first_table().await.public().unwrap().players[1].hand,
        11
    );
    assert_eq!(room.discord.notifications(east).len(), 1);
}

#[tokio::test]
async fn away_makes_tables_wait_or_lets_the_computer_play() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    let away = privately(
        room.in_dm(north, "away").with("until", "3 days").await,
        "Your tables wait",
    );
    room.said("**North** is away until").await;
    assert!(
        room.first_table().await.deadline().unwrap()
            > Timestamp::now() + SignedDuration::from_hours(72)
    );
    privately(
        room.discord
            .press(north, &away, "Let the computer play")
            .await,
        "The computer plays",
    );
    room.turn_notice(east).await;
    privately(
        room.discord.press(north, &away, "I'm back").await,
        "not away",
    );
    assert!(!room.first_table().await.is_absent(0));
}

#[tokio::test]
async fn a_date_that_could_be_two_is_asked_about() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let away = room
        .in_dm(north, "away")
        .with("until", "3/4")
        .with("meanwhile", "the computer plays");
    let question = privately(away.await, "When are you back?");
    let april = question
        .buttons()
        .into_iter()
        .find(|button| button.label.contains("3 April"))
        .unwrap();
    assert!(
        question
            .buttons()
            .iter()
            .any(|button| button.label.contains("4 March"))
    );
    privately(
        room.discord.press(north, &question, &april.label).await,
        "You are away until",
    );
    let until = room
        .service
        .settings(PersonId(north))
        .await
        .unwrap()
        .away
        .unwrap()
        .until;
    assert_eq!(until.strftime("%m-%d").to_string(), "04-03");
}

#[tokio::test]
async fn renewing_away_says_when_a_table_will_stop_waiting() {
    let mut room = BotRoom::new().await;
    let north = room.people[0];
    room.bot.kill();
    room.stop_clock_at(jiff::Timestamp::now() - days(10)).await;
    room.deal("gocc", 4).await;
    room.go_away(north, days(13), false).await;
    let ends = room.now() + days(14);
    room.restart().await;
    let away = |until| room.in_dm(north, "away").with("until", until);
    privately(away("3 days").await, "Your tables wait for you.");
    let renewed = privately(
        away("13 days").await,
        "Not every table will wait that long.",
    );
    says(
        &renewed,
        &format!("**Table 1** waits only until <t:{}:f>.", ends.as_second()),
    );
}
