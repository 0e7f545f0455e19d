//! `/pad`: keeping the score of a game with real cards.

mod commands;
mod entering;
mod forms;
mod menus;
mod opening;
mod presses;
mod sheet;
mod spreadsheet;
mod step;
mod words;

pub use self::{
    commands::{any_pad, pad},
    entering::ask_for_totals,
    opening::{ask_for_players, open_from_form},
    presses::press,
    sheet::{shared_page, show},
    words::totals_in_words,
};
