//! `/stats` and `/leaderboard`.

pub mod leaderboard;
pub mod player;
