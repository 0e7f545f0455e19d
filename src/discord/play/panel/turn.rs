//! The main screen, at each point of a turn.

use super::{
    Panel, Screen,
    control::{Action, Deed, Tool},
    frame::{Face, starred},
    selection::{Part, Selection},
    words::{self, STAR},
};
use crate::{
    discord::kit::Row,
    engine::{Group, Move, Permission, Refusal, Target, text::count},
    players::{self, Hint},
    render::text::{self, Style},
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
                pile == players::best_pick(view).unwrap_or(0),
            ))
        };
        let mut lines = vec!["The pile that you leave will be your foot.".into()];
        let refusals = [0, 1].map(|pile| view.check(&Move::Pick(pile)).err());
        lines.extend(refusals.into_iter().flatten().map(|why| why.to_string()));
        if view.is_to_move() {
            lines.extend(self.advice(&self.hint(), screen));
        }
        // In the bottom row, so that a second tap does not draw.
        let rows = [
            self.viewing_buttons(screen),
            (0..2).filter_map(pile).collect(),
        ];
        Face::new(lines.join("\n"), rows.map(Row::Buttons).into())
    }

    pub(super) fn drawing(&self, screen: &Screen) -> Face {
        let hint = self.hint();
        let take = match &hint.action {
            Move::Take(groups) => Some(groups.clone()),
            _ => players::best_take(&self.view),
        };
        let take = take.and_then(|groups| self.offer(&groups));
        let takes = take.is_some() && matches!(hint.action, Move::Take(_));
        let cards = count(self.view.rules().draw, "card");
        let mut lines = vec![format!("**Your turn.** Draw {cards} from the stock.")];
        let mut taking = Vec::new();
        match take {
            Some(selection) => {
                lines.push(format!("Or {}", self.describe(&selection)));
                taking.push(starred(self.lay_button(&selection), takes));
                taking.extend(self.build_button("Other take", Tool::Ranks, selection));
            }
            None => lines.extend(self.why_no_take()),
        }
        lines.extend(self.advice(&hint, screen));
        let draw = starred(self.deed_button("Draw", Deed::Draw), !takes);
        let rows = [taking, vec![draw], self.viewing_buttons(screen)];
        Face::new(lines.join("\n"), rows.map(Row::Buttons).into())
    }

    /// None where there is no discard, or the rules never allow a take.
    fn why_no_take(&self) -> Option<String> {
        let view = &self.view;
        let top = self.view.table.top_discard()?;
        let rank = top.rank();
        let held = view.hand.count_rank(top.rank());
        let why = match view.takeable_top() {
            Err(Refusal::NoTaking) => return None,
            Err(Refusal::CannotTakeTop(_)) if top.is_wild() => "A wild is never taken.".into(),
            Err(Refusal::CannotTakeTop(_)) => "A three is never taken.".into(),
            Err(refusal) => refusal.to_string(),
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
                    "No first lay with it reaches {} points and leaves you enough cards.",
                    view.table.minimum()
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
            "You can't take the {}. {why}",
            words::kind(top, self.style)
        ))
    }

    pub(super) fn playing(&self, screen: &Screen) -> Face {
        let view = &self.view;
        let hint = self.hint();
        let lay = players::suggested_lay(view).and_then(|groups| self.offer(&groups));
        let can_lay = lay.is_some() || players::can_lay(view);
        let lays = matches!(hint.action, Move::Meld(_));
        let mut lines = Vec::from_iter(self.partners_answer());
        let mut moves = Vec::new();
        let mut builders = Vec::new();
        if view.check(&Move::AskLeave).is_ok() {
            let ask = self.deed_button("Ask to go out", Deed::AskPermission);
            moves.push(starred(ask, hint.action == Move::AskLeave));
        }
        if let Some(selection) = &lay {
            lines.push(format!("You can {}", self.describe(selection)));
            moves.push(starred(self.lay_button(selection), lays));
            builders.extend(self.build_button("Change the lay", Tool::Ranks, selection.clone()));
        }
        if can_lay {
            lines.extend(
                players::reason_not_to_lay(view).map(|why| format!("No lay is suggested. {why}")),
            );
            let own = self.build_button("Build your own", Tool::Ranks, Selection::default());
            builders.extend(own.map(|own| starred(own, lays && lay.is_none())));
            if view.side().down && !self.wild_buttons(&Selection::default()).is_empty() {
                builders.extend(self.build_button("Add a wild", Tool::Wilds, Selection::default()));
            }
        } else if !view.side().down {
            lines.push(format!("No lay reaches {} points.", view.table.minimum()));
        }
        lines.push(self.discard_prompt());
        lines.extend(self.advice(&hint, screen));
        let discards = self.discard_rows(&hint.action);
        if discards.len() > 2 {
            moves.append(&mut builders);
        }
        let mut last = self.viewing_buttons(screen);
        last.extend(self.can_undo.then(|| self.button("Undo", Action::Undo)));
        let rows = [
            vec![Row::Buttons(moves), Row::Buttons(builders)],
            discards,
            vec![Row::Buttons(last)],
        ];
        Face::new(lines.join("\n"), rows.concat())
    }

    fn discard_prompt(&self) -> String {
        let view = &self.view;
        let next = self.view.me().next_pile();
        match view.hand.len() {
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
            _ => "**Discard** a card to end your turn.".into(),
        }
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
        let hint = self.hint();
        let answer = |label, yes| {
            let button = self.deed_button(label, Deed::Answer(yes));
            starred(button, hint.action == Move::Answer(yes))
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
        lines.extend(self.advice(&hint, screen));
        let rows = vec![
            Row::Buttons(answers),
            Row::Buttons(self.viewing_buttons(screen)),
        ];
        Face::new(lines.join("\n"), rows)
    }

    /// As much of a lay as fits in an id and is legal. The rest is suggested next.
    fn offer(&self, groups: &[Group]) -> Option<Selection> {
        let is_legal = |start: &Selection| self.preview(start).is_some_and(|laid| laid.is_ok());
        let starts = (1..=groups.len()).map(|n| Selection::of(&groups[..n]));
        starts.rev().find(|start| start.fits() && is_legal(start))
    }

    pub(super) fn hint(&self) -> Hint {
        players::hint(&self.view, |card| text::card(card, self.style))
    }

    /// The star's reason. The suggestion itself is put in words on request, and for a screen reader.
    fn advice(&self, hint: &Hint, screen: &Screen) -> Option<String> {
        let is_spoken = self.style == Style::Spoken;
        let action = match hint.action {
            Move::Pick(pile) => format!("pick pile {}", pile + 1),
            Move::Draw => "draw".into(),
            Move::Take(_) => "take".into(),
            Move::Meld(_) => "lay".into(),
            Move::Discard(card) => format!("discard the {}", words::kind(card, self.style)),
            Move::AskLeave => "ask to go out".into(),
            Move::Answer(true) => "say yes".into(),
            Move::Answer(false) => "say no".into(),
        };
        let mark = if is_spoken { "" } else { STAR };
        if self.hints && *screen == Screen::Hint {
            Some(format!("{mark}**Hint: {action}.** {}", hint.reason))
        } else if is_spoken {
            Some(format!("Suggested: {action}. {}", hint.reason))
        } else if hint.action == Move::Draw && players::best_take(&self.view).is_none() {
            // The panel has said already why there is no take.
            None
        } else {
            Some(format!("-# {mark}{}", hint.reason))
        }
    }
}
