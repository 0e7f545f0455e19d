//! Every finished turn, a page at a time.

use super::turns::told;
use crate::{
    discord::kit::{Embed, Message, Page, clip, page_button, title},
    engine::History,
    host::Table,
    render::text::Style,
};

const TURNS_A_PAGE: usize = 10;
/// What each turn gets of a page on which they do not all fit, with room for a heading above it.
const SHARE: usize = Embed::LONGEST_TEXT / TURNS_A_PAGE - 20;

/// The turns before the one numbered `until`, newest first. A page keeps its turns as the game goes on.
pub fn log(table: &Table, history: &History, until: usize, style: Style) -> Message {
    let all = history.turns.len();
    let title = title(table);
    if all == 0 {
        return Message::text(format!("No turn has been finished at {title} yet."));
    }
    let until = until.max(TURNS_A_PAGE).min(all);
    let from = until.saturating_sub(TURNS_A_PAGE);
    let page = |longest_line| {
        let mut lines = Vec::new();
        let mut round = None;
        for (number, turn) in (from..until).zip(&history.turns[from..until]).rev() {
            if round.replace(turn.round) != Some(turn.round) {
                lines.push(format!("__Round {}__", turn.round + 1));
            }
            let line = format!("`{}` {}", number + 1, told(table, number, turn, style));
            lines.push(clip(&line, longest_line));
        }
        lines.join("\n")
    };
    let whole = Some(page(usize::MAX));
    let text = whole.filter(|text| text.encode_utf16().count() <= Embed::LONGEST_TEXT);

    let round = history.turns[until - 1].round;
    let ends =
        (0..=history.turns[all - 1].round).map(|round| Page::Log(history.turns_of(round).end));
    let buttons = [
        (until < all, Page::Log(until + TURNS_A_PAGE), "Newer".into()),
        (from > 0, Page::Log(from), "Older".into()),
        (
            round < history.rounds.len(),
            Page::Round(round),
            format!("Score of round {}", round + 1),
        ),
    ];
    let buttons = buttons.into_iter().filter(|(is_of_use, ..)| *is_of_use);
    let message = Message::page(text.unwrap_or_else(|| page(SHARE)))
        .headed(format!(
            "{title} · Turns {until} to {} of {all}, newest first",
            from + 1
        ))
        .with_buttons(buttons.map(|(_, page, label)| page_button(table, page, label)));
    match history.turns[all - 1].round {
        0 => message,
        _ => message.with_rounds(table, "Jump to a round", ends),
    }
}
