//! What the tests share. The benchmarks use the first three modules too.

#[allow(dead_code, reason = "parts are used only by benchmarks")]
pub mod discord;

pub mod bot;
pub mod postgres;

pub mod kit;
pub mod position;
pub mod random_rules;
pub mod releases;
pub mod statistics;
