//! The public table.

use super::{
    felt::{self, GAP, TOP},
    labels::Labels,
    paint::Canvas,
    piles,
    side::Mat,
    spread::Size,
};
use crate::{
    engine::RoundEnd,
    render::{Scene, words::points},
};

/// Cards shrink to keep the mats within this, since chat clients shrink a tall picture.
const MATS_HEIGHT: i32 = 660;

/// With a round's end, each mat also has its players' cards.
pub fn draw(scene: Scene, end: Option<&RoundEnd>) -> Canvas {
    let table = scene.table;
    let labels = Labels::new(scene);
    let mats_at = |size| -> Vec<_> {
        let sides = 0..table.sides.len();
        sides.map(|side| Mat::new(scene, side, size)).collect()
    };
    let height = |mats: &[Mat]| mats.iter().map(|mat| mat.height() + GAP).sum::<i32>();
    let size = Size::largest_within(MATS_HEIGHT, |size| height(&mats_at(size)));
    let mats = Vec::from_iter((mats_at(size).into_iter()).map(|mat| mat.showing(&labels, end)));
    let all = height(&mats) + piles::HEIGHT;
    let mut canvas = felt::laid_for(all, scene.title, &heading(scene));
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
    canvas
}

pub fn heading(scene: Scene) -> String {
    let round = scene.round_name(scene.table.round);
    match scene.table.rules.target_score {
        0 => round,
        target => format!("{round} · to {}", points(target)),
    }
}
