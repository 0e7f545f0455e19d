//! The backups that the bot makes by itself, and which of them it keeps.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};
use sqlx::postgres::PgConnectOptions;

use super::{Archive, BackupError, Manifest, Reason, Result, save, save::Summary, trouble_with};
use crate::{private_files, store::blocking};

const DAYS: usize = 7;
const WEEKS: usize = 4;
/// How long a backup from before an upgrade is kept.
const UPGRADE_KEPT: SignedDuration = SignedDuration::from_hours(24 * 35);
/// A backup never takes the last of a disk, which the games may need.
const ROOM_LEFT: u64 = 100 << 20;
/// A file that has not grown for this long was left by a process that died.
const ABANDONED: std::time::Duration = std::time::Duration::from_secs(3600);

#[derive(Clone)]
pub struct Backups {
    pub folder: PathBuf,
    /// Where each is copied too.
    pub second_place: Option<PathBuf>,
}

pub struct Listed {
    pub path: PathBuf,
    pub manifest: Manifest,
    pub bytes: u64,
}

impl Backups {
    pub fn new(data_dir: &Path, second_place: Option<PathBuf>) -> Backups {
        Backups {
            folder: data_dir.join("backups"),
            second_place,
        }
    }

    /// Those in both places, newest first.
    pub fn list(&self) -> Vec<Listed> {
        let places = [&self.folder].into_iter().chain(&self.second_place);
        let mut all = Vec::from_iter(places.flat_map(|place| listed_in(place)));
        all.sort_by_key(|it| Reverse(it.manifest.made));
        all
    }

    pub async fn make(
        &self,
        database: &PgConnectOptions,
        reason: Reason,
        now: Timestamp,
    ) -> Result<PathBuf> {
        let folder = &self.folder;
        private_files::create_folder(folder).map_err(trouble_with(folder))?;
        check_room(folder, listed_in(folder).first().map_or(0, |it| it.bytes))?;
        let file = folder.join(file_name(now, reason));
        save(database, &file, reason, now).await?;
        if reason == Reason::Upgrade {
            forget_earlier_tries(&file, folder)?;
        }
        Ok(file)
    }

    /// Makes today's backup unless it is there, copies the newest, and deletes those no longer kept.
    pub async fn keep_up(&self, database: &PgConnectOptions, now: Timestamp) -> Result<()> {
        let summary = Summary::of(database).await?;
        let is_todays = |it: &Listed| {
            it.manifest.reason == Reason::Daily
                && day_of(it.manifest.made) == day_of(now)
                && (it.manifest.games() > 0 || !summary.has_games)
        };
        if !own_in(&self.folder, &summary, now).iter().any(is_todays) {
            let file = self.make(database, Reason::Daily, now).await?;
            tracing::info!("the games have been backed up to {}", file.display());
        }
        let places = self.clone();
        blocking(move || {
            rotate(&places.folder, &summary, now)?;
            let Some(second) = &places.second_place else {
                return Ok(());
            };
            if let Some(newest) = own_in(&places.folder, &summary, now).first() {
                copy(newest, second)?;
            }
            rotate(second, &summary, now)
        })
        .await
    }
}

/// Of days with a backup, newest first: the latest seven, and the last day of four weeks before those.
fn kept_days(days: &[Date]) -> Vec<Date> {
    let mut kept = days.to_vec();
    kept.dedup();
    let mut earlier = kept.split_off(DAYS.min(kept.len()));
    earlier.dedup_by_key(|day| (day.iso_week_date().year(), day.iso_week_date().week()));
    kept.extend(earlier.into_iter().take(WEEKS));
    kept
}

fn day_of(time: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(time).date()
}

fn file_name(made: Timestamp, reason: Reason) -> String {
    let why = match reason {
        Reason::Asked | Reason::Daily => "",
        Reason::Upgrade => "-before-upgrade",
        Reason::SetAside => "-set-aside",
    };
    format!("handfoot-{}{why}.backup", made.strftime("%Y-%m-%d-%H%M%S"))
}

