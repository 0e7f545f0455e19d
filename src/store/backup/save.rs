//! Writing a backup.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::Path,
};

use futures::TryStreamExt;
use jiff::Timestamp;
use sqlx::{Connection, PgConnection, postgres::PgConnectOptions, query, query_scalar};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{
    Archive, BackupError, Manifest, Reason, Result,
    archive::{FORMAT, MANIFEST, SavedTable},
    trouble_with,
};
use crate::{
    private_files,
    store::{
        Schema, blocking,
        restored::Origin,
        schema::{connect, names_of},
    },
};

const SNAPSHOT: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
                        SET LOCAL statement_timeout = 0";

/// A database is backed up before it is migrated.
const FIRST_WITH_PADS: i64 = 19;

/// What decides whether a backup is due, and which backups are the database's own.
pub(super) struct Summary {
    life: Option<String>,
    pub has_games: bool,
}

impl Summary {
    pub async fn of(database: &PgConnectOptions) -> Result<Summary> {
        let mut db = connect(database).await?;
        let origin = origin_if_used(&mut db).await?;
        let has_games = query_scalar!(r#"SELECT EXISTS (SELECT FROM tables) AS "any!""#);
        let mut has_games = has_games.fetch_one(&mut db).await?;
        if Schema::read(&mut db).await?.version >= FIRST_WITH_PADS {
            let has_pads = query_scalar!(r#"SELECT EXISTS (SELECT FROM pads) AS "any!""#);
            has_games |= has_pads.fetch_one(&mut db).await?;
        }
        db.close().await?;
        let life = origin.life().map(String::from);
        Ok(Summary { life, has_games })
    }

    pub fn is_same_life(&self, life: Option<&str>) -> bool {
        life.is_some() && life == self.life.as_deref()
    }
}

async fn origin_if_used(db: &mut PgConnection) -> Result<Origin> {
    if Schema::read(db).await?.is_unused() {
        return Err(BackupError::NothingToSave);
    }
    Ok(Origin::read(db).await?)
}

/// Saves one consistent moment of the database. `file` appears only once it has been read back.
pub async fn save(
    database: &PgConnectOptions,
    file: &Path,
    reason: Reason,
    now: Timestamp,
) -> Result<()> {
    let mut db = connect(database).await?;
    let origin = origin_if_used(&mut db).await?;
    sqlx::raw_sql(SNAPSHOT).execute(&mut db).await?;
    let sequences = query!(
        r#"SELECT sequencename::text AS "name!", last_value AS "value!" FROM pg_sequences
           WHERE schemaname = current_schema() AND last_value IS NOT NULL
             AND regexp_replace(sequencename, '_id_seq$', '') = ANY ($1)"#,
        &names_of("TABLE") as _
    );
    let sequences = sequences.fetch_all(&mut db).await?.into_iter();
    let mut manifest = Manifest {
        format: FORMAT,
        made: now,
        reason,
        life: origin.life().map(String::from),
        is_unnoticed_restore: origin.is_unnoticed_restore(),
        migration: Schema::read(&mut db).await?.version,
        tables: tables(&mut db).await?,
        sequences: sequences.map(|it| (it.name, it.value)).collect(),
    };
    let mut partial = private_files::begin(file).map_err(trouble_with(file))?;
    write(&mut db, &mut manifest, partial.as_file_mut(), file).await?;
    db.close().await?;
    let file = file.to_owned();
    blocking(move || {
        Archive::open(partial.path())?.check()?;
        private_files::finish(partial, &file).map_err(trouble_with(&file))
    })
    .await
}

/// The bot's tables, each after those that it refers to.
async fn tables(db: &mut PgConnection) -> Result<Vec<SavedTable>> {
    let select = query!(
        r#"WITH RECURSIVE depths (id, depth) AS (
               SELECT oid, 0 FROM pg_class WHERE oid IN (SELECT to_regclass(unnest($1::text[])))
               UNION
               SELECT conrelid, depth + 1 FROM pg_constraint JOIN depths ON confrelid = id
               WHERE conrelid <> id AND depth < cardinality($1)
           )
           SELECT relname::text AS "name!", ARRAY (
                      SELECT attname::text FROM pg_attribute
                      WHERE attrelid = id AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
                      ORDER BY attnum) AS "columns!"
           FROM depths JOIN pg_class ON oid = id WHERE relname = ANY ($1)
           GROUP BY id, relname ORDER BY max(depth), relname"#,
        &names_of("TABLE") as _
    );
    let tables = select.fetch_all(db).await?.into_iter();
    Ok(Vec::from_iter(tables.map(|table| SavedTable {
        name: table.name,
        columns: table.columns,
        rows: 0,
    })))
}

/// Counts the rows into `manifest` as it goes. `path` is for errors.
async fn write(
    db: &mut PgConnection,
    manifest: &mut Manifest,
    out: &mut File,
    path: &Path,
) -> Result<()> {
    // The lightest compression, since the bot is answering presses meanwhile.
    let options = SimpleFileOptions::default().compression_level(Some(1));
    let mut zip = ZipWriter::new(out);
    for table in &mut manifest.tables {
        (zip.start_file(table.entry(), options.large_file(true))).map_err(trouble_with(path))?;
        let mut entry = BufWriter::new(&mut zip);
        let copy = format!("COPY {} TO STDOUT", table.in_sql());
        let mut rows = db.copy_out_raw(&copy).await?;
        // Postgres sends each row in a message of its own.
        while let Some(row) = rows.try_next().await? {
            entry.write_all(&row).map_err(trouble_with(path))?;
            table.rows += 1;
        }
        entry.flush().map_err(trouble_with(path))?;
    }
    (zip.start_file(MANIFEST, options)).map_err(trouble_with(path))?;
    serde_json::to_writer_pretty(&mut zip, manifest).map_err(trouble_with(path))?;
    zip.finish().map(drop).map_err(trouble_with(path))
}
