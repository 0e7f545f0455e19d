//! Scores: the game so far, one round with its cards, one line of that round, and the result.

use super::{turns::told, verdicts::verdicts};
use crate::{
    discord::kit::{
        Action, Choice, Embed, Id, Message, Names, Page, Reader, Tone, button, closing,
        page_button, paragraphs, rematch_button, title,
    },
    engine::{History, ScoreItem},
    host::{RatingChange, Table},
    render::{
        Drawing,
        names::escape,
        text::{self, Style},
    },
    store::Status,
};

const ROUND_PROMPT: &str = "See a round, with every hand";

fn with_each_round(message: Message, table: &Table) -> Message {
    let rounds = table.public().map_or(0, |game| game.scores.len());
    message.with_rounds(table, ROUND_PROMPT, (0..rounds).map(Page::Round))
}

pub fn scores(table: &Table, reader: Reader) -> Message {
    let names = Names::of(table).for_reader(reader);
    let style = reader.style;
    let Some((drawn, written)) = names.scenes(table) else {
        return Message::text(title(table));
    };
    let is_over = table.status() == Status::Finished;
    let rounds = written.table.scores.len();
    let has_picture = reader.pictures && rounds > 0;
    let mut parts = Vec::from_iter(is_over.then(|| text::result(written, style, None)));
    parts.extend(is_over.then(|| verdicts(table)));
    parts.push(text::scores(written, style));
    if rounds > 0 && !has_picture {
        parts.push(text::round_sheet(written, rounds - 1, style));
    }
    let message = Message::page(paragraphs(parts))
        .headed(title(table))
        .with_picture(has_picture.then(|| Drawing::scores(drawn)))
        .with_buttons(rematch_button(table, Tone::Plain));
    with_each_round(message, table)
}

/// The names of those who played a finished round's last turn.
fn names_in(table: &Table, round: usize) -> Names {
    let rounds = table.public().into_iter().flat_map(|game| &game.scores);
    let turns: usize = rounds.take(round + 1).map(|round| round.turns).sum();
    Names::at(table, turns.saturating_sub(1))
}

/// A finished round's sheet. With the history, it has the table as the round left it too.
pub fn round(table: &Table, history: Option<&History>, round: usize, reader: Reader) -> Message {
    let names = names_in(table, round).for_reader(reader);
    let style = reader.style;
    let heading = format!("{} · Round {} is over.", title(table), round + 1);
    let Some((_, now)) = names.scenes(table) else {
        return Message::text(heading);
    };
    let sheet = text::round_sheet(now, round, style);
    let message = match history.and_then(|history| history.rounds.get(round)) {
        None => Message::page(sheet),
        Some(end) => {
            let (drawn, written) = names.scenes_of(table, &end.table);
            let last = end.table.recent_turns().next_back();
            let last = last.map_or(String::new(), |(number, turn)| {
                told(table, number, turn, style)
            });
            let mut parts = vec![last, sheet];
            if reader.needs_words() {
                let used: usize = parts.iter().map(|it| it.encode_utf16().count() + 2).sum();
                parts.push(text::cards_left(
                    written,
                    end,
                    style,
                    Embed::LONGEST_TEXT.saturating_sub(used),
                ));
                parts.extend(
                    (0..end.table.sides.len()).map(|side| text::side(written, side, style)),
                );
            }
            let message = Message::page(paragraphs(parts))
                .with_picture(reader.pictures.then(|| Drawing::round_end(drawn, end)));
            with_items(message, table, round, None)
        }
    };
    (message.headed(heading)).with_buttons([page_button(table, Page::Scores, "All rounds")])
}

fn with_items(message: Message, table: &Table, round: usize, open: Option<ScoreItem>) -> Message {
    let sheet = table.public().and_then(|game| game.scores.get(round));
    let choices = sheet
        .into_iter()
        .flat_map(|sheet| sheet.items())
        .map(|item| Choice {
            chosen: Some(item) == open,
            ..Choice::new(Page::Item(round, item), item.name())
        });
    message.with_menu(
        Id::Pages(table.id(), 0),
        "See the cards behind a line",
        choices,
    )
}

/// The round has to be in the history.
pub fn score_item(
    table: &Table,
    history: &History,
    round: usize,
    item: ScoreItem,
    reader: Reader,
) -> Message {
    let names = names_in(table, round);
    let (_, written) = names.scenes_of(table, &history.rounds[round].table);
    let message =
        Message::page(text::score_item(written, history, item, reader.style)).headed(format!(
            "{} · Round {}: {}",
            title(table),
            round + 1,
            item.name().to_lowercase()
        ));
    with_items(message, table, round, Some(item)).with_buttons([
        page_button(table, Page::Round(round), "The whole round"),
        page_button(table, Page::Scores, "All rounds"),
    ])
}

pub fn final_scores(table: &Table, reader: Reader) -> Message {
    let names = Names::of(table).for_reader(reader);
    let style = reader.style;
    let Some((drawn, written)) = names.scenes(table) else {
        return Message::text(title(table));
    };
    let mut parts = vec![
        closing(table),
        verdicts(table),
        ratings(table.rating_changes(), style),
    ];
    let rounds = written.table.scores.len();
    if rounds > 0 {
        let highlights = text::highlights(written, style).into_iter();
        let highlights = Vec::from_iter(highlights.map(|line| format!("- {line}"))).join("\n");
        parts.extend([text::scores(written, style), highlights]);
    }
    let chart = (reader.pictures && rounds > 0).then(|| Drawing::chart(drawn));
    let message = Message::page(paragraphs(parts)).with_picture(chart);
    let review = (rounds > 0).then(|| page_button(table, Page::Review(rounds, 0), "My review"));
    let message = message
        .headed(format!(
            "{} · {}",
            title(table),
            text::result(written, style, None)
        ))
        .with_buttons(
            (rematch_button(table, Tone::Main).into_iter())
                .chain([
                    button(table, Action::Scores, "Scores", Tone::Plain),
                    button(table, Action::Log, "Log", Tone::Plain),
                ])
                .chain(review),
        );
    with_each_round(message, table)
}

fn ratings(changes: &[RatingChange], style: Style) -> String {
    let line = |change: &RatingChange| {
        let moved = match (change.after - change.before, style) {
            (0, _) => "no change".into(),
            (by @ 1.., Style::Spoken) => format!("up {by}"),
            (by, Style::Spoken) => format!("down {}", -by),
            (by, _) => format!("{by:+}"),
        };
        format!("\n{}: {} ({moved})", escape(&change.name), change.after)
    };
    match changes {
        [] => String::new(),
        _ => format!("**Ratings**{}", String::from_iter(changes.iter().map(line))),
    }
}
