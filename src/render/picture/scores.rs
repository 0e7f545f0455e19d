//! The score pad: a column for each side.

use super::{
    felt::{self, GAP, LEFT, PADDING, ROOM, TOP},
    labels::Labels,
    paint::{Area, Canvas, Ink, Pen},
};
use crate::{
    engine::{RoundScore, SideScore},
    render::{
        Scene,
        words::{count, points},
    },
};

const BANNER: i32 = 84;
const NAME_LINE: i32 = 28;
/// Past this many rows, or sides, the pad is written small.
const MANY_ROWS: usize = 16;
const MANY_SIDES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    Item,
    Total,
    Heading,
}

struct Row {
    label: String,
    /// By side; none for a dash.
    values: Vec<Option<i32>>,
    weight: Weight,
}

/// Each item's label, a shorter one, and its points.
type Item = (&'static str, &'static str, fn(&SideScore) -> i32);
const ITEMS: [Item; 9] = [
    ("♥ Clean books", "♥ Clean", |score| score.clean_bonus),
    ("♠ Dirty books", "♠ Dirty", |score| score.dirty_bonus),
    ("★ Wild books", "★ Wild", |score| score.wild_bonus),
    ("Red threes", "Red 3s", |score| score.red_three_bonus),
    ("Going out", "Out", |score| score.going_out),
    ("Perfect cut", "Cut", |score| score.perfect_cut),
    ("Cards laid", "Laid", |score| score.laid),
    ("Cards held", "Held", |score| score.held),
    ("Threes held", "3s held", |score| score.threes),
];

struct Pad {
    sides: i32,
    label_width: i32,
    /// The size of the writing, and the height of a row of it.
    size: i32,
    line: i32,
}

pub fn draw(scene: Scene) -> Canvas {
    let (table, labels) = (scene.table, Labels::new(scene));
    let is_narrow = table.sides.len() > MANY_SIDES;
    let rows = rows(&labels, is_narrow);
    let is_long = rows.len() > MANY_ROWS;
    let pad = Pad {
        sides: table.sides.len() as i32,
        label_width: if is_narrow { 104 } else { 190 },
        size: if is_narrow || is_long { 21 } else { 25 },
        line: if is_long { 25 } else { 34 },
    };
    let names = table.rules.side_size as i32 * NAME_LINE + 2 * PADDING;
    let written: i32 = rows.iter().map(|row| pad.height(row)).sum();
    let paper = Area::new(LEFT, TOP + BANNER + GAP, ROOM, names + written + PADDING);
    let note = match table.rules.target_score {
        _ if scene.is_over() => "Final scores".into(),
        0 => "Scores".into(),
        target => format!("Playing to {}", points(target)),
    };
    let mut canvas = felt::laid_for(paper.bottom() - TOP, &labels, &note);
    banner(&mut canvas, &labels);
    canvas.rounded(paper, 12, Ink::Paper);
    pad.names(&mut canvas, &labels, paper.y + PADDING);
    let mut y = paper.y + names;
    for (n, row) in rows.iter().enumerate() {
        let area = Area::new(LEFT, y, ROOM, pad.height(row));
        pad.row(&mut canvas, row, area, n % 2 == 0, &table.leaders());
        y = area.bottom();
    }
    canvas
}

fn rows(labels: &Labels, is_narrow: bool) -> Vec<Row> {
    let (scene, table) = (labels.scene, labels.scene.table);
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
        for (long, short, item) in ITEMS {
            let values = last.sides.iter().map(item);
            let values: Vec<_> = values.map(|value| (value != 0).then_some(value)).collect();
            if values.iter().any(Option::is_some) {
                rows.push(row(
                    if is_narrow { short } else { long },
                    values,
                    Weight::Item,
                ));
            }
        }
    }
    rows
}

const HEADING_PEN: Pen = Pen::bold(23, Ink::Blue);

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

