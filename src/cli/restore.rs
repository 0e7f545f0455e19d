//! `handfoot restore`.

use std::path::PathBuf;

use jiff::Timestamp;

use super::{
    Stop,
    backups::{candidates, describe},
    service,
    setup::{Database, Environment, SetupError, account::AsRoot},
};
use crate::store::{
    backup::{Arrival, Backup, BackupError, Listed, Reason, is_in_use},
    private::{PrivateError, PrivatePostgres},
};

#[derive(clap::Args)]
pub struct Restore {
    /// With no file, the automatic backups are listed
    file: Option<PathBuf>,
    /// Take the newest automatic backup, and set any present games aside
    #[arg(long, conflicts_with = "file")]
    latest: bool,
    /// Set any present games aside, in place of refusing
    #[arg(long, requires = "file")]
    set_aside: bool,
    /// Nothing has been played since the backup, so the games in progress stay rated
    #[arg(long)]
    moved: bool,
}

impl Restore {
    pub async fn run(self, environment: &Environment) -> Result<(), Stop> {
        let (file, backup) = match self.file {
            Some(file) => {
                let _root = AsRoot::begin();
                let backup = Backup::open(&file, &environment.data_dir).await?;
                (file, backup)
            }
            None if self.latest => latest(environment).await?,
            None => return list(environment),
        };
        let arrival = if self.moved {
            Arrival::Moved
        } else {
            Arrival::Restored
        };
        if self.latest || self.set_aside {
            let replacing = replace(environment, backup, arrival);
            if let Some(aside) = service::while_stopped(environment, replacing).await?? {
                println!(
                    "The games that were there have been set aside in {}.",
                    aside.display()
                );
            }
        } else {
            let restore = async |options| backup.restore(&options, arrival, false).await;
            Database::with(environment, restore).await??;
        }
        println!("Restored from {}.", file.display());
        if !self.moved {
            println!(
                "Games in progress go on unrated, since their cards may have been shown since the backup."
            );
        }
        Ok(())
    }
}

/// Returns where the games that were there have gone.
async fn replace(
    environment: &Environment,
    backup: Backup,
    arrival: Arrival,
) -> Result<Option<PathBuf>, SetupError> {
    let Some(options) = &environment.database_url else {
        return Ok(PrivatePostgres::replace(&environment.data_dir, backup, arrival).await?);
    };
    Database::open(environment).await?;
    if is_in_use(options).await? {
        return Err(PrivateError::InUse.into());
    }
    let aside = match (environment
        .backups
        .make(options, Reason::SetAside, Timestamp::now()))
    .await
    {
        Err(BackupError::NothingToSave) => None,
        made => Some(made?),
    };
    backup.restore(options, arrival, aside.is_some()).await?;
    Ok(aside)
}

async fn latest(environment: &Environment) -> Result<(PathBuf, Backup), Stop> {
    for Listed { path, .. } in candidates(environment) {
        match Backup::open(&path, &environment.data_dir).await {
            Ok(backup) => return Ok((path, backup)),
            Err(_) => eprintln!("{} is damaged, so the next is tried.", path.display()),
        }
    }
    Err(Stop::input(none_in(environment)))
}

fn none_in(environment: &Environment) -> String {
    format!(
        "There is no backup in {}. To restore one from elsewhere, run `handfoot restore FILE`.",
        environment.backups.folder.display()
    )
}

fn list(environment: &Environment) -> Result<(), Stop> {
    let all = environment.backups.list();
    if all.is_empty() {
        println!("{}", none_in(environment));
        return Ok(());
    }
    all.iter()
        .for_each(|backup| println!("{}", describe(backup)));
    println!(
        "\n`handfoot restore --latest` takes the newest, and `handfoot restore --set-aside FILE` another."
    );
    Ok(())
}
