//! Forgetting a person, and clearing away what is no longer kept.

mod clearing;
mod forgetting;
