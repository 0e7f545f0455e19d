//! The real program while Discord, Postgres and the program itself go wrong.

#[path = "../support/mod.rs"]
mod support;

mod delivery;
mod operations;
mod outages;
mod pacing;
mod processes;
mod run;
mod stage;
