//! The end of a game: the winners and the scores, what will be remembered, and last the ratings.

use super::{daily::placing, scores::with_each_round, verdicts::verdicts};
use crate::{
    discord::kit::{
        Action, Message, Names, Page, Reader, Tone, button, closing, page_button, paragraphs,
        record_in_words, rematch_button, series, title,
    },
    host::{BrokenRecord, RatingChange, Table},
    render::{
        Drawing, Scene,
        names::escape,
        text::{self, Style},
    },
};

pub fn final_scores(table: &Table, reader: Reader) -> Message {
    let names = Names::of(table).for_reader(reader);
    let style = reader.style;
    let Some((drawn, written)) = names.scenes(table) else {
        return Message::text(title(table));
    };
    let rounds = written.table.scores.len();
    let summary = table.summary().cloned().unwrap_or_default();
    let mut parts = Vec::from_iter(summary.placing.map(|it| placing(table, it, style)));
    parts.extend((rounds > 0).then(|| text::scores(written, style)));
    parts.extend([closing(table), verdicts(table)]);
    parts.extend((summary.series.games() > 1).then(|| series(table, &summary.series)));
    let records = summary.records.iter().map(|it| record(it, written, style));
    parts.push(Vec::from_iter(records).join("\n"));
    if rounds > 0 {
        let awards = text::highlights(written, &summary.feats, style).into_iter();
        parts.push(Vec::from_iter(awards.map(|line| format!("- {line}"))).join("\n"));
    }
    parts.push(ratings(table.rating_changes(), style));
    let picture = match rounds {
        _ if !reader.pictures => None,
        0 => None,
        1 => Some(Drawing::scores(drawn)),
        _ => Some(Drawing::chart(drawn)),
    };
    let review = (rounds > 0).then(|| page_button(table, Page::Review(rounds, 0), "My review"));
    let has_luck = !summary.luck.is_empty() && !table.is_sealed();
    let buttons = (rematch_button(table, Tone::Main).into_iter())
        .chain([
            button(table, Action::Scores, "Scores", Tone::Plain),
            button(table, Action::Log, "Log", Tone::Plain),
        ])
        .chain(review)
        .chain(has_luck.then(|| page_button(table, Page::Luck, "Luck")));
    let result = text::result(written, style, None);
    let message = Message::page(paragraphs(parts))
        .headed(format!("{} · {result}", title(table)))
        .with_picture(picture)
        .with_buttons(buttons);
    with_each_round(message, table)
}

fn record(record: &BrokenRecord, scene: Scene, style: Style) -> String {
    let what = record_in_words(record.kind, scene.table.scores.len(), record.figure, style);
    let holders = scene.side_name(record.side);
    let was = style.points(record.was);
    format!("**A server record** for **{holders}**: {what}. It was {was}.")
}

fn ratings(changes: &[RatingChange], style: Style) -> String {
    let line = |change: &RatingChange| {
        let moved = match (change.after - change.before, style) {
            (0, _) => "no change".into(),
            (by @ 1.., Style::Spoken) => format!("up {by}"),
            (by, Style::Spoken) => format!("down {}", -by),
            (by, _) => format!("{by:+}"),
        };
        format!("{} {} ({moved})", escape(&change.name), change.after)
    };
    match changes {
        [] => String::new(),
        _ => format!(
            "-# Ratings: {}",
            Vec::from_iter(changes.iter().map(line)).join(", ")
        ),
    }
}
