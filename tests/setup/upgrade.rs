//! A data folder whose Postgres the system no longer has.

use std::{fs, path::PathBuf, time::Duration};

use handfoot::store::{Store, private::PrivatePostgres};

use crate::{
    setup::{
        ask,
        backup::{assert_ends, run, saved_game},
    },
    support::postgres::Scratch,
};

const STATE: &str = "SELECT format('%s moves, restored %s, unrated %s, %s', move_count, is_restored, is_unrated,
                            split_part(obj_description('tables'::regclass, 'pg_class'), ', ', 2)) FROM tables";

/// Opens the games as the bot does, and says how they stand.
async fn open(data_dir: &std::path::Path) -> (PrivatePostgres, String) {
    let postgres = PrivatePostgres::start(data_dir).await.unwrap();
    let store = Store::open(postgres.options(), Duration::from_secs(60)).await;
    store.unwrap().close().await;
    let state = ask(&postgres.options(), STATE).await.unwrap();
    (postgres, state)
}

async fn stopped_game() -> (Scratch, PathBuf, String) {
    let (folder, ..) = saved_game().await;
    assert_ends(
        run(&folder, "", &["restore", "--moved", "games.backup"]),
        0,
        "Restored",
    );
    let data_dir = folder.path().join("my, data");
    let (postgres, _) = open(&data_dir).await;
    ask(&postgres.options(), "UPDATE tables SET is_restored = false")
        .await
        .unwrap();
    let state = ask(&postgres.options(), STATE).await.unwrap();
    postgres.stop_with_copy().await;
    (folder, data_dir, state)
}

/// No such version is installed, and none can be downloaded.
fn lose_version(data_dir: &std::path::Path) {
    fs::write(data_dir.join("postgres/data/PG_VERSION"), "7\n").unwrap();
}

fn set_aside(data_dir: &std::path::Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(data_dir.join("postgres"))
        .unwrap()
        .map(|it| it.unwrap().path());
    paths
        .filter(|path| path.to_string_lossy().contains("set-aside"))
        .collect()
}

#[tokio::test]
async fn the_games_go_on_as_they_were_and_the_old_folder_is_kept() {
    let (_folder, data_dir, before) = stopped_game().await;
    assert!(before.contains("restored f, unrated f, life "), "{before}");
    lose_version(&data_dir);
    let ((_first, one), (_second, other)) = tokio::join!(open(&data_dir), open(&data_dir));
    assert_eq!([one, other], [before.as_str(); 2]);
    let [old] = &set_aside(&data_dir)[..] else {
        panic!()
    };
    assert_eq!(fs::read_to_string(old.join("PG_VERSION")).unwrap(), "7\n");
}

#[tokio::test]
async fn a_copy_from_before_the_last_start_is_never_used() {
    let (folder, data_dir, _) = stopped_game().await;
    let files = fs::read_dir(data_dir.join("postgres"))
        .unwrap()
        .map(|it| it.unwrap().path());
    let copies =
        Vec::from_iter(files.filter(|path| path.to_string_lossy().contains("at-last-stop")));
    let stale = fs::read(&copies[0]).unwrap();
    open(&data_dir).await.0.stop().await;
    assert!(!copies[0].exists());
    fs::write(&copies[0], stale).unwrap();
    lose_version(&data_dir);
    assert_ends(
        run(&folder, "", &["backup", "other"]),
        2,
        "restore --latest",
    );
    assert!(set_aside(&data_dir).is_empty());
}

#[tokio::test]
async fn a_crash_between_the_last_two_renames_is_finished_at_the_next_start() {
    let (_folder, data_dir, before) = stopped_game().await;
    fs::rename(
        data_dir.join("postgres/data"),
        data_dir.join("postgres/ready"),
    )
    .unwrap();
    assert_eq!(open(&data_dir).await.1, before);
}
