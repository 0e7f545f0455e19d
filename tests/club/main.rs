#[path = "../support/mod.rs"]
mod support;

mod adjusting;
mod club;
mod counting;
mod house_rules;
mod rules_files;
mod server;
mod stats;
