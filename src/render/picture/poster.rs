//! A draw or the standings, in black on white, to be printed or held up to a room.

use super::{
    board::Board,
    labels::{self, Nametags},
    paint::{Area, Canvas, Ink, Pen},
};
use crate::{
    engine::text::{count, listed},
    render::{
        names::clean,
        words::{first_to_fit, signed_points},
    },
};

const WIDTH: i32 = 1440;
const MARGIN: i32 = 40;
const HEADING: i32 = 130;
/// In one column and in two. A phone shows a quarter of this.
const SIZES: [i32; 2] = [64, 46];
/// Any more lines than this go in two columns.
const LINES_IN_ONE: usize = 18;
const LONGEST_ALT: usize = 1024;

pub struct DrawSheet {
    pub title: String,
    pub note: String,
    /// Each one's sides, and each side's names.
    pub tables: Vec<Vec<Vec<String>>>,
    pub byes: Vec<String>,
}

/// Lines of one size, down the first column and then down the second.
struct Page {
    canvas: Canvas,
    size: i32,
    line: i32,
    column: i32,
    rows: usize,
}

impl Page {
    /// `rows` is the lines in a column.
    fn new(title: &str, note: &str, columns: usize, rows: usize) -> Page {
        let size = SIZES[columns - 1];
        let line = size * 3 / 2;
        let mut canvas = Canvas::new(WIDTH, HEADING + line * rows as i32 + MARGIN, Ink::White);
        let (pen, aside) = (Pen::bold(56, Ink::Black), Pen::plain(50, Ink::Black));
        let room = WIDTH - 3 * MARGIN - aside.width(note);
        canvas.write(&labels::title(title, pen, room), (MARGIN, 66), pen);
        canvas.write(note, (WIDTH - MARGIN, 66), aside.to_the_right());
        Page {
            canvas,
            size,
            line,
            column: (WIDTH - MARGIN) / columns as i32 - MARGIN,
            rows,
        }
    }

    fn area(&self, nth: usize) -> Area {
        let (column, row) = ((nth / self.rows) as i32, (nth % self.rows) as i32);
        let (x, y) = (
            MARGIN + column * (self.column + MARGIN),
            HEADING + row * self.line,
        );
        Area::new(x, y, self.column, self.line)
    }

    fn rule(&mut self, area: Area, thickness: i32) {
        self.canvas
            .fill(Area::new(area.x, area.y, area.width, thickness), Ink::Black);
    }
}

impl DrawSheet {
    pub(super) fn draw(&self) -> Canvas {
        let byes = Vec::from_iter(self.byes.iter().map(|name| vec![name.clone()]));
        let numbered = (1..)
            .zip(&self.tables)
            .map(|(number, it)| (format!("{number}"), it));
        let blocks =
            Vec::from_iter(numbered.chain((!byes.is_empty()).then(|| ("Bye".into(), &byes))));
        let sides: usize = blocks.iter().map(|(_, sides)| sides.len()).sum();
        // Half the width holds one whole name.
        let (columns, names_a_line) = if sides > LINES_IN_ONE {
            (2, 1)
        } else {
            (1, usize::MAX)
        };
        let height =
            |sides: &[Vec<String>]| sides.iter().flat_map(|it| it.chunks(names_a_line)).count();
        let lines: usize = blocks.iter().map(|(_, sides)| height(sides)).sum();
        // No table is split between the columns.
        let mut rows = 0;
        for (_, sides) in &blocks {
            rows += if rows * columns < lines {
                height(sides)
            } else {
                0
            };
        }
        let mut page = Page::new(&self.title, &self.note, columns, rows.max(1));
        let tags = Nametags::new(blocks.iter().flat_map(|(_, it)| it.concat()), "Player");
        let (pen, number_pen) = (
            Pen::plain(page.size, Ink::Black),
            Pen::bold(page.size, Ink::Black),
        );
        let indent = number_pen.width("00") + page.size / 2;
        let (mut nth, mut named) = (0, 0);
        for (label, sides) in &blocks {
            let first = page.area(nth);
            page.rule(first, 4);
            page.canvas
                .write(label, (first.x, first.middle().1), number_pen);
            let indent = indent.max(number_pen.width(label) + page.size / 2);
            for (line, names) in sides
                .iter()
                .flat_map(|it| it.chunks(names_a_line).enumerate())
            {
                let (area, joint) = (page.area(nth), if line > 0 { "   & " } else { "" });
                let partners = Vec::from_iter(named..named + names.len());
                let text =
                    tags.fit_together(&partners, pen, area.width - indent - pen.width(joint));
                page.canvas.write(
                    &format!("{joint}{text}"),
                    (area.x + indent, area.middle().1),
                    pen,
                );
                (nth, named) = (nth + 1, named + names.len());
            }
        }
        page.canvas
    }

