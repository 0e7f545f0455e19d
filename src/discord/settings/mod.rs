//! What belongs to a person: their settings, their time away and their autopilot.

pub mod commands;
pub mod handlers;
pub mod screens;
mod switches;
