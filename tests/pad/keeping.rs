//! A pad over time: races, a long break, erasure and backups.

use futures::future::join_all;
use handfoot::{
    host::{PadError, RequestError, proposal::Action},
    ids::ServerId,
};

use super::*;

#[tokio::test]
async fn eight_scorers_at_once_all_count_and_a_repeated_request_counts_once() {
    let room = Room::new().await;
    let people: [&[u64]; 8] = [&[1], &[2], &[3], &[4], &[5], &[6], &[7], &[8]];
    let id = room.open_pad(gocc(), &people).await;
    let writes = (0..24).map(|nth| {
        room.write(
            nth % 8 + 1,
            id,
            count(None, nth as usize % 8, &[(Line::Total, 10)]),
        )
    });
    join_all(writes)
        .await
        .into_iter()
        .for_each(|it| _ = it.unwrap());
    assert_eq!(room.pad(id).await.view().totals(), [30; 8]);

    let (caller, entry) = (by(1), Entry::new(count(None, 0, &[(Line::Total, 5)])));
    room.service
        .edit_pad(&caller, id, entry.clone())
        .await
        .unwrap();
    assert_denied!(
        room.service.edit_pad(&caller, id, entry).await,
        RequestError::Repeated
    );
}

#[tokio::test]
async fn a_pad_outlives_a_long_break_and_only_an_empty_one_is_cleared() {
    let mut room = Room::new().await;
    let sides: [&[u64]; 2] = [&[1], &[0]];
    let (kept, empty) = (
        room.open_pad(gocc(), &sides).await,
        room.open_pad(gocc(), &sides).await,
    );
    room.write(1, kept, count(None, 0, &[(Line::Total, 700)]))
        .await
        .unwrap();
    room.write(1, empty, Edit::End).await.unwrap();
    room.service
        .keep_pad_draft(&by(1), kept, "typed")
        .await
        .unwrap();
    room.restart(days(400)).await;
    room.service.clear_leftovers().await.unwrap();
    room.write(1, kept, count(None, 1, &[(Line::Total, 50)]))
        .await
        .unwrap();
    assert_eq!(room.pad(kept).await.view().totals(), [700, 50]);
    assert_denied!(
        room.service.pad(empty).await,
        RequestError::Pad(PadError::NotFound)
    );
    assert_eq!(room.count("SELECT count(*) FROM pad_drafts").await, 0);

    room.service.server_removed(ServerId(SERVER)).await.unwrap();
    room.pass(days(31));
    room.service.erase_server(ServerId(SERVER)).await.unwrap();
    assert_eq!(traces(&room.database, &[&"Visitor", &SERVER]), [""; 0]);
}

#[tokio::test]
async fn a_member_who_is_forgotten_leaves_no_trace_and_the_others_keep_their_results() {
    let room = Room::new().await;
    let shared = room
        .real_game(&[&[NORTH, SOUTH], &[EAST, WEST]], &[5000, 4000])
        .await;
    let own = room.open_pad(gocc(), &[&[NORTH], &[0]]).await;
    let damaged = room.open_pad(gocc(), &[&[EAST], &[NORTH]]).await;
    room.database.load(&format!(
        "UPDATE pads SET details = '7', name = 'North''s' WHERE id = {damaged}"
    ));
    assert_denied!(
        room.service.pad(damaged).await,
        RequestError::Pad(PadError::Unreadable)
    );
    room.service
        .keep_pad_draft(&by(NORTH), shared, "typed")
        .await
        .unwrap();
    let action = Action::Correct(
        shared,
        Edit::Totals(vec![1, 2]),
        room.pad(shared).await.fingerprint(),
    );
    room.service
        .propose(&by(SOUTH), action, "correct **North & South**".into())
        .await
        .unwrap();

    room.service.forget(&by(NORTH)).await.unwrap();
    assert_eq!(
        traces(&room.database, &[&NORTH, &"north", &"Visitor"]),
        [""; 0]
    );
    assert_denied!(
        room.service.pad(own).await,
        RequestError::Pad(PadError::NotFound)
    );
    assert_eq!(room.pad(shared).await.players()[0].name, "Former player 1");
    assert_eq!(
        (
            room.wins_and_losses(SOUTH).await,
            room.shown_rating(SOUTH).await
        ),
        ([1, 0], 1079)
    );
}

#[tokio::test]
async fn a_guests_name_is_erased_by_the_pads_own_people_or_a_manager() {
    let room = Room::new().await;
    let id = room.real_game(&[&[NORTH], &[0]], &[5000, 4000]).await;
    room.execute("UPDATE pads SET name = 'Visitor comes to tea'")
        .await;
    assert_denied!(
        room.service.erase_from_pad(&by(EAST), id, 1).await,
        RequestError::Pad(PadError::NotYours)
    );
    assert_denied!(
        room.service.erase_from_pad(&manager(), id, 0).await,
        RequestError::Pad(PadError::NotAGuest)
    );
    let pad = room
        .service
        .erase_from_pad(&manager(), id, 1)
        .await
        .unwrap();
    assert_eq!(traces(&room.database, &[&"Visitor"]), [""; 0]);
    assert_eq!(
        (pad.view().totals(), room.wins_and_losses(NORTH).await),
        (vec![5000, 4000], [1, 0])
    );
}

#[tokio::test]
async fn a_backup_has_the_pads_and_is_not_restored_over_them_unasked() {
    use handfoot::store::backup::{Arrival, Backup, BackupError, Reason, save};
    let mut room = Room::new().await;
    let id = room.real_game(&[&[NORTH], &[EAST]], &[5000, 4000]).await;
    let (folder, database) = (tempfile::tempdir().unwrap(), room.database.options());
    let file = folder.path().join("backup");
    save(&database, &file, Reason::Daily, room.now())
        .await
        .unwrap();
    let lost = room.open_pad(gocc(), &[&[NORTH], &[0]]).await;
    let restore = async |over_games| {
        Backup::open(&file, folder.path())
            .await
            .unwrap()
            .restore(&database, Arrival::Restored, over_games)
            .await
    };
    assert!(matches!(restore(false).await, Err(BackupError::HasGames)));
    restore(true).await.unwrap();
    room.restart(hours(1)).await;
    assert!(room.pad(id).await.is_rated() && room.wins_and_losses(NORTH).await == [1, 0]);
    // The lost pad's buttons are still in Discord.
    assert!(room.open_pad(gocc(), &[&[NORTH], &[0]]).await > lost);
}
