//! Lines and tiles, set one under another on mats.

use super::{
    TEXT,
    tile::{self, Tile},
};
use crate::render::picture::{
    felt::{self, GAP, LEFT, PADDING, RIGHT, ROOM},
    flow::Flow,
    labels, lit,
    paint::{Area, Canvas, Ink, Pen},
};

pub const WIDTH: i32 = ROOM - 2 * PADDING;
pub const COLUMN: i32 = 160;
const LINE: i32 = 48;
const TILE_LINE: i32 = tile::HEIGHT + 6;

/// Something on a line, which is never broken.
pub enum Piece {
    Text(String, Pen),
    /// White writing on a ground of this colour.
    Tag(String, Ink),
    Tile(Tile),
    /// Ringed in gold.
    Lit(Box<Piece>),
}

enum Line {
    Pieces(Flow<Piece>),
    /// A text at the left, and others that end so far from the right.
    Columns((String, Pen), Vec<(String, Pen, i32)>),
}

pub struct Mat {
    ground: Ink,
    is_edged: bool,
    lines: Vec<Line>,
}

const TAG: Pen = Pen::plain(TEXT, Ink::White);

impl Piece {
    pub fn lit_if(self, is_lit: bool) -> Piece {
        if is_lit {
            Piece::Lit(self.into())
        } else {
            self
        }
    }

    fn is_tile(&self) -> bool {
        match self {
            Piece::Lit(piece) => piece.is_tile(),
            other => matches!(other, Piece::Tile(_)),
        }
    }

    fn width(&self) -> i32 {
        match self {
            Piece::Text(text, pen) => pen.width(text),
            Piece::Tag(text, _) => TAG.width(text) + 2 * PADDING,
            Piece::Tile(tile) => tile.width(),
            Piece::Lit(piece) => piece.width(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, x: i32, middle: i32) {
        match self {
            Piece::Text(text, pen) => _ = canvas.write(text, (x, middle), *pen),
            Piece::Tag(text, ground) => {
                let area = Area::new(x, middle - LINE / 2 + 2, self.width(), LINE - 4);
                canvas.outlined(area, 8, (1, Ink::White), *ground);
                canvas.write(text, (x + PADDING, middle), TAG);
            }
            Piece::Tile(tile) => tile.draw(canvas, x, middle - tile::HEIGHT / 2),
            Piece::Lit(piece) => {
                let height = if piece.is_tile() {
                    tile::HEIGHT
                } else {
                    LINE - 4
                };
                lit::ring(
                    canvas,
                    Area::new(x, middle - height / 2, piece.width(), height),
                );
                piece.draw(canvas, x, middle);
            }
        }
    }
}

impl Line {
    fn row_height(&self) -> i32 {
        let is_tile = |placed: &(Piece, _, _)| placed.0.is_tile();
        match self {
            Line::Pieces(flow) if flow.placed.iter().any(is_tile) => TILE_LINE,
            _ => LINE,
        }
    }

    fn height(&self) -> i32 {
        match self {
            Line::Pieces(flow) => flow.rows() * self.row_height(),
            Line::Columns(..) => LINE,
        }
    }

    fn draw(&self, canvas: &mut Canvas, top: i32) {
        let left = LEFT + PADDING;
        let middle = top + self.row_height() / 2;
        match self {
            Line::Pieces(flow) => {
                for (piece, x, row) in &flow.placed {
                    piece.draw(canvas, left + x, middle + row * self.row_height());
                }
            }
            Line::Columns((label, pen), values) => {
                canvas.write(label, (left, middle), *pen);
                for (text, pen, inset) in values {
                    canvas.write(text, (RIGHT - PADDING - inset, middle), pen.to_the_right());
                }
            }
        }
    }
}

impl Mat {
    pub fn new(ground: Ink) -> Mat {
        Mat {
            ground,
            is_edged: false,
            lines: Vec::new(),
        }
    }

    pub fn edged_in_gold(self, is_edged: bool) -> Mat {
        Mat { is_edged, ..self }
    }

    /// In as many rows as they need.
    pub fn add(&mut self, pieces: impl IntoIterator<Item = Piece>) {
        let mut flow = Flow::new(WIDTH, PADDING);
        for piece in pieces {
            let width = piece.width();
            flow.add(piece, width);
        }
        if !flow.placed.is_empty() {
            self.lines.push(Line::Pieces(flow));
        }
    }

    pub fn say(&mut self, text: &str, pen: Pen) {
        self.add(text.split(' ').map(|word| Piece::Text(word.into(), pen)));
    }

    /// A label, and values that end a `COLUMN` apart.
    pub fn columns(&mut self, label: (String, Pen), values: Vec<(String, Pen)>) {
        let values = (0..).zip(values.into_iter().rev());
        let values = values.map(|(nth, (text, pen))| (text, pen, nth * COLUMN));
        self.lines.push(Line::Columns(label, values.collect()));
    }

    fn height(&self) -> i32 {
        self.lines.iter().map(Line::height).sum::<i32>() + GAP
    }
}

/// The title and a note, and under them the mats.
pub fn draw(title: &str, note: &str, mats: Vec<Mat>) -> Canvas {
    let pen = Pen::plain(TEXT, Ink::White);
    let title_pen = Pen::bold(TEXT, Ink::White);
    let title = labels::title(title, title_pen, WIDTH - pen.width(note) - 2 * PADDING);
    let mut heading = Mat::new(Ink::Felt);
    heading.columns((title, title_pen), vec![(note.into(), pen)]);
    let mats = Vec::from_iter([heading].into_iter().chain(mats));
    let height: i32 = mats.iter().map(|mat| mat.height() + GAP).sum();
    let mut canvas = felt::bare(height + 2 * LEFT - GAP);
    let mut y = LEFT;
    for mat in mats {
        let edge = if mat.is_edged { Ink::Gold } else { mat.ground };
        canvas.outlined(
            Area::new(LEFT, y, ROOM, mat.height()),
            14,
            (3, edge),
            mat.ground,
        );
        let mut top = y + GAP / 2;
        for line in &mat.lines {
            line.draw(&mut canvas, top);
            top += line.height();
        }
        y += mat.height() + GAP;
    }
    canvas
}
