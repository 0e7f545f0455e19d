//! `handfoot backup` and `handfoot restore`, on both kinds of database.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use handfoot::{ids::TableId, store::private::Programs};
use jiff::SignedDuration;

use crate::{
    setup::ask,
    support::{
        bot::handfoot,
        kit::Room,
        postgres::{Scratch, TestDatabase, TestServer},
    },
};

/// Runs the program in `folder`, on this server or else a private one. Gives its status and its words.
pub fn run(folder: &Scratch, url: &str, arguments: &[&str]) -> (i32, String) {
    let mut command = handfoot(&folder.path());
    command
        .env("HANDFOOT_DATA_DIR", "my, data")
        .env("DATABASE_URL", url);
    let output = command.args(arguments).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat());
    (output.status.code().unwrap(), said.unwrap())
}

#[track_caller]
pub fn assert_ends((status, said): (i32, String), wanted: i32, words: &str) {
    assert!(status == wanted && said.contains(words), "{status}: {said}");
}

/// A folder with `games.backup`, of a room with a game under way.
pub async fn saved_game() -> (Scratch, Room, PathBuf) {
    let (folder, room) = (Scratch::new(), Room::new().await);
    room.finish_turn(1, room.usual_game().await).await;
    room.settle().await;
    assert_ends(
        run(&folder, &room.database.url(), &["backup", "games.backup"]),
        0,
        "Saved",
    );
    let file = folder.path().join("games.backup");
    (folder, room, file)
}

/// A dump but for when the migrations ran, and where the database came from.
fn contents(database: &TestDatabase) -> String {
    database.load(
        "UPDATE _sqlx_migrations SET installed_on = 'epoch', execution_time = 0;
         COMMENT ON TABLE tables IS NULL",
    );
    let mut lines = Vec::from_iter(database.dump().lines().map(String::from));
    lines.sort();
    lines.join("\n")
}

fn release(version: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/releases");
    fs::read_to_string(folder.join(version).join("database.sql")).unwrap()
}

#[tokio::test]
async fn every_row_of_every_release_goes_to_a_private_postgres_and_back_to_a_server() {
    let (_, room, _) = saved_game().await;
    let released = ["0.1.0", "0.2.0", "0.3.0"].map(release);
    for script in released.into_iter().chain([room.database.dump()]) {
        let (folder, old, new) = (
            Scratch::new(),
            TestDatabase::empty().await,
            TestDatabase::empty().await,
        );
        old.load(&script);
        for (url, arguments) in [
            (old.url(), ["backup", "first"]),
            (String::new(), ["restore", "first"]),
            (String::new(), ["backup", "second"]),
            (new.url(), ["restore", "second"]),
        ] {
            assert_ends(run(&folder, &url, &arguments), 0, arguments[1]);
        }
        assert_eq!(
            fs::metadata(folder.path().join("first")).unwrap().mode() & 0o777,
            0o600
        );
        assert!(contents(&old) == contents(&new));
    }
}

#[tokio::test]
async fn a_file_from_release_0_3_0_restores_whole() {
    let (wanted, restored) = (TestDatabase::empty().await, TestDatabase::empty().await);
    wanted.load(&release("0.3.0"));
    let file = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/releases/0.3.0/games.backup"
    );
    let outcome = run(&Scratch::new(), &restored.url(), &["restore", file]);
    assert_ends(outcome, 0, "games.backup");
    assert!(contents(&wanted) == contents(&restored));
}

#[tokio::test]
async fn a_file_from_release_0_2_0_restores_or_says_how_to_get_pg_restore() {
    let (folder, room, wanted) = (
        Scratch::new(),
        Room::new().await,
        TestDatabase::empty().await,
    );
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/backup-0.2.0.dump");
    let restore = || run(&folder, &room.database.url(), &["restore", file]);
    if Programs::with("pg_restore", folder.path()).is_empty() {
        return assert_ends(restore(), 2, "Install Postgres with `");
    }
    assert_ends(restore(), 0, "Restored");
    assert_ends(restore(), 1, "already has games");
    wanted.load(&release("0.2.0"));
    assert!(contents(&room.database) == contents(&wanted));
}

#[tokio::test]
async fn games_are_replaced_only_when_asked_and_are_then_set_aside() {
    let (folder, old, _) = saved_game().await;
    let mut room = Room::new().await;
    let url = room.database.url();
    assert_ends(
        run(&folder, &url, &["restore", "games.backup"]),
        0,
        "unrated",
    );
    room.restart(SignedDuration::ZERO).await;
    room.usual_game().await;
    assert_ends(
        run(&folder, &url, &["restore", "games.backup"]),
        1,
        "--set-aside",
    );
    let replace = || run(&folder, &url, &["restore", "--set-aside", "games.backup"]);
    assert_ends(replace(), 2, "The bot is running");
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 2);

    room.database.load(
        "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
         WHERE datname = current_database() AND application_name = 'handfoot'",
    );
    assert_ends(replace(), 0, "have been set aside");
    assert_eq!(
        room.database.load("TABLE moves"),
        old.database.load("TABLE moves")
    );
    assert_ends(run(&folder, &url, &["restore"]), 0, "2 games");
    assert_ends(
        run(&folder, &url, &["restore", "--latest"]),
        1,
        "There is no backup",
    );
}

