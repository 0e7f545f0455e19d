//! Restoring a file in pg_dump's custom format, which releases up to 0.2.0 wrote.

mod client;

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use sqlx::postgres::PgConnectOptions;

use super::{BackupError, Result, not_a_backup};
use crate::store::private::Programs;
use crate::store::restored::{MOVED, RESTORED};

pub(super) const MAGIC: &[u8] = b"PGDMP";

/// A file that pg_restore can read.
#[derive(Clone)]
pub struct Dump {
    path: PathBuf,
    programs: Programs,
    /// The comment on `tables`, which says where it came from.
    pub(super) comment: Option<String>,
}

impl Dump {
    pub(super) fn open(file: &Path, data_dir: &Path) -> Result<Self> {
        let found = Programs::with("pg_restore", data_dir).into_iter();
        let programs = found.max_by_key(Programs::major);
        let programs = programs.ok_or_else(|| BackupError::NoPgRestore(file.to_owned()))?;
        let mut schema = Command::new(programs.path("pg_restore"));
        schema.args(["--schema-only", "--file=-", "--"]).arg(file);
        let schema = read_by_pg_restore(file, schema.output())?;
        let has_games =
            |line: &str| line.starts_with("CREATE TABLE ") && line.ends_with(".tables (");
        if !schema.lines().any(has_games) {
            return Err(not_a_backup(file, "it is of some other database"));
        }
        let comment = schema.lines().find_map(|line| {
            let (_, quoted) =
                (line.strip_prefix("COMMENT ON TABLE ")?).split_once(".tables IS '")?;
            Some(quoted.strip_suffix("';")?.to_owned())
        });
        Ok(Self {
            path: file.to_owned(),
            programs,
            comment,
        })
    }

    /// pg_restore only writes the SQL, so that the check for games can share its transaction.
    /// `clear` is the SQL that empties the database.
    pub(super) fn restore(
        &self,
        database: &PgConnectOptions,
        clear: &str,
        is_move: bool,
    ) -> Result<()> {
        // A backup of a restore that the bot has yet to see is still that restore.
        let is_move = is_move && self.comment.as_deref() != Some(RESTORED);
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
            .args(["--no-owner", "--no-privileges"])
            .args(["--no-tablespaces", "--file=-", "--"])
            .arg(&self.path)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(failed("pg_restore"))?;
        let mut into = BufWriter::new(psql.stdin.take().expect("piped above"));
        let sent = send(
            pg_restore.stdout.take().expect("piped above"),
            (clear, comment),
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
            // Whichever program stops first makes the other fail too.
            (_, Err(broken)) if sent.is_ok() => Err(broken),
            (Err(said), _) => Err(failed("psql")(said)),
            (Ok(_), _) => sent.map_err(failed("psql")),
        }
    }
}

fn send(
    script: impl Read,
    (clear, comment): (&str, &str),
    into: &mut impl Write,
) -> io::Result<()> {
    writeln!(into, "BEGIN; {clear}")?;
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

fn failed<E: ToString>(program: &'static str) -> impl Fn(E) -> BackupError {
    move |said| {
        let said = said.to_string();
        BackupError::Failed { program, said }
    }
}
