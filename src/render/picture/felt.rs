//! The table itself, and the line along its top.

use std::sync::LazyLock;

use super::{
    labels,
    paint::{Area, Canvas, Ink, Pen},
};

const WIDTH: i32 = 720;
const RAIL: i32 = 8;
/// Where things on the felt begin and end.
pub const LEFT: i32 = 18;
pub const RIGHT: i32 = WIDTH - LEFT;
pub const ROOM: i32 = RIGHT - LEFT;
pub const TOP: i32 = 60;
/// Between one thing and the next below it.
pub const GAP: i32 = 8;
/// Inside a mat.
pub const PADDING: i32 = 10;

/// Just tall enough for its corners. Stretching it writes each pixel once, and drawing it four times.
static BARE: LazyLock<Canvas> = LazyLock::new(|| {
    let whole = Area::new(0, 0, WIDTH, TOP);
    let mut canvas = Canvas::new(whole.width, whole.height, Ink::Wood);
    canvas.rounded(whole.inset(RAIL - 3), 23, Ink::WoodLight);
    canvas.outlined(whole.inset(RAIL), 20, (2, Ink::Shadow), Ink::Felt);
    canvas
});

pub fn bare(height: i32) -> Canvas {
    BARE.stretched(height)
}

/// An empty table with the title, a note opposite it, and this much height to fill from `TOP`.
pub fn laid_for(height: i32, title: &str, note: &str) -> Canvas {
    let mut canvas = bare(TOP + height + LEFT);
    let pen = Pen::bold(26, Ink::White);
    let aside = Pen::plain(24, Ink::White);
    let room = ROOM - aside.width(note) - 4 * PADDING;
    canvas.write(&labels::title(title, pen, room), (LEFT + PADDING, 35), pen);
    canvas.write(note, (RIGHT - PADDING, 35), aside.to_the_right());
    canvas
}

/// The darker cloth on which a side lays its cards, edged in gold while it is to move.
pub fn mat(canvas: &mut Canvas, y: i32, height: i32, is_to_move: bool) {
    let area = Area::new(LEFT, y, ROOM, height);
    if is_to_move {
        canvas.outlined(area, 14, (2, Ink::Gold), Ink::FeltDark)
    } else {
        canvas.rounded(area, 14, Ink::FeltDark)
    }
}
