//! `handfoot backup`, and what backups mean for a start.

use std::{path::Path, time::Duration};

use jiff::Timestamp;
use sqlx::postgres::PgConnectOptions;

use super::{
    Stop,
    setup::{Database, Environment, SetupError, account::AsRoot},
};
use crate::{
    engine::text::count,
    store::{
        Schema, Store,
        backup::{BackupError, Listed, Reason, save_as},
    },
};

/// Saves every game to `file`, whether or not the bot is running.
pub async fn backup(environment: &Environment, file: &Path) -> Result<(), SetupError> {
    // A mistyped folder should not become a new, empty database.
    if Database::is_new(environment) {
        return Err(BackupError::NothingToSave.into());
    }
    let save = async |options| {
        let _root = AsRoot::begin();
        save_as(&options, file, &environment.data_dir).await
    };
    Ok(Database::with(environment, save).await??)
}

/// Newest first, but an empty one never hides one with games.
pub fn candidates(environment: &Environment) -> Vec<Listed> {
    let mut all = environment.backups.list();
    all.retain(|it| it.manifest.reason != Reason::SetAside);
    all.sort_by_key(|it| it.manifest.games() == 0);
    all
}

pub fn describe(backup: &Listed) -> String {
    let made = backup.manifest.made.strftime("%Y-%m-%d %H:%M UTC");
    let games = count(backup.manifest.games(), "game");
    format!("{made}, {games}: {}", backup.path.display())
}

/// Migrates the database, after a backup. It never starts an empty one where games have been lost.
pub async fn open_store(
    environment: &Environment,
    options: PgConnectOptions,
    timeout: Duration,
) -> Result<Store, Stop> {
    let unusable = |error| Stop::Usage(format!("Cannot use the database: {error}."));
    let schema = Schema::of(&options).await.map_err(unusable)?;
    if schema.is_unused() {
        if let Some(backup) = candidates(environment)
            .first()
            .filter(|it| it.manifest.games() > 0)
        {
            return Err(Stop::Usage(format!(
                "The database is empty, but there is a backup ({}). The bot has not started. To bring \
                 the games back, run `handfoot restore --latest`. To start afresh, move the backups away.",
                describe(backup)
            )));
        }
    } else if schema.pending > 0 && environment.makes_backups {
        let making = (environment.backups).make(&options, Reason::Upgrade, Timestamp::now());
        let file = making.await.map_err(|error| {
            Stop::Usage(format!(
                "This release updates the database, and the backup before that failed, so nothing \
                 was changed. {error} To go on without one, set HANDFOOT_BACKUPS=off."
            ))
        })?;
        tracing::info!(
            "before the database is updated, it has been saved to {}",
            file.display()
        );
    }
    Store::open(options, timeout).await.map_err(unusable)
}
