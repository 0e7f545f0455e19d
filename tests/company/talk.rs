//! **Say**.

use handfoot::{
    engine::Rank,
    host::{Opening, Phrase, Request, RequestError},
    ids::PersonId,
};

use super::{TABLE, live};
use crate::support::{
    discord::{Discord, Message},
    kit::*,
    postgres::TestDatabase,
};

fn labels(message: &Message) -> Vec<String> {
    message.buttons().into_iter().map(|it| it.label).collect()
}

async fn offered(room: &BotRoom, person: u64) -> Message {
    let panel = read(room.in_dm(person, "hand").await);
    read(room.discord.press(person, &panel, "Say").await)
}

#[tokio::test]
async fn two_taps_reach_every_panel_the_public_table_and_the_next_turn_notice_and_ring_nobody() {
    let room = BotRoom::playing_over_days().await;
    let [north, east, south, west, ..] = room.people;
    room.set(south, |it| it.hides_phrases = true).await;
    room.set(east, |it| it.text_only = true).await;
    let phrases = read(
        room.discord
            .press(west, &room.told(west, "Your hand at").await, "Say")
            .await,
    );
    says(
        &phrases,
        "[go to the channel](<https://discord.com/channels/",
    );
    assert_eq!(phrases.buttons().len(), 13);
    let own = read(
        room.discord
            .press(west, &phrases, "Back in ten minutes")
            .await,
    );
    says(&own, "💬 **West**: Back in ten minutes");
    assert!(
        room.told(north, "💬 **West**: Back in ten minutes")
            .await
            .has_button("★ Draw")
    );
    room.said("West: “Back in ten minutes”").await;
    room.until_delivered().await;
    let rings = room.people.map(|it| room.discord.notifications(it).len());
    assert_eq!(rings, [1, 0, 0, 0, 0, 0]);

    room.next_turn().await;
    assert!(
        room.turn_notice(east)
            .await
            .content
            .contains("**West** says: Back in ten minutes")
    );
    room.next_turn().await;
    let hidden = room.turn_notice(south).await;
    assert!(!hidden.text().contains("ten minutes") && !hidden.has_button("Say"));
    assert!(hidden.has_button("Log"));
}

#[tokio::test]
async fn the_phrases_suit_what_the_public_table_shows() {
    let room = BotRoom::playing(live(), 4).await;
    let [north, east, ..] = room.people;
    let at_first = labels(&offered(&room, east).await);
    let has = |labels: &[String], words: &str| labels.iter().any(|it| it == words);
    assert!(has(&at_first, "Good luck!") && has(&at_first, "Thanks, partner!"));
    assert!(!has(&at_first, "Nice book!") && !has(&at_first, "Still thinking…"));
    assert!(has(
        &labels(&offered(&room, north).await),
        "Still thinking…"
    ));

    let last = |it: &handfoot::host::Table| it.public().unwrap().recent.back().cloned();
    room.skip_ahead(TABLE, |it| last(it).is_some_and(|it| it.took.is_some()))
        .await;
    let taker = last(&room.first_table().await).unwrap().seat;
    let [rival, partner] = [1, 2].map(|later| room.people[(taker + later) % 4]);
    assert!(offered(&room, rival).await.has_button("Oh no, the pile!"));
    assert!(offered(&room, partner).await.has_button("Good pickup!"));

    // A book that is finished in a turn under way is still a secret.
    let has_secret_book = |it: &handfoot::host::Table| {
        let view = it.waiting_for().and_then(|id| it.view_for(id));
        view.is_some_and(|(view, _)| !view.table.turn.books.is_empty())
    };
    room.skip_ahead(TABLE, has_secret_book).await;
    let table = room.first_table().await;
    let rival = room.people[(table.public().unwrap().turn.seat + 1) % 4];
    assert!(!offered(&room, rival).await.has_button("Nice book!"));
    room.skip_ahead(TABLE, |it| turns(it) > turns(&table)).await;
    assert!(offered(&room, rival).await.has_button("Nice book!"));

    room.skip_ahead(TABLE, |_| false).await;
    let at_the_end = offered(&room, east).await;
    assert!(at_the_end.buttons().len() > 11);
    room.discord.press(east, &at_the_end, "Good game!").await;
    room.told(north, "**East**: Good game!").await;
    room.said("East: “Good game!”").await;
}

#[test]
fn no_phrase_names_a_card_or_is_too_long_for_a_button() {
    assert!(Phrase::ALL.len() <= 32);
    for phrase in Phrase::ALL.iter().map(|it| it.words().to_lowercase()) {
        let words = phrase.replace("ten minutes", "");
        let mut ranks = Rank::NATURALS
            .iter()
            .chain(&[Rank::Two, Rank::Three, Rank::Joker]);
        let has = |word: &str| {
            words
                .split(|it: char| !it.is_alphabetic())
                .any(|it| it == word)
        };
        assert!(
            !ranks.any(|it| has(it.word(1)) || has(it.word(2))) && !has("wild"),
            "{phrase}"
        );
        assert!(phrase.chars().count() <= 20);
    }
}

#[tokio::test]
async fn a_player_may_speak_every_ten_seconds_and_three_times_a_turn() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    let say = async |who, phrase| room.ask(who, id, Request::Say(phrase)).await;
    let deadline = room.table(id).await.deadline();
    assert_denied!(say(5, Phrase::Hello).await, RequestError::NotSeated);
    say(2, Phrase::Hello).await.unwrap();
    say(2, Phrase::Hello).await.unwrap();
    assert_denied!(say(2, Phrase::Laugh).await, RequestError::SaidJustNow);
    for _ in 0..2 {
        room.wait(seconds(10)).await;
        say(2, Phrase::Laugh).await.unwrap();
    }
    room.wait(hours(1)).await;
    assert_denied!(say(2, Phrase::Wow).await, RequestError::SaidEnough);
    assert_eq!(room.table(id).await.deadline(), deadline);
    room.finish_turn(1, id).await;
    say(2, Phrase::Wow).await.unwrap();

    // It waits a day for someone who has not looked in, and goes once they have moved.
    room.wait(hours(20)).await;
    room.finish_turn(2, id).await;
    assert_eq!(
        room.table(id).await.said_to(PersonId(3)),
        [(1, Phrase::Wow)]
    );
    assert_eq!(room.finish_turn(3, id).await.said_to(PersonId(3)), []);

    room.service.forget(&by(2)).await.unwrap();
    assert_eq!(traces(&room.database, &[&"wow"]), [""; 0]);
}

#[tokio::test]
async fn a_second_tap_on_a_phrase_makes_no_move() {
    let mut room = BotRoom::unopened(Discord::start(), TestDatabase::new().await).await;
    room.bot = (room.bot(&room.database.url())).with("HANDFOOT_DOUBLE_TAP_MS", "60000");
    room.restart().await;
    let room = room.with_game(Opening::new(gocc()), 4).await;
    let north = room.people[0];
    let phrases = room.press(&room.turn_notice(north).await, "Say").await;
    let panel = room.press(&phrases, "Hello!").await;
    assert!(room.tap(north, &panel).await.has_button("★ Draw"));
    assert_eq!(room.moves(TABLE).await, 0);
}
