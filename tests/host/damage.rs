//! Stored data that cannot be trusted.

use handfoot::{
    engine::Move,
    host::RequestError,
    ids::PersonId,
    store::{Schema, Store, StoreError},
};

use crate::support::kit::*;

#[tokio::test]
async fn a_corrupted_state_is_rebuilt_from_the_moves_with_the_turn_under_way() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.usual_game().await;
    for damage in [
        "UPDATE tables SET state = set_byte(state, 300, get_byte(state, 300) # 1) WHERE id = 1",
        "UPDATE tables SET state = substr(state, 1, 40) WHERE id = 1",
        "UPDATE tables SET state = NULL WHERE id = 1",
        "UPDATE tables SET state = (SELECT state FROM tables WHERE id = 2) WHERE id = 1",
    ] {
        let mover = room.table(id).await.waiting_for().unwrap();
        let before = room.play(mover.0, id, Move::Draw).await.unwrap();
        room.execute(damage).await;
        assert!(!room.service.audit(id).await.unwrap());
        assert_eq!(room.table(id).await.view_for(mover), before.view_for(mover));
        room.finish_turn(mover.0, id).await;
        assert!(room.service.audit(id).await.unwrap());
    }
}

#[tokio::test]
async fn a_table_that_cannot_be_rebuilt_is_set_aside_alone_with_nothing_deleted() {
    for damage in [
        "UPDATE tables SET details = '{}' WHERE id = 1",
        "UPDATE tables SET details = jsonb_set(details, '{wait,seat}', '9', false) WHERE id = 1",
        "UPDATE tables SET details = replace(details::text, 'PT24H', 'PT999999999999H')::jsonb WHERE id = 1",
        "UPDATE tables SET state = NULL WHERE id = 1;
         UPDATE moves SET entry = 'x' WHERE table_id = 1 AND number = 1",
        r#"UPDATE tables SET state = NULL WHERE id = 1;
           UPDATE moves SET entry = '{"move":[3,"draw"]}' WHERE table_id = 1 AND number = 2"#,
        "UPDATE tables SET state = NULL WHERE id = 1;
         UPDATE table_rules SET rules = '[]' WHERE table_id = 1",
    ] {
        let room = Room::new().await;
        let (bad, good) = (room.usual_game().await, room.usual_game().await);
        room.play(1, bad, Move::Draw).await.unwrap();
        room.execute(damage).await;
        room.set(2, sleeps).await;
        room.wait(hours(24)).await;
        assert_denied!(room.step(1, bad).await, RequestError::SetAside);
        assert_eq!(room.table(good).await.waiting_for(), Some(PersonId(2)));
        assert_eq!(
            room.count("SELECT count(*) FROM moves WHERE table_id = 1")
                .await,
            3
        );
        assert_eq!(
            room.count("SELECT count(*) FROM timers WHERE table_id = 1")
                .await,
            0
        );
    }
}

#[tokio::test]
async fn a_sound_state_plays_on_over_a_corrupted_move() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.execute("UPDATE moves SET entry = 'x' WHERE number = 1")
        .await;
    assert_eq!(
        room.finish_turn(1, id).await.waiting_for(),
        Some(PersonId(2))
    );
    assert!(!room.service.audit(id).await.unwrap());
}

#[tokio::test]
async fn unreadable_settings_give_way_to_the_defaults() {
    let room = Room::new().await;
    room.set(1, sleeps).await;
    room.execute("UPDATE people SET settings = 'x'").await;
    let id = room.usual_game().await;
    assert_eq!(room.table(id).await.deadline(), Some(start() + hours(24)));
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let room = Room::new().await;
    room.usual_game().await;
    let options = room.database.options();
    assert_eq!(Schema::of(&options).await.unwrap().pending, 0);
    room.execute("INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)")
        .await;
    let before = room.database.dump();
    let opened = Store::open(options, PATIENCE).await;
    assert!(matches!(opened, Err(StoreError::NewerRelease(9999))));
    assert_eq!(room.database.dump(), before);
}
