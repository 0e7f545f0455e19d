//! Views as text and as pictures.

mod extremes;
mod names;
mod pictures;
mod positions;
#[path = "../engine/random_rules.rs"]
mod random_rules;
mod set_up;
mod sweep;
mod text;
mod webp;
