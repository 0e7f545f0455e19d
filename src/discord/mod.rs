//! Commands, buttons, messages and their delivery.

pub mod help;
pub mod link;
pub mod message;
pub mod panel;