fn banner(canvas: &mut Canvas, labels: &Labels) {
    let (scene, leaders) = (labels.scene, labels.scene.table.leaders());
    let (ground, ink) = match scene.is_over() && !leaders.is_empty() {
        true => (Ink::Gold, Ink::Black),
        false => (Ink::FeltDark, Ink::White),
    };
    let (area, pen) = (Area::new(LEFT, TOP, ROOM, BANNER), Pen::bold(32, ink));
    let rounds = count(scene.table.scores.len(), "round");
    let note = match (scene.is_over(), leaders.len()) {
        (true, 0) => "Ended early".into(),
        (false, 0) => scene.round_name(0),
        (true, _) if scene.ended_early() => format!("★ Ahead when ended early, after {rounds} ★"),
        (true, 1) if scene.table.rules.side_size == 1 => "★ Winner ★".into(),
        (true, _) => "★ Winners ★".into(),
        (false, _) => format!("In the lead after {rounds}"),
    };
    let who = match leaders[..] {
        [] => "No round finished".into(),
        [side] => labels.side(side, pen, ROOM - 4 * PADDING),
        _ => format!("A tie between {} sides", leaders.len()),
    };
    let x = area.middle().0;
    canvas.rounded(area, 14, ground);
    canvas.write(&note, (x, TOP + 21), Pen::plain(22, ink).centred());
    canvas.write(&who, (x, TOP + 56), pen.centred());
}

impl Pad {
    fn column(&self) -> i32 {
        (ROOM - self.label_width - PADDING) / self.sides
    }

    fn right_of(&self, side: usize) -> i32 {
        LEFT + self.label_width + (side as i32 + 1) * self.column() - 2
    }

    fn height(&self, row: &Row) -> i32 {
        match row.weight {
            Weight::Item => self.line,
            Weight::Total | Weight::Heading => 46,
        }
    }

    fn names(&self, canvas: &mut Canvas, labels: &Labels, top: i32) {
        let table = labels.scene.table;
        let pen = match self.sides as usize > MANY_SIDES {
            true => Pen::plain(20, Ink::Black),
            false => Pen::bold(23, Ink::Black),
        };
        for side in 0..table.sides.len() {
            for (n, seat) in (0..).zip(table.seats_of(side)) {
                let at = (self.right_of(side), top + n * NAME_LINE + NAME_LINE / 2);
                let name = labels.name(seat, pen, self.column() - 6);
                canvas.write(&name, at, pen.to_the_right());
            }
        }
    }

    fn row(&self, canvas: &mut Canvas, row: &Row, area: Area, is_shaded: bool, leaders: &[usize]) {
        let (left, y) = (LEFT + PADDING, area.middle().1);
        let pen = match row.weight {
            Weight::Heading => {
                canvas.write(&row.label, (left, y + 5), HEADING_PEN);
                return;
            }
            Weight::Item => {
                canvas.fill(
                    area,
                    if is_shaded {
                        Ink::PaperDark
                    } else {
                        Ink::Paper
                    },
                );
                Pen::plain(self.size, Ink::Black)
            }
            Weight::Total => {
                canvas.fill(area, Ink::Black);
                Pen::bold(self.size + 4, Ink::White)
            }
        };
        let label_ink = if row.weight == Weight::Item {
            Ink::Pencil
        } else {
            pen.ink
        };
        let label_pen = Pen {
            ink: label_ink,
            ..pen
        }
        .within(self.label_width - PADDING, &row.label);
        canvas.write(&row.label, (left, y), label_pen);
        let texts = row
            .values
            .iter()
            .map(|value| value.map_or("–".into(), points));
        let texts: Vec<String> = texts.collect();
        let fit = |pen: Pen, text: &String| pen.within(self.column() - 8, text);
        let pen = texts.iter().fold(pen, fit).to_the_right();
        for (side, text) in texts.iter().enumerate() {
            let ink = match row.weight {
                Weight::Total if leaders.contains(&side) => {
                    let width = pen.width(text) + 8;
                    let plate = Area::new(self.right_of(side) + 4 - width, y - 17, width, 34);
                    canvas.rounded(plate, 7, Ink::Gold);
                    Ink::Black
                }
                Weight::Item if text.starts_with('-') => Ink::Red,
                _ => pen.ink,
            };
            canvas.write(text, (self.right_of(side), y), Pen { ink, ..pen });
        }
    }
}
