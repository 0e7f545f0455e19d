//! Looking after a table once it is dealt. Each file has one command, with its presses and its words.

pub mod absence;
pub mod ending;
pub mod list;
pub mod notices;
pub mod nudge;
pub mod pause;
pub mod rematch;
pub mod seats;
pub mod show;
