//! The five rows that every screen of a turn shares, so that nothing shifts under a finger.
//!
//! | rows | draw | play | build | confirm |
//! |---|---|---|---|---|
//! | 1 to 3 | discards, greyed | discards | menus | discards, greyed |
//! | 4 | Take | Lay | Lay | No |
//! | 5 | Draw | Build, Undo | Add more, Back | Yes |
//!
//! A press that brings up the discards is in row 4 or 5, and one that brings up
//! Yes is above row 5. That holds whether the client keeps the message's top or
//! its bottom in place. Row 5 is widest on the play screen, so it still holds
//! when a narrow screen wraps that row.

use super::{
    Panel, Screen,
    control::{Action, Control, Deed},
    words,
};
use crate::{
    discord::message::{Button, Row, Tone},
    engine::{Card, Move, Rank, Suit},
};

const DISCARD_ROWS: usize = 3;
/// Marks the suggested control for those who cannot see its colour.
pub const STAR: &str = "★ ";

/// What is asked of the player, and the controls to answer with.
pub struct Face {
    pub prompt: String,
    pub rows: Vec<Row>,
}

impl Face {
    /// Greyed buttons do nothing, but Discord wants a different id on each.
    pub fn new(prompt: String, mut rows: Vec<Row>) -> Face {
        rows.retain(|row| !matches!(row, Row::Buttons(buttons) if buttons.is_empty()));
        let buttons = rows.iter_mut().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons.as_mut_slice(),
            Row::Select(_) => &mut [],
        });
        for (number, button) in buttons.filter(|button| !button.enabled).enumerate() {
            button.id += &format!("-{number}");
        }
        Face { prompt, rows }
    }
}

pub fn starred(button: Button, is_suggested: bool) -> Button {
    match is_suggested && button.enabled {
        true => Button {
            label: format!("{STAR}{}", button.label),
            tone: Tone::Main,
            ..button
        },
        false => button,
    }
}

impl Panel<'_> {
    pub(super) fn id(&self, action: Action) -> String {
        format!("{}{}", self.id_prefix, Control::new(action, self.stamp))
    }

    /// With no action, the button is greyed.
    pub(super) fn button(&self, label: impl Into<String>, action: Option<Action>) -> Button {
        let enabled = action.is_some();
        let id = action.map_or(self.id_prefix.into(), |action| self.id(action));
        Button {
            enabled,
            ..Button::new(id, label, Tone::Plain)
        }
    }

    pub(super) fn grey_row(&self, label: impl Into<String>) -> Row {
        Row::Buttons(vec![self.button(label, None)])
    }

    /// Makes the move, or asks first where a wrong tap would be costly.
    pub(super) fn deed_button(&self, label: impl Into<String>, deed: Deed) -> Button {
        let action = match self.question(&deed) {
            Some(_) => Action::Show(Screen::Confirm(deed)),
            None => Action::Do(deed),
        };
        self.button(label, Some(action))
    }

    /// These buttons, followed by those that only change what is shown.
    pub(super) fn last_row(&self, mut buttons: Vec<Button>, screen: &Screen) -> Row {
        let show = |label, screen| self.button(label, Some(Action::Show(screen)));
        buttons.extend(self.has_pictures().then(|| match screen {
            Screen::Table => show("Cards", Screen::Main),
            _ => show("Table", Screen::Table),
        }));
        if self.hints && self.view.is_to_move() {
            buttons.push(show("Hint", Screen::Hint));
        }
        let log = self.log_id.filter(|_| self.view.is_to_move());
        buttons.extend(log.map(|id| Button::new(id, "Log", Tone::Plain)));
        Row::Buttons(buttons)
    }

    /// A button for each kind of card held, always in three rows. They are
    /// greyed unless a move is `suggested`.
    pub(super) fn discard_rows(&self, suggested: Option<&Move>) -> Vec<Row> {
        let held = kinds().filter_map(|kind| self.view.hand.iter().find(|&card| alike(card, kind)));
        let button = |card| {
            let label = format!("Discard {}", words::kind(card, self.style));
            let may_discard = |_: &&Move| self.view.check(&Move::Discard(card)).is_ok();
            let Some(suggested) = suggested.filter(may_discard) else {
                return self.button(label, None);
            };
            let is_suggested = matches!(*suggested, Move::Discard(best) if alike(best, card));
            starred(self.deed_button(label, Deed::Discard(card)), is_suggested)
        };
        let mut buttons: Vec<_> = held.map(button).collect();
        let row = |rows_left| match buttons.len() / rows_left {
            0 => self.grey_row("-"),
            share => Row::Buttons(buttons.drain(..share).collect()),
        };
        (1..=DISCARD_ROWS).rev().map(row).collect()
    }
}

/// One card of each kind. The wilds, which ask first, come nearest to the other buttons.
fn kinds() -> impl Iterator<Item = Card> {
    let ranks = [Rank::Three].iter().chain(Rank::NATURALS);
    let ranks = ranks.chain(&[Rank::Two, Rank::Joker]);
    let black = ranks.map(|&rank| Card::new(rank, Suit::Clubs));
    std::iter::once(Card::new(Rank::Three, Suit::Hearts)).chain(black)
}

/// Whether it makes no difference which of the two is discarded.
pub fn alike(one: Card, other: Card) -> bool {
    one.rank() == other.rank() && one.is_red_three() == other.is_red_three()
}
