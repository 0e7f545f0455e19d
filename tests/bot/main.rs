//! The real program against the stand-in for Discord and real Postgres.

#[path = "../engine/random_rules.rs"]
mod random_rules;
#[path = "../support/mod.rs"]
mod support;

mod care;
mod doctor;
mod games;
mod guards;
mod illustrations;
mod labels;
mod limits;
mod lobby;
mod mishaps;
mod moves;
mod personal;
mod races;
mod recovery;
mod released;
mod room;
mod secrecy;
mod starting;
