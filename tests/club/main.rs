//! House rules, stats and forgetting: through the stand-in, and against the host with a stopped clock.

#[path = "../support/mod.rs"]
mod support;

mod adjusting;
mod clearing;
mod club;
mod counting;
mod forgetting;
mod house_rules;
mod rules_files;
mod server;
mod stats;
