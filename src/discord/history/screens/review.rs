//! A player's review, a turn to a page.

use crate::{
    discord::kit::{
        Button, Id, Message, Names, Page, Reader, Tone, page_button, paragraphs, title,
    },
    host::Table,
    players::review::Review,
    render::{Drawing, text},
};

const FOOTER: &str = "Judged on what you could see, not on how the cards fell.";

/// Of the first so many rounds. A page past the last is the first.
pub fn review(
    table: &Table,
    review: &Review,
    rounds: usize,
    page: usize,
    reader: Reader,
) -> Message {
    let findings = Vec::from_iter(review.findings());
    let page = if page < findings.len() { page } else { 0 };
    let played = match rounds {
        1 => "round 1".into(),
        _ => format!("rounds 1 to {rounds}"),
    };
    let heading = format!(
        "{} · Your review of {played}. {}",
        title(table),
        review.summary()
    );
    let Some(&(name, finding)) = findings.get(page) else {
        return Message::text(heading);
    };
    let view = finding.decision.view();
    let style = reader.style;
    let names = Names::at(table, finding.decision.turn()).for_reader(reader);
    let (drawn, written) = names.scenes_of(table, view.table);
    let verdict = text::Verdict {
        moves: finding.both(),
        level: finding.level.name(),
        gain: finding.gain,
        reason: &finding.reason,
        was_suggested: finding.was_suggested,
    };
    let compared = text::compared(&view, verdict, style);
    let mut parts = vec![format!("__{name}__\n{compared}")];
    if reader.needs_words() {
        parts.extend([
            text::hand(written, &view, style),
            text::status(written, style, None),
        ]);
        parts.extend((0..view.table.sides.len()).map(|side| text::side(written, side, style)));
    }
    let others = findings
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != page);
    let buttons =
        others.map(|(other, (name, _))| page_button(table, Page::Review(rounds, other), *name));
    let again = Id::Retry(table.id(), (rounds, page), String::new());
    let again = Button::new(again, "Try it again", Tone::Main);
    Message::page(paragraphs(parts))
        .headed(heading)
        .with_footer(FOOTER.into())
        .with_picture(reader.pictures.then(|| Drawing::hand(drawn, &view)))
        .with_buttons((!table.is_sealed()).then_some(again))
        .with_buttons(buttons)
}
