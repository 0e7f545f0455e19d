//! Whole games, computers' turns, practice, rematches and records.

use handfoot::{
    engine::{Move, record::Replay},
    host::{Notice, Opening, Request, RequestError, Subject},
    ids::PersonId,
    players::Level,
    store::{Delivery, Status},
};

use crate::support::kit::*;

#[tokio::test]
async fn a_game_is_played_from_its_lobby_to_its_last_score_sheet() {
    let room = Room::new().await;
    let id = room
        .game(Opening::new(gocc().with_rounds(2)), &[1, 2, 3])
        .await;
    let table = room.play_out(id).await;
    room.wait(days(30)).await;
    assert_eq!(table.public().unwrap().scores.len(), 2);
    assert!(room.service.audit(id).await.unwrap());
    let mut notices = room.notices();
    notices.retain(|(_, it)| !matches!(it, Notice::RareTurn(..)));
    for to in [None, Some(1), Some(2), Some(3)] {
        let theirs = notices
            .iter()
            .filter(|it| it.0 == to)
            .map(|it| it.1.clone());
        let result = to.is_none().then_some(Notice::GameOver);
        assert!(
            theirs.eq([Notice::RoundOver(0), Notice::RoundOver(1)]
                .into_iter()
                .chain(result))
        );
    }
    assert_eq!(room.next_due().await, None);
    assert_denied!(room.step(1, id).await, RequestError::Over);
}

#[tokio::test]
async fn a_refused_move_changes_nothing() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    let before = room.table(id).await.version();
    assert_denied!(room.play(2, id, Move::Draw).await, RequestError::Move(_));
    assert_denied!(room.play(5, id, Move::Draw).await, RequestError::NotSeated);
    assert_eq!(room.table(id).await.version(), before);
}

#[tokio::test]
async fn computers_turns_survive_a_restart_and_make_one_update() {
    let mut room = Room::new().await;
    let id = room.game(Opening::new(gocc()), &[1]).await;
    room.sent();
    room.finish_turn(1, id).await;
    assert_eq!(room.service.claim_timers(9).await.unwrap(), [id]);
    room.restart(seconds(20)).await;
    room.wait(seconds(20)).await;
    let table = room.table(id).await;
    assert_eq!((turns(&table), table.waiting_for()), (4, Some(PersonId(1))));
    let sent = Vec::from_iter(
        room.sent()
            .into_iter()
            .map(|sent| (sent.subject, sent.delivery)),
    );
    assert_eq!(
        sent,
        [
            (Subject::Panel(PersonId(1)), Delivery::PostAndNotify),
            (Subject::PublicTable, Delivery::Edit)
        ]
    );
}

#[tokio::test]
async fn a_turn_costs_one_public_update_however_many_moves_it_has() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.sent();
    while room.step(1, id).await.unwrap().waiting_for() == Some(PersonId(1)) {
        room.wait(seconds(10)).await;
    }
    room.wait(seconds(10)).await;
    let public = room
        .sent()
        .into_iter()
        .filter(|sent| sent.subject == Subject::PublicTable);
    assert_eq!(public.count(), 1);
}

#[tokio::test]
async fn a_practice_game_has_no_channel_no_deadline_and_rings_once() {
    let room = Room::new().await;
    let (caller, opening) = (in_dm(1), Opening::new(short(gocc())));
    let id = room
        .service
        .practice(&caller, opening, Level::Easy)
        .await
        .unwrap()
        .id();
    room.go_away(1, days(60), true).await;
    room.wait(days(30)).await;
    let table = room.table(id).await;
    assert_eq!(
        (table.waiting_for(), table.deadline(), turns(&table)),
        (Some(PersonId(1)), None, 0)
    );
    assert_denied!(
        room.service.look(&manager(), id).await,
        RequestError::NoSuchTable
    );
    room.play_out(id).await;
    room.wait(seconds(10)).await;
    let sent = room.sent();
    assert!(
        sent.iter()
            .all(|sent| sent.subject == Subject::Panel(PersonId(1)))
    );
    assert_eq!(
        sent.iter()
            .filter(|sent| sent.delivery != Delivery::Edit)
            .count(),
        1
    );

    let again = room.service.rematch(&in_dm(1), id).await.unwrap();
    assert!(again.is_practice() && again.status() == Status::Playing);
    assert_eq!(again.seats().chairs()[1].computer(), Some(Level::Easy));
}

#[tokio::test]
async fn a_rematch_seats_the_same_people_on_the_same_sides_under_the_same_rules() {
    let room = Room::new().await;
    let opening = Opening {
        rules: short(gocc()),
        ..with_deadline(Some(hours(2)))
    };
    let id = room.lobby(opening, &[1, 2, 3]).await;
    room.ask(
        2,
        id,
        Request::Join {
            partner: Some(PersonId(1)),
        },
    )
    .await
    .unwrap();
    room.ask(1, id, Request::AddComputer(Level::Easy))
        .await
        .unwrap();
    room.ask(1, id, Request::Start { first: None })
        .await
        .unwrap();
    assert_denied!(
        room.service.rematch(&by(1), id).await,
        RequestError::NotOver
    );
    let old = room.play_out(id).await;
    room.settle().await;
    room.sent();

    assert_denied!(
        room.service.rematch(&by(5), id).await,
        RequestError::NotSeated
    );
    let new = room.service.rematch(&by(2), id).await.unwrap();
    assert_denied!(
        room.service.rematch(&by(3), id).await,
        RequestError::AlreadyRematched(_)
    );
    room.settle().await;
    assert_eq!(room.sent()[0].pings, [1, 3]);
    room.ask(1, new.id(), JOIN).await.unwrap();
    let new = room.ask(3, new.id(), JOIN).await.unwrap();
    assert_eq!(new.status(), Status::Playing);
    assert_eq!(
        (new.seats().names(), new.rules(), new.allowance()),
        (old.seats().names(), old.rules(), old.allowance())
    );
}

#[tokio::test]
async fn a_record_holds_the_finished_rounds_and_nothing_of_the_one_under_way() {
    let room = Room::new().await;
    let id = room
        .game(Opening::new(short(gocc()).with_rounds(2)), &[1, 2])
        .await;
    assert_eq!(
        room.service.record(&room.table(id).await).await.unwrap(),
        None
    );
    let table = room
        .play_until(id, |table| table.public().unwrap().round == 1)
        .await;
    let first = room.service.record(&table).await.unwrap();
    let table = room.play_until(id, |table| turns(table) > 0).await;
    assert_eq!(room.service.record(&table).await.unwrap(), first);
    assert!(table.revealed_seed(0).is_some() && table.revealed_seed(1).is_none());

    let table = room.play_out(id).await;
    let record = room.service.record(&table).await.unwrap().unwrap();
    let replay = Replay::read(record.as_bytes()).unwrap();
    assert_eq!(
        replay.game().unwrap().public().scores,
        table.public().unwrap().scores
    );
}
