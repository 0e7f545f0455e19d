//! Views as text and as pictures.

mod extremes;
mod house_rules;
mod large_print;
mod looking_back;
mod names;
mod pictures;
pub mod positions;
mod set_up;
mod sweep;
mod text;
mod webp;
