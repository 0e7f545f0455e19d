//! A view as text and as a picture.

mod book_names;
pub mod explain;
pub mod names;
pub mod picture;
mod rules_card;
mod scene;
pub mod text;
mod words;

pub use book_names::{BookNames, verbatim};
pub use picture::{Drawing, Picture};
pub use rules_card::RulesCard;
pub use scene::{Look, Scene};
pub(crate) use words::signed_points;
