//! What `psql` and `pg_dump` would do for the tests. A downloaded Postgres has neither.

use futures::TryStreamExt;
use sqlx::{
    AssertSqlSafe, Connection, PgConnection, Row, ValueRef,
    migrate::Migrator,
    postgres::{PgConnectOptions, PgRow},
};

pub static MIGRATIONS: Migrator = sqlx::migrate!();

const MIGRATIONS_TABLE: &str = "
    CREATE TABLE _sqlx_migrations (
        version bigint PRIMARY KEY, description text NOT NULL,
        installed_on timestamptz NOT NULL DEFAULT now(), success boolean NOT NULL,
        checksum bytea NOT NULL, execution_time bigint NOT NULL);
    SET session_replication_role = replica;\n";
const TABLES: &str = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1";
const THE_REST: &str = "
    SELECT format('SELECT setval(%L, %s);', sequencename, last_value) FROM pg_sequences
    WHERE last_value IS NOT NULL ORDER BY sequencename;
    SELECT format('COMMENT ON TABLE tables IS %L;', obj_description('tables'::regclass, 'pg_class'))";

/// On a thread of its own, so that it can be called from anywhere.
pub fn with_connection<T: Send>(
    options: &PgConnectOptions,
    work: impl AsyncFnOnce(&mut PgConnection) -> T + Send,
) -> T {
    let run = || {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().build().unwrap().block_on(async {
            let mut db = PgConnection::connect_with(options).await.unwrap();
            let outcome = work(&mut db).await;
            _ = db.close().await;
            outcome
        })
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

pub async fn load(db: &mut PgConnection, mut script: &str) -> String {
    let mut printed = Vec::new();
    while let Some((before, rest)) = script.split_once(" FROM stdin;\n") {
        let (before, copy) = before.rsplit_once('\n').unwrap_or(("", before));
        printed.extend(run(db, before).await);
        let lines = rest
            .split_inclusive('\n')
            .take_while(|&line| line != "\\.\n");
        let (rows, rest) = rest.split_at(lines.map(str::len).sum());
        let mut copy = db.copy_in_raw(&format!("{copy} FROM stdin")).await.unwrap();
        copy.send(rows.as_bytes()).await.unwrap();
        copy.finish().await.unwrap();
        script = &rest["\\.\n".len()..];
    }
    printed.extend(run(db, script).await);
    printed.join("\n").trim_end().to_owned()
}

async fn run(db: &mut PgConnection, sql: &str) -> Vec<String> {
    let line = |row: &PgRow| {
        let values = (0..row.len()).map(|nth| row.try_get_raw(nth).unwrap());
        let texts = values.map(|it| {
            if it.is_null() {
                ""
            } else {
                it.as_str().unwrap()
            }
        });
        Vec::from_iter(texts).join("|")
    };
    let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(db).await;
    rows.unwrap().iter().map(line).collect()
}

/// Of a database that the bot has migrated.
pub async fn dump(db: &mut PgConnection) -> String {
    let applied = run(db, "SELECT version FROM _sqlx_migrations").await;
    let migrations = MIGRATIONS
        .iter()
        .filter(|it| applied.contains(&it.version.to_string()));
    let lines = migrations.flat_map(|it| it.sql.as_str().split_inclusive('\n'));
    let mut script = String::from_iter(lines.filter(|line| !line.trim_start().starts_with("--")));
    script += MIGRATIONS_TABLE;
    for table in run(db, TABLES).await {
        let rows = db
            .copy_out_raw(&format!("COPY {table} TO STDOUT"))
            .await
            .unwrap();
        let rows: Vec<_> = rows.try_collect().await.unwrap();
        let rows = String::from_utf8(rows.concat()).unwrap();
        script += &format!("COPY {table} FROM stdin;\n{rows}\\.\n");
    }
    script + &run(db, THE_REST).await.join("\n") + "\n"
}
