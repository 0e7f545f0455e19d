//! All SQL, the migrations, backups and the private Postgres.
//!
//! Queries are checked against the schema as they compile: run `.ci/queries` after changing one.
//! Whatever takes a lock is a method of [`Transaction`], and the rest are methods of [`Db`].

pub mod backup;
mod catch_ups;
mod commits;
mod connection;
mod corrections;
mod dailies;
mod house_rules;
mod leaderboard;
mod luck;
mod messages;
mod old_panels;
mod pads;
mod people;
mod privacy;
pub mod private;
mod proposals;
mod records;
mod restored;
mod results;
mod retention;
mod saving;
mod schema;
mod seasons;
mod servers;
mod stats;
mod tables;
mod tournaments;
mod uptime;

use jiff::Timestamp;

pub use self::{
    catch_ups::CatchUp,
    connection::{Db, Store, StoreError, Transaction},
    corrections::CountedGame,
    dailies::{DailyRow, Finisher},
    house_rules::Owner,
    leaderboard::{Measure, Standing},
    luck::LuckRow,
    messages::{Claim, Delivery, Posted, Queued, Source},
    pads::{PadListing, PadPlayer},
    records::{Record, RecordKind},
    schema::Schema,
    seasons::Season,
    stats::{HeadToHead, Partner, Totals},
    tables::{Listing, Status},
    tournaments::{Entrant, TournamentListing},
};
pub(crate) use self::{
    commits::watching_commits,
    corrections::{RatedRow, Skill},
    house_rules::{DraftRow, RuleSetRow},
    leaderboard::Scope,
    old_panels::OldPanel,
    proposals::ProposalRow,
    records::Attempt,
    results::{GameRow, ResultRow, Stake, Starter},
    saving::TableUpdate,
    tables::TableRow,
    tournaments::{TableNews, TournamentRow, TournamentUpdate},
    uptime::Uptime,
};

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// The database keeps times as milliseconds since 1970.
fn millis(time: Timestamp) -> i64 {
    time.as_millisecond()
}

/// Runs work that waits on files and programs, off the async threads.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await {
        Ok(done) => done,
        Err(error) => std::panic::resume_unwind(error.into_panic()),
    }
}

fn timestamp(millis: i64) -> Timestamp {
    Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX)
}
