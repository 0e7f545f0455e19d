//! Cards, rules, moves and scores, as pure functions.

mod card;
mod cards;
mod deal;
mod draft;
mod game;
mod going_out;
mod history;
mod imagine;
mod legality;
mod live;
mod moves;
pub mod pad;
pub mod record;
mod refusal;
pub mod rules;
mod score;
mod side;
pub mod text;
mod turn;
pub mod typed;
mod view;
pub(crate) mod way_out;

pub use card::{Card, Rank, Suit};
pub use cards::Cards;
pub(crate) use deal::shuffle;
pub use deal::{Deal, DealError, Refill, Seed};
pub(crate) use draft::Draft;
pub use game::Game;
pub(crate) use history::follow_log;
pub use history::{Feats, History, Leftover, RoundEnd};
pub use legality::Preview;
pub use live::{Entry, LiveGame, Stamp};
pub use moves::{Group, Move, Target};
pub use refusal::Refusal;
pub(crate) use refusal::cannot_take;
pub use rules::Rules;
pub use score::{RoundScore, ScoreItem, Scoring, SideScore};
pub use side::{BookCount, BookKind, Meld, Side};
pub use turn::{Permission, Rarity, Turn};
pub use view::{Phase, Pile, Player, PublicView, SeatView};

/// A place at the table, counted clockwise from 0.
pub type Seat = usize;
