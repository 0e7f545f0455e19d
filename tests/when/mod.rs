//! Deadlines, zones, quiet hours and dates, as people type them.

mod deadlines;
mod fuzz;
mod periods;
mod quiet;
mod until;
mod zones;

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};

fn new_york() -> TimeZone {
    TimeZone::get("America/New_York").unwrap()
}

/// A time on the clocks of New York.
fn local(time: &str) -> Timestamp {
    let time: DateTime = time.parse().unwrap();
    new_york().to_timestamp(time).unwrap()
}
