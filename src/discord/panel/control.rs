//! What a press means, and how that is written in a component id.
//!
//! An id is a letter, what that letter needs, and for a control that can go
//! stale its stamp in hexadecimal: `lM3.1f.2` lays three aces at step 2 of turn 31.

use std::fmt;

use super::selection::Selection;
use crate::engine::{Card, Move, SeatView, Stamp, typed::Intent};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Main,
    /// The main screen, with the whole table as its picture.
    Table,
    /// The main screen, with the reason for its suggestion.
    Hint,
    /// A lay or take being put together, with its last part open to change.
    Build(Selection),
    /// The same, waiting for the rank of one more part.
    BuildMore(Selection),
    Confirm(Deed),
}

/// A move of the turn under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Draw,
    Take(Selection),
    Lay(Selection),
    Discard(Card),
    AskPermission,
    Answer(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Show(Screen),
    Do(Deed),
    Undo,
    /// It names the round, so that an old panel cannot pick in a later one.
    Pick {
        round: usize,
        pile: usize,
    },
    /// A menu whose value is the part that follows these.
    Choose(Menu, Selection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Menu {
    Place,
    Naturals,
    Wilds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    action: Action,
    stamp: Option<Stamp>,
}

impl Control {
    pub(super) fn new(action: Action, stamp: Stamp) -> Control {
        let stamp = action.goes_stale().then_some(stamp);
        Control { action, stamp }
    }

    /// `selected` is the value chosen, where the component is a menu.
    pub fn parse(id_after_prefix: &str, selected: Option<&str>) -> Option<Control> {
        let (code, stamp) = match id_after_prefix.split_once('.') {
            None => (id_after_prefix, None),
            Some((code, stamp)) => {
                let (turn, step) = stamp.split_once('.')?;
                let [turn, step] = [turn, step].map(|hex| u32::from_str_radix(hex, 16).ok());
                let (turn, step) = turn.zip(step)?;
                (code, Some(Stamp { turn, step }))
            }
        };
        let action = Action::parse(code, selected)?;
        (action.goes_stale() == stamp.is_some()).then_some(Control { action, stamp })
    }

    /// The position that this control was made for; None if it suits any.
    pub fn stamp(&self) -> Option<Stamp> {
        self.stamp
    }

    /// Whether this control changes the game, and not just what is shown.
    pub fn is_move(&self) -> bool {
        !matches!(self.action, Action::Show(_) | Action::Choose(..))
    }

    /// The move that this control makes, if it makes one and that is legal.
    pub fn intent(&self, view: &SeatView) -> Option<Intent> {
        match &self.action {
            Action::Do(deed) => deed.legal_move(view).map(Intent::Play),
            Action::Undo => Some(Intent::Undo),
            &Action::Pick { round, pile } => {
                let pick = Move::Pick(pile);
                let is_due = round == view.table.round && view.check(&pick).is_ok();
                is_due.then_some(Intent::Play(pick))
            }
            Action::Show(_) | Action::Choose(..) => None,
        }
    }

    /// What to draw after the press.
    pub fn screen(&self) -> Screen {
        match &self.action {
            Action::Show(screen) => screen.clone(),
            _ => Screen::Main,
        }
    }
}

impl Action {
    fn goes_stale(&self) -> bool {
        let only_looks = matches!(
            self,
            Action::Show(Screen::Main | Screen::Table | Screen::Hint)
        );
        !only_looks && !matches!(self, Action::Pick { .. })
    }

    fn parse(code: &str, selected: Option<&str>) -> Option<Action> {
        Some(match code.split_at_checked(1)? {
            ("M", "") => Action::Show(Screen::Main),
            ("T", "") => Action::Show(Screen::Table),
            ("H", "") => Action::Show(Screen::Hint),
            ("B", selection) => Action::Show(Screen::Build(Selection::parse(selection)?)),
            ("A", selection) => Action::Show(Screen::BuildMore(Selection::parse(selection)?)),
            ("C", deed) => Action::Show(Screen::Confirm(Deed::parse(deed)?)),
            ("P" | "N" | "W", selection) => {
                let [part] = Selection::parse(selected?)?.0[..] else {
                    return None;
                };
                let selection =
                    Some(Selection::parse(selection)?.with(part)).filter(Selection::fits)?;
                Action::Show(Screen::Build(selection))
            }
            ("u", "") => Action::Undo,
            ("p", rest) => {
                let (pile, round) = rest.split_at_checked(1)?;
                let (pile, round) = (pile.parse().ok()?, round.parse().ok()?);
                Action::Pick { round, pile }
            }
            _ => Action::Do(Deed::parse(code)?),
        })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.action {
            Action::Show(Screen::Main) => write!(f, "M"),
            Action::Show(Screen::Table) => write!(f, "T"),
            Action::Show(Screen::Hint) => write!(f, "H"),
            Action::Show(Screen::Build(selection)) => write!(f, "B{}", selection.code()),
            Action::Show(Screen::BuildMore(selection)) => write!(f, "A{}", selection.code()),
            Action::Show(Screen::Confirm(deed)) => write!(f, "C{deed}"),
            Action::Choose(Menu::Place, selection) => write!(f, "P{}", selection.code()),
            Action::Choose(Menu::Naturals, selection) => write!(f, "N{}", selection.code()),
            Action::Choose(Menu::Wilds, selection) => write!(f, "W{}", selection.code()),
            Action::Undo => write!(f, "u"),
            Action::Pick { round, pile } => write!(f, "p{pile}{round}"),
            Action::Do(deed) => write!(f, "{deed}"),
        }?;
        match self.stamp {
            Some(Stamp { turn, step }) => write!(f, ".{turn:x}.{step:x}"),
            None => Ok(()),
        }
    }
}

impl Deed {
    pub(super) fn legal_move(&self, view: &SeatView) -> Option<Move> {
        let action = match self {
            Deed::Draw => Move::Draw,
            Deed::Take(selection) => Move::Take(selection.groups(view)?),
            Deed::Lay(selection) => Move::Meld(selection.groups(view)?),
            Deed::Discard(card) => Move::Discard(*card),
            Deed::AskPermission => Move::AskLeave,
            Deed::Answer(yes) => Move::Answer(*yes),
        };
        view.check(&action).is_ok().then_some(action)
    }

    fn parse(code: &str) -> Option<Deed> {
        Some(match code.split_at_checked(1)? {
            ("d", "") => Deed::Draw,
            ("t", selection) => Deed::Take(Selection::parse(selection)?),
            ("l", selection) => Deed::Lay(Selection::parse(selection)?),
            ("x", card) => Deed::Discard(card.parse().ok()?),
            ("a", "") => Deed::AskPermission,
            ("y", "") => Deed::Answer(true),
            ("n", "") => Deed::Answer(false),
            _ => return None,
        })
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Deed::Draw => write!(f, "d"),
            Deed::Take(selection) => write!(f, "t{}", selection.code()),
            Deed::Lay(selection) => write!(f, "l{}", selection.code()),
            Deed::Discard(card) => write!(f, "x{card}"),
            Deed::AskPermission => write!(f, "a"),
            Deed::Answer(true) => write!(f, "y"),
            Deed::Answer(false) => write!(f, "n"),
        }
    }
}
