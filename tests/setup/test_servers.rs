//! The fault tests prove nothing unless their faults really happen.

use std::time::Duration;

use handfoot::store::Store;
use sqlx::{Connection, PgConnection};

use crate::{
    setup::ask,
    support::postgres::{TestDatabase, TestServer},
};

const NOTE: &str = "CREATE TABLE notes (note text); INSERT INTO notes VALUES ('7♥')";
const READ: &str = "SELECT note FROM notes";

#[tokio::test]
async fn each_test_database_is_its_own_and_a_dump_loads_into_another() {
    let (first, second) = (TestDatabase::empty().await, TestDatabase::empty().await);
    Store::open(first.url().parse().unwrap(), Duration::from_secs(60))
        .await
        .unwrap();
    first.load(r"INSERT INTO people VALUES (1, E'7♥\n\\.\n', NULL)");
    assert!(ask(&second.options(), "TABLE people").await.is_err());
    second.load(&first.dump());
    assert_eq!(second.load("TABLE people"), "1|7♥\n\\.\n|");
    assert_eq!(second.dump(), first.dump());
}

#[tokio::test]
async fn a_killed_test_server_stays_down_and_then_comes_back_with_its_rows() {
    let mut server = TestServer::new().await;
    let options = server.options();
    assert_eq!(ask(&options, "SHOW fsync").await.unwrap(), "on");
    ask(&options, NOTE).await.unwrap();
    server.kill().await;
    assert!(ask(&options, READ).await.is_err());
    server.start().await;
    assert_eq!(ask(&options, READ).await.unwrap(), "7♥");
    server.restart().await;
    assert_eq!(ask(&options, READ).await.unwrap(), "7♥");
}

#[tokio::test]
async fn a_swallowed_commit_is_saved_though_its_sender_sees_an_error() {
    let database = TestDatabase::empty().await;
    let proxy = database.proxy();
    let options = proxy.url().parse().unwrap();
    proxy.swallow_next_commit();
    assert!(
        ask(&options, &format!("BEGIN; {NOTE}; COMMIT"))
            .await
            .is_err()
    );
    assert_eq!(proxy.swallowed_commits(), 1);
    let read = format!("BEGIN; {READ}; COMMIT");
    assert_eq!(ask(&options, &read).await.unwrap(), "7♥");
}

#[tokio::test]
async fn the_proxy_cuts_refuses_hangs_and_heals() {
    let database = TestDatabase::empty().await;
    let proxy = database.proxy();
    let options = proxy.options();
    let mut open = PgConnection::connect_with(&options).await.unwrap();
    proxy.cut();
    assert!(open.ping().await.is_err());

    proxy.refuse();
    assert!(ask(&options, "SELECT 'up'").await.is_err());

    proxy.black_hole();
    let mut held = Box::pin(ask(&options, "SELECT 'up'"));
    assert!(
        tokio::time::timeout(Duration::from_millis(300), &mut held)
            .await
            .is_err()
    );
    proxy.heal();
    assert_eq!(held.await.unwrap(), "up");
}
