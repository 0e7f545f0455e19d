//! Where a person changes them.

mod autopilot;
mod personal;

pub use self::{
    autopilot::{autopilot, autopilot_at, is_standing_order, marks},
    personal::{away, book_names, hours, server_zone, settings, which_date},
};
