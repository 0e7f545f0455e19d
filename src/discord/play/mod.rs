//! A game under way: each player's panel, and the public table.

pub mod commands;
pub mod following;
pub mod handlers;
pub mod panel;
pub mod retry;
pub mod screens;
