use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use handfoot::cli::setup::{Database, SetupError, backup, restore};

use crate::{
    setup::{ask, environment},
    support::{
        kit::Room,
        postgres::{Scratch, TestDatabase, TestServer},
    },
};

const SCHEMA: &str =
    "CREATE TABLE tables (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, name text);
    CREATE TABLE moves (table_id bigint REFERENCES tables, move text);
    CREATE TABLE versions AS SELECT 1 AS version;";
const GAME: &str = "INSERT INTO tables (name) VALUES ('7♥');
    INSERT INTO moves SELECT 1, md5(n::text) FROM generate_series(1, 5000) n;";
/// The comment that release 0.2.0 leaves.
const AS_AT_A_START: &str = "DO $$ BEGIN EXECUTE format(
    'COMMENT ON TABLE tables IS %L', format('Relation %s of cluster %s',
    'tables'::regclass::oid, (SELECT system_identifier FROM pg_control_system()))); END $$;";
const SUMMARY: &str = "SELECT name || ' ' || count(*) FROM tables, moves, versions GROUP BY name";

async fn saved_game(folder: &Path) -> PathBuf {
    let (database, file) = (TestDatabase::new().await, folder.join("games.dump"));
    database.load(&format!("{SCHEMA}{GAME}"));
    backup(&environment("DATABASE_URL", &database.url()), &file)
        .await
        .unwrap();
    file
}

async fn restore_into(database: &TestDatabase, file: &Path) -> Result<(), SetupError> {
    restore(&environment("DATABASE_URL", &database.url()), file, false).await
}

#[tokio::test]
async fn games_move_from_a_running_private_postgres_to_a_server_and_to_a_new_folder() {
    let folder = Scratch::new();
    let file = folder.path().join("my games.dump");
    let private = |name: &str| {
        environment(
            "HANDFOOT_DATA_DIR",
            folder.path().join(name).to_str().unwrap(),
        )
    };
    let old = private(if cfg!(target_os = "linux") {
        "old, with a comma"
    } else {
        "old"
    });
    let bot = Database::open(&old).await.unwrap();
    ask(&bot.options(), &format!("{SCHEMA}{GAME}{AS_AT_A_START}"))
        .await
        .unwrap();
    backup(&old, &file).await.unwrap();
    assert_eq!(fs::metadata(&file).unwrap().mode() & 0o777, 0o600);
    assert_eq!(ask(&bot.options(), SUMMARY).await.unwrap(), "7♥ 5000");
    bot.close().await;
    backup(&old, &file).await.unwrap();

    let server = TestDatabase::new().await;
    restore_into(&server, &file).await.unwrap();
    assert_eq!(server.load(SUMMARY), "7♥ 5000");
    assert_eq!(
        server.load("INSERT INTO tables DEFAULT VALUES RETURNING id"),
        "2"
    );

    restore(&private("new"), &file, false).await.unwrap();
    let bot = Database::open(&private("new")).await.unwrap();
    assert_eq!(ask(&bot.options(), SUMMARY).await.unwrap(), "7♥ 5000");
}

#[tokio::test]
async fn a_migrated_but_unused_database_is_restored_into_only_once() {
    let folder = Scratch::new();
    let file = saved_game(folder.path()).await;
    let database = TestDatabase::new().await;
    database.load(SCHEMA);
    restore_into(&database, &file).await.unwrap();
    database.load("INSERT INTO moves VALUES (1, 'later')");
    let error = restore_into(&database, &file).await.unwrap_err();
    assert!(error.to_string().contains("already has games"), "{error}");
    assert_eq!(error.exit_code(), 1);
    assert_eq!(database.load(SUMMARY), "7♥ 5001");
}

