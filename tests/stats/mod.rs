//! What games count for, and how that is shown.

mod commands;
mod counting;
mod own_seasons;
mod quitting;
mod seasons;
mod voiding;
