//! A view in words, for a terminal, a chat message or a screen reader.
//!
//! Names are written as the scene gives them, so escape them first for chat.
//! No text ends with a line break.

mod cards;
mod hand;
mod highlights;
mod moments;
mod moves;
mod round_end;
mod scores;
mod style;
mod table;
mod turn;

pub use cards::{card, groups};
pub use hand::hand;
pub use highlights::highlights;
pub use moments::{moments, rarity};
pub use moves::{Verdict, compared};
pub use round_end::{cards_left, score_item};
pub use scores::{result, round_sheet, scores};
pub use style::Style;
pub use table::{side, status, table, waiting};
pub use turn::{book, turn, turn_by, turn_in_brief, turn_played_for_you};

pub(super) use self::{round_end::cards_left_wordings, table::table_wordings};
