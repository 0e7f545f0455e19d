//! Real Postgres for the tests.

pub mod proxy;
mod scratch;
mod server;
mod sql;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

pub use scratch::Scratch;
pub use server::TestServer;

const TEMPLATE: &str = "migrated";

/// A database on a server that all the tests share.
pub struct TestDatabase {
    name: String,
}

impl TestDatabase {
    /// It has had every migration, and holds no row.
    pub async fn new() -> Self {
        Self::copy_of(TEMPLATE).await
    }

    /// It has no schema.
    pub async fn empty() -> Self {
        Self::copy_of("template0").await
    }

    async fn copy_of(template: &str) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("test_{}", MADE.fetch_add(1, Ordering::Relaxed));
        let server = tokio::task::spawn_blocking(shared_server).await.unwrap();
        let mut admin = PgConnection::connect_with(&server.options()).await.unwrap();
        let create = AssertSqlSafe(format!("CREATE DATABASE {name} TEMPLATE {template}"));
        sqlx::raw_sql(create).execute(&mut admin).await.unwrap();
        admin.close().await.unwrap();
        Self { name }
    }

    pub fn options(&self) -> PgConnectOptions {
        shared_server().options().database(&self.name)
    }

    /// For the binary's `DATABASE_URL`.
    pub fn url(&self) -> String {
        url_of(&self.options())
    }

    /// A proxy in front of this database, to break connections with.
    pub fn proxy(&self) -> proxy::Proxy {
        proxy::Proxy::to(&self.options())
    }

    /// The schema and rows as SQL, which [`Self::load`] reads.
    pub fn dump(&self) -> String {
        sql::with_connection(&self.options(), sql::dump)
    }

    /// Runs a script, and returns its rows as `psql -At` prints them.
    pub fn load(&self, script: &str) -> String {
        sql::with_connection(&self.options(), async |db| sql::load(db, script).await)
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        // This only saves disk during a long run, so nobody waits for it.
        let drop = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        thread::spawn(move || shared_server().load(&drop));
    }
}

/// Started on a runtime of its own, since it outlives that of the first test to ask.
fn shared_server() -> &'static TestServer {
    static SERVER: OnceLock<TestServer> = OnceLock::new();
    SERVER.get_or_init(|| {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        let settings = &["max_connections=500", "fsync=off"];
        let server = runtime.unwrap().block_on(TestServer::with(settings));
        server.load(&format!("CREATE DATABASE {TEMPLATE}"));
        let migrate = async |db: &mut PgConnection| sql::MIGRATIONS.run(db).await.unwrap();
        sql::with_connection(&server.options().database(TEMPLATE), migrate);
        server
    })
}

fn url_of(options: &PgConnectOptions) -> String {
    let socket_dir = options.get_socket().unwrap().to_str().unwrap();
    let host: String = socket_dir
        .bytes()
        .map(|byte| format!("%{byte:02X}"))
        .collect();
    let (user, port) = (options.get_username(), options.get_port());
    let database = options.get_database().unwrap();
    format!("postgres://{user}@{host}:{port}/{database}?sslmode=disable")
}
