//! Tables that are set aside and brought back, and tables that a newer release has saved.

use handfoot::{
    engine::Move,
    host::{MendError, Notice, Opening, Request, RequestError, Subject, Unreadable},
    ids::{PersonId, Recipient, TableId},
    store::{Delivery, Status},
};

use crate::support::kit::*;

const DAMAGE: &str = "UPDATE tables SET details = jsonb_build_array(details)";
const REPAIR: &str = "UPDATE tables SET details = details -> 0";

#[tokio::test]
async fn players_are_told_once_when_their_table_is_set_aside_and_again_when_it_is_back() {
    let room = Room::new().await;
    room.set(2, sleeps).await;
    let id = room.game(Opening::new(gocc()), &[1, 2]).await;
    let drawn = room.play(1, id, Move::Draw).await.unwrap();
    room.wait(hours(11)).await;
    room.sent();
    room.execute(DAMAGE).await;
    for _ in 0..2 {
        assert_denied!(room.service.read(id).await, RequestError::SetAside);
    }
    room.wait(days(3)).await;
    let mut told = Vec::from_iter(room.sent().into_iter().map(|it| (it.subject, it.delivery)));
    told.sort_by_key(|told| format!("{told:?}"));
    let notice = |to| Subject::Notice(to, Notice::SetAside);
    assert_eq!(
        told,
        [
            (notice(Recipient::Channel), Delivery::PostSilently),
            (
                notice(Recipient::Person(PersonId(1))),
                Delivery::PostAndNotify
            ),
            (
                notice(Recipient::Person(PersonId(2))),
                Delivery::PostSilently
            )
        ]
    );

    let before = room.database.dump();
    let refused = room.service.mend(id).await;
    assert!(matches!(
        refused,
        Err(MendError::Damaged(_, Unreadable::Details))
    ));
    assert_eq!(room.database.dump(), before);

    room.set(2, |settings| settings.text_only = true).await;
    room.execute(REPAIR).await;
    let table = room.service.mend(id).await.unwrap();
    assert_eq!(table.view_for(PersonId(1)), drawn.view_for(PersonId(1)));
    assert_eq!(table.deadline(), Some(room.now() + hours(24)));
    assert!(
        table
            .seats()
            .person(PersonId(2))
            .unwrap()
            .settings
            .text_only
    );
    room.settle().await;
    assert_eq!(
        room.notices(),
        [1, 2].map(|who| (Some(who), Notice::Mended))
    );
    assert!(matches!(
        room.service.mend(id).await,
        Err(MendError::NotSetAside(_))
    ));
    assert!(matches!(
        room.service.mend(TableId(9)).await,
        Err(MendError::NoSuchTable(TableId(9)))
    ));
    room.wait(hours(24)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
}

#[tokio::test]
async fn a_mended_lobby_is_a_lobby_and_a_mended_result_is_counted_once() {
    let room = Room::new().await;
    let lobby = room.lobby(Opening::new(gocc()), &[1]).await;
    let over = room.game(Opening::new(short(gocc())), &[2]).await;
    room.play_out(over).await;
    room.settle().await;
    room.execute(DAMAGE).await;
    for id in [lobby, over] {
        assert_denied!(room.service.read(id).await, RequestError::SetAside);
    }
    room.wait(days(10)).await;
    room.execute(REPAIR).await;
    room.sent();
    assert_eq!(
        room.service.mend(over).await.unwrap().status(),
        Status::Finished
    );
    room.service.mend(lobby).await.unwrap();
    room.wait(days(6)).await;
    assert_eq!(room.notices(), [(Some(1), Notice::Mended)]);
    assert_eq!(
        room.ask(3, lobby, JOIN).await.unwrap().status(),
        Status::Lobby
    );
    room.wait(days(1)).await;
    assert_eq!(room.table(lobby).await.status(), Status::Closed);
    assert_eq!(room.count("SELECT count(*) FROM results").await, 1);
}

/// Table 1's state as a release with the next state version would save it.
async fn raise_state_version(room: &Room) {
    let row = sqlx::query_as("SELECT state, move_count FROM tables WHERE id = 1");
    let (mut state, moves): (Vec<u8>, i32) = row.fetch_one(&room.sql).await.unwrap();
    state.truncate(state.len() - 4);
    state[0] += 1;
    let sum = crc32fast::hash(&[&1_i64.to_le_bytes()[..], &moves.to_le_bytes(), &state].concat());
    state.extend(sum.to_le_bytes());
    let update = sqlx::query("UPDATE tables SET state = $1 WHERE id = 1").bind(state);
    update.execute(&room.sql).await.unwrap();
}

#[tokio::test]
async fn a_table_from_a_newer_release_is_refused_alone_with_nothing_written() {
    for newer in [
        "",
        r#"UPDATE tables SET state = NULL WHERE id = 1;
           UPDATE table_rules SET rules = '{"knees":2,' || substr(rules, 2) WHERE table_id = 1"#,
        r#"UPDATE tables SET state = NULL WHERE id = 1;
           UPDATE moves SET entry = '{"swap":1}' WHERE table_id = 1 AND number = 2"#,
        r#"UPDATE tables SET details = details || '{"league":2}' WHERE id = 1"#,
    ] {
        let room = Room::new().await;
        let (id, other) = (room.usual_game().await, room.usual_game().await);
        room.play(1, id, Move::Draw).await.unwrap();
        match newer {
            "" => raise_state_version(&room).await,
            newer => room.execute(newer).await,
        }
        let stored = || {
            room.database.load(
                "SELECT xmin, * FROM tables WHERE id = 1; SELECT count(*) FROM timers WHERE table_id = 1;
                 SELECT person_id, wanted, due_at FROM messages WHERE table_id = 1 ORDER BY id",
            )
        };
        let before = stored();
        assert_denied!(room.step(1, id).await, RequestError::NewerRelease);
        assert_denied!(
            room.ask(1, id, Request::Pause).await,
            RequestError::NewerRelease
        );
        assert_denied!(room.service.run_timer(id).await, RequestError::NewerRelease);
        assert!(matches!(
            room.service.mend(id).await,
            Err(MendError::Newer(..))
        ));
        room.set(1, sleeps).await;
        room.skip_to(start() + seconds(5)).await;
        let claims = room.service.claim_messages(64).await.unwrap();
        let claim = claims
            .iter()
            .find(|claim| claim.table() == Some(id))
            .unwrap();
        assert_denied!(
            room.service.outgoing(claim).await,
            RequestError::NewerRelease
        );
        assert_eq!(stored(), before);
        assert_eq!(
            room.finish_turn(1, other).await.waiting_for(),
            Some(PersonId(2))
        );
    }
}
