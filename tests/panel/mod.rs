//! The private panel, pressed as a player would press it.

mod building;
mod by_hand;
mod crowded;
mod forged;
mod games;
mod help;
mod limits;
mod screens;
mod sitting;
mod wandering;
