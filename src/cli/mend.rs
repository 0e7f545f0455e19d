//! `handfoot mend`.

use std::time::Duration;

use super::{
    Stop,
    backups::open_store,
    setup::{Database, Environment},
};
use crate::{
    host::{Clock, MendError, Rng, Service},
    ids::TableId,
    store::Schema,
};

const TIMEOUT: Duration = Duration::from_secs(30);

pub fn read_table(text: &str) -> Result<TableId, &'static str> {
    let number = text.trim().trim_start_matches('#').parse();
    number.map_err(|_| "give the table's number, which is in the log and in the players' notice")
}

pub async fn run(environment: &Environment, id: TableId) -> Result<(), Stop> {
    // A mistyped folder should not become a new, empty database.
    let is_unused = async |options| Schema::of(&options).await.is_ok_and(Schema::is_unused);
    if Database::is_new(environment) || Database::with(environment, is_unused).await? {
        return Err(Stop::Usage(format!(
            "There are no games in {}. Check DATABASE_URL and HANDFOOT_DATA_DIR.",
            environment.data_dir.display()
        )));
    }
    let mend = async |options| {
        let store = open_store(environment, options, TIMEOUT).await?;
        let service = Service::new(store.clone(), Clock::SYSTEM, Rng::SYSTEM);
        let mended = service.mend(id).await;
        store.close().await;
        Ok::<_, Stop>(mended)
    };
    let mended = Database::with(environment, mend).await??;
    let table = mended.map_err(|error| match error {
        MendError::Store(_) => Stop::usage(error),
        _ => Stop::input(error),
    })?;
    if table.status().is_open() {
        println!("Table {id} is back. The bot will tell its players.")
    } else {
        println!("Table {id} is back. Its game is over, so nobody needs telling.")
    }
    Ok(())
}
