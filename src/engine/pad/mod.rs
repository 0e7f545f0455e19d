//! Scoring a game that is played with real cards, from what its players count.

mod count;
mod doubts;
mod sheet;
mod sum;

pub use self::{
    count::{Count, Line},
    doubts::Doubt,
    sheet::{Edit, Ending, Figures, Round, Sheet, SheetError},
    sum::{LARGEST, SumError, read_sum},
};
