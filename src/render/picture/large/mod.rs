//! The pictures in large print: lists of big tiles and short lines, and nothing ornamental.

mod page;
mod position;
mod sheets;
mod tile;

pub use self::{
    position::{hand, table},
    sheets::{scores, standings},
};

/// Capitals of this size are 14 pixels high on a screen 360 wide.
const TEXT: i32 = 39;
