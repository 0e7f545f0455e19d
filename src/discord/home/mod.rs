//! Where a newcomer starts: help and the rules.

pub mod help;
pub mod lessons;
pub mod rules;
