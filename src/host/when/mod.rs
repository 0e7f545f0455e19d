//! Durations, dates, zones and quiet hours, as people type them.
