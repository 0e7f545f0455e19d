//! Asking for confirmation before a move that would be costly if pressed by mistake.

use super::{
    Panel, Screen,
    control::{Action, Deed, Tool},
    frame::{Face, starred},
    selection::Selection,
    words,
};
use crate::{
    discord::kit::{Button, Row, Tone},
    engine::{Card, Meld, Move, Target},
};

struct Question {
    text: String,
    yes: String,
}

impl Panel<'_> {
    pub(super) fn should_ask(&self, deed: &Deed) -> bool {
        match *deed {
            Deed::Discard(card) => self.asks_first || self.discard_question(card).is_some(),
            _ => self.question(deed).is_some(),
        }
    }

    /// What to ask before a legal move, if it is ever asked about.
    fn question(&self, deed: &Deed) -> Option<Question> {
        match deed {
            &Deed::Discard(card) => self.discard_question(card).or(Some(Question {
                text: format!(
                    "**Discard the {}?** That ends your turn.",
                    words::kind(card, self.style)
                ),
                yes: "Yes, discard".into(),
            })),
            Deed::Take(selection) | Deed::Lay(selection) => self.lay_question(selection),
            Deed::AskPermission => Some(Question {
                text: format!(
                    "**Ask {} whether you may go out?** {} Everyone sees what you have laid so far, and it cannot be undone.",
                    self.name(self.view.table.next_partner(self.view.seat)),
                    if self.view.rules().yes_obliges {
                        "After a yes you must, and after a no you may not."
                    } else {
                        "The answer binds you for this turn."
                    }
                ),
                yes: "Yes, ask".into(),
            }),
            Deed::Draw | Deed::Answer(_) => None,
        }
    }

    fn discard_question(&self, card: Card) -> Option<Question> {
        let view = &self.view;
        let kind = words::kind(card, self.style);
        if view.goes_out_leaving(view.side(), view.hand.len()) {
            return Some(Question {
                text: format!("**Discard the {kind} and go out?** {}", self.round_ends()),
                yes: "Yes, go out".into(),
            });
        }
        let one = Meld {
            naturals: 1,
            ..Meld::empty(card.meld_rank())
        };
        let plays_on = |to| {
            view.rules().melds_freely(one.rank)
                && view.side().clone().lay(one, to, view.rules()).is_ok()
        };
        let side = words::your_side(view);
        let rank = one.rank.meld_word();
        let why = if card.is_wild() {
            "It is a wild, and can stand in for another card.".into()
        } else if plays_on(Target::Meld) {
            format!("It plays on {side} meld of {rank}.")
        } else if plays_on(Target::Book) {
            format!("It plays on {side} book of {rank}.")
        } else {
            return None;
        };
        Some(Question {
            text: format!("**Discard the {kind}?** {why}"),
            yes: "Yes, discard".into(),
        })
    }

    fn lay_question(&self, selection: &Selection) -> Option<Question> {
        self.goes_out(selection).then(|| Question {
            text: format!(
                "**Go out?** You {} {}",
                self.describe(selection),
                self.round_ends()
            ),
            yes: "Yes, go out".into(),
        })
    }

    fn round_ends(&self) -> &'static str {
        match (self.view.table.went_out, self.view.rules().last_turn) {
            (Some(_), _) => "Someone is out already, so there is no bonus.",
            (None, true) => "Everyone else then has one last turn.",
            (None, false) => {
                "The round ends, and any cards that your side still holds count against it."
            }
        }
    }

    pub(super) fn confirmation(&self, deed: &Deed) -> Option<Face> {
        let action = deed.legal_move(&self.view)?;
        let Question { text, yes } = self.question(deed)?;
        let (is_suggested, back) = match (deed, self.suggestion()) {
            (Deed::Discard(card), Some(&Move::Discard(best))) => (card.is_like(best), Screen::Main),
            (Deed::Take(lay) | Deed::Lay(lay), _) if self.is_suggested(lay) => (true, Screen::Main),
            // Pressing No must not lose a lay that was built by hand.
            (Deed::Take(lay) | Deed::Lay(lay), _) => {
                (false, Screen::Build(Tool::Ranks, lay.clone()))
            }
            (_, best) => (best == Some(&action), Screen::Main),
        };
        let no = self.button("No", Action::Show(back));
        let yes = Button {
            tone: Tone::Danger,
            ..self.button(yes, Action::Do(deed.clone()))
        };
        let answers = vec![no, starred(yes, is_suggested)];
        Some(Face::new(text, vec![Row::Buttons(answers)]))
    }
}
