//! The one public message of a table. It shows the game as the last turn left it.

use super::talk::said_lately;
use crate::{
    discord::{
        history::screens::told,
        kit::{
            Action, Button, Message, Names, Reader, Tone, amendments, button, closing,
            day_and_time, mentioning, name_at, paragraphs, paused, rematch_button, time_from_now,
            title,
        },
    },
    host::{Pause, Table, Told},
    ids::PersonId,
    render::{Drawing, Scene, text},
    store::Status,
};

/// What the turns may take of an embed that also holds the whole table as text.
const ROOM_FOR_TURNS: usize = 800;

pub fn public_table(table: &Table, pings: &[PersonId], may_attach: bool) -> Message {
    let reader = Reader::everyone_at(table, may_attach);
    let names = Names::of(table).for_reader(reader);
    let Some((drawn, written)) = names.scenes(table) else {
        return Message::text(format!("{} closed before it started.", title(table)));
    };
    let is_over = table.status() == Status::Finished;
    let style = reader.style;
    let position = if !reader.needs_words() {
        text::status(written, style, None)
    } else {
        text::table(written, style)
    };
    let ending = if is_over {
        text::result(written, style, None)
    } else {
        absences(table)
    };
    let heading = match (table.told(), pings) {
        _ if is_over => "The game is over.".into(),
        (Told::Halfway | Told::LastReminder, [_, ..]) => {
            format!("A reminder: {}", whose_move(table, written))
        }
        _ => whose_move(table, written),
    };
    let turns = last_turns(table, written, style);
    let message = Message::page(paragraphs([
        turns,
        position,
        ending,
        closing(table),
        amendments(table).join("\n"),
    ]))
    .headed(format!("{} · {heading}", title(table)))
    .with_footer(said_lately(table))
    .with_picture(may_attach.then(|| Drawing::table(drawn)))
    .naming_books(table.book_names())
    .with_even_rows(buttons(table));
    mentioning(pings, message)
}

fn whose_move(table: &Table, scene: Scene) -> String {
    let waiting = text::waiting(scene, text::Style::Markdown);
    match (table.pause(), table.deadline()) {
        (Some(pause), _) => paused(table, pause),
        (None, Some(deadline)) => format!("{waiting} Time is up {}.", time_from_now(deadline)),
        (None, None) => waiting,
    }
}

/// The last turn that a person played by hand, and all since.
fn last_turns(table: &Table, scene: Scene, style: text::Style) -> String {
    let mut lines = Vec::new();
    let mut length = 0;
    for (number, turn) in scene.table.recent_turns().rev() {
        let line = told(table, number, turn, style);
        length += line.chars().count();
        if length > ROOM_FOR_TURNS && !lines.is_empty() {
            break;
        }
        lines.insert(0, line);
        if table.seats().chairs()[turn.seat].computer().is_none()
            && !table.was_stand_in(turn.seat, number)
            && !table.was_automatic(number)
        {
            break;
        }
    }
    lines.join("\n")
}

fn absences(table: &Table) -> String {
    let lines = table.seats().people().filter_map(|(seat, person)| {
        let name = name_at(table, seat);
        let away = person.settings.away_at(table.now());
        let away = away.filter(|_| !table.is_practice());
        let until = away.map(|away| day_and_time(away.until));
        Some(match (until, table.is_absent(seat)) {
            (Some(until), true) => format!("{name} is away until {until}; the computer plays."),
            (Some(until), false) => format!("{name} is away until {until}."),
            (None, true) => format!("{name} is absent; the computer plays."),
            (None, false) if table.is_practice() || !table.is_unreachable(person) => return None,
            (None, false) => format!("I cannot reach {name} just now, and will keep trying."),
        })
    });
    Vec::from_iter(lines).join("\n")
}

fn buttons(table: &Table) -> Vec<Button> {
    let first = match table.status() {
        Status::Finished => rematch_button(table, Tone::Main),
        _ => Some(button(table, Action::Hand, "My hand", Tone::Main)),
    };
    let mut buttons = Vec::from_iter(first);
    buttons.extend([
        button(table, Action::Scores, "Scores", Tone::Plain),
        button(table, Action::Log, "Log", Tone::Plain),
        button(table, Action::Rules, "Rules", Tone::Plain),
    ]);
    if table.status() == Status::Playing
        && table.pause().is_none()
        && table.seats().people().count() > 1
    {
        buttons.push(button(table, Action::Nudge, "Nudge", Tone::Plain));
    }
    if matches!(table.pause(), Some(Pause::Called { .. })) {
        buttons.push(button(table, Action::Resume, "Resume", Tone::Good));
    }
    let mut people = table.seats().people();
    if table.status() == Status::Playing && people.any(|(seat, _)| table.is_absent(seat)) {
        buttons.push(button(table, Action::Back, "I'm back", Tone::Good));
    }
    buttons
}
