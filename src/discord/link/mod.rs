//! Reaching Discord. Nothing here knows of the game.

mod access;

pub use access::{Access, ShardRange, ShardRangeError};
