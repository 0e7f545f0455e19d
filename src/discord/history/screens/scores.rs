//! Scores: the game so far, one round with its cards, and one line of that round.

use super::{turns::told, verdicts::verdicts};
use crate::{
    discord::kit::{
        Choice, Embed, Id, Message, Names, Page, Reader, Tone, page_button, paragraphs,
        rematch_button, title,
    },
    engine::{History, ScoreItem, Turn},
    host::Table,
    ids::PersonId,
    render::{Drawing, text},
    store::Status,
};

const ROUND_PROMPT: &str = "See a round, with every hand";

pub(super) fn with_each_round(message: Message, table: &Table) -> Message {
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
/// If it is for the player who went out, it cheers.
pub fn round(
    table: &Table,
    history: Option<&History>,
    round: usize,
    reader: Reader,
    player: Option<PersonId>,
) -> Message {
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
            let seat = player.and_then(|id| table.seats().seat_of(id));
            let is_own = |&(number, turn): &(usize, &Turn)| {
                turn.went_out && Some(turn.seat) == seat && table.was_holders_own(turn.seat, number)
            };
            let own = end.table.recent_turns().find(is_own);
            let cheer = own.map(|(_, turn)| text::moments(&end.table, turn, style).concat());
            let mut parts = vec![cheer.unwrap_or_default(), last, sheet];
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