fn files_in(folder: &Path) -> impl Iterator<Item = (PathBuf, fs::Metadata)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?)));
    files.filter(|(_, found)| found.is_file())
}

/// Newest first.
fn listed_in(folder: &Path) -> Vec<Listed> {
    let named = files_in(folder).filter(|(path, _)| path.extension() == Some("backup".as_ref()));
    let mut listed = Vec::from_iter(named.filter_map(|(path, found)| {
        Some(Listed {
            manifest: Archive::open(&path).ok()?.manifest,
            bytes: found.len(),
            path,
        })
    }));
    listed.sort_by_key(|it| Reverse(it.manifest.made));
    listed
}

/// Those that this life of the database made unasked. One that has been renamed is someone's to keep.
fn own_in(folder: &Path, database: &Summary, now: Timestamp) -> Vec<Listed> {
    let mut own = listed_in(folder);
    own.retain(|Listed { path, manifest, .. }| {
        matches!(manifest.reason, Reason::Daily | Reason::Upgrade)
            && database.is_same_life(manifest.life.as_deref())
            && path.ends_with(file_name(manifest.made, manifest.reason))
            // After a clock was wrong, its backups would fill the seven days for good.
            && day_of(manifest.made) <= day_of(now)
    });
    own
}

fn rotate(folder: &Path, database: &Summary, now: Timestamp) -> Result<()> {
    let own = own_in(folder, database, now);
    let dailies = own.iter().filter(|it| it.manifest.reason == Reason::Daily);
    let mut days = kept_days(&Vec::from_iter(dailies.map(|it| day_of(it.manifest.made))));
    for Listed { path, manifest, .. } in own {
        let is_kept = if manifest.reason == Reason::Daily {
            let place = days.iter().position(|&day| day == day_of(manifest.made));
            place.map(|place| days.remove(place)).is_some()
        } else {
            now < manifest.made + UPGRADE_KEPT
        };
        if !is_kept {
            remove(&path)?;
        }
    }
    for (path, found) in files_in(folder) {
        let age = found.modified().ok().and_then(|time| time.elapsed().ok());
        if private_files::is_partial(&path) && age > Some(ABANDONED) {
            remove(&path)?;
        }
    }
    Ok(())
}

/// A migration that fails at every start would otherwise fill the disk with backups.
fn forget_earlier_tries(file: &Path, folder: &Path) -> Result<()> {
    let new = Archive::open(file)?.manifest;
    let is_superseded = |Listed { path, manifest, .. }: &Listed| {
        new.life.is_some()
            && (&manifest.life, manifest.migration) == (&new.life, new.migration)
            && manifest.made < new.made
            && path.ends_with(file_name(manifest.made, Reason::Upgrade))
    };
    let mut earlier = listed_in(folder).into_iter().filter(is_superseded);
    earlier.try_for_each(|it| remove(&it.path))
}

/// Another process may be doing the same.
fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(trouble_with(path)(error)),
        _ => Ok(()),
    }
}

/// The folder is never made here: with its disk unplugged, that would put it on the first disk.
fn copy(backup: &Listed, folder: &Path) -> Result<()> {
    let file = folder.join(backup.path.file_name().unwrap_or_default());
    if !folder.is_dir() {
        return Err(BackupError::NoSecondPlace(folder.to_owned()));
    } else if file.exists() {
        return Ok(());
    }
    check_room(folder, backup.bytes)?;
    let mut original = File::open(&backup.path).map_err(trouble_with(&backup.path))?;
    let mut partial = private_files::begin(&file).map_err(trouble_with(folder))?;
    io::copy(&mut original, &mut partial).map_err(trouble_with(folder))?;
    Archive::open(partial.path())?.check()?;
    private_files::finish(partial, &file).map_err(trouble_with(&file))
}

fn check_room(folder: &Path, bytes: u64) -> Result<()> {
    match fs4::available_space(folder) {
        Ok(free) if free < bytes + ROOM_LEFT => Err(BackupError::NoRoom(folder.to_owned())),
        _ => Ok(()),
    }
}
