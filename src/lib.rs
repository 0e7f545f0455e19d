//! A Discord bot that hosts the card game Hand and Foot.
//!
//! [`engine`], [`players`] and [`render`] are a library for the game, and keep working from one
//! release to the next. The hidden modules are the program's insides: they are visible only so
//! that its tests and benchmarks can reach them.

pub mod engine;
pub mod players;
pub mod render;

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod discord;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod ids;
mod private_files;
#[doc(hidden)]
pub mod store;
