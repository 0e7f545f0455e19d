//! A table before its deal.

pub mod commands;
pub mod handlers;
pub mod mentions;
pub mod screens;
