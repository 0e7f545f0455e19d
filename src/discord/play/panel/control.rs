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
    /// The first step from the suggested lay to any other.
    Changes,
    /// The discards, where the main screen suggests a lay instead.
    Discards,
    /// A lay or take being put together.
    Build(Tool, Selection),
    Confirm(Deed),
    /// The main screen, with phrases in place of its buttons. It has a bit for each, so that an edit offers the same.
    Say(u32),
}

impl Screen {
    /// What to keep, to draw it again at this position. None for the main one.
    pub fn code(&self, stamp: Stamp) -> Option<String> {
        (*self != Screen::Main).then(|| Control::new(Action::Show(self.clone()), stamp).to_string())
    }

    /// The main one, if the position has moved on from it.
    pub fn reopen(code: Option<&str>, stamp: Option<Stamp>) -> Screen {
        let control = code.and_then(Control::parse);
        let current = control.filter(|it| it.stamp.is_none() || it.stamp == stamp);
        current.map(|it| it.screen()).unwrap_or_default()
    }
}

/// What the builder's buttons do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Switch a rank on or off.
    Ranks,
    /// Add a wild, or take one off.
    Wilds,
    /// Choose a part to count out.
    Parts,
    /// Count out the part at this place.
    Count(usize),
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
    /// A discard that has not been confirmed, and so asks first if it may be a double tap.
    Discard(Card),
    Undo,
    /// It names the round, so that an old panel cannot pick in a later one.
    Pick {
        round: usize,
        pile: usize,
    },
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

    pub fn parse(id_after_prefix: &str) -> Option<Control> {
        let (code, stamp) = match id_after_prefix.split_once('.') {
            None => (id_after_prefix, None),
            Some((code, stamp)) => {
                let (turn, step) = stamp.split_once('.')?;
                let [turn, step] = [turn, step].map(|hex| u32::from_str_radix(hex, 16).ok());
                let (turn, step) = turn.zip(step)?;
                (code, Some(Stamp { turn, step }))
            }
        };
        let action = Action::parse(code)?;
        (action.goes_stale() == stamp.is_some()).then_some(Control { action, stamp })
    }

    /// The position that this control was made for; None if it suits any.
    pub fn stamp(&self) -> Option<Stamp> {
        self.stamp
    }

    /// Whether this control changes the game, and not just what is shown.
    pub fn is_move(&self) -> bool {
        !matches!(self.action, Action::Show(_))
    }

    /// What this control does when it is pressed just after the panel has changed.
    pub fn in_haste(&self) -> Control {
        let action = match &self.action {
            &Action::Discard(card) => Action::Show(Screen::Confirm(Deed::Discard(card))),
            other => other.clone(),
        };
        Control { action, ..*self }
    }

    /// The move that this control makes, if it makes one and that is legal.
    pub fn intent(&self, view: &SeatView) -> Option<Intent> {
        match &self.action {
            Action::Do(deed) => deed.legal_move(view).map(Intent::Play),
            &Action::Discard(card) => Deed::Discard(card).legal_move(view).map(Intent::Play),
            Action::Undo => Some(Intent::Undo),
            &Action::Pick { round, pile } => {
                let pick = Move::Pick(pile);
                let is_due = round == view.table.round && view.check(&pick).is_ok();
                is_due.then_some(Intent::Play(pick))
            }
            Action::Show(_) => None,
        }
    }

    /// Whether this control makes that move, whichever suits it uses.
    pub fn makes(&self, action: &Move, view: &SeatView) -> bool {
        match (self.intent(view), action) {
            (Some(Intent::Play(Move::Discard(one))), &Move::Discard(other)) => one.is_like(other),
            (Some(Intent::Play(Move::Meld(one))), Move::Meld(other))
            | (Some(Intent::Play(Move::Take(one))), Move::Take(other)) => {
                Selection::of(&one).is_like(&Selection::of(other))
            }
            (intent, _) => intent == Some(Intent::Play(action.clone())),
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
            Action::Show(Screen::Main | Screen::Table | Screen::Hint | Screen::Say(_))
        );
        !only_looks && !matches!(self, Action::Pick { .. })
    }

    fn parse(code: &str) -> Option<Action> {
        let build = |tool, code| Some(Action::Show(Screen::Build(tool, Selection::parse(code)?)));
        Some(match code.split_at_checked(1)? {
            ("M", "") => Action::Show(Screen::Main),
            ("T", "") => Action::Show(Screen::Table),
            ("H", "") => Action::Show(Screen::Hint),
            ("D", "") => Action::Show(Screen::Discards),
            ("S", "") => Action::Show(Screen::Changes),
            ("Y", bits) => Action::Show(Screen::Say(u32::from_str_radix(bits, 16).ok()?)),
            ("B", selection) => build(Tool::Ranks, selection)?,
            ("J", selection) => build(Tool::Wilds, selection)?,
            ("G", selection) => build(Tool::Parts, selection)?,
            ("K", rest) => {
                let (place, selection) = rest.split_at_checked(1)?;
                build(
                    Tool::Count(usize::from_str_radix(place, 36).ok()?),
                    selection,
                )?
            }
            ("X", card) => Action::Discard(card.parse().ok()?),
            ("C", deed) => Action::Show(Screen::Confirm(Deed::parse(deed)?)),
            ("u", "") => Action::Undo,
            ("p", rest) => {
                let (pile, round) = rest.split_at_checked(1)?;
                let pile = pile.parse().ok()?;
                let round = round.parse().ok()?;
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
            Action::Show(Screen::Discards) => write!(f, "D"),
            Action::Show(Screen::Changes) => write!(f, "S"),
            Action::Show(Screen::Say(bits)) => write!(f, "Y{bits:x}"),
            Action::Show(Screen::Build(tool, selection)) => {
                match *tool {
                    Tool::Ranks => write!(f, "B"),
                    Tool::Wilds => write!(f, "J"),
                    Tool::Parts => write!(f, "G"),
                    Tool::Count(place) => {
                        write!(f, "K{}", char::from_digit(place as u32, 36).unwrap_or('0'))
                    }
                }?;
                write!(f, "{}", selection.code())
            }
            Action::Show(Screen::Confirm(deed)) => write!(f, "C{deed}"),
            Action::Discard(card) => write!(f, "X{card}"),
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
