//! The one way in to choosing cards. Each button is a first change, to the suggestion or to nothing.

use super::{
    Panel, Screen,
    control::{Action, Tool},
    frame::{Face, in_at_most},
    selection::Selection,
    words,
};
use crate::{discord::kit::Row, engine::Phase, render::text};

const MOST_ROWS: usize = 4;

impl Panel<'_> {
    pub(super) fn changes(&self) -> Option<Face> {
        self.view.check_phase(Phase::Play).ok()?;
        let nothing = Selection::default();
        let suggested = self.suggested_lay().unwrap_or_default();
        let has_suggestion = suggested != nothing;
        let only = if has_suggestion { "Only " } else { "" };
        let is_offered =
            |&rank: &_| suggested.has(rank) || self.plainest_part(&nothing, rank).is_some();
        let ranks = self.meld_ranks().filter(is_offered);
        let changed = ranks.clone().filter(|_| has_suggestion).map(|rank| {
            if suggested.has(rank) {
                (format!("No {}", rank.meld_word()), suggested.without(rank))
            } else {
                (
                    format!("Add {}", rank.meld_word()),
                    self.with_rank(&suggested, rank),
                )
            }
        });
        let alone = ranks.map(|rank| {
            let label = if has_suggestion {
                format!("Only {}", rank.meld_word())
            } else {
                words::title(rank)
            };
            (label, self.with_rank(&nothing, rank))
        });
        let by_rank = changed
            .chain(alone)
            .map(|(label, lay)| (label, Tool::Ranks, lay));
        let mut wilds = self.wild_choices(&nothing);
        // Those that start a meld are the least wanted, and the first to lose their place.
        wilds.sort_by_key(|(_, lay)| lay.0.iter().any(|part| part.cards.naturals > 0));
        let wilds = wilds
            .into_iter()
            .map(|(label, lay)| (format!("{only}{label}"), Tool::Wilds, lay));
        let mut seen = vec![nothing.clone(), suggested.clone()];
        let mut buttons = Vec::new();
        for (label, tool, lay) in by_rank.chain(wilds.filter(|_| self.view.side().down)) {
            if !seen.iter().any(|other| other.is_like(&lay)) {
                seen.push(lay.clone());
                buttons.extend(self.build_button(label, tool, lay));
            }
        }
        let mut tools = Vec::new();
        if has_suggestion {
            tools = self.tool_buttons(Tool::Ranks, &suggested);
        } else if !self.view.side().down && !self.wild_choices(&nothing).is_empty() {
            tools.extend(self.build_button("Move wilds", Tool::Wilds, nothing.clone()));
        }
        tools.push(self.button("Back", Action::Show(Screen::Main)));
        if buttons.len() > 5 * MOST_ROWS {
            buttons.truncate(5 * MOST_ROWS - 1);
            buttons.extend(self.build_button("Something else", Tool::Wilds, nothing));
        }
        let mut rows = in_at_most(MOST_ROWS, buttons, 3);
        rows.push(Row::Buttons(tools));
        let prompt = if has_suggestion {
            let cards = text::groups(&suggested.groups(&self.view)?, self.style);
            let opening = if self.suggests_lay() {
                "I suggest"
            } else {
                "You can lay"
            };
            format!("{opening} **{cards}**. What would you change?")
        } else {
            let why = self.hint().and_then(|it| it.reason_not_to_lay(&self.view));
            format!("{} What would you lay?", why.unwrap_or_default())
        };
        Some(Face::new(prompt.trim_start().into(), rows))
    }
}
