//! Commands, buttons, messages and their delivery.

pub mod link;
