//! Routine turns, nudges, and the rest of what makes a game short.

mod bounds;
mod commands;
mod decisions;
mod nudges;
mod tables;
mod waiting;
