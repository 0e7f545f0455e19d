//! Each rule of the two rule sheets, with the rulings on what they leave open.

mod deal;
mod ending;
mod melds;
mod turn;
