//! The other sides in brief: what matters when choosing a discard.

use super::{
    cards,
    felt::{self, LEFT, PADDING, ROOM},
    flow::Flow,
    labels::Labels,
    lit::{self, Lit},
    paint::{Area, Canvas, Ink, Pen, SMALL},
    side,
};
use crate::{
    engine::{BookKind, Meld, PublicView, Side},
    render::{BookNames, Scene},
};

const LINE: i32 = 30;
const TILE_LINE: i32 = 33;
const MARGIN: i32 = 4;
const NAME_AT: i32 = LEFT + PADDING;
const RANK_PEN: Pen = Pen::bold(24, Ink::Black);
const SIZE_PEN: Pen = Pen::plain(SMALL, Ink::Blue);
const BOOKS_PEN: Pen = Pen::plain(SMALL, Ink::White);
/// How much shows of each wild under a meld.
const WILD: i32 = 21;

enum Tile {
    Books(BookKind, String),
    Meld(Meld),
}

impl Tile {
    fn width(&self) -> i32 {
        match *self {
            Tile::Books(_, ref text) => BOOKS_PEN.width(text) + 12,
            Tile::Meld(meld) => {
                let (rank, size) = rank_and_size(meld);
                let wilds = cards::wilds_under(meld).count() as i32;
                wilds * WILD + RANK_PEN.width(rank) + SIZE_PEN.width(&size) + 10
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area) {
        let y = area.middle().1;
        match *self {
            Tile::Books(kind, ref text) => {
                canvas.outlined(area, 4, (1, Ink::White), cards::book_ink(kind));
                canvas.write(text, (area.x + 6, y), BOOKS_PEN);
            }
            Tile::Meld(meld) => {
                let mut top = area;
                for wild in cards::wilds_under(meld) {
                    canvas.outlined(top, 4, (1, Ink::Edge), Ink::Straw);
                    let at = (top.x + WILD / 2 + 1, y);
                    cards::rank(canvas, wild, at, SMALL, WILD, Ink::Purple);
                    (top.x, top.width) = (top.x + WILD, top.width - WILD);
                }
                let (rank, size) = rank_and_size(meld);
                canvas.outlined(top, 4, (1, Ink::Edge), cards::paper_of(meld.rank));
                let end = canvas.write(rank, (top.x + 4, y), RANK_PEN);
                canvas.write(&size, (end + 1, y), SIZE_PEN);
            }
        }
    }
}

fn rank_and_size(meld: Meld) -> (&'static str, String) {
    let rank = if meld.rank.is_wild() {
        "★"
    } else {
        meld.rank.code()
    };
    (rank, format!("×{}", meld.size()))
}

/// `2 clean`, for each kind of book that a side has.
pub fn books(side: &Side, names: BookNames) -> impl Iterator<Item = (BookKind, String)> {
    let made = side.book_count().by_kind().filter(|&(_, made)| made > 0);
    made.map(move |(kind, made)| (kind, format!("{made} {}", names.word(kind))))
}

fn tiles(scene: Scene, side: usize) -> Flow<Tile> {
    let side = &scene.table.sides[side];
    let books = books(side, scene.look.books).map(|(kind, text)| Tile::Books(kind, text));
    let mut tiles = Flow::new(ROOM - 2 * PADDING, 6);
    for tile in books.chain(side.melds().map(Tile::Meld)) {
        let width = tile.width();
        tiles.add(tile, width);
    }
    tiles
}

fn side_height(scene: Scene, side: usize) -> i32 {
    let tiles = tiles(scene, side);
    let rows = if tiles.placed.is_empty() {
        0
    } else {
        tiles.rows()
    };
    scene.table.rules.side_size as i32 * LINE + rows * TILE_LINE + MARGIN
}

/// In the order of play, from the side after `own`.
pub fn rivals(table: &PublicView, own: usize) -> impl Iterator<Item = usize> {
    (1..table.sides.len()).map(move |later| (own + later) % table.sides.len())
}

pub fn height(scene: Scene, own: usize) -> i32 {
    let sides = rivals(scene.table, own).map(|side| side_height(scene, side));
    sides.sum::<i32>() + 2 * MARGIN
}

pub fn draw(canvas: &mut Canvas, labels: &Labels, own: usize, top: i32) {
    let scene = labels.scene;
    let mut y = top + MARGIN;
    felt::mat(canvas, top, height(scene, own), false);
    for (nth, number) in rivals(scene.table, own).enumerate() {
        if nth > 0 {
            canvas.fill(Area::new(NAME_AT, y - 1, ROOM - 2 * PADDING, 2), Ink::Felt);
        }
        draw_side(canvas, labels, number, y + 2);
        y += side_height(scene, number);
    }
}

fn draw_side(canvas: &mut Canvas, labels: &Labels, number: usize, top: i32) {
    let scene = labels.scene;
    let mut y = top + LINE / 2;
    side::side_points(canvas, scene, number, y, y);
    for seat in scene.table.seats_of(number) {
        side::line(canvas, labels, seat, y);
        y += LINE;
    }
    let lit = Lit::of(scene, number);
    for (tile, x, row) in tiles(scene, number).placed {
        let top = y - LINE / 2 + row * TILE_LINE;
        let area = Area::new(NAME_AT + x, top, tile.width(), TILE_LINE - 4);
        let is_lit = match tile {
            Tile::Books(kind, _) => lit.has_book_of(kind),
            Tile::Meld(meld) => lit.has_meld(meld),
        };
        if is_lit {
            lit::ring(canvas, area);
        }
        tile.draw(canvas, area);
    }
}
