//! The private panel, pressed as a player would press it.

mod building;
mod crowded;
mod forged;
mod games;
mod help;
mod limits;
#[path = "../engine/random_rules.rs"]
mod random_rules;
mod screens;
mod sitting;
mod wandering;
