//! The picture of the scores: who won, and what the pad says.

use super::{
    felt::{self, GAP, LEFT, PADDING, ROOM, TOP},
    labels::Labels,
    pad::{self, HEADING_PEN, Pad, Row, Weight},
    paint::{Area, Canvas, Ink, Pen},
};
use crate::{
    engine::{RoundScore, ScoreItem, Scoring, text::count},
    render::{Scene, words::points},
};

pub const BANNER: i32 = 84;

/// The items' names where there is little room, in the order of `ScoreItem::ALL`.
const SHORT_NAMES: [&str; ScoreItem::ALL.len()] = [
    "Clean", "Dirty", "Wild", "Red 3s", "Out", "Cut", "Laid", "Held", "3s held", "Other",
];

pub fn draw(scene: Scene) -> Canvas {
    let table = scene.table;
    let labels = Labels::new(scene);
    let pad = Pad::new(table, rows(&labels, pad::is_narrow(table)));
    let mut canvas = felt::laid_for(BANNER + GAP + pad.height(), scene.title, &heading(scene));
    banner(&mut canvas, &labels);
    pad.draw(&mut canvas, &labels, TOP + BANNER + GAP);
    canvas
}

pub fn heading(scene: Scene) -> String {
    match scene.table.rules.target_score {
        _ if scene.is_over() => "Final scores".into(),
        0 => "Scores".into(),
        target => format!("Playing to {}", points(target)),
    }
}

pub fn rows(labels: &Labels, is_narrow: bool) -> Vec<Row> {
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
        let mark = if is_corrected(round) { "*" } else { "" };
        rows.push(row(&format!("Round {number}{mark}"), totals, Weight::Item));
    }
    let totals = table.totals().into_iter().map(Some).collect();
    rows.push(row("Total", totals, Weight::Total));
    if scene.is_mid_round() {
        let label = if is_narrow {
            "On table"
        } else {
            "On the table"
        };
        rows.push(row(
            label,
            (0..table.sides.len())
                .map(|side| scene.on_table(side))
                .collect(),
            Weight::Item,
        ));
    }
    // A round of bare totals has nothing to itemise.
    let is_itemised = |it: &&RoundScore| {
        it.scoring == Scoring::Played || it.items().any(|item| item != ScoreItem::Other)
    };
    if let Some(last) = table.scores.last().filter(is_itemised) {
        rows.push(row(&ending(labels, last), Vec::new(), Weight::Heading));
        for (item, short) in ScoreItem::ALL.into_iter().zip(SHORT_NAMES) {
            let values = last.sides.iter().map(|side| side.points(item));
            let values: Vec<_> = values.map(|value| (value != 0).then_some(value)).collect();
            if values.iter().any(Option::is_some) {
                let name = if is_narrow { short } else { item.name() };
                rows.push(row(&scene.look.books.reword(name), values, Weight::Item));
            }
        }
    }
    if table.scores.iter().any(is_corrected) {
        rows.push(row("* Corrected", Vec::new(), Weight::Heading));
    }
    rows
}

fn is_corrected(round: &RoundScore) -> bool {
    round.scoring == Scoring::Corrected
}

fn ending(labels: &Labels, last: &RoundScore) -> String {
    let round = labels.scene.table.scores.len();
    match last.went_out {
        Some(seat) => {
            let name = labels.name(seat, HEADING_PEN, ROOM / 2);
            format!("Round {round}: {name} went out")
        }
        None if last.scoring == Scoring::Played => format!("Round {round}: the stock ran out"),
        None => format!("Round {round}"),
    }
}

pub fn banner(canvas: &mut Canvas, labels: &Labels) {
    let (ground, ink) = banner_inks(labels.scene);
    let area = Area::new(LEFT, TOP, ROOM, BANNER);
    let pen = Pen::bold(32, ink);
    let (note, who) = banner_words(labels, pen);
    let x = area.middle().0;
    canvas.rounded(area, 14, ground);
    canvas.write(&note, (x, TOP + 21), Pen::plain(22, ink).centred());
    canvas.write(&who, (x, TOP + 56), pen.centred());
}

/// The ground, which is gold for a winner, and the writing.
pub fn banner_inks(scene: Scene) -> (Ink, Ink) {
    let has_leader = scene.is_over() && !scene.table.leaders().is_empty();
    if scene
        .other_winners()
        .map_or(has_leader, |it| !it.is_empty())
    {
        (Ink::Gold, Ink::Black)
    } else {
        (Ink::FeltDark, Ink::White)
    }
}

/// How the game stands, and who is ahead.
pub fn banner_words(labels: &Labels, pen: Pen) -> (String, String) {
    let scene = labels.scene;
    let leaders = scene.table.leaders();
    let others = scene.other_winners();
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
    (note, who)
}
