//! A score pad: rows of numbers, with a column for each side.

use super::{
    felt::{LEFT, PADDING, ROOM},
    labels::Labels,
    paint::{Area, Canvas, Ink, Pen, SMALL},
};
use crate::{engine::PublicView, render::words::points};

pub const HEADING_PEN: Pen = Pen::bold(23, Ink::Blue);
const NAME_LINE: i32 = 28;
const TOTAL_LINE: i32 = 34;
/// Past this many rows, or sides, the pad is written small.
const MANY_ROWS: usize = 16;
const MANY_SIDES: usize = 4;
/// Totals that would be smaller than this are staggered over two lines.
const SMALLEST_TOTAL: i32 = SMALL;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Item,
    Total,
    Heading,
}

pub struct Row {
    pub label: String,
    /// By side; none for a dash.
    pub values: Vec<Option<i32>>,
    pub weight: Weight,
}

impl Row {
    pub fn texts(&self) -> Vec<String> {
        let text = |value: &Option<i32>| value.map_or("–".into(), points);
        self.values.iter().map(text).collect()
    }

    /// The pen, made small enough for every number.
    fn fitted(&self, pen: Pen, room: i32) -> Pen {
        let texts = self.texts();
        texts
            .iter()
            .fold(pen, |pen, text| pen.within(room, text))
            .to_the_right()
    }
}

pub fn is_narrow(table: &PublicView) -> bool {
    table.sides.len() > MANY_SIDES
}

pub struct Pad {
    rows: Vec<Row>,
    label_width: i32,
    column: i32,
    names_height: i32,
    /// The size of the writing, and the height of a row of it.
    size: i32,
    line: i32,
}

impl Pad {
    pub fn new(table: &PublicView, rows: Vec<Row>) -> Pad {
        let is_narrow = is_narrow(table);
        let is_long = rows.len() > MANY_ROWS;
        let label_width = if is_narrow { 108 } else { 190 };
        Pad {
            rows,
            label_width,
            column: (ROOM - label_width - PADDING) / table.sides.len() as i32,
            names_height: table.rules.side_size as i32 * NAME_LINE + 2 * PADDING,
            size: if is_narrow || is_long { SMALL } else { 25 },
            line: if is_long { 26 } else { 34 },
        }
    }

    pub fn height(&self) -> i32 {
        let rows = self.rows.iter().map(|row| self.height_of(row));
        self.names_height + rows.sum::<i32>() + PADDING
    }

    pub fn draw(&self, canvas: &mut Canvas, labels: &Labels, top: i32) {
        canvas.rounded(Area::new(LEFT, top, ROOM, self.height()), 12, Ink::Paper);
        self.names(canvas, labels, top + PADDING);
        let mut y = top + self.names_height;
        for (n, row) in self.rows.iter().enumerate() {
            let area = Area::new(LEFT, y, ROOM, self.height_of(row));
            match row.weight {
                Weight::Item => self.item(canvas, row, area, n % 2 == 0),
                Weight::Total => self.totals(canvas, row, area, &labels.scene.table.leaders()),
                Weight::Heading => {
                    _ = canvas.write(&row.label, (LEFT + PADDING, y + 28), HEADING_PEN)
                }
            }
            y = area.bottom();
        }
    }

    fn right_of(&self, side: usize) -> i32 {
        LEFT + self.label_width + (side as i32 + 1) * self.column - 2
    }

    fn height_of(&self, row: &Row) -> i32 {
        match row.weight {
            Weight::Item => self.line,
            Weight::Total => self.total_lines(row) * TOTAL_LINE + 12,
            Weight::Heading => 46,
        }
    }

    fn total_pen(&self) -> Pen {
        Pen::bold(self.size + 4, Ink::White)
    }

    fn total_lines(&self, row: &Row) -> i32 {
        1 + i32::from(row.fitted(self.total_pen(), self.column - 8).size < SMALLEST_TOTAL)
    }

    fn names(&self, canvas: &mut Canvas, labels: &Labels, top: i32) {
        let table = labels.scene.table;
        let pen = if is_narrow(table) {
            Pen::plain(SMALL, Ink::Black)
        } else {
            Pen::bold(23, Ink::Black)
        };
        for side in 0..table.sides.len() {
            for (n, seat) in (0..).zip(table.seats_of(side)) {
                let at = (self.right_of(side), top + n * NAME_LINE + NAME_LINE / 2);
                let name = labels.name(seat, pen, self.column - 6);
                canvas.write(&name, at, pen.to_the_right());
            }
        }
    }

    fn item(&self, canvas: &mut Canvas, row: &Row, area: Area, is_shaded: bool) {
        let y = area.middle().1;
        let pen = Pen::plain(self.size, Ink::Pencil);
        canvas.fill(
            area,
            if is_shaded {
                Ink::PaperDark
            } else {
                Ink::Paper
            },
        );
        canvas.write(
            &row.label,
            (LEFT + PADDING, y),
            pen.within(self.label_width - PADDING, &row.label),
        );
        let pen = row.fitted(pen, self.column - 6);
        for (side, text) in row.texts().iter().enumerate() {
            let ink = if text.starts_with('-') {
                Ink::Red
            } else {
                Ink::Black
            };
            canvas.write(text, (self.right_of(side), y), Pen { ink, ..pen });
        }
    }

    fn totals(&self, canvas: &mut Canvas, row: &Row, area: Area, leaders: &[usize]) {
        let lines = self.total_lines(row);
        canvas.fill(area, Ink::Black);
        canvas.write(
            &row.label,
            (LEFT + PADDING, area.bottom() - 6 - TOTAL_LINE / 2),
            self.total_pen(),
        );
        let pen = row.fitted(self.total_pen(), self.column * (lines + 1) / 2 - 8);
        for (side, text) in row.texts().iter().enumerate() {
            let right = self.right_of(side);
            let top = area.y + 6 + side as i32 % lines * TOTAL_LINE;
            let ink = if leaders.contains(&side) {
                Ink::Black
            } else {
                Ink::White
            };
            if leaders.contains(&side) {
                let width = pen.width(text) + 8;
                canvas.rounded(
                    Area::new(right + 4 - width, top, width, TOTAL_LINE),
                    7,
                    Ink::Gold,
                );
            }
            canvas.write(text, (right, top + TOTAL_LINE / 2), Pen { ink, ..pen });
        }
    }
}
