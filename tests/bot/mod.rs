//! The real program against the stand-in for Discord and real Postgres.

mod care;
mod changing_rules;
mod doctor;
mod finding;
mod games;
mod guards;
mod hosting;
mod labels;
mod limits;
mod lobby;
mod looking_back;
mod mishaps;
mod moves;
mod own_way;
mod personal;
mod races;
mod recovery;
mod released;
mod restoring;
mod results;
mod review;
pub mod secrecy;
mod starting;
mod threads;
