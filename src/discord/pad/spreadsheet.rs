//! A pad as CSV. docs/score-pad.md lists the columns.

use super::words::{side_label, title};
use crate::{
    discord::kit::{Message, as_text, csv},
    engine::{ScoreItem, Scoring},
    host::pad::Pad,
    render::BookNames,
};

/// A row for each side in each round.
pub fn sheet(pad: &Pad, names: BookNames) -> Message {
    let view = pad.view();
    let items = ScoreItem::ALL.map(|item| names.reword(item.name()));
    let headings = (["Round", "Side"].map(String::from).into_iter().chain(items))
        .chain(["Round total", "Game total", "Went out", "Corrected"].map(String::from));
    let mut rows = vec![Vec::from_iter(headings)];
    let mut totals = vec![0; view.sides.len()];
    for (number, round) in (1..).zip(&view.scores) {
        for (side, score) in round.sides.iter().enumerate() {
            totals[side] += score.total();
            let figures = ScoreItem::ALL.map(|item| score.points(item)).into_iter();
            let went_out = round.went_out.filter(|&seat| view.side_of(seat) == side);
            let mut row = vec![format!("{number}"), as_text(&side_label(pad, side))];
            row.extend(
                figures
                    .chain([score.total(), totals[side]])
                    .map(|it| it.to_string()),
            );
            row.push(went_out.map_or(String::new(), |seat| as_text(&pad.players()[seat].name)));
            row.push(
                if round.scoring == Scoring::Corrected {
                    "yes"
                } else {
                    ""
                }
                .into(),
            );
            rows.push(row);
        }
    }
    Message::text(format!("The scores of {}.", title(pad))).with_download(
        "scores.csv".into(),
        csv(rows),
        "The score pad, for a spreadsheet",
    )
}
