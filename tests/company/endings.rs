//! The end of a round, and of a game.

use handfoot::{
    engine::Feats,
    host::{Notice, Opening, Subject},
    ids::{PersonId, Recipient},
    render::{
        Scene,
        text::{self, Style},
    },
    store::Delivery,
};

use super::TABLE;
use crate::support::{kit::*, position::at};

#[tokio::test]
async fn each_player_has_the_sheet_quietly_where_they_play_and_before_their_next_hand() {
    let room = Room::new().await;
    room.set(3, |it| it.tell_in_channel = true).await;
    let id = room
        .game(Opening::new(short(gocc()).with_rounds(2)), &[1, 2, 3, 4])
        .await;
    room.sent();
    room.play_until(id, |it| it.public().unwrap().round == 1)
        .await;
    let first = room.service.claim_messages(64).await.unwrap();
    let is_panel = |it: &&handfoot::store::Claim| {
        it.queued.notice.is_none() && it.queued.to.person().is_some_and(|it| it.0 != 3)
    };
    assert_eq!(first.iter().filter(is_panel).count(), 0);
    for claim in &first {
        room.deliver(claim).await;
    }
    room.settle().await;
    let sent = room.sent();
    let place = |subject| sent.iter().position(|it| it.subject == subject);
    let sheet = |to| place(Subject::Notice(to, Notice::RoundOver(0)));
    for person in [1, 2, 4].map(PersonId) {
        let sheet = sheet(Recipient::Person(person)).unwrap();
        assert!(Some(sheet) < place(Subject::Panel(person)));
        assert_eq!(sent[sheet].delivery, Delivery::PostSilently);
    }
    assert!(sheet(Recipient::Channel).is_some() && sheet(Recipient::Person(PersonId(3))).is_none());
}

#[tokio::test]
async fn a_sheet_that_keeps_failing_does_not_keep_back_the_turn_notice() {
    let room = Room::new().await;
    let id = room
        .game(Opening::new(short(gocc()).with_rounds(2)), &[1, 2, 3, 4])
        .await;
    let table = room
        .play_until(id, |it| it.public().unwrap().round == 1)
        .await;
    room.sent();
    for _ in 0..4 {
        for claim in room.service.claim_messages(64).await.unwrap() {
            match claim.queued.notice {
                Some(_) => room.service.put_off(&claim, seconds(0)).await.unwrap(),
                None => room.deliver(&claim).await,
            }
        }
    }
    assert_eq!(room.rings(table.waiting_for().unwrap().0).len(), 1);
}

#[tokio::test]
async fn the_end_rings_everyone_who_is_awake() {
    let room = Room::new().await;
    room.set(2, sleeps).await;
    room.set(3, |it| it.tell_in_channel = true).await;
    let id = room.game(Opening::new(short(gocc())), &[1, 2, 3, 4]).await;
    room.skip_to(start() + hours(11)).await;
    room.play_out(id).await;
    room.sent();
    room.wait(seconds(5)).await;
    let mut rung = Vec::from_iter(room.sent().iter().flat_map(Sent::notifies));
    rung.sort_unstable();
    assert_eq!(rung, [1, 3, 4]);
}

#[tokio::test]
async fn going_out_stops_at_the_sheet_and_the_result_leads_with_the_scores() {
    let room = BotRoom::playing(Opening::new(game_room::rules(&[("minimums", "30")])), 2).await;
    let (mut person, mut answer) = (0, Default::default());
    while let Some(mover) = room.mover().await {
        (person, answer) = (mover, read(room.in_dm(mover, "hand").await));
        while answer.has_button("★") {
            answer = room.tap(person, &answer).await;
        }
    }
    says(&answer, "🎉 **You went out!**");
    assert!(answer.files[0].name.starts_with("round-"));
    let result = read(
        room.discord
            .press(person, &answer, "Next: the result")
            .await,
    );
    assert!(result.content.contains(" wins with ") && result.files[0].name.starts_with("scores-"));
    let page = result.embeds[0]["description"].as_str().unwrap();
    assert!(page.starts_with("**Scores after 1 round**") && !page.contains("Best round"));
    assert!(page.lines().last().unwrap().starts_with("-# Ratings: "));
    assert!((2..=3).contains(&page.matches("\n- ").count()), "{page}");

    let table = room.first_table().await;
    let turns = room.service.history(&table).await.unwrap().turns;
    for (seat, feats) in table.summary().unwrap().feats.iter().enumerate() {
        let own = turns.iter().filter(|it| it.seat == seat);
        let laid = own
            .clone()
            .map(|it| it.laid.iter().map(|meld| meld.size()).sum());
        assert_eq!(Some(feats.most_laid), laid.clone().max());
        assert_eq!(feats.laid, laid.sum::<usize>());
        assert_eq!(feats.takes, own.filter(|it| it.took.is_some()).count());
    }
    assert_eq!(room.table(TABLE).await.summary().unwrap().feats.len(), 2);
}

#[tokio::test]
async fn what_the_computer_played_for_someone_earns_them_no_award() {
    let room = Room::new().await;
    let id = room
        .game(Opening::new(gocc().with_rounds(1)), &[1, 2, 3, 4])
        .await;
    room.go_away(2, days(5), true).await;
    let table = room.play_out(id).await;
    let feats = &table.summary().unwrap().feats;
    assert!(feats[0].most_laid > 0);
    assert_eq!((feats[1].most_laid, feats[1].takes), (0, 0));
}

#[test]
fn an_award_goes_to_one_or_two_and_never_for_nothing() {
    let game = at("gocc").game();
    let names = NAMES.map(String::from);
    let scene = Scene {
        table: game.public(),
        ..crate::render::positions::scene(&game, &names)
    };
    let feats = [(7, 9, 0), (7, 14, 0), (7, 14, 2), (0, 3, 1)].map(
        |(biggest_take, most_laid, red_threes_caught)| Feats {
            biggest_take,
            most_laid,
            red_threes_caught,
            ..Feats::default()
        },
    );
    assert_eq!(
        text::highlights(scene, &feats, Style::Plain),
        [
            "Most laid in one turn: East and South, 14 cards each.",
            "Caught holding: South, 2 red threes."
        ]
    );
}
