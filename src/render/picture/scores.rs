//! The picture of the scores: who won, and what the pad says.

use super::{
    felt::{self, GAP, LEFT, PADDING, ROOM, TOP},
    labels::Labels,
    pad::{self, HEADING_PEN, Pad, Row, Weight},
    paint::{Area, Canvas, Ink, Pen},
};
use crate::{
    engine::{RoundScore, ScoreItem, SideScore, text::count},
    render::{Scene, words::points},
};

pub const BANNER: i32 = 84;

/// The items' names where there is little room, in the order of `ScoreItem::ALL`.
const SHORT_NAMES: [&str; ScoreItem::ALL.len()] = [
    "Clean", "Dirty", "Wild", "Red 3s", "Out", "Cut", "Laid", "Held", "3s held",
];

pub fn draw(scene: Scene) -> Canvas {
    let table = scene.table;
    let labels = Labels::new(scene);
    let pad = Pad::new(table, rows(&labels, pad::is_narrow(table)));
    let note = match table.rules.target_score {
        _ if scene.is_over() => "Final scores".into(),
        0 => "Scores".into(),
        target => format!("Playing to {}", points(target)),
    };
    let mut canvas = felt::laid_for(BANNER + GAP + pad.height(), scene.title, &note);
    banner(&mut canvas, &labels);
    pad.draw(&mut canvas, &labels, TOP + BANNER + GAP);
    canvas
}

fn rows(labels: &Labels, is_narrow: bool) -> Vec<Row> {
    let scene = labels.scene;
    let table = labels.scene.table;
    let row = |label: &str, values: Vec<Option<i32>>, weight| Row {
        label: label.into(),
        values,
        weight,
    };
    let mut rows = Vec::new();
    for (number, round) in (1..).zip(&table.scores) {
        let totals = round.sides.iter().map(|side| Some(side.total())).collect();
        rows.push(row(&format!("Round {number}"), totals, Weight::Item));
    }
    let totals = table.totals().into_iter().map(Some).collect();
    rows.push(row("Total", totals, Weight::Total));
    if scene.is_mid_round() {
        let on_table = |side| Some(SideScore::on_table(side, &table.rules).total());
        let label = if is_narrow {
            "On table"
        } else {
            "On the table"
        };
        rows.push(row(
            label,
            table.sides.iter().map(on_table).collect(),
            Weight::Item,
        ));
    }
    if let Some(last) = table.scores.last() {
        rows.push(row(&ending(labels, last), Vec::new(), Weight::Heading));
        for (item, short) in ScoreItem::ALL.into_iter().zip(SHORT_NAMES) {
            let values = last.sides.iter().map(|side| side.points(item));
            let values: Vec<_> = values.map(|value| (value != 0).then_some(value)).collect();
            if values.iter().any(Option::is_some) {
                rows.push(row(
                    if is_narrow { short } else { item.name() },
                    values,
                    Weight::Item,
                ));
            }
        }
    }
    rows
}

fn ending(labels: &Labels, last: &RoundScore) -> String {
    let round = labels.scene.table.scores.len();
    match last.went_out {
        Some(seat) => {
            let name = labels.name(seat, HEADING_PEN, ROOM / 2);
            format!("Round {round}: {name} went out")
        }
        None => format!("Round {round}: the stock ran out"),
    }
}

pub fn banner(canvas: &mut Canvas, labels: &Labels) {
    let scene = labels.scene;
    let leaders = labels.scene.table.leaders();
    let others = scene.other_winners();
    let has_winner = others.map_or(scene.is_over() && !leaders.is_empty(), |it| !it.is_empty());
    let (ground, ink) = if has_winner {
        (Ink::Gold, Ink::Black)
    } else {
        (Ink::FeltDark, Ink::White)
    };
    let area = Area::new(LEFT, TOP, ROOM, BANNER);
    let pen = Pen::bold(32, ink);
    let rounds = count(scene.table.scores.len(), "round");
    let note = match (scene.is_over(), leaders.len()) {
        _ if let Some([_]) = others => "★ Winner ★".into(),
        _ if let Some([_, ..]) = others => "★ Winners ★".into(),
        (true, 0) => "Ended early".into(),
        _ if others.is_some() => "Top score, but nobody wins".into(),
        (false, 0) => scene.round_name(0),
        (true, _) if scene.ended_early() => format!("★ Ahead when ended early, after {rounds} ★"),
        (true, 1) if scene.table.rules.side_size == 1 => "★ Winner ★".into(),
        (true, _) => "★ Winners ★".into(),
        (false, _) => format!("In the lead after {rounds}"),
    };
    let who = match leaders[..] {
        _ if let Some(seats @ [_, ..]) = others => labels.names(seats, pen, ROOM - 4 * PADDING),
        [] => "No round finished".into(),
        [side] => labels.side(side, pen, ROOM - 4 * PADDING),
        _ => format!("A tie between {} sides", leaders.len()),
    };
    let x = area.middle().0;
    canvas.rounded(area, 14, ground);
    canvas.write(&note, (x, TOP + 21), Pen::plain(22, ink).centred());
    canvas.write(&who, (x, TOP + 56), pen.centred());
}
