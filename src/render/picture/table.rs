//! The public table.

use super::{
    felt::{self, GAP, LEFT, ROOM, TOP},
    labels::Labels,
    paint::{Canvas, Ink, Pen},
    piles,
    side::Mat,
    spread::Size,
};
use crate::{
    engine::{PublicView, RoundEnd},
    render::{Scene, words::points},
};

/// Cards shrink to keep the mats within this, since chat clients shrink a tall picture.
const MATS_HEIGHT: i32 = 660;
const KEY_HEIGHT: i32 = 24;

/// With a round's end, each mat also has its players' cards.
pub fn draw(scene: Scene, end: Option<&RoundEnd>) -> Canvas {
    let (table, labels) = (scene.table, Labels::new(scene));
    let mats_at = |size| -> Vec<_> {
        let sides = 0..table.sides.len();
        sides.map(|side| Mat::new(table, side, size)).collect()
    };
    let height = |mats: &[Mat]| mats.iter().map(|mat| mat.height() + GAP).sum::<i32>();
    let size = Size::largest_within(MATS_HEIGHT, |size| height(&mats_at(size)));
    let mats = Vec::from_iter((mats_at(size).into_iter()).map(|mat| mat.showing(&labels, end)));
    let key_height = if size.has_words() {
        0
    } else {
        KEY_HEIGHT + GAP
    };
    let all = height(&mats) + piles::HEIGHT + key_height;
    let mut canvas = felt::laid_for(all, &labels, &heading(scene));
    // Two sides face each other across the piles; more sit below them.
    let piles_before = usize::from(mats.len() == 2);
    let mut y = TOP;
    for (side, mat) in mats.iter().enumerate() {
        if side == piles_before {
            piles::draw(&mut canvas, &labels, y, None);
            y += piles::HEIGHT + GAP;
        }
        mat.draw(&mut canvas, &labels, y);
        y += mat.height() + GAP;
    }
    if !size.has_words() {
        let (key, pen) = (key(table, size), Pen::plain(21, Ink::Chalk).centred());
        let at = (LEFT + ROOM / 2, y + KEY_HEIGHT / 2);
        canvas.write(&key, at, pen.within(ROOM, &key));
    }
    canvas
}

pub fn heading(scene: Scene) -> String {
    let round = scene.round_name(scene.table.round);
    match scene.table.rules.target_score {
        0 => round,
        target => format!("{round} · to {}", points(target)),
    }
}

/// What the signs mean, on cards too small for words.
fn key(table: &PublicView, size: Size) -> String {
    let signs = [
        ("♥ clean", true),
        ("♠ dirty", true),
        ("★ wilds", table.rules.wild_melds),
        ("outline: needed", true),
        ("4+1: one is wild", !size.fans_melds()),
    ];
    let used = signs.into_iter().filter(|sign| sign.1).map(|sign| sign.0);
    used.collect::<Vec<_>>().join("  ·  ")
}
