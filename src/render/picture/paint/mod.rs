//! Flat shapes and lettering on a canvas of one byte a pixel.
//!
//! Drawing straight into a palette makes a fill a `memset` and leaves an
//! encoder a quarter of the bytes. Anything with a curve is rasterised once and kept.

mod canvas;
mod ink;
mod lettering;
mod stencil;

pub use canvas::{Area, Canvas};
pub use ink::Ink;
pub use lettering::{Face, Pen, SMALL};