    pub(super) fn alt(&self) -> String {
        let side = |names: &Vec<String>| listed(names.iter().map(|name| clean(name)), "and");
        let table = |(number, sides): (usize, &Vec<Vec<String>>)| {
            let sides = Vec::from_iter(sides.iter().map(side)).join(" against ");
            format!(" Table {number}: {sides}.")
        };
        let mut tables = String::from_iter((1..).zip(&self.tables).map(table));
        tables.extend((!self.byes.is_empty()).then(|| format!(" Bye: {}.", side(&self.byes))));
        let brief = format!(
            " {}. The message has them as text.",
            count(self.tables.len(), "table")
        );
        let whole = |rest| format!("{}. {}.{rest}", clean(&self.title), self.note);
        first_to_fit(LONGEST_ALT, [tables, brief].map(whole))
    }
}

pub(super) fn standings(board: &Board) -> Canvas {
    let columns = if board.lines.len() > LINES_IN_ONE {
        2
    } else {
        1
    };
    let rows = board.lines.len().div_ceil(columns);
    let mut page = Page::new(&board.title, &board.note, columns, rows + 1);
    let tags = Nametags::new(board.lines.iter().flat_map(|it| it.names.clone()), "Player");
    let (size, pen) = (page.size, Pen::plain(page.size, Ink::Black));
    let differences = board
        .lines
        .iter()
        .map(|it| pen.width(&signed_points(it.difference)));
    let difference_room = differences.max().unwrap_or(0).max(pen.width("+/−")) + size / 2;
    let wins_room = board
        .lines
        .iter()
        .map(|it| pen.width(&it.points()))
        .max()
        .unwrap_or(0);
    let place_room = pen.width("00");
    let mut named = 0;
    for (nth, line) in board.lines.iter().enumerate() {
        let area = page.area(nth + nth / rows + 1);
        let (y, wins_right) = (area.middle().1, area.right() - difference_room);
        if nth % rows == 0 {
            let heading = Pen::bold(size, Ink::Black).to_the_right();
            page.canvas
                .write("Wins", (wins_right, y - page.line), heading);
            page.canvas
                .write("+/−", (area.right(), y - page.line), heading);
        }
        page.rule(area, if nth % rows == 0 { 4 } else { 1 });
        let name_pen = if line.is_winner {
            Pen::bold(size, Ink::Black)
        } else {
            pen
        };
        let left = area.x + place_room + size / 2;
        let partners = Vec::from_iter(named..named + line.names.len());
        named += partners.len();
        let names = tags.fit_together(
            &partners,
            name_pen,
            wins_right - wins_room - size / 2 - left,
        );
        page.canvas.write(&names, (left, y), name_pen);
        let place = match line.place {
            _ if line.is_winner => "★".into(),
            place => place.map_or("–".into(), |place| place.to_string()),
        };
        let right = pen.to_the_right();
        page.canvas.write(&place, (area.x + place_room, y), right);
        page.canvas.write(&line.points(), (wins_right, y), right);
        page.canvas
            .write(&signed_points(line.difference), (area.right(), y), right);
    }
    page.canvas
}
