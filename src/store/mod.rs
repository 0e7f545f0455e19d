//! All SQL, the migrations and the private Postgres.

pub mod club;
mod commits;
mod connection;
mod messages;
mod people;
pub mod private;
mod restored;
mod schema;
mod tables;
mod timers;
mod uptime;

use jiff::Timestamp;

pub use commits::watching_commits;
pub use connection::{Db, Store, StoreError};
pub use messages::{Claim, Fresh, Posted, Wanted};
pub use schema::SchemaState;
pub use tables::{Listing, NewTable, Status, TableId, TableRow, TableUpdate};
pub use uptime::Uptime;

/// Discord's ids are unsigned and Postgres's are not; the bits are kept as they are.
fn signed(id: u64) -> i64 {
    id.cast_signed()
}

fn unsigned(id: i64) -> u64 {
    id.cast_unsigned()
}

fn millis(time: Timestamp) -> i64 {
    time.as_millisecond()
}

fn timestamp(millis: i64) -> Timestamp {
    Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX)
}
