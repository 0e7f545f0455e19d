//! What the bot needs before it can run: its variables, its log and its database.

pub(super) mod account;
mod database;
mod env_file;
mod environment;
mod error;
mod health;
pub mod logging;
pub(super) mod saved;
pub(super) mod token;

pub use database::Database;
pub use environment::Environment;
pub use error::SetupError;
pub use health::health;
pub(super) use {env_file::unwrap_value, environment::folder};
