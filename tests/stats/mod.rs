//! What games count for, and how that is shown.

mod commands;
mod counting;
mod quitting;
mod seasons;
