//! Putting a backup into a database that has no games.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};

use super::super::{Programs, blocking};
use super::{BackupError, Result, client, failed, has_magic, trouble_with};
use crate::store::restored::{MOVED, RESTORED};

const OLDEST_MAJOR: u32 = 13;
const HAS_GAMES: &str = "handfoot_has_games";

/// A file that lists the bot's tables.
pub struct Backup {
    path: PathBuf,
    programs: Programs,
    tables: Vec<String>,
}

impl Backup {
    /// The part of [`Self::open`] that needs none of Postgres's programs.
    pub fn recognise(file: &Path) -> Result<()> {
        if has_magic(file).map_err(trouble_with(file))? {
            Ok(())
        } else {
            Err(not_a_backup(file, "it does not begin like one".into()))
        }
    }

    pub async fn open(file: &Path, data_dir: &Path) -> Result<Self> {
        Self::recognise(file)?;
        let (path, data_dir) = (file.to_owned(), data_dir.to_owned());
        blocking(move || {
            let programs = newest_reader(&data_dir)?;
            let mut list = Command::new(programs.path("pg_restore"));
            let list = read_by_pg_restore(&path, list.args(["--list", "--"]).arg(&path).output())?;
            // A table's line reads `215; 1259 16385 TABLE public moves owner`.
            let tables: Vec<String> = list
                .lines()
                .filter_map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
                    [_, _, _, "TABLE", schema, name, ..] if schema != "DATA" => {
                        Some(name.to_owned())
                    }
                    _ => None,
                })
                .collect();
            if !tables.iter().any(|name| name == "tables") {
                return Err(not_a_backup(&path, "it is of some other database".into()));
            }
            Ok(Self {
                path,
                programs,
                tables,
            })
        })
        .await
    }

    /// Replaces the bot's unused tables, if there are any, all in one transaction.
    /// `is_move` says that nothing has been played since the backup, so its games stay rated.
    pub async fn restore(self, database: &PgConnectOptions, is_move: bool) -> Result<()> {
        let mut connection = PgConnection::connect_with(database).await?;
        // Such a table is another program's or a later release's. Neither is ours to drop or to leave.
        let select = sqlx::query_scalar!(
            "SELECT min(tablename::text) FROM pg_tables
             WHERE schemaname = current_schema() AND tablename::text <> ALL($1)",
            &self.tables
        );
        let other = select.fetch_one(&mut connection).await?;
        connection.close().await?;
        if let Some(name) = other {
            return Err(BackupError::OtherTable(name));
        }
        let database = database.clone();
        blocking(move || self.pipe_into(&database, is_move)).await
    }

    /// pg_restore only writes the SQL, so that the check for games can share its transaction.
    fn pipe_into(&self, database: &PgConnectOptions, is_move: bool) -> Result<()> {
        // A backup of a restore that the bot has yet to see is still that restore.
        let is_move =
            is_move && comment_in(&self.path, &self.programs)?.as_deref() != Some(RESTORED);
        let comment = if is_move { MOVED } else { RESTORED };
        let mut psql = client::command(&self.programs.path("psql"), database)
            .args(["--no-psqlrc", "--quiet"])
            .args(["--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(failed("psql"))?;
        let mut pg_restore = Command::new(self.programs.path("pg_restore"))
            .args(["--clean", "--if-exists", "--no-owner", "--no-privileges"])
            .args(["--no-tablespaces", "--file=-", "--"])
            .arg(&self.path)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(failed("pg_restore"))?;
        let mut into = BufWriter::new(psql.stdin.take().expect("piped above"));
        let sent = send(
            pg_restore.stdout.take().expect("piped above"),
            comment,
            &mut into,
        );
        let read = read_by_pg_restore(&self.path, pg_restore.wait_with_output());
        // Without this word, psql's leaving undoes everything.
        let sent = sent.and_then(|()| match read {
            Ok(_) => into.write_all(b"\nCOMMIT;\n").and_then(|()| into.flush()),
            Err(_) => Ok(()),
        });
        drop(into);
        match (client::check(psql.wait_with_output()), read) {
            (Err(said), _) if said.contains(HAS_GAMES) => Err(BackupError::HasGames),
            // Whichever program stops first makes the other fail too.
            (_, Err(broken)) if sent.is_ok() => Err(broken),
            (Err(said), _) => Err(failed("psql")(said)),
            (Ok(_), _) => sent.map_err(failed("psql")),
        }
    }
}

pub(super) fn newest_reader(data_dir: &Path) -> Result<Programs> {
    let (program, major) = ("pg_restore", OLDEST_MAJOR);
    let found = Programs::with(program, data_dir).into_iter();
    (found.max_by_key(Programs::major)).ok_or(BackupError::Missing { program, major })
}

/// The comment that a backup has on `tables`, which says where it came from.
pub(super) fn comment_in(file: &Path, programs: &Programs) -> Result<Option<String>> {
    let mut schema = Command::new(programs.path("pg_restore"));
    schema.args(["--schema-only", "--file=-", "--"]).arg(file);
    let schema = read_by_pg_restore(file, schema.output())?;
    Ok(schema.lines().find_map(|line| {
        let (_, quoted) = (line.strip_prefix("COMMENT ON TABLE ")?).split_once(".tables IS '")?;
        Some(quoted.strip_suffix("';")?.to_owned())
    }))
}

fn send(script: impl Read, comment: &str, into: &mut impl Write) -> io::Result<()> {
    // The lock keeps a running bot from opening a table between the check and the restore.
    writeln!(
        into,
        "BEGIN; DO $$ BEGIN
            IF to_regclass('tables') IS NOT NULL THEN
                LOCK TABLE tables;
                IF EXISTS (SELECT FROM tables) THEN RAISE '{HAS_GAMES}'; END IF;
            END IF;
        END $$;"
    )?;
    for line in BufReader::new(script).split(b'\n') {
        let line = line?;
        // Postgres 17's programs write this, and older servers refuse it.
        if line.trim_ascii_end() != b"SET transaction_timeout = 0;" {
            into.write_all(&line)?;
            into.write_all(b"\n")?;
        }
    }
    // This tells the bot of the restore, even where the backup has no comment to give it away.
    writeln!(
        into,
        "RESET search_path; COMMENT ON TABLE tables IS '{comment}';"
    )
}

/// Away from any server, pg_restore fails only over the file.
fn read_by_pg_restore(file: &Path, output: io::Result<Output>) -> Result<String> {
    client::check(output).map_err(|mut said| {
        if said.contains("unsupported version") {
            said += "; a later Postgres wrote it, so install that version";
        }
        not_a_backup(file, said)
    })
}

fn not_a_backup(file: &Path, cause: String) -> BackupError {
    let path = file.to_owned();
    BackupError::NotABackup { path, cause }
}
