//! One side's mat: its players, its score and its cards.

use super::{
    face_up::FaceUp,
    felt::{self, LEFT, PADDING, RIGHT},
    labels::Labels,
    paint::{Area, Canvas, Ink, Pen, SMALL},
    spread::{Size, Spread},
};
use crate::{
    engine::{PublicView, RoundEnd, Seat},
    render::{Scene, words::points},
};

const LINE: i32 = 30;
const POINTS_WIDTH: i32 = 172;
const HOLDING_WIDTH: i32 = 124;

pub struct Mat {
    side: usize,
    /// Partners stand side by side, each over two lines; someone alone takes one.
    lines: i32,
    /// How many partners stand in a row.
    across: i32,
    spread: Spread,
    face_up: Option<FaceUp>,
}

impl Mat {
    pub fn new(scene: Scene, side: usize, size: Size) -> Mat {
        let table = scene.table;
        let (lines, across) = match table.rules.side_size as i32 {
            1 => (1, 1),
            partners @ ..=4 => (2, partners),
            _ => (4, 3),
        };
        Mat {
            side,
            lines,
            across,
            spread: Spread::new(scene, side, size),
            face_up: None,
        }
    }

    /// With the cards that its players held at the end of the round.
    pub fn showing(self, labels: &Labels, end: Option<&RoundEnd>) -> Mat {
        let face_up = end.map(|end| FaceUp::new(labels, end, self.side));
        Mat { face_up, ..self }
    }

    fn heading(&self) -> i32 {
        self.lines * LINE + PADDING + 4 * (self.lines - 1)
    }

    fn spread_end(&self) -> i32 {
        self.heading() + self.spread.height() + PADDING - 2
    }

    pub fn height(&self) -> i32 {
        self.spread_end() + self.face_up.as_ref().map_or(0, FaceUp::height)
    }

    pub fn draw(&self, canvas: &mut Canvas, labels: &Labels, top: i32) {
        let table = labels.scene.table;
        let moving = table.to_move().map(|seat| table.side_of(seat));
        felt::mat(canvas, top, self.height(), moving == Some(self.side));
        let left = LEFT + PADDING;
        let right = RIGHT - PADDING;
        let y = top + 6 + LINE / 2;
        if self.lines == 1 {
            line(canvas, labels, self.side, y);
            side_points(canvas, labels.scene, self.side, y, y);
        } else {
            side_points(canvas, labels.scene, self.side, y, y + LINE);
            let each = (right - left - POINTS_WIDTH) / self.across;
            for (n, seat) in (0..).zip(table.seats_of(self.side)) {
                let x = left + n % self.across * each;
                let room = each - PADDING;
                let y = y + n / self.across * (2 * LINE + 4);
                name(canvas, labels, seat, (x, y), room);
                write_holding(canvas, table, seat, (x, y + LINE), room);
            }
        }
        self.spread.draw(canvas, left, top + self.heading());
        if let Some(face_up) = &self.face_up {
            face_up.draw(canvas, top + self.spread_end());
        }
    }
}

/// A player's name and how many cards they hold, leaving room for their side's points.
pub fn line(canvas: &mut Canvas, labels: &Labels, seat: Seat, y: i32) {
    let left = LEFT + PADDING;
    let holding_at = RIGHT - PADDING - 2 * POINTS_WIDTH - HOLDING_WIDTH;
    name(canvas, labels, seat, (left, y), holding_at - left - PADDING);
    let table = labels.scene.table;
    write_holding(canvas, table, seat, (holding_at, y), HOLDING_WIDTH);
}

/// What a side has on the table, and its total once a round has been scored.
pub fn points_of(scene: Scene, side: usize) -> [Option<String>; 2] {
    let table = scene.table;
    let total = (!table.scores.is_empty()).then(|| table.totals()[side]);
    [
        (scene.on_table(side)).map(|it| format!("{} on table", points(it))),
        total.map(|it| format!("Total {}", points(it))),
    ]
}

/// At the right edge: side by side, or on two lines.
pub fn side_points(canvas: &mut Canvas, scene: Scene, side: usize, y: i32, total_y: i32) {
    let [on_table, total] = points_of(scene, side);
    let mut right = RIGHT - PADDING;
    if let Some(total) = total {
        let pen = Pen::plain(SMALL, Ink::Chalk).within(POINTS_WIDTH, &total);
        canvas.write(&total, (right, total_y), pen.to_the_right());
        right -= if y == total_y {
            pen.width(&total) + 2 * PADDING
        } else {
            0
        };
    }
    if let Some(on_table) = on_table {
        let pen = Pen::plain(SMALL, Ink::White).within(POINTS_WIDTH, &on_table);
        canvas.write(&on_table, (right, y), pen.to_the_right());
    }
}

/// A player's name, on a gold plate with a pointer if the move is theirs.
fn name(canvas: &mut Canvas, labels: &Labels, seat: Seat, (x, y): (i32, i32), room: i32) {
    let size = if room < 200 { 22 } else { 24 };
    if labels.scene.table.to_move() == Some(seat) {
        let pen = Pen::bold(size, Ink::Black);
        let name = labels.name(seat, pen, room - pen.width("▸ ") - PADDING);
        let text = format!("▸ {name}");
        let plate = Area::new(x - 2, y - 14, pen.width(&text) + PADDING + 4, 29);
        canvas.rounded(plate, 8, Ink::Gold);
        canvas.write(&text, (x + 4, y), pen);
    } else {
        let pen = Pen::bold(size, Ink::White);
        canvas.write(&labels.name(seat, pen, room), (x, y), pen);
    }
}

/// `11 in hand`, or in gold `3 in foot`.
pub fn holding(table: &PublicView, seat: Seat) -> (String, Ink) {
    let player = &table.players[seat];
    let text = if player.in_foot && (table.is_out(seat) || table.went_out == Some(seat)) {
        "Out".into()
    } else {
        format!("{} in {}", player.hand, player.pile(&table.rules))
    };
    (
        text,
        if player.in_foot {
            Ink::Gold
        } else {
            Ink::Chalk
        },
    )
}

fn write_holding(canvas: &mut Canvas, table: &PublicView, seat: Seat, at: (i32, i32), room: i32) {
    let (text, ink) = holding(table, seat);
    let pen = Pen::plain(SMALL, ink);
    canvas.write(&pen.shorten(&text, room), at, pen);
}
