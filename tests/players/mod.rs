//! Computer players, the suggestions that people get, and the terminal's commands.

mod exact;
mod games;
mod habits;
mod terminal;
