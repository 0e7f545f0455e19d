//! What the panel suggests, and why.

use super::{
    Help, Panel, Screen,
    selection::Selection,
    words::{self, STAR},
};
use crate::{
    engine::{Group, Move},
    players::{self, Hint},
    render::text::Style,
};

impl Panel<'_> {
    /// As much of a lay as fits in an id and is legal. The rest is suggested next.
    pub(super) fn offer(&self, groups: &[Group]) -> Option<Selection> {
        let is_legal = |start: &Selection| self.preview(start).is_some_and(|laid| laid.is_ok());
        let starts = (1..=groups.len()).map(|n| Selection::of(&groups[..n]));
        starts.rev().find(|start| start.fits() && is_legal(start))
    }

    pub(super) fn hint(&self) -> Option<&Hint> {
        match self.help {
            Help::Given(hint) => Some(hint),
            Help::Star | Help::Taught(_) | Help::None => None,
        }
    }

    pub(super) fn is_lesson(&self) -> bool {
        matches!(self.help, Help::Taught(_))
    }

    pub(super) fn suggests_lay(&self) -> bool {
        matches!(self.suggestion(), Some(Move::Meld(_)))
    }

    pub(super) fn suggestion(&self) -> Option<&Move> {
        match self.help {
            Help::Taught(action) => Some(action),
            _ => self.hint().map(|hint| &hint.action),
        }
    }

    /// It has the star, unless that is on a discard or a question.
    pub(super) fn suggested_lay(&self) -> Option<Selection> {
        match self.help {
            Help::Taught(Move::Meld(groups)) => self.offer(groups),
            _ => self.offer(&self.hint()?.lay(&self.view)?),
        }
    }

    /// The lays that take one tap.
    pub(super) fn whole_lays(&self) -> Vec<Selection> {
        if self.suggestion().is_some() {
            return Vec::from_iter(self.suggested_lay());
        }
        let lays = players::whole_lays(&self.view);
        let mut offers = Vec::from_iter(lays.iter().filter_map(|lay| self.offer(lay)));
        offers.dedup();
        offers
    }

    pub(super) fn is_suggested(&self, selection: &Selection) -> bool {
        match self.suggestion() {
            Some(Move::Take(best) | Move::Meld(best)) => {
                self.offer(best).is_some_and(|best| best.is_like(selection))
            }
            _ => false,
        }
    }

    /// The star's reason: beside a picture, only where it would surprise. The suggestion itself is put in words on request, and for a screen reader.
    pub(super) fn advice(&self, screen: &Screen) -> Option<String> {
        let is_spoken = self.style == Style::Spoken;
        let action = match *self.suggestion()? {
            Move::Pick(pile) => format!("pick pile {}", pile + 1),
            Move::Draw => "draw".into(),
            Move::Take(_) => "pick up the pile".into(),
            Move::Meld(_) => "lay".into(),
            Move::Discard(card) => format!("discard the {}", words::kind(card, self.style)),
            Move::AskLeave => "ask to go out".into(),
            Move::Answer(true) => "say yes".into(),
            Move::Answer(false) => "say no".into(),
        };
        let Some(hint) = self.hint() else {
            return is_spoken.then(|| format!("Suggested: {action}."));
        };
        let mark = if is_spoken { "" } else { STAR };
        if self.hints && *screen == Screen::Hint {
            Some(format!("{mark}**Hint: {action}.** {}", hint.reason))
        } else if is_spoken {
            Some(format!("Suggested: {action}. {}", hint.reason))
        } else if !hint.is_surprising && (self.has_pictures() || hint.action == Move::Draw) {
            None
        } else {
            Some(format!("-# {mark}{}", hint.reason))
        }
    }
}
