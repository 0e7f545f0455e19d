//! A backup's file: a ZIP archive of a manifest and each table's rows, in the text format of `COPY`.
//!
//! It holds no SQL. A restore makes the tables by running the migrations that the database had had.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::{BackupError, Result, not_a_backup, trouble_with};
use crate::store::schema::MIGRATIONS;

pub(super) const MAGIC: &[u8] = b"PK\x03\x04";
pub(super) const MANIFEST: &str = "manifest.json";
pub(super) const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Asked,
    Daily,
    /// Before a migration, or a change of Postgres.
    Upgrade,
    /// Of the games that a restore replaced.
    SetAside,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Manifest {
    pub(super) format: u32,
    pub made: Timestamp,
    pub reason: Reason,
    pub(super) life: Option<String>,
    pub(super) is_unnoticed_restore: bool,
    pub(super) migration: i64,
    /// Each comes after those that it refers to.
    pub(super) tables: Vec<SavedTable>,
    pub(super) sequences: BTreeMap<String, i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedTable {
    pub name: String,
    pub columns: Vec<String>,
    pub rows: usize,
}

impl Manifest {
    /// Finished ones, lobbies and score pads included.
    pub fn games(&self) -> usize {
        let tables = self.tables.iter();
        let games = tables.filter(|table| matches!(&*table.name, "tables" | "pads"));
        games.map(|table| table.rows).sum()
    }
}

impl SavedTable {
    pub fn entry(&self) -> String {
        format!("{}.copy", self.name)
    }

    /// What follows `COPY` in either direction.
    pub fn in_sql(&self) -> String {
        let quote = |name: &String| format!("\"{}\"", name.replace('"', "\"\""));
        let columns = Vec::from_iter(self.columns.iter().map(quote));
        format!("{} ({})", quote(&self.name), columns.join(", "))
    }
}

pub struct Archive {
    pub(super) path: PathBuf,
    pub(super) zip: ZipArchive<File>,
    pub manifest: Manifest,
}

impl Archive {
    /// Reads only the manifest.
    pub(super) fn open(path: &Path) -> Result<Archive> {
        let file = File::open(path).map_err(trouble_with(path))?;
        let mut zip =
            ZipArchive::new(file).map_err(|_| not_a_backup(path, "its end is missing"))?;
        let entry = zip.by_name(MANIFEST).ok();
        let manifest: Option<serde_json::Value> =
            entry.and_then(|entry| serde_json::from_reader(BufReader::new(entry)).ok());
        let manifest = manifest.ok_or_else(|| not_a_backup(path, "it has no manifest"))?;
        let is_unknown = |migration| !MIGRATIONS.version_exists(migration);
        if manifest["format"].as_u64() > Some(FORMAT.into())
            || manifest["migration"].as_i64().is_some_and(is_unknown)
        {
            return Err(BackupError::Newer(path.to_owned()));
        }
        Ok(Archive {
            path: path.to_owned(),
            zip,
            manifest: serde_json::from_value(manifest).map_err(|it| not_a_backup(path, it))?,
        })
    }

    /// Reads every row, which also checks each table against its checksum.
    pub(super) fn check(mut self) -> Result<Archive> {
        for table in &self.manifest.tables {
            let damaged = || not_a_backup(&self.path, format!("{} is damaged", table.entry()));
            let entry = self.zip.by_name(&table.entry()).map_err(|_| damaged())?;
            let rows = (BufReader::new(entry).split(b'\n'))
                .try_fold(0, |rows, line| line.map(|_| rows + 1));
            if rows.ok() != Some(table.rows) {
                return Err(damaged());
            }
        }
        Ok(self)
    }
}
