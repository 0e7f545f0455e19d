//! What a lobby says.

mod answers;
mod lobby;

pub use self::{
    answers::{changed, joined, opened},
    lobby::{lobby, outlook, public, teams, ways_to_fit},
};
