//! Computer players, the suggestions that people get, and the terminal's commands.

mod exact;
mod games;
mod habits;
mod position;
#[path = "../engine/random_rules.rs"]
mod random_rules;
mod terminal;
