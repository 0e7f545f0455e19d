//! The automatic backups, over months on a controlled clock.

use std::{fs, path::Path};

use handfoot::store::backup::{BackupError, Backups, Reason};
use jiff::Timestamp;

use crate::support::kit::{Room, days, hours};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

fn noon(date: &str) -> Timestamp {
    format!("{date}T12:00Z").parse().unwrap()
}

#[tokio::test]
async fn seven_days_and_four_weeks_are_kept_in_both_places_and_nothing_else_is_deleted() {
    let (room, other) = (Room::new().await, Room::new().await);
    let (data, second) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (backups, database) = (
        Backups::new(data.path(), Some(second.path().into())),
        room.database.options(),
    );
    let first = noon("2030-01-01");
    let make = async |database, reason, hour| {
        backups
            .make(database, reason, first - hours(hour))
            .await
            .unwrap()
    };
    let others = other.database.options();
    make(&others, Reason::Daily, 1).await;
    make(&database, Reason::SetAside, 2).await;
    let first_try = make(&database, Reason::Upgrade, 5).await;
    make(&database, Reason::Upgrade, 3).await;
    assert!(!first_try.exists());
    fs::rename(
        make(&database, Reason::Daily, 4).await,
        backups.folder.join("keep.backup"),
    )
    .unwrap();
    fs::write(
        backups.folder.join("handfoot-2029-01-01-120000.backup"),
        "notes",
    )
    .unwrap();

    for day in 0..60 {
        for hour in [0, 1] {
            backups
                .keep_up(&database, first + days(day) + hours(hour))
                .await
                .unwrap();
        }
        let has_upgrade = names_in(&backups.folder)
            .iter()
            .any(|name| name.contains("upgrade"));
        assert_eq!(has_upgrade, day < 35);
    }
    // 1 March is a Friday. The weeks are kept by their Sundays, or their last day before the seven.
    let kept = "02-03 02-10 02-17 02-22 02-23 02-24 02-25 02-26 02-27 02-28 03-01";
    let kept = Vec::from_iter(
        kept.split(' ')
            .map(|day| format!("handfoot-2030-{day}-120000.backup")),
    );
    assert_eq!(names_in(second.path()), kept);
    let mut left = names_in(&backups.folder);
    left.retain(|name| !kept.contains(name));
    assert_eq!(
        left,
        [
            "handfoot-2029-01-01-120000.backup",
            "handfoot-2030-01-01-100000-set-aside.backup",
            "handfoot-2030-01-01-110000.backup",
            "keep.backup"
        ]
    );
    assert_eq!(names_in(&backups.folder).len(), 15);

    // A year in a drawer costs no backup but the oldest.
    backups
        .keep_up(&database, noon("2031-03-01"))
        .await
        .unwrap();
    assert_eq!(names_in(second.path()).len(), 11);
}

#[tokio::test]
async fn the_first_game_is_saved_the_same_day_and_an_unplugged_disk_catches_up() {
    let (room, data) = (Room::new().await, tempfile::tempdir().unwrap());
    let second = data.path().join("other disk");
    let (backups, now) = (
        Backups::new(data.path(), Some(second.clone())),
        noon("2030-01-01"),
    );
    let games = || Vec::from_iter(backups.list().iter().map(|it| it.manifest.games()));
    let unplugged = backups.keep_up(&room.database.options(), now).await;
    assert!(matches!(unplugged, Err(BackupError::NoSecondPlace(_))) && !second.exists());
    assert_eq!(games(), [0]);
    room.usual_game().await;
    fs::create_dir(&second).unwrap();
    backups
        .keep_up(&room.database.options(), now + hours(1))
        .await
        .unwrap();
    assert_eq!(games(), [1, 1]);
}
