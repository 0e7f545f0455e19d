//! `/stats`, `/leaderboard` and `/season`.

mod board;
mod correcting;
pub mod leaderboard;
pub mod player;
pub mod records;
mod seasons;

pub use self::{correcting::void, seasons::season};
