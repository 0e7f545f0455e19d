//! A view as text and as a picture.

pub mod explain;
pub mod names;
pub mod picture;
mod scene;
pub mod text;
mod words;

pub use picture::{Drawing, Picture};
pub use scene::Scene;
pub(crate) use words::signed_points;
