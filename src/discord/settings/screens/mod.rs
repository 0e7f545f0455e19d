//! Where a person changes them.

mod autopilot;
mod personal;

pub use self::{
    autopilot::{autopilot, autopilot_at, is_standing_order},
    personal::{away, settings, which_date},
};
