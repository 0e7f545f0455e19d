//! Turns, told with who really played them.

use crate::{
    discord::kit::{style, title},
    engine::{History, Seat, Turn, text::count},
    host::Table,
    ids::PersonId,
    render::{
        names::escape,
        text::{self, Style},
    },
};

/// `number` is the turn's in the whole game.
pub fn player(table: &Table, seat: Seat, number: usize) -> String {
    let holder = escape(table.holder_at(seat, number));
    if table.was_stand_in(seat, number) {
        format!("**The computer, for {holder},**")
    } else if table.was_automatic(number) {
        format!("**{holder}** (automatic)")
    } else {
        format!("**{holder}**")
    }
}

pub fn told(table: &Table, number: usize, turn: &Turn, style: Style) -> String {
    text::turn_by(&player(table, turn.seat, number), turn, style)
}

/// The turns that the computer has played for someone since their own last one, oldest first.
/// The latest of them are given, in about `room` characters.
pub fn played_for(table: &Table, history: &History, id: PersonId, room: usize) -> Option<String> {
    let seat = table.seats().seat_of(id)?;
    let style = style(table.seats().at(seat)?.settings.text_only);
    let turns = history.turns.get(table.played_for(seat)?)?.iter();
    let turns = Vec::from_iter(turns.filter(|turn| turn.seat == seat));
    let mut lines = Vec::new();
    let mut length = 0;
    for turn in turns.iter().rev() {
        let line = format!("\n- {}", text::turn_played_for_you(turn, style));
        length += line.encode_utf16().count();
        if length > room {
            break;
        }
        lines.insert(0, line);
    }
    let rest = match lines.len() {
        all if all == turns.len() => ":",
        0 => ". The log has them.",
        _ => ". The log has them all. Most lately:",
    };
    let played = count(turns.len(), "turn");
    let title = title(table);
    let lines = table.book_names().reword(&lines.concat());
    Some(format!(
        "The computer played {played} for you at {title}{rest}{lines}"
    ))
}
