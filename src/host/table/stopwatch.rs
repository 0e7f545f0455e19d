//! A turn's clock, which stops for quiet hours, time away and outages.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use crate::host::when::QuietHours;

/// From a start to an end.
pub(super) type Spell = (Timestamp, Timestamp);

#[derive(Default)]
pub(super) struct Stopwatch {
    pub quiet: Option<(QuietHours, TimeZone)>,
    pub stops: Vec<Spell>,
}

impl Stopwatch {
    /// The first stop that is not over at `time`.
    fn next_stop(&self, time: Timestamp) -> Option<Spell> {
        let quiet = self
            .quiet
            .as_ref()
            .map(|(hours, zone)| hours.spell(zone, time));
        let stops = self.stops.iter().copied().chain(quiet);
        stops.filter(|&(_, end)| end > time).min()
    }

    /// When the clock will have run for `length`. It is running at that moment.
    pub fn after(&self, mut time: Timestamp, length: SignedDuration) -> Timestamp {
        let mut left = length.max(SignedDuration::ZERO);
        while let Some((start, end)) = self.next_stop(time).filter(|stop| stop.0 <= time + left) {
            left -= start.max(time).duration_since(time);
            time = end;
        }
        time + left
    }

    /// How long the clock runs between two times.
    pub fn between(&self, mut time: Timestamp, until: Timestamp) -> SignedDuration {
        let mut run = SignedDuration::ZERO;
        while time < until {
            let (start, end) = self.next_stop(time).unwrap_or((until, until));
            run += start.clamp(time, until).duration_since(time);
            time = end;
        }
        run
    }
}
