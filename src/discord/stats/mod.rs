//! `/stats` and `/leaderboard`.

pub mod leaderboard;
pub mod player;
pub mod records;
mod sharing;
