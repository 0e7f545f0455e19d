//! What the screens of a turn share. Every button on them does something.
//!
//! A client keeps the bottom of a message in place, so a second tap lands on whatever now lies at
//! the same height. Two things make that harmless. The bottom row has only Yes, No, Back, a pick
//! and buttons that change what is shown, and nothing in it brings up a question. And a discard
//! that is pressed just after the panel has changed asks first (`Control::in_haste`).

use std::collections::HashSet;

use super::{
    Panel, Screen,
    control::{Action, Control, Deed},
    words::{self, STAR},
};
use crate::{
    discord::kit::{Button, Row, Tone},
    engine::{Card, Move, Rank, Suit},
};

const MOST_ROWS: usize = 3;
/// What a phone fits on a line.
const DISCARDS_A_ROW: usize = 3;

/// What is asked of the player, and the controls to answer with.
pub struct Face {
    pub prompt: String,
    pub rows: Vec<Row>,
}

impl Face {
    /// Discord refuses an empty row, and a second button with the same id.
    pub fn new(prompt: String, mut rows: Vec<Row>) -> Face {
        let mut ids = HashSet::new();
        rows.retain_mut(|row| match row {
            Row::Buttons(buttons) => {
                buttons.retain(|button| ids.insert(button.id.clone()));
                !buttons.is_empty()
            }
            Row::Select(_) => true,
        });
        Face { prompt, rows }
    }
}

/// Up to three rows of even length, with at most `usual` in each where that is enough.
pub fn in_rows(buttons: Vec<Button>, usual: usize) -> Vec<Row> {
    in_at_most(MOST_ROWS, buttons, usual)
}

pub fn in_at_most(rows: usize, mut buttons: Vec<Button>, usual: usize) -> Vec<Row> {
    let rows = buttons.len().div_ceil(usual).min(rows);
    let row =
        |rows_left| Row::Buttons(buttons.drain(..buttons.len().div_ceil(rows_left)).collect());
    (1..=rows).rev().map(row).collect()
}

pub fn starred(button: Button, is_suggested: bool) -> Button {
    if is_suggested {
        Button {
            label: format!("{STAR}{}", button.label),
            tone: Tone::Main,
            ..button
        }
    } else {
        button
    }
}

impl Panel<'_> {
    pub(super) fn button(&self, label: impl Into<String>, action: Action) -> Button {
        let id = format!("{}{}", self.id_prefix, Control::new(action, self.stamp));
        Button::new(id, label, Tone::Plain)
    }

    /// Makes the move, or asks first where a wrong tap would be costly.
    pub(super) fn deed_button(&self, label: impl Into<String>, deed: Deed) -> Button {
        let action = match deed {
            _ if self.should_ask(&deed) => Action::Show(Screen::Confirm(deed)),
            Deed::Discard(card) => Action::Discard(card),
            _ => Action::Do(deed),
        };
        self.button(label, action)
    }

    /// The buttons that only change what is shown.
    pub(super) fn viewing_buttons(&self, screen: &Screen) -> Vec<Button> {
        let show = |label, screen| self.button(label, Action::Show(screen));
        let picture = self.has_pictures().then(|| match screen {
            Screen::Table => show("My cards", Screen::Main),
            _ => show("Table", Screen::Table),
        });
        let hint = (self.hints && self.hint().is_some() && *screen != Screen::Hint)
            .then(|| show("Hint", Screen::Hint));
        let say = self.say_id.map(|id| Button::new(id, "Say", Tone::Plain));
        // The main screen has room for two of these, so Log moves behind Table.
        let has_log = say.is_none() || picture.is_none() || *screen == Screen::Table;
        let log = self.log_id.filter(|_| has_log);
        let log = log.map(|id| Button::new(id, "Log", Tone::Plain));
        let on_turn = log
            .into_iter()
            .chain(say)
            .chain(hint)
            .filter(|_| self.view.is_to_move());
        picture.into_iter().chain(on_turn).collect()
    }

    /// A button for each kind of card that may be discarded.
    pub(super) fn discard_rows(&self) -> Vec<Row> {
        let held =
            kinds().filter_map(|kind| self.view.hand.iter().find(|&card| card.is_like(kind)));
        let legal = held.filter(|&card| self.view.check(&Move::Discard(card)).is_ok());
        let buttons = legal.map(|card| self.discard_button(card));
        in_rows(buttons.collect(), DISCARDS_A_ROW)
    }

    pub(super) fn discard_button(&self, card: Card) -> Button {
        let view = &self.view;
        let label = if view.goes_out_leaving(view.side(), view.hand.len()) {
            "Go out".into()
        } else {
            format!("Discard {}", words::kind(card, self.style))
        };
        let is_suggested =
            matches!(self.suggestion(), Some(&Move::Discard(best)) if best.is_like(card));
        starred(self.deed_button(label, Deed::Discard(card)), is_suggested)
    }
}

/// One card of each kind, the likeliest discards first.
fn kinds() -> impl Iterator<Item = Card> {
    let ranks = [Rank::Three].iter().chain(Rank::NATURALS);
    let ranks = ranks.chain(&[Rank::Two, Rank::Joker]);
    let black = ranks.map(|&rank| Card::new(rank, Suit::Clubs));
    std::iter::once(Card::new(Rank::Three, Suit::Hearts)).chain(black)
}
