//! A database that has come from a backup.

use handfoot::{
    engine::Move,
    host::{Notice, Opening, Request, RequestError, Subject},
    ids::{PersonId, Recipient},
    store::Delivery,
};

use crate::support::kit::*;

#[tokio::test]
async fn after_a_restore_each_table_is_redrawn_and_the_player_to_move_has_a_whole_clock() {
    let old = Room::new().await;
    let game = old.game(Opening::new(gocc()), &[1, 2]).await;
    let lobby = old.lobby(Opening::new(gocc()), &[3]).await;
    old.wait(hours(23)).await;
    let backup = old.database.dump();
    old.wait(hours(2)).await;
    let used = Vec::from_iter(old.sent().into_iter().map(|sent| sent.nonce));

    let mut room = Room::restored(&backup, days(9)).await;
    room.settle().await;
    let sent = room.sent();
    let how = |table, subject: Subject| {
        let mut sent = sent.iter();
        sent.find(|it| it.table == table && it.subject == subject)
            .map(|it| it.delivery)
    };
    for table in [game, lobby] {
        assert_eq!(
            how(table, Subject::PublicTable),
            Some(Delivery::PostSilently)
        );
        assert_eq!(
            how(table, Subject::Notice(Recipient::Channel, Notice::Restored)),
            Some(Delivery::PostSilently)
        );
    }
    assert_eq!(
        how(game, Subject::Panel(PersonId(1))),
        Some(Delivery::PostAndNotify)
    );
    assert_eq!(
        how(game, Subject::Panel(PersonId(2))),
        Some(Delivery::PostSilently)
    );
    assert!(sent.iter().all(|sent| !used.contains(&sent.nonce)));
    assert_eq!(
        room.table(game).await.deadline(),
        Some(room.now() + hours(24))
    );
    room.ask(4, lobby, JOIN).await.unwrap();

    // An ordinary restart is no restore.
    room.wait(seconds(5)).await;
    room.sent();
    room.restart(seconds(5)).await;
    room.settle().await;
    assert_eq!(room.sent(), []);
}

#[tokio::test]
async fn a_move_that_beats_the_timer_still_sets_off_the_recovery() {
    let old = Room::new().await;
    let id = old.usual_game().await;
    old.wait(hours(23)).await;
    let room = Room::restored(&old.database.dump(), days(1)).await;
    let table = room.play(1, id, Move::Draw).await.unwrap();
    assert_eq!(table.deadline(), Some(room.now() + hours(24)));
    room.settle().await;
    assert_eq!(room.notices(), [(None, Notice::Restored)]);
}

#[tokio::test]
async fn no_table_id_is_used_again_however_often_one_backup_is_restored() {
    let old = Room::new().await;
    old.usual_game().await;
    let backup = old.database.dump();
    let mut lost = vec![old.usual_game().await];
    for _ in 0..2 {
        // Ids follow the clock, in tenths of a second.
        tokio::time::sleep(std::time::Duration::from_millis(300)).await;
        let room = Room::restored(&backup, days(1)).await;
        let new = room.usual_game().await;
        for &id in &lost {
            assert_denied!(
                room.play(1, id, Move::Draw).await,
                RequestError::NoSuchTable
            );
        }
        assert!(handfoot::discord::kit::Id::panel_prefix(new).len() <= 16);
        room.ask(1, new, Request::Pause).await.unwrap();
        lost.push(new);
    }
}
