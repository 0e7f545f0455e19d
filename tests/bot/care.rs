//! Looking after a long game.

use handfoot::{ids::PersonId, store::Status};

use crate::support::kit::{BotRoom, privately};

#[tokio::test]
async fn any_player_pauses_and_resumes() {
    let room = BotRoom::dealt().await;
    let [north, east, south, _, stranger, _] = room.people;
    let panel = room.turn_notice(north).await;
    privately(room.command(stranger, "table pause").await, "not seated");
    privately(room.in_dm(east, "table pause").await, "Paused");
    let public = room.said("Paused").await;
    privately(room.type_move(north, "draw").await, "paused");
    assert!(
        privately(room.discord.press(north, &panel, "★ Draw").await, "Paused").has_button("Resume")
    );
    privately(
        room.discord.press(south, &public, "Resume").await,
        "under way again",
    );
    room.next_turn().await;
    privately(
        room.discord.press(east, &public, "Resume").await,
        "Your turn",
    );
    privately(room.command(east, "table resume").await, "not paused");
}

#[tokio::test]
async fn a_seat_goes_to_another_person_with_consent_and_acceptance() {
    let room = BotRoom::dealt().await;
    let [north, east, south, _, newcomer, stranger] = room.people;
    let old_panel = room.turn_notice(north).await;
    let cards = room
        .first_table()
        .await
        .view_for(PersonId(north))
        .unwrap()
        .0
        .hand
        .clone();
    let seats = room
        .command(east, "table replace")
        .autocomplete("seat", "nor")
        .await;
    let replace = room
        .command(east, "table replace")
        .with("seat", seats[0].value.as_str());
    privately(replace.with_user("with", newcomer).await, "once");
    let question = room.said("take over your seat").await;
    assert_eq!(question.notified, [north]);
    privately(
        room.discord.press(stranger, &question, "Give up").await,
        "not made to you",
    );
    room.discord.press(north, &question, "Give up").await;
    let offer = room.said("is offered").await;
    assert_eq!(offer.notified, [newcomer]);
    room.discord.press(newcomer, &offer, "Take the seat").await;

    room.turn_notice(newcomer).await;
    assert_eq!(
        *room
            .first_table()
            .await
            .view_for(PersonId(newcomer))
            .unwrap()
            .0
            .hand,
        cards
    );
    let refusal = privately(
        room.discord.press(north, &old_panel, "★ Draw").await,
        "not seated",
    );
    assert!(refusal.files.is_empty());
    privately(
        room.command(south, "table replace")
            .with_user("with", north)
            .await,
        "seen one hand",
    );
    privately(
        room.command(south, "table replace")
            .with("seat", "Nobody")
            .await,
        "Nobody of that name",
    );
}

#[tokio::test]
async fn leaving_in_mid_game_asks_first_and_a_computer_plays_on() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    privately(room.command(north, "table replace").await, "for good");
    let question = privately(room.command(north, "table leave").await, "for good");
    privately(
        room.discord.press(north, &question, "Cancel").await,
        "Nothing was changed",
    );
    privately(
        room.discord.press(north, &question, "Leave the game").await,
        "a computer has your seat",
    );
    let notice = room.turn_notice(east).await.text();
    assert!(
        notice.contains("**Computer 1** ") && notice.contains(" threw "),
        "{notice}"
    );
    assert_eq!(
        room.first_table().await.seats().host(),
        Some(PersonId(east))
    );
}

#[tokio::test]
async fn ending_takes_most_of_the_players_and_a_rematch_invites_them_again() {
    let room = BotRoom::dealt().await;
    let [north, east, south, west, stranger, _] = room.people;
    privately(room.command(stranger, "table end").await, "not seated");
    privately(room.command(north, "table rematch").await, "not over");
    let question = privately(room.command(north, "table end").await, "have to agree");
    privately(
        room.discord.press(north, &question, "End the game").await,
        "You have voted",
    );
    let vote = room.said("takes 3 players").await;
    assert_eq!(vote.notified.len(), 3);
    assert!(
        room.discord
            .press(east, &vote, "End the game")
            .await
            .text()
            .contains("**North**, **East**")
    );
    assert_eq!(room.first_table().await.status(), Status::Playing);
    assert!(
        room.discord
            .press(south, &vote, "End the game")
            .await
            .text()
            .contains("has ended")
    );
    privately(room.command(west, "scores").await, "nobody wins");
    privately(room.type_move(north, "draw").await, "over");

    let ending = room.told(west, "nobody wins").await;
    privately(
        room.discord.press(west, &ending, "Rematch").await,
        "Table 2",
    );
    let lobby = room.lobby_message().await;
    assert!(
        lobby
            .text()
            .contains("**South** (invited)\n- **East** (invited) & **West** (host)"),
        "{}",
        lobby.text()
    );
    assert_eq!(lobby.notified.len(), 3);
    privately(room.command(east, "table rematch").await, "already");
    privately(room.command(east, "scores").await, "nobody wins");
    let question = room.command(west, "table end").await;
    room.discord
        .press(west, question.message(), "Close the table")
        .await;
    privately(room.command(east, "table rematch").await, "Table 3");
}

#[tokio::test]
async fn a_manager_ends_a_game_alone_from_any_channel() {
    let room = BotRoom::dealt().await;
    let (manager, elsewhere) = (
        room.discord.add_manager(room.server, "Manager"),
        room.discord.add_channel(room.server),
    );
    let question = privately(
        room.discord.command(manager, elsewhere, "table end").await,
        "now?",
    );
    privately(
        room.discord.press(manager, &question, "End the game").await,
        "has ended",
    );
    room.said("nobody wins").await;
}

#[tokio::test]
async fn a_missed_deadline_is_played_by_the_computer_and_three_keep_the_seat_until_im_back() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    for missed in 1..=3 {
        room.turn_notice(north).await;
        room.until_delivered().await;
        // As if the day had gone by.
        room.database.load(
            r#"UPDATE tables SET details = jsonb_set(details, '{wait,spent}', '"PT24H"');
               UPDATE timers SET due_at = 0"#,
        );
        let notices = || {
            room.discord
                .dms(north)
                .into_iter()
                .filter(|dm| dm.content.contains("Time ran out"))
        };
        let notice = room
            .discord
            .wait_for("word of the turn", || notices().nth(missed - 1))
            .await;
        assert!(notice.content.contains("discarded"));
        assert_eq!(notice.has_button("I'm back"), missed == 3);
        for _ in 0..3 {
            room.next_turn().await;
        }
    }
    assert_eq!(room.mover().await, Some(room.people[1]));
    let notice = room.told(north, "without waiting").await;
    privately(
        room.discord.press(north, &notice, "I'm back").await,
        "Welcome back",
    );
    assert!(!room.first_table().await.is_absent(0));
}

#[tokio::test]
async fn a_yes_to_one_offer_is_no_yes_to_a_later_one() {
    let room = BotRoom::dealt().await;
    let [north, east, _, _, newcomer, _] = room.people;
    let replace = || room.command(east, "table replace").with("seat", "North");
    replace().with_user("with", newcomer).await;
    let first = room.said("take over your seat").await;
    replace().await;
    privately(room.discord.press(north, &first, "Give up").await, "lapsed");
    assert_eq!(
        room.first_table().await.seats().seat_of(PersonId(north)),
        Some(0)
    );
}
