//! Pausing and ending a table.

use handfoot::{
    host::{Notice, Opening, Request, RequestError},
    store::Status,
};

use crate::support::kit::*;

const AGREE: Request = Request::Vote { to_end: true };

#[tokio::test]
async fn any_player_pauses_and_any_resumes_with_the_time_that_was_left() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(1)).await;
    assert_denied!(
        room.ask(5, id, Request::Pause).await,
        RequestError::NotSeated
    );
    assert_denied!(
        room.ask(2, id, Request::Resume).await,
        RequestError::NotPaused
    );
    room.ask(3, id, Request::Pause).await.unwrap();
    assert_denied!(room.step(1, id).await, RequestError::Paused);
    room.wait(days(5)).await;
    let table = room.ask(4, id, Request::Resume).await.unwrap();
    assert_eq!(
        (turns(&table), table.deadline()),
        (0, Some(room.now() + hours(23)))
    );
    room.settle().await;
    assert_eq!(room.rings(1), [hours(0)]);
}

#[tokio::test]
async fn a_pause_lapses_after_fourteen_days_and_cannot_be_stretched() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.ask(3, id, Request::Pause).await.unwrap();
    room.wait(days(14) - seconds(1)).await;
    assert_denied!(room.ask(3, id, Request::Pause).await, RequestError::Paused);
    room.wait(seconds(1)).await;
    assert_eq!(room.table(id).await.deadline(), Some(start() + days(15)));
}

#[tokio::test]
async fn a_pause_holds_the_computers_too() {
    let room = Room::new().await;
    let id = room.game(Opening::new(gocc()), &[1]).await;
    room.finish_turn(1, id).await;
    room.ask(1, id, Request::Pause).await.unwrap();
    room.wait(days(1)).await;
    assert_eq!(turns(&room.table(id).await), 1);
    room.ask(1, id, Request::Resume).await.unwrap();
    room.settle().await;
    assert_eq!(turns(&room.table(id).await), 4);
}

#[tokio::test]
async fn ending_needs_most_of_the_players_and_scores_the_finished_rounds() {
    let room = Room::new().await;
    let id = room
        .game(Opening::new(short(gocc()).with_rounds(3)), &[1, 2, 3, 4])
        .await;
    let before = room
        .play_until(id, |table| table.public().unwrap().round == 1)
        .await;
    room.settle().await;
    room.sent();
    assert_denied!(room.ask(5, id, Request::End).await, RequestError::NotSeated);
    assert_denied!(room.ask(2, id, AGREE).await, RequestError::NoVote);
    room.ask(1, id, Request::End).await.unwrap();
    room.settle().await;
    assert_eq!(room.sent()[0].pings, [2, 3, 4]);
    for who in [1, 2, 2] {
        assert_eq!(
            room.ask(who, id, AGREE).await.unwrap().status(),
            Status::Playing
        );
    }
    let table = room.ask(3, id, AGREE).await.unwrap();
    assert!(table.ended_early());
    assert_eq!(
        table.public().unwrap().scores,
        before.public().unwrap().scores
    );
    room.settle().await;
    assert_eq!(room.notices(), [(None, Notice::GameOver)]);
    assert!(room.service.audit(id).await.unwrap());
}

#[tokio::test]
async fn the_absent_have_no_say_in_ending_a_game() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.go_away(3, days(3), true).await;
    room.ask(1, id, Request::End).await.unwrap();
    assert_eq!(
        room.ask(2, id, AGREE).await.unwrap().status(),
        Status::Finished
    );
}

#[tokio::test]
async fn a_proposal_to_end_can_be_withdrawn_and_lapses() {
    let room = Room::new().await;
    let id = room.game(with_deadline(None), &[1, 2]).await;
    room.ask(1, id, Request::End).await.unwrap();
    room.ask(1, id, Request::Vote { to_end: false })
        .await
        .unwrap();
    assert_denied!(room.ask(2, id, AGREE).await, RequestError::NoVote);
    room.ask(1, id, Request::End).await.unwrap();
    room.wait(days(3)).await;
    assert_denied!(room.ask(2, id, AGREE).await, RequestError::NoVote);
}

#[tokio::test]
async fn a_manager_ends_a_game_and_a_host_a_lobby_outright() {
    let room = Room::new().await;
    let game = room.usual_game().await;
    let ended = room.service.request(&manager(), game, Request::End).await;
    assert_eq!(ended.unwrap().status(), Status::Finished);
    let lobby = room.lobby(Opening::new(gocc()), &[1, 2]).await;
    assert_denied!(
        room.ask(2, lobby, Request::End).await,
        RequestError::NotHost
    );
    assert_eq!(
        room.ask(1, lobby, Request::End).await.unwrap().status(),
        Status::Closed
    );
}

#[tokio::test]
async fn only_those_present_count_towards_ending_and_they_are_counted_again_when_one_goes() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    for who in [3, 4] {
        room.go_away(who, days(3), true).await;
        room.ask(who, id, Request::End).await.unwrap();
    }
    assert_eq!(
        room.ask(1, id, Request::End).await.unwrap().status(),
        Status::Playing
    );
    assert_eq!(
        room.ask(2, id, Request::Leave).await.unwrap().status(),
        Status::Finished
    );
}
