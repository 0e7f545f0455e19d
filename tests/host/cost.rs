//! What finding due work costs, in the rows and pages that Postgres counts for the real queries.

use std::time::Duration;

use handfoot::{
    host::{Clock, Rng, Service},
    store::Store,
};

use crate::support::{kit::*, postgres::TestServer};

const POLLS: i64 = 20;
const DUE: usize = 10;

/// Tables with a timer far ahead, and two messages that are up to date.
fn add_idle_tables(server: &TestServer, ids: std::ops::RangeInclusive<i64>) {
    let (first, last) = ids.into_inner();
    server.load(&format!(
        "SET session_replication_role = replica;
         CREATE TEMPORARY VIEW idle AS SELECT generate_series({first}, {last}) AS id;
         INSERT INTO tables (id, name, status, changed_at, details) OVERRIDING SYSTEM VALUE
         SELECT id, '', 'playing', 0, '{{}}' FROM idle;
         INSERT INTO timers SELECT id, 4e12 + id FROM idle;
         INSERT INTO messages (table_id, person_id, wanted, delivery)
         SELECT id, nullif(person, 0), 1, 'edit' FROM idle, generate_series(0, 1) AS person;"
    ));
}

/// Rows read and pages touched so far. A session reports them as it ends.
fn counters(server: &TestServer) -> [i64; 2] {
    let count = |sql| server.load(sql).parse::<i64>().unwrap();
    let others = "SELECT count(*) FROM pg_stat_activity
                  WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()";
    while count(others) > 0 {
        std::thread::sleep(Duration::from_millis(10));
    }
    let rows = "SELECT ((SELECT sum(seq_tup_read) FROM pg_stat_user_tables)
                      + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes))::bigint";
    let pages = "SELECT sum(heap_blks_read + heap_blks_hit + idx_blks_read + idx_blks_hit)::bigint
                 FROM pg_statio_user_tables";
    [count(rows), count(pages)]
}

/// Rows and pages a poll, over polls of which the first finds work.
async fn cost_of_polling(server: &TestServer, plans: &str) -> [i64; 2] {
    server.load(&format!(
        "UPDATE timers SET due_at = 0 WHERE table_id <= {DUE};
         UPDATE messages SET due_at = 0, leased_until = 0, delivery = CASE WHEN person_id = 1 THEN 'post_and_notify' ELSE 'edit' END
         WHERE table_id <= {DUE};"
    ));
    server.load("VACUUM timers, messages");
    let before = counters(server);
    let options = server.options();
    let store = Store::open(options.options([("plan_cache_mode", plans)]), PATIENCE)
        .await
        .unwrap();
    let service = Service::new(store.clone(), Clock::stopped_at(start()), Rng::seeded(1));
    let mut found = 0;
    for _ in 0..POLLS {
        found += service.claim_timers(32).await.unwrap().len();
        found += service.claim_messages(32).await.unwrap().len();
        service.queue_age().await.unwrap();
    }
    assert_eq!(found, 3 * DUE);
    store.close().await;
    let after = counters(server);
    [0, 1].map(|counter| (after[counter] - before[counter]) / POLLS)
}

#[tokio::test]
async fn finding_what_is_due_costs_the_same_with_100_000_idle_tables_as_with_1_000() {
    // On a shared server, other tests' transactions would keep dead rows in the indexes.
    let server = TestServer::with(&["fsync=off"]).await;
    let store = Store::open(server.options(), PATIENCE).await.unwrap();
    store.close().await;
    server.load(
        "ALTER TABLE tables SET (autovacuum_enabled = off);
         ALTER TABLE timers SET (autovacuum_enabled = off);
         ALTER TABLE messages SET (autovacuum_enabled = off);",
    );
    let mut costs = Vec::new();
    for ids in [1..=1_000, 1_001..=100_000] {
        add_idle_tables(&server, ids.clone());
        for statistics in ["stale", "fresh"] {
            if statistics == "fresh" {
                server.load("ANALYZE timers, messages");
            }
            for plans in ["force_custom_plan", "force_generic_plan"] {
                let [rows, pages] = cost_of_polling(&server, plans).await;
                let tables = ids.end();
                println!(
                    "{tables} tables, {statistics} statistics, {plans}: {rows} rows, {pages} pages"
                );
                costs.push([rows, pages]);
            }
        }
    }
    let (few, many) = costs.split_at(costs.len() / 2);
    for (few, many) in few.iter().zip(many) {
        assert!(many[0] > 0 && many[0] < 100, "{costs:?}");
        // Postgres reads a table of a few pages whole, and a large one's index is a level deeper.
        assert!(
            many[0] <= few[0] + 5 && many[1] <= few[1] * 3 / 2,
            "{costs:?}"
        );
    }
}
