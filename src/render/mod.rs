//! A view as text and as a picture.

pub mod explain;
pub mod names;
mod scene;
pub mod text;
mod words;

pub use scene::Scene;
