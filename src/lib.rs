//! A Discord bot that hosts the card game Hand and Foot.
//!
//! The supported interface is the `handfoot` program. These modules are public for its tests and
//! benchmarks, and any release may change them.

pub mod cli;
pub mod discord;
pub mod engine;
pub mod host;
pub mod ids;
pub mod players;
mod private_files;
pub mod render;
pub mod store;
