//! The other sides in brief: what matters when choosing a discard.

use super::{
    felt::{self, LEFT, PADDING, RIGHT, ROOM},
    flow::Flow,
    labels::Labels,
    paint::{Area, Canvas, Ink, Pen, SMALL},
    side,
};
use crate::{
    engine::{Meld, PublicView, Side},
    render::words::{joined, points},
};

const LINE: i32 = 30;
const MELD_LINE: i32 = 33;
const MARGIN: i32 = 4;
const NAME_AT: i32 = LEFT + PADDING;
const CARDS_AT: i32 = NAME_AT + 178;
const BOOKS_AT: i32 = CARDS_AT + 106;
const SCORE: i32 = 104;
const BOOKS_ROOM: i32 = RIGHT - PADDING - SCORE - BOOKS_AT;
const RANK_PEN: Pen = Pen::bold(24, Ink::Black);
const SIZE_PEN: Pen = Pen::plain(SMALL, Ink::Blue);

fn rank_and_size(meld: Meld) -> (&'static str, String) {
    let rank = if meld.rank.is_wild() {
        "★"
    } else {
        meld.rank.code()
    };
    (rank, format!("×{}", meld.size()))
}

fn tile_width(meld: Meld) -> i32 {
    let (rank, size) = rank_and_size(meld);
    RANK_PEN.width(rank) + SIZE_PEN.width(&size) + 10
}

fn tiles(side: &Side) -> Flow<Meld> {
    let mut tiles = Flow::new(ROOM - 2 * PADDING, 4);
    side.melds()
        .for_each(|meld| tiles.add(meld, tile_width(meld)));
    tiles
}

fn side_height(table: &PublicView, side: &Side) -> i32 {
    let melds = tiles(side);
    let rows = if melds.placed.is_empty() {
        0
    } else {
        melds.rows()
    };
    table.rules.side_size as i32 * LINE + rows * MELD_LINE + MARGIN
}

/// In the order of play, from the side after `own`.
fn rivals(table: &PublicView, own: usize) -> impl Iterator<Item = usize> {
    (1..table.sides.len()).map(move |later| (own + later) % table.sides.len())
}

pub fn height(table: &PublicView, own: usize) -> i32 {
    let sides = rivals(table, own).map(|side| side_height(table, &table.sides[side]));
    sides.sum::<i32>() + 2 * MARGIN
}

pub fn draw(canvas: &mut Canvas, labels: &Labels, own: usize, top: i32) {
    let table = labels.scene.table;
    let mut y = top + MARGIN;
    felt::mat(canvas, top, height(table, own), false);
    for (nth, number) in rivals(table, own).enumerate() {
        if nth > 0 {
            canvas.fill(Area::new(NAME_AT, y - 1, ROOM - 2 * PADDING, 2), Ink::Felt);
        }
        draw_side(canvas, labels, number, y + 2);
        y += side_height(table, &table.sides[number]);
    }
}

fn draw_side(canvas: &mut Canvas, labels: &Labels, number: usize, top: i32) {
    let table = labels.scene.table;
    let mut y = top + LINE / 2;
    let side = &table.sides[number];
    let pen = Pen::plain(SMALL, Ink::Chalk);
    let books = books(side, pen);
    canvas.write(&books, (BOOKS_AT, y), pen.within(BOOKS_ROOM, &books));
    let score = points(table.totals()[number]);
    let pen = Pen::bold(SMALL, Ink::White);
    canvas.write(
        &score,
        (RIGHT - PADDING, y),
        pen.within(SCORE, &score).to_the_right(),
    );
    for seat in table.seats_of(number) {
        side::name(canvas, labels, seat, (NAME_AT, y), CARDS_AT - NAME_AT - 6);
        let player = &table.players[seat];
        let gold = Pen::bold(SMALL, Ink::Gold);
        let (text, pen) = if player.in_foot && table.is_out(seat) {
            ("OUT".into(), gold)
        } else if player.in_foot {
            (format!("FOOT {}", player.hand), gold)
        } else {
            let text = format!("{} {}", player.pile(&table.rules), player.hand);
            (text, Pen::plain(SMALL, Ink::White))
        };
        canvas.write(
            &text,
            (CARDS_AT, y),
            pen.within(BOOKS_AT - CARDS_AT - 4, &text),
        );
        y += LINE;
    }
    for (meld, x, row) in tiles(side).placed {
        let tile = Area::new(
            NAME_AT + x,
            y - LINE / 2 + row * MELD_LINE,
            tile_width(meld),
            MELD_LINE - 4,
        );
        let ((rank, size), y) = (rank_and_size(meld), tile.middle().1);
        canvas.rounded(tile, 4, Ink::White);
        let end = canvas.write(rank, (tile.x + 4, y), RANK_PEN);
        canvas.write(&size, (end + 1, y), SIZE_PEN);
    }
}

/// `2 clean and 1 dirty book`, or where that is too long `2 clean, 1 dirty, 1 wild`.
fn books(side: &Side, pen: Pen) -> String {
    let in_full = side.book_count().to_string();
    let made = side.book_count().by_kind().filter(|&(_, made)| made > 0);
    match joined(
        made.map(|(kind, made)| format!("{made} {}", kind.word())),
        ", ",
    ) {
        _ if !side.down => "Not down yet".into(),
        _ if pen.width(&in_full) <= BOOKS_ROOM => in_full,
        books => books,
    }
}
