//! What the tests and benchmarks share.

// Each test binary uses its own part.
#![allow(dead_code)]

pub mod bot;
pub mod discord;
pub mod postgres;
