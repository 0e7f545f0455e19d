//! Every integration test, in one binary so that `support` is compiled once.

mod bot;
mod club;
mod engine;
mod faults;
mod host;
mod layers;
mod link;
mod panel;
mod players;
mod render;
mod setup;
mod support;
mod when;
