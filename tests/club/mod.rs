//! House rules, stats and forgetting: through the stand-in, and against the service with a stopped clock.

mod adjusting;
mod clearing;
mod counting;
mod forgetting;
mod house_rules;
mod manager;
mod own_rules;
mod rules_files;
mod stats;
