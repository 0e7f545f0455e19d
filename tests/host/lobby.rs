//! Before the deal.

use handfoot::{
    host::{Caller, Opening, Request, RequestError, Subject, TABLES_PER_PERSON, TABLES_PER_SERVER},
    ids::{PersonId, ServerId, TableId},
    players::Level,
    store::Status,
};

use crate::support::kit::*;

const START_GAME: Request = Request::Start { first: None };

fn with(partner: u64) -> Request {
    Request::Join {
        partner: Some(PersonId(partner)),
    }
}

#[tokio::test]
async fn a_second_join_a_guests_start_and_a_wrong_number_of_players_are_refused() {
    let room = Room::new().await;
    assert_denied!(
        room.service.open(&in_dm(1), Opening::new(gocc())).await,
        RequestError::NeedsServer
    );
    let id = room.lobby(Opening::new(gocc()), &[1, 2, 3]).await;
    assert_denied!(room.ask(2, id, JOIN).await, RequestError::AlreadySeated);
    assert_denied!(room.ask(1, id, START_GAME).await, RequestError::Deal(_));
    assert_denied!(room.step(1, id).await, RequestError::NotStarted);
    room.ask(4, id, JOIN).await.unwrap();
    assert_denied!(room.ask(2, id, START_GAME).await, RequestError::NotHost);
    assert_denied!(
        room.ask(
            1,
            id,
            Request::Start {
                first: Some(PersonId(9))
            }
        )
        .await,
        RequestError::TheyAreNotSeated
    );
    room.service
        .request(&manager(), id, START_GAME)
        .await
        .unwrap();
    assert_denied!(room.ask(5, id, JOIN).await, RequestError::AlreadyStarted);
}

#[tokio::test]
async fn partners_sit_opposite_and_a_mutual_wish_beats_a_one_sided_one() {
    let room = Room::new().await;
    let id = room.lobby(Opening::new(gocc()), &[1, 2, 3, 4, 5, 6]).await;
    assert_denied!(room.ask(1, id, with(1)).await, RequestError::OwnPartner);
    for (who, partner) in [(1, 2), (2, 3), (3, 2), (5, 6)] {
        room.ask(who, id, with(partner)).await.unwrap();
    }
    let table = room.ask(1, id, START_GAME).await.unwrap();
    for (a, b) in [(2, 3), (5, 6), (1, 4)] {
        assert_eq!(
            table
                .seats()
                .seat_of(PersonId(a))
                .unwrap()
                .abs_diff(table.seats().seat_of(PersonId(b)).unwrap()),
            3
        );
    }
}

#[tokio::test]
async fn under_mattson_nobody_has_a_partner_and_the_oldest_account_starts() {
    let room = Room::new().await;
    let id = room.lobby(Opening::new(mattson()), &[30, 10, 20]).await;
    assert_denied!(room.ask(10, id, with(20)).await, RequestError::NoPartners);
    let table = room.ask(30, id, START_GAME).await.unwrap();
    assert_eq!(table.waiting_for(), Some(PersonId(10)));
}

#[tokio::test]
async fn computers_fill_the_empty_seats_and_give_them_up_to_people() {
    let room = Room::new().await;
    let id = room.lobby(Opening::new(gocc()), &[1, 2]).await;
    assert_denied!(
        room.ask(2, id, Request::FillSeats).await,
        RequestError::NotHost
    );
    room.ask(1, id, Request::FillSeats).await.unwrap();
    assert_denied!(
        room.ask(1, id, Request::FillSeats).await,
        RequestError::NothingToFill
    );
    let table = room.ask(3, id, JOIN).await.unwrap();
    assert_eq!(
        table.seats().names(),
        ["Player 1", "Player 2", "Computer 1", "Player 3"]
    );
    for _ in 0..2 {
        room.ask(1, id, Request::AddComputer(Level::Expert))
            .await
            .unwrap();
    }
    assert_denied!(
        room.ask(1, id, Request::AddComputer(Level::Easy)).await,
        RequestError::Full(6)
    );
    assert_eq!(
        room.ask(4, id, JOIN).await.unwrap().seats().chairs().len(),
        6
    );
    assert_eq!(
        room.ask(1, id, Request::RemoveComputer)
            .await
            .unwrap()
            .seats()
            .chairs()
            .len(),
        5
    );
}

#[tokio::test]
async fn two_people_with_one_name_are_told_apart() {
    let room = Room::new().await;
    let id = room.lobby(Opening::new(gocc()), &[1]).await;
    let twin = Caller {
        name: "Player 1".into(),
        ..by(2)
    };
    let table = room.service.request(&twin, id, JOIN).await.unwrap();
    assert_eq!(table.seats().names(), ["Player 1", "Player 1 2"]);
}

#[tokio::test]
async fn a_lobby_passes_to_the_next_person_and_closes_when_the_last_leaves() {
    let room = Room::new().await;
    let id = room.lobby(Opening::new(gocc()), &[1, 2]).await;
    room.ask(1, id, Request::FillSeats).await.unwrap();
    assert_eq!(
        room.ask(1, id, Request::Leave)
            .await
            .unwrap()
            .seats()
            .host(),
        Some(PersonId(2))
    );
    assert_eq!(
        room.ask(2, id, Request::Leave).await.unwrap().status(),
        Status::Closed
    );
    assert_denied!(room.ask(3, id, JOIN).await, RequestError::Closed);
}

#[tokio::test]
async fn an_unstarted_lobby_closes_after_seven_days() {
    let room = Room::new().await;
    let id = room.lobby(Opening::new(gocc()), &[1, 2]).await;
    room.wait(days(7) - seconds(1)).await;
    assert_eq!(room.table(id).await.status(), Status::Lobby);
    room.sent();
    room.wait(seconds(1)).await;
    assert_eq!(room.table(id).await.status(), Status::Closed);
    assert_eq!(room.sent()[0].subject, Subject::PublicTable);
    assert_eq!(room.next_due().await, None);
}

#[tokio::test]
async fn a_person_at_the_limit_can_neither_open_nor_join_a_table_until_they_leave_one() {
    let room = Room::new().await;
    let mut last = TableId(0);
    for _ in 0..TABLES_PER_PERSON {
        last = room.lobby(Opening::new(gocc()), &[1]).await;
    }
    let other = room.lobby(Opening::new(gocc()), &[2]).await;
    assert_denied!(
        room.service.open(&by(1), Opening::new(gocc())).await,
        RequestError::TooManyOfYours
    );
    assert_denied!(room.ask(1, other, JOIN).await, RequestError::TooManyOfYours);
    room.ask(1, last, Request::Leave).await.unwrap();
    room.ask(1, other, JOIN).await.unwrap();
}

#[tokio::test]
async fn a_server_at_the_limit_opens_no_more_tables_while_another_still_can() {
    let room = Room::new().await;
    let crowd = sqlx::query(
        "INSERT INTO tables (server_id, channel_id, name, status, changed_at, details)
         SELECT $1, 1, '', 'playing', 0, '{}' FROM generate_series(2, $2)",
    );
    let crowd = crowd.bind(SERVER as i64).bind(TABLES_PER_SERVER as i64);
    crowd.execute(&room.sql).await.unwrap();
    room.lobby(Opening::new(gocc()), &[1]).await;
    assert_denied!(
        room.service.open(&by(2), Opening::new(gocc())).await,
        RequestError::TooManyInServer
    );
    let abroad = Caller {
        server: Some(ServerId(7)),
        ..by(2)
    };
    let table = room
        .service
        .open(&abroad, Opening::new(gocc()))
        .await
        .unwrap();
    assert_eq!(table.name(), "Table 1");
}
