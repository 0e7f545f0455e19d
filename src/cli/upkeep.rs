//! What runs beside the bot: the daily backup, and watching for what only the operator can mend.

use std::{convert::Infallible, path::Path, time::Duration};

use jiff::Timestamp;
use sqlx::postgres::PgConnectOptions;
use tokio::time::{Instant, timeout};

use super::{
    alerts::{Alerts, Trouble},
    setup::Environment,
};
use crate::{discord::client::DiscordClient, store::backup::BackupError};

const EVERY: Duration = Duration::from_secs(600);
const SOON: Duration = Duration::from_secs(5);
/// Only a connection that has gone silent takes this long.
const BACKUP_TIMEOUT: Duration = Duration::from_secs(2 * 3600);
const MEGABYTE: u64 = 1_000_000;
/// A disk is nearly full under this, and until it has twice as much again.
const LITTLE_ROOM: u64 = 500 * MEGABYTE;

const QUARANTINE: &str = "Discord has put the bot in quarantine, so it cannot write to new players. \
    They are mentioned in their table's channel instead. Appeal to Discord's support.";

pub async fn run(
    environment: &Environment,
    database: &PgConnectOptions,
    client: &DiscordClient,
    alerts: &mut Alerts,
) -> Infallible {
    let mut quarantine = client.quarantine();
    let mut has_missed = false;
    let mut backup_due = Instant::now();
    loop {
        if Instant::now() >= backup_due {
            backup_due = Instant::now() + EVERY;
            let backups = back_up(environment, database).await;
            // A database that is restarting is no reason to write to anyone.
            let is_passing = matches!(backups, Err(BackupError::Database(_))) && !has_missed;
            has_missed = backups.is_err();
            if !is_passing {
                let text = (backups.err()).map(|error| format!("Backups are failing. {error}"));
                raise(alerts, Trouble::Backups, text);
            }
        }
        let disk = disk_trouble(environment, alerts.has(Trouble::Disk));
        raise(alerts, Trouble::Disk, disk);
        // A bot that stops again at every start is told of only once.
        if !client.connected_shards().is_empty() {
            alerts.set(Trouble::Stopped, None);
        }
        if let Some(is_on) = *quarantine.borrow_and_update() {
            alerts.set(Trouble::Quarantine, is_on.then(|| QUARANTINE.into()));
        }
        alerts.tell(client, true).await;
        let wait = if alerts.has(Trouble::Stopped) {
            SOON
        } else {
            EVERY
        };
        _ = timeout(wait, quarantine.changed()).await;
    }
}

fn raise(alerts: &mut Alerts, trouble: Trouble, text: Option<String>) {
    if let Some(text) = text.as_ref().filter(|_| !alerts.has(trouble)) {
        tracing::warn!("{text}");
    }
    alerts.set(trouble, text);
}

async fn back_up(
    environment: &Environment,
    database: &PgConnectOptions,
) -> Result<(), BackupError> {
    if !environment.makes_backups {
        return Ok(());
    }
    let keeping = environment.backups.keep_up(database, Timestamp::now());
    (timeout(BACKUP_TIMEOUT, keeping).await)
        .unwrap_or(Err(crate::store::StoreError::TimedOut.into()))
}

pub fn disk_trouble(environment: &Environment, was_full: bool) -> Option<String> {
    let is_used = environment.database_url.is_none() || environment.makes_backups;
    let free = fs4::available_space(&environment.data_dir)
        .ok()
        .filter(|_| is_used)?;
    nearly_full(&environment.data_dir, free, was_full)
}

fn nearly_full(folder: &Path, free: u64, was_full: bool) -> Option<String> {
    (free < LITTLE_ROOM * if was_full { 2 } else { 1 }).then(|| {
        format!(
            "The disk that holds {} is nearly full, with {} MB left. Delete something from it: \
             once it is full, nobody can move.",
            folder.display(),
            free / MEGABYTE
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_hovers_at_the_limit_stays_nearly_full() {
        let is_full =
            |free, was_full| nearly_full("/".as_ref(), free * MEGABYTE, was_full).is_some();
        assert!(is_full(499, false) && !is_full(501, false));
        assert!(is_full(501, true) && !is_full(1001, true));
    }
}
