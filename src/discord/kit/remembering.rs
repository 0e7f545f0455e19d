//! A running series and a server's records, in words.

use super::{
    custom_id::Action,
    message::{Button, Tone},
    wording::{button, name_at},
};
use crate::{
    engine::text::{count, listed, plural},
    host::{Series, Table},
    render::text::Style,
    store::{RecordKind, Status},
};

/// Empty until a game has been won.
pub fn series(table: &Table, series: &Series) -> String {
    let names = |seats: &[usize]| listed(seats.iter().map(|&seat| name_at(table, seat)), "&");
    match &series.0[..] {
        _ if series.games() == 0 => String::new(),
        [(_, most), (_, fewer)] if most == fewer => {
            format!(
                "The series is level at {} each.",
                count(*most as usize, "game")
            )
        }
        [(leaders, most), (_, fewer)] => {
            let lead = plural(leaders.len(), "leads", "lead");
            format!("{} {lead}, {}.", names(leaders), score(*most, *fewer))
        }
        sides => {
            let wins = sides
                .iter()
                .map(|(seats, wins)| format!("{} {wins}", names(seats)));
            format!("Games won: {}.", Vec::from_iter(wins).join(", "))
        }
    }
}

fn score(most: u32, fewer: u32) -> String {
    format!("{} to {fewer}", count(most as usize, "game"))
}

/// None at an event's table, whose players' next game is the event's, or at a daily deal.
pub fn rematch_button(table: &Table, tone: Tone) -> Option<Button> {
    let label = match table.summary().map(|it| &it.series.0[..]) {
        Some(&[(_, most), (_, fewer)]) if most + fewer > 1 => {
            format!("Rematch ({})", score(most, fewer))
        }
        _ => "Rematch".into(),
    };
    let is_offered =
        table.status() == Status::Finished && !table.is_arranged() && table.daily().is_none();
    is_offered.then(|| button(table, Action::Rematch, &label, tone))
}

/// `best round, 4,250`.
pub fn record_in_words(kind: RecordKind, rounds: usize, figure: i32, style: Style) -> String {
    let title = match kind {
        RecordKind::BestGame => format!("best game of {}", count(rounds, "round")),
        RecordKind::BestRound => "best round".into(),
        RecordKind::CleanBooks => "most clean books in a round".into(),
    };
    format!("{title}, {}", style.points(figure))
}
