//! The main screen, at each point of a turn.

use super::{
    Help, Panel, Screen,
    control::{Action, Deed, Tool},
    frame::{Face, starred},
    selection::{Part, Selection},
    words,
};
use crate::{
    discord::kit::Row,
    engine::{Move, Permission, Phase, Refusal, Target, text::count},
    players,
    render::text,
};

impl Panel<'_> {
    pub(super) fn waiting(&self, screen: &Screen) -> Face {
        Face::new(
            String::new(),
            vec![Row::Buttons(self.viewing_buttons(screen))],
        )
    }

    pub(super) fn picking(&self, screen: &Screen) -> Face {
        let view = &self.view;
        let round = self.view.table.round;
        let pile = |pile: usize| {
            view.check(&Move::Pick(pile)).ok()?;
            let shown = view
                .shown()
                .map(|shown| text::card(shown[pile], self.style));
            let shown = shown.map_or(String::new(), |card| format!(" ({card})"));
            let button = self.button(
                format!("Pick pile {}{shown}", pile + 1),
                Action::Pick { round, pile },
            );
            Some(starred(
                button,
                !matches!(self.help, Help::None) && pile == players::best_pick(view).unwrap_or(0),
            ))
        };
        let mut lines = vec!["The pile that you leave will be your foot.".into()];
        let refusals = [0, 1].map(|pile| view.check(&Move::Pick(pile)).err());
        lines.extend(refusals.into_iter().flatten().map(|why| why.to_string()));
        lines.extend(self.advice(screen));
        // In the bottom row, so that a second tap does not draw.
        let rows = [
            self.viewing_buttons(screen),
            (0..2).filter_map(pile).collect(),
        ];
        Face::new(lines.join("\n"), rows.map(Row::Buttons).into())
    }

    pub(super) fn drawing(&self, screen: &Screen) -> Face {
        let take = match self.suggestion() {
            Some(Move::Take(groups)) => Some(groups.clone()),
            _ => players::best_take(&self.view),
        };
        let take = take.and_then(|groups| self.offer(&groups));
        let takes = take.is_some() && matches!(self.suggestion(), Some(Move::Take(_)));
        let cards = count(self.view.rules().draw, "card");
        let mut lines = Vec::new();
        let mut taking = Vec::new();
        match take {
            Some(selection) => {
                let or = if self.has_pictures() {
                    [vec![self.deed(&selection) + "."], self.gains()]
                        .concat()
                        .join(" ")
                } else {
                    self.describe(&selection)
                };
                lines.push(format!("**Draw** {cards}, or {or}"));
                taking.push(starred(self.lay_button(&selection), takes));
                taking.extend(self.build_button("Choose cards", Tool::Ranks, selection));
            }
            None => {
                lines.push(format!("**Draw** {cards}."));
                lines.extend(self.why_no_take());
            }
        }
        lines.extend(self.advice(screen));
        let draw = starred(
            self.deed_button("Draw", Deed::Draw),
            !takes && self.suggestion().is_some(),
        );
        let rows = [taking, vec![draw], self.viewing_buttons(screen)];
        Face::new(lines.join("\n"), rows.map(Row::Buttons).into())
    }

    /// None where there is no discard, the rules never allow a take, or the picture makes it plain.
    fn why_no_take(&self) -> Option<String> {
        let view = &self.view;
        let top = self.view.table.top_discard()?;
        let rank = top.rank();
        let held = view.hand.count_rank(top.rank());
        if self.has_pictures() && (held < 2 || !rank.is_natural()) {
            return None;
        }
        let why = match view.takeable_top() {
            Err(Refusal::NoTaking) => return None,
            Err(Refusal::CannotTakeTop(_)) if top.is_wild() => "A wild is never taken.".into(),
            Err(Refusal::CannotTakeTop(_)) => "A three is never taken.".into(),
            Err(refusal) => refusal.to_string(),
            Ok(_) if held < 2 && view.table.is_frozen() => view.needs_pair(top).to_string(),
            Ok(_) if !view.is_enough_to_take(top, held, view.hand.wilds(), Target::Meld) => {
                let or_wild = if view.rules().take_with_wild && !top.is_wild() {
                    ", or one and a wild"
                } else {
                    ""
                };
                let held = if held == 0 { "none" } else { "only one" };
                format!(
                    "That needs two {} from your hand{or_wild}, and you hold {held}.",
                    rank.word(2)
                )
            }
            Ok(_) if !view.side().down => {
                format!(
                    "You could not go down with it: that needs {} points, and cards to spare.",
                    view.minimum()
                )
            }
            Ok(_) => {
                let pair = Part::empty(rank, Target::Meld).with_count(rank, held.min(2) as u8);
                match self.preview(&Selection(vec![pair])) {
                    Some(Err(refusal)) if held != 1 => refusal.to_string(),
                    _ => "It would leave you no way to lay it and end your turn.".into(),
                }
            }
        };
        Some(format!(
            "You can't pick up the {}. {why}",
            words::kind(top, self.style)
        ))
    }

    pub(super) fn playing(&self, screen: &Screen) -> Face {
        let view = &self.view;
        let offers = self.whole_lays();
        let can_lay = !offers.is_empty() || players::can_lay(view);
        let lays = self.suggests_lay();
        let mut lines = Vec::from_iter(self.partners_answer());
        let mut moves = Vec::new();
        if view.check(&Move::AskLeave).is_ok() {
            let ask = self.deed_button("Ask to go out", Deed::AskPermission);
            moves.push(starred(ask, self.suggestion() == Some(&Move::AskLeave)));
        }
        moves.extend(offers.iter().map(|lay| starred(self.lay_button(lay), lays)));
        moves.extend(can_lay.then(|| self.button("Choose cards", Action::Show(Screen::Changes))));
        for (lay, opening) in offers.iter().zip(["You can", "Or"]) {
            lines.push(if self.has_pictures() {
                format!("{opening} {}.", self.deed(lay))
            } else {
                format!("{opening} {}", self.describe(lay))
            });
        }
        if offers.is_empty() && !self.has_pictures() {
            let why = self.hint().and_then(|hint| hint.reason_not_to_lay(view));
            lines.extend(why.map(|why| format!("I would lay nothing. {why}")));
            let is_short = !can_lay && !view.side().down;
            lines.extend(
                is_short.then(|| format!("You cannot make {} points yet.", view.minimum())),
            );
        }
        lines.extend(self.discard_prompt(self.suggestion().is_some() && !offers.is_empty()));
        lines.extend(self.advice(screen));
        let mut discards = self.discard_rows();
        if self.suggestion().is_some()
            && !offers.is_empty()
            && self.has_pictures()
            && discards.len() > 1
        {
            // Beside a lay, only a starred discard has room.
            let mut row = Vec::from_iter(match self.suggestion() {
                Some(&Move::Discard(card)) => Some(self.discard_button(card)),
                _ => None,
            });
            let label = if row.is_empty() {
                "Just discard"
            } else {
                "Other cards"
            };
            row.push(self.button(label, Action::Show(Screen::Discards)));
            discards = vec![Row::Buttons(row)];
        }
        let mut last = self.viewing_buttons(screen);
        last.extend(self.can_undo.then(|| self.button("Undo", Action::Undo)));
        let rows = [
            vec![Row::Buttons(moves)],
            discards,
            vec![Row::Buttons(last)],
        ];
        Face::new(lines.join("\n"), rows.concat())
    }

    pub(super) fn discarding(&self) -> Option<Face> {
        self.view.check_phase(Phase::Play).ok()?;
        let mut rows = self.discard_rows();
        rows.push(Row::Buttons(vec![
            self.button("Back", Action::Show(Screen::Main)),
        ]));
        Some(Face::new(self.discard_prompt(false)?, rows))
    }

    fn discard_prompt(&self, has_lay: bool) -> Option<String> {
        let view = &self.view;
        let next = self.view.me().next_pile();
        Some(match view.hand.len() {
            1 if view.goes_out_leaving(view.side(), 1) => {
                "**Discard** your last card to go out.".into()
            }
            1 if !view.me().in_foot => {
                format!("**Discard** your last card to pick up your {next}.")
            }
            _ if view.is_obliged() => "You have to **go out** this turn.".into(),
            _ if view.table.went_out.is_some() => {
                "**Discard** a card to end your last turn.".into()
            }
            _ if !self.has_pictures() => "**Discard** a card to end your turn.".into(),
            _ if has_lay => return None,
            _ => "**Discard** a card.".into(),
        })
    }

    fn partners_answer(&self) -> Option<String> {
        let partner = self.name(self.view.table.next_partner(self.view.seat));
        match self.view.table.turn.leave {
            Permission::NotAsked => None,
            Permission::Given => Some(format!("**{partner}** says that you may go out.")),
            Permission::Refused => Some(format!("**{partner}** says not to go out this turn.")),
        }
    }

    pub(super) fn answering(&self, screen: &Screen) -> Face {
        let answer = |label, yes| {
            let button = self.deed_button(label, Deed::Answer(yes));
            starred(button, self.suggestion() == Some(&Move::Answer(yes)))
        };
        let answers = vec![answer("Yes, go out", true), answer("No, not yet", false)];
        let asker = self.name(self.view.table.turn.seat);
        let mut lines = vec![format!(
            "**May {asker} go out?** That would end the round{}, and any cards that you still hold would count against your side.",
            if self.view.rules().last_turn {
                " after one more turn each"
            } else {
                ""
            }
        )];
        lines.extend(self.advice(screen));
        let rows = vec![
            Row::Buttons(answers),
            Row::Buttons(self.viewing_buttons(screen)),
        ];
        Face::new(lines.join("\n"), rows)
    }
}