#[tokio::test]
async fn a_restore_that_cannot_finish_changes_nothing() {
    let folder = Scratch::new();
    let file = saved_game(folder.path()).await;
    let whole = fs::read(&file).unwrap();
    let database = TestDatabase::new().await;
    database.load(&format!("{SCHEMA} UPDATE versions SET version = 9"));
    let before = database.dump();
    for broken in [
        &whole[..whole.len() * 3 / 4],
        &whole[..whole.len() / 2],
        &whole[..40],
        b"",
        b"some notes",
    ] {
        fs::write(&file, broken).unwrap();
        let error = restore_into(&database, &file).await.unwrap_err();
        assert!(error.to_string().contains("not a whole backup"), "{error}");
        assert_eq!(error.exit_code(), 1);
        assert_eq!(database.dump(), before);
    }

    fs::write(&file, whole).unwrap();
    database.load("CREATE VIEW blocker AS SELECT * FROM tables");
    let before = database.dump();
    let error = restore_into(&database, &file).await.unwrap_err();
    assert!(error.to_string().contains("depend on it"), "{error}");
    assert_eq!(database.dump(), before);

    database.load("CREATE TABLE recipes ()");
    let error = restore_into(&database, &file).await.unwrap_err();
    assert!(error.to_string().contains("recipes"), "{error}");
}

#[tokio::test]
async fn a_backup_replaces_no_other_file_and_makes_no_new_database() {
    let folder = Scratch::new();
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "mine").unwrap();
    let database = TestDatabase::new().await;
    database.load(SCHEMA);
    let error = backup(&environment("DATABASE_URL", &database.url()), &notes)
        .await
        .unwrap_err();
    assert_eq!(error.exit_code(), 1);
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");

    let unused = environment("HANDFOOT_DATA_DIR", folder.path().to_str().unwrap());
    let error = backup(&unused, &folder.path().join("games.dump"))
        .await
        .unwrap_err();
    assert!(error.to_string().contains("nothing to back up"), "{error}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[tokio::test]
async fn a_plain_role_with_an_awkward_password_can_restore_and_back_up() {
    let folder = Scratch::new();
    let file = saved_game(folder.path()).await;
    let mut server = TestServer::new().await;
    ask(
        &server.options(),
        "CREATE ROLE club LOGIN PASSWORD 'a b+&=@%é'",
    )
    .await
    .unwrap();
    ask(&server.options(), "CREATE DATABASE club OWNER club")
        .await
        .unwrap();
    let rules = server.options().get_socket().unwrap().join("pg_hba.conf");
    fs::write(rules, "local all all scram-sha-256\n").unwrap();
    server.restart().await;
    let proxy = server.proxy();
    let port = proxy.options().get_port();
    let club = |password| {
        environment(
            "DATABASE_URL",
            &format!("postgres://club:{password}@127.0.0.1:{port}/club?sslmode=disable"),
        )
    };

    let right = club("a%20b+&%3D%40%25%C3%A9");
    restore(&right, &file, false).await.unwrap();
    backup(&right, &folder.path().join("club.dump"))
        .await
        .unwrap();
    assert_eq!(
        ask(&right.database_url.unwrap(), SUMMARY).await.unwrap(),
        "7♥ 5000"
    );

    let error = Database::open(&club("secret")).await.err().unwrap();
    assert!(
        error.to_string().contains("password authentication failed"),
        "{error}"
    );
    assert!(!format!("{error:?}").contains("secret"));
    assert_eq!(error.exit_code(), 2);
}

#[tokio::test]
async fn a_backup_replaces_only_an_earlier_one_from_the_same_life_of_the_same_database() {
    let (folder, mut room) = (Scratch::new(), Room::new().await);
    let file = folder.path().join("games.dump");
    let save =
        async |room: &Room| backup(&environment("DATABASE_URL", &room.database.url()), &file).await;
    save(&room).await.unwrap();
    let empty = fs::read(&file).unwrap();
    room.usual_game().await;
    room.restart(jiff::SignedDuration::ZERO).await;
    save(&room).await.unwrap();
    let good = fs::read(&file).unwrap();
    assert!(good.len() > empty.len());

    let assert_kept = async |room: &Room| {
        let error = save(room).await.unwrap_err();
        assert!(error.to_string().contains("it was kept"), "{error}");
        assert_eq!(
            (error.exit_code(), fs::read(&file).unwrap() == good),
            (1, true)
        );
    };
    // The data folder was lost, and the bot has started empty.
    let mut other = Room::new().await;
    assert_kept(&other).await;
    restore_into(&other.database, &file).await.unwrap();
    assert_kept(&other).await;
    other.restart(jiff::SignedDuration::ZERO).await;
    assert_kept(&other).await;
    // The disk has been put back to a snapshot.
    room.execute("COMMENT ON TABLE tables IS 'Restored'").await;
    room.restart(jiff::SignedDuration::ZERO).await;
    assert_kept(&room).await;
}
