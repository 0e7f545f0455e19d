//! What players are told when more than the score decides a game, and before they bring that about.

use handfoot::{host::Opening, ids::TableId};

use crate::support::kit::{game_room::rules, *};

/// Two people in their first round, the one who is behind first.
async fn uneven_game() -> (BotRoom, [u64; 2]) {
    let room = BotRoom::new().await;
    let players = [room.caller(0), room.caller(1)];
    let opening = Opening::new(rules(&[("clean_books", "2")]));
    room.start(room.seat(opening, &players).await).await;
    room.skip_ahead(TableId(1), |it| turns(it) >= 2 && !trailing(it).is_empty())
        .await;
    let behind = trailing(&room.first_table().await)[0];
    let ahead = room.people[..2].iter().find(|it| **it != behind).unwrap();
    let people = [behind, *ahead];
    (room, people)
}

#[tokio::test]
async fn a_manager_who_plays_is_warned_that_ending_concedes_and_can_ask_the_others_instead() {
    let (room, [behind, ahead]) = uneven_game().await;
    room.discord.set_manager(room.server, behind, true);
    let question = privately(room.command(behind, "table end").await, "that concedes it");
    privately(
        room.discord
            .press(behind, &question, "Ask the others first")
            .await,
        "You have voted",
    );
    let vote = room.said("Unless every side agrees").await;
    room.discord.press(ahead, &vote, "Play on").await;
    assert!(room.first_table().await.status().is_open());

    privately(
        room.discord.press(behind, &question, "End the game").await,
        "has ended",
    );
    let end = room.told(ahead, "stopped the game: a loss.").await;
    println!("{}", end.text());
    says(&end, "** wins. The game was ended early.");
    says(&end, "-# Ratings:");
    privately(room.command(ahead, "stats").await, "1 (1 won, 0 lost)");
    privately(room.command(behind, "stats").await, "1 (0 won, 1 lost)");
}

#[tokio::test]
async fn leaving_warns_only_someone_who_is_behind_and_the_end_says_what_it_came_to() {
    let (room, [behind, ahead]) = uneven_game().await;
    let harmless = privately(room.command(ahead, "table leave").await, "for good");
    assert!(!harmless.text().contains("loss"));
    let question = privately(
        room.command(behind, "table leave").await,
        "You are behind, so it counts as a loss.",
    );
    room.discord
        .press(behind, &question, "Leave the game")
        .await;
    room.skip_ahead(TableId(1), |_| false).await;
    println!("{}", room.told(ahead, "** left: a loss.").await.text());
    room.save_pictures("left");
}
