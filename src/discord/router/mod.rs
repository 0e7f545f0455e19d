//! Which feature a command or a press belongs to.

mod commands;
mod presses;

pub use self::{
    commands::{commands, definitions},
    presses::press,
};
