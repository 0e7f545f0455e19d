//! Looking back on a game: its scores, its log, its record and reviews.

pub mod commands;
pub mod handlers;
pub mod reviews;
pub mod screens;
