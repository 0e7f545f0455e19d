//! The main screen, at each point of a turn.

use super::{
    Panel, Screen,
    control::{Action, Deed},
    frame::{Face, STAR, starred},
    selection::Selection,
    words,
};
use crate::{
    discord::message::Row,
    engine::{Group, Move, Permission, Refusal, text::count},
    players::{self, Hint},
    render::text::{self, Style},
};

impl Panel<'_> {
    pub(super) fn waiting(&self, screen: &Screen) -> Face {
        Face::new(String::new(), vec![self.last_row(Vec::new(), screen)])
    }

    pub(super) fn picking(&self, screen: &Screen) -> Face {
        let (view, round) = (&self.view, self.view.table.round);
        let pile = |pile: usize| {
            let pick = view.check(&Move::Pick(pile)).ok();
            let shown = view
                .shown()
                .map(|shown| text::card(shown[pile], self.style));
            let shown = shown.map_or(String::new(), |card| format!(" ({card})"));
            let label = format!("Pick pile {}{shown}", pile + 1);
            let button = self.button(label, pick.map(|()| Action::Pick { round, pile }));
            starred(button, pile == players::best_pick(view).unwrap_or(0))
        };
        let mut rows = vec![Row::Buttons(vec![pile(0), pile(1)])];
        let mut last = Vec::new();
        let mut lines = vec!["The pile that you leave will be your foot.".into()];
        let refusals = [0, 1].map(|pile| view.check(&Move::Pick(pile)).err());
        lines.extend(refusals.into_iter().flatten().map(|why| why.to_string()));
        // These hold the places of Take and Draw, so that a second tap makes neither move.
        if self.view.is_to_move() {
            rows.push(self.grey_row("Take"));
            last.push(self.button("Draw", None));
            lines.extend(self.advice(&self.hint(), screen));
        }
        rows.push(self.last_row(last, screen));
        Face::new(lines.join("\n"), rows)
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
        let mut rows = self.discard_rows(None);
        let mut last = vec![starred(self.deed_button("Draw", Deed::Draw), !takes)];
        match take {
            Some(selection) => {
                lines.push(format!("Or {}", self.describe(&selection)));
                let take = starred(self.lay_button(&selection), takes);
                rows.push(Row::Buttons(vec![take]));
                let build = Action::Show(Screen::BuildMore(Selection::default()));
                last.push(self.button("Other take", Some(build)));
            }
            None => rows.push(self.grey_row(self.why_no_take())),
        }
        rows.push(self.last_row(last, screen));
        lines.extend(self.advice(&hint, screen));
        Face::new(lines.join("\n"), rows)
    }

    fn why_no_take(&self) -> String {
        match self.view.takeable_top() {
            Err(Refusal::NoTaking) => "The discard is never taken".into(),
            _ if self.view.table.discards.is_empty() => "No discard to take".into(),
            Err(Refusal::PileTooSmall { .. }) => "Too few discards to take".into(),
            Err(Refusal::TakeBeforeDown) => "No take until your side is down".into(),
            Ok(top) | Err(Refusal::CannotTakeTop(top)) => {
                format!("You can't take the {}", words::kind(top, self.style))
            }
            Err(_) => "Take".into(),
        }
    }

    pub(super) fn playing(&self, screen: &Screen) -> Face {
        let (view, hint) = (&self.view, self.hint());
        let lay = players::suggested_lay(view).and_then(|groups| self.offer(&groups));
        let can_lay = lay.is_some() || players::can_lay(view);
        let lays = matches!(hint.action, Move::Meld(_));
        let mut lines = Vec::from_iter(self.partners_answer());
        let mut moves = Vec::new();
        // Ask comes first: if the row wraps, Lay has to stay on the lower line.
        if view.check(&Move::AskLeave).is_ok() {
            let ask = self.deed_button("Ask to go out", Deed::AskPermission);
            moves.push(starred(ask, hint.action == Move::AskLeave));
        }
        match &lay {
            Some(selection) => {
                lines.push(format!("You can {}", self.describe(selection)));
                moves.push(starred(self.lay_button(selection), lays));
            }
            None if can_lay => moves.push(self.button("No lay suggested", None)),
            None => moves.push(self.button(self.why_no_lay(), None)),
        }
        lines.push(self.discard_prompt());
        lines.extend(self.advice(&hint, screen));
        let build = can_lay.then(|| Action::Show(Screen::BuildMore(Selection::default())));
        let last = vec![
            starred(self.button("Build your own", build), lays && lay.is_none()),
            self.button("Undo", self.can_undo.then_some(Action::Undo)),
        ];
        let mut rows = self.discard_rows(Some(&hint.action));
        rows.extend([Row::Buttons(moves), self.last_row(last, screen)]);
        Face::new(lines.join("\n"), rows)
    }

    fn why_no_lay(&self) -> String {
        match self.view.side().down {
            true => "Nothing to lay".into(),
            false => format!("No lay reaches {} points", self.view.table.minimum()),
        }
    }

    fn discard_prompt(&self) -> String {
        let (view, next) = (&self.view, self.view.me().next_pile());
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
        let rows = vec![Row::Buttons(answers), self.last_row(Vec::new(), screen)];
        Face::new(lines.join("\n"), rows)
    }

    /// As much of a lay as fits in an id and is legal. The rest is suggested next.
    fn offer(&self, groups: &[Group]) -> Option<Selection> {
        let is_legal = |start: &Selection| self.preview(start).is_some_and(|laid| laid.is_ok());
        let starts = (1..=groups.len()).map(|n| Selection::of(&groups[..n]));
        starts.rev().find(|start| start.fits() && is_legal(start))
    }

    fn hint(&self) -> Hint {
        players::hint_with(&self.view, |card| text::card(card, self.style))
    }

    /// The reason on request, and the suggestion in words for a screen reader.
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
        match self.hints && *screen == Screen::Hint {
            true => Some(format!("{mark}**Hint: {action}.** {}", hint.reason)),
            false => is_spoken.then(|| format!("Suggested: {action}.")),
        }
    }
}
