//! Putting a backup into a database, in one transaction.

use std::io::Read;

use sqlx::{AssertSqlSafe, Connection, PgConnection, postgres::PgConnectOptions, query_scalar};

use super::{Archive, Backup, BackupError, Result, not_a_backup, trouble_with};
use crate::store::{
    StoreError, blocking,
    restored::{MOVED, Origin, RESTORED, write_comment},
    schema::{MIGRATIONS, connect, names_of},
};

const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
const HAS_GAMES: &str = "handfoot_has_games";

/// What may have happened between a backup and its restore.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// Play, so the games in progress go on unrated.
    Restored,
    /// Nothing, by the operator's word.
    Moved,
    /// Surely nothing, so the database goes on as if it had never stopped.
    Upgraded,
}

/// Whether a bot is connected to this database.
pub async fn is_in_use(database: &PgConnectOptions) -> Result<bool> {
    let mut db = connect(database).await?;
    let select = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM pg_stat_activity
                          WHERE datname = current_database() AND application_name = 'handfoot'
                            AND pid <> pg_backend_pid()) AS "any!""#
    );
    let is_in_use = select.fetch_one(&mut db).await?;
    db.close().await?;
    Ok(is_in_use)
}

impl Backup {
    /// Replaces whatever the bot has saved there. It refuses to replace games unless `over_games`.
    pub async fn restore(
        self,
        database: &PgConnectOptions,
        arrival: Arrival,
        over_games: bool,
    ) -> Result<()> {
        let mut db = connect(database).await?;
        let clear = clearing(&mut db, over_games).await?;
        let restored = match self {
            Backup::Archive(archive) => archive.restore(&mut db, clear, arrival).await,
            Backup::Dump(dump) => {
                let database = database.clone();
                let is_move = arrival != Arrival::Restored;
                blocking(move || dump.restore(&database, &clear, is_move)).await
            }
        };
        _ = db.close().await;
        restored.map_err(|error| {
            if error.to_string().contains(HAS_GAMES) {
                BackupError::HasGames
            } else {
                error
            }
        })
    }
}

/// The SQL that empties the database, for the start of a restore's transaction.
async fn clearing(db: &mut PgConnection, over_games: bool) -> Result<String> {
    let select = query_scalar!(
        r#"SELECT tablename::text AS "name!" FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1"#
    );
    let found = select.fetch_all(db).await?;
    let mut tables = names_of("TABLE");
    tables.push(MIGRATIONS_TABLE);
    // Any other table is another program's or a later release's, and is not ours to drop or to leave.
    let is_used = found.iter().any(|name| name == "tables");
    if let Some(other) = found
        .iter()
        .find(|it| !is_used || !tables.contains(&it.as_str()))
    {
        return Err(BackupError::OtherTable(other.clone()));
    }
    // The lock keeps a running bot from opening a table between the check and the restore.
    Ok(format!(
        "SET LOCAL client_min_messages = error; SET LOCAL statement_timeout = 0;
         DO $$ BEGIN IF to_regclass('tables') IS NOT NULL THEN LOCK TABLE tables;
             IF NOT {over_games} AND EXISTS (SELECT FROM tables) THEN RAISE '{HAS_GAMES}'; END IF;
         END IF;
         IF to_regclass('pads') IS NOT NULL THEN LOCK TABLE pads;
             IF NOT {over_games} AND EXISTS (SELECT FROM pads) THEN RAISE '{HAS_GAMES}'; END IF;
         END IF; END $$;
         DROP TABLE IF EXISTS {}; DROP FUNCTION IF EXISTS {};",
        tables.join(", "),
        names_of("FUNCTION").join(", "),
    ))
}

impl Archive {
    async fn restore(
        mut self,
        db: &mut PgConnection,
        clear: String,
        arrival: Arrival,
    ) -> Result<()> {
        let manifest = &self.manifest;
        let path = &self.path;
        let mut tx = db.begin().await?;
        sqlx::raw_sql(AssertSqlSafe(clear))
            .execute(&mut *tx)
            .await?;
        let migrated = MIGRATIONS.run_direct(Some(manifest.migration), &mut *tx, false);
        (migrated.await).map_err(|error| StoreError::Migration(error.to_string()))?;
        for table in &manifest.tables {
            if !names_of("TABLE").contains(&table.name.as_str()) {
                return Err(not_a_backup(path, "it has a table that is not the bot's"));
            }
            let mut rows = (self.zip.by_name(&table.entry())).map_err(trouble_with(path))?;
            let copy = format!("COPY {} FROM STDIN", table.in_sql());
            let mut copy = tx.copy_in_raw(&copy).await?;
            let mut chunk = vec![0; 1 << 16];
            while let length @ 1.. = rows.read(&mut chunk).map_err(trouble_with(path))? {
                copy.send(&chunk[..length]).await?;
            }
            copy.finish().await?;
        }
        for (name, value) in &manifest.sequences {
            let set = query_scalar!("SELECT setval($1::text::regclass, $2)", name, value);
            set.fetch_one(&mut *tx).await?;
        }
        // A backup of a restore that the bot has yet to see is still that restore.
        let is_move = arrival != Arrival::Restored && !manifest.is_unnoticed_restore;
        write_comment(&mut tx, if is_move { MOVED } else { RESTORED }).await?;
        tx.commit().await?;
        if let (Arrival::Upgraded, Some(life)) = (arrival, &manifest.life) {
            Origin::read(db).await?.begin_life(db, life).await?;
        }
        Ok(())
    }
}
