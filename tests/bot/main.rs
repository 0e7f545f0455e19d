//! The real program against the stand-in for Discord and real Postgres.

#[path = "../engine/random_rules.rs"]
mod random_rules;
#[path = "../support/mod.rs"]
mod support;

mod care;
mod games;
mod guards;
mod illustrations;
mod limits;
mod lobby;
mod mishaps;
mod moves;
mod personal;
mod released;
mod room;
mod secrecy;
mod starting;
