//! What the bot needs before it can run: its variables, its log and its database.

mod database;
mod env_file;
mod environment;
mod error;
mod health;
pub mod logging;

pub use database::{Database, backup, restore};
pub use environment::Environment;
pub use error::SetupError;
pub use health::health;
