//! Every integration test, in one binary so that `support` is compiled once.

mod bot;
mod client;
mod club;
mod engine;
mod faults;
mod host;
mod layers;
mod panel;
mod players;
mod render;
mod setup;
mod support;
mod when;