fn with_manifest(file: &[u8], old: &str, new: &str) -> Vec<u8> {
    let mut zip = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let mut changed = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..zip.len() {
        let (mut entry, mut text) = (zip.by_index(index).unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        let name = String::from_utf8(entry.name_raw().into()).unwrap();
        if name == "manifest.json" {
            assert!(text.contains(old));
            text = text.replacen(old, new, 1);
        }
        changed
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        changed.write_all(text.as_bytes()).unwrap();
    }
    changed.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_restore_that_cannot_finish_changes_nothing() {
    let (folder, _, file) = saved_game().await;
    let (whole, room) = (fs::read(&file).unwrap(), Room::new().await);
    let mut flipped = whole.clone();
    flipped[whole.len() / 5..whole.len() * 2 / 5].reverse();
    let before = room.database.dump();
    for (broken, status, words) in [
        (whole[..whole.len() - 30].into(), 1, "not a whole backup"),
        (whole[..40].into(), 1, "not a whole backup"),
        (flipped, 1, "is damaged"),
        (Vec::new(), 1, "not a whole backup"),
        (b"some notes".into(), 1, "not a whole backup"),
        (
            with_manifest(&whole, r#""rows": 1"#, r#""rows": 21"#),
            1,
            "is damaged",
        ),
        (
            with_manifest(&whole, r#""format": 1"#, r#""format": 2"#),
            1,
            "newer release",
        ),
        (
            with_manifest(&whole, r#""migration": "#, r#""migration": 9"#),
            1,
            "newer release",
        ),
        (
            with_manifest(&whole, r#""entry""#, r#""entry\"); --""#),
            2,
            "does not exist",
        ),
    ] {
        fs::write(&file, broken).unwrap();
        assert_ends(
            run(&folder, &room.database.url(), &["restore", "games.backup"]),
            status,
            words,
        );
        assert!(room.database.dump() == before, "{words}");
    }

    fs::write(&file, whole).unwrap();
    for (sql, status, words) in [
        (
            "CREATE VIEW blocker AS SELECT * FROM tables",
            2,
            "depend on",
        ),
        ("CREATE TABLE recipes ()", 1, "recipes"),
        (
            "DROP SCHEMA public CASCADE; CREATE SCHEMA public; CREATE TABLE people ()",
            1,
            "people",
        ),
    ] {
        room.database.load(sql);
        assert_ends(
            run(&folder, &room.database.url(), &["restore", "games.backup"]),
            status,
            words,
        );
    }
}

#[tokio::test]
async fn a_backup_replaces_no_other_file_and_makes_no_new_database() {
    let (folder, room) = (Scratch::new(), Room::new().await);
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "mine").unwrap();
    assert_ends(
        run(&folder, &room.database.url(), &["backup", "notes.txt"]),
        1,
        "not replaced",
    );
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
    assert_ends(
        run(&folder, "", &["backup", "games.backup"]),
        2,
        "nothing to back up",
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_plain_role_with_an_awkward_password_can_restore_and_back_up() {
    let (folder, ..) = saved_game().await;
    let mut server = TestServer::new().await;
    for sql in [
        "CREATE ROLE club LOGIN PASSWORD 'a b+&=@%é'",
        "CREATE DATABASE club OWNER club",
    ] {
        ask(&server.options(), sql).await.unwrap();
    }
    let rules = server.options().get_socket().unwrap().join("pg_hba.conf");
    fs::write(rules, "local all all scram-sha-256\n").unwrap();
    server.restart().await;
    let proxy = server.proxy();
    let port = proxy.options().get_port();
    let club =
        |password| format!("postgres://club:{password}@127.0.0.1:{port}/club?sslmode=disable");

    let right = club("a%20b+&%3D%40%25%C3%A9");
    assert_ends(
        run(&folder, &right, &["restore", "games.backup"]),
        0,
        "Restored",
    );
    assert_ends(run(&folder, &right, &["backup", "club.backup"]), 0, "Saved");
    let name = ask(&right.parse().unwrap(), "SELECT name FROM tables").await;
    assert_eq!(name.unwrap(), "Table 1");

    let (status, said) = run(&folder, &club("secret"), &["backup", "club.backup"]);
    assert!(!said.contains("secret"));
    assert_ends((status, said), 2, "password authentication failed");
}

#[tokio::test]
async fn a_backup_replaces_only_an_earlier_one_from_the_same_life_of_the_same_database() {
    let (folder, mut room, file) = saved_game().await;
    let save = |room: &Room| run(&folder, &room.database.url(), &["backup", "games.backup"]);
    let earlier = fs::read(&file).unwrap();
    room.finish_turn(2, TableId(1)).await;
    room.restart(SignedDuration::ZERO).await;
    assert_ends(save(&room), 0, "Saved");
    let good = fs::read(&file).unwrap();
    assert!(good != earlier);

    let assert_kept = |room: &Room| {
        assert_ends(save(room), 1, "it was kept");
        assert!(fs::read(&file).unwrap() == good);
    };
    // The data folder was lost, and the bot has started empty.
    let mut other = Room::new().await;
    assert_kept(&other);
    assert_ends(
        run(&folder, &other.database.url(), &["restore", "games.backup"]),
        0,
        "Restored",
    );
    assert_kept(&other);
    other.restart(SignedDuration::ZERO).await;
    assert_kept(&other);
    // The disk has been put back to a snapshot.
    room.execute("COMMENT ON TABLE tables IS 'Restored'").await;
    room.restart(SignedDuration::ZERO).await;
    assert_kept(&room);
}
