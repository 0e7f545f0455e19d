//! Every integration test, in one binary so that `support` is compiled once.

mod autopilot;
mod bot;
mod client;
mod company;
mod daily;
mod engine;
mod events;
mod faults;
mod first_game;
mod host;
mod hosting;
mod house_rules;
mod layers;
mod pad;
mod panel;
mod players;
mod privacy;
mod render;
mod setup;
mod stats;
mod support;
mod when;
