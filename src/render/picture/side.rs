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
    render::words::points,
};

const LINE: i32 = 30;
const SCORE_WIDTH: i32 = 136;
const HOLDING_WIDTH: i32 = 190;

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
    pub fn new(table: &PublicView, side: usize, size: Size) -> Mat {
        let (lines, across) = match table.rules.side_size as i32 {
            1 => (1, 1),
            partners @ ..=4 => (2, partners),
            _ => (4, 3),
        };
        Mat {
            side,
            lines,
            across,
            spread: Spread::new(&table.sides[side], &table.rules, size),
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
        let score = points(table.totals()[self.side]);
        let pen = Pen::bold(26, Ink::White).to_the_right();
        let (progress, progress_pen) = progress(table, self.side);
        if self.lines == 1 {
            let score_room = 100;
            let seat = self.side;
            canvas.write(&score, (right, y), pen.within(score_room, &score));
            let progress_end = right - score_room - PADDING;
            canvas.write(&progress, (progress_end, y), progress_pen);
            let holding_at = progress_end - SCORE_WIDTH - HOLDING_WIDTH + PADDING;
            name(canvas, labels, seat, (left, y), holding_at - left - PADDING);
            holding(
                canvas,
                table,
                seat,
                (holding_at, y),
                HOLDING_WIDTH - PADDING,
            );
        } else {
            canvas.write(&score, (right, y), pen.within(SCORE_WIDTH, &score));
            canvas.write(&progress, (right, y + LINE), progress_pen);
            let each = (right - left - SCORE_WIDTH) / self.across;
            for (n, seat) in (0..).zip(table.seats_of(self.side)) {
                let x = left + n % self.across * each;
                let room = each - PADDING;
                let y = y + n / self.across * (2 * LINE + 4);
                name(canvas, labels, seat, (x, y), room);
                holding(canvas, table, seat, (x, y + LINE), room);
            }
        }
        self.spread.draw(canvas, left, top + self.heading());
        if let Some(face_up) = &self.face_up {
            face_up.draw(canvas, top + self.spread_end());
        }
    }
}

/// How many of the books that going out needs have been made.
fn progress(table: &PublicView, side: usize) -> (String, Pen) {
    let needed = table.rules.books_to_go_out().total();
    let (text, pen) = match table.sides[side].lacking(&table.rules).total() {
        0 => ("✓ all books".into(), Pen::bold(SMALL, Ink::Gold)),
        lacking => {
            let text = format!("{}/{needed} books", needed - lacking);
            (text, Pen::plain(SMALL, Ink::Chalk))
        }
    };
    let pen = pen.within(SCORE_WIDTH - PADDING, &text).to_the_right();
    (text, pen)
}

/// A player's name, on a gold plate with a pointer if the move is theirs.
pub fn name(canvas: &mut Canvas, labels: &Labels, seat: Seat, (x, y): (i32, i32), room: i32) {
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

fn holding(canvas: &mut Canvas, table: &PublicView, seat: Seat, at: (i32, i32), room: i32) {
    let player = &table.players[seat];
    let pile = player.pile(&table.rules);
    let hand = player.hand;
    let knee = player.knee;
    let foot = player.foot;
    let gold = Pen::bold(SMALL, Ink::Gold);
    let chalk = Pen::plain(SMALL, Ink::Chalk);
    // The fullest first.
    let (wordings, pen) = if player.in_foot && (table.is_out(seat) || table.went_out == Some(seat))
    {
        (vec!["OUT".into()], gold)
    } else if player.in_foot {
        (
            vec![format!("IN FOOT · {hand}"), format!("FOOT {hand}")],
            gold,
        )
    } else if knee > 0 {
        let full = format!("{pile} {hand}, knee {knee}, foot {foot}");
        (
            vec![
                full,
                format!("{hand} + {knee} + {foot}"),
                format!("{hand}+{knee}+{foot}"),
            ],
            chalk,
        )
    } else {
        let full = format!("{pile} {hand} · foot {foot}");
        (
            vec![
                full,
                format!("{hand} · foot {foot}"),
                format!("{hand} + {foot}"),
            ],
            chalk,
        )
    };
    let fitting = wordings.iter().find(|text| pen.width(text) <= room);
    let text = fitting.unwrap_or(&wordings[wordings.len() - 1]);
    canvas.write(text, at, pen.within(room, text));
}
