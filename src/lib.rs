//! A Discord bot that hosts the card game Hand and Foot.
//!
//! The supported interface is the `handfoot` program. These modules are
//! visible only so that its tests and benchmarks can reach them.

pub mod cli;
pub mod discord;
pub mod engine;
pub mod host;
pub mod players;
pub mod render;
pub mod store;
