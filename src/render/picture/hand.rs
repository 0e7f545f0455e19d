//! The table from one seat: rivals across it, then the piles, the own side, and the hand.

use super::{
    cards::{self, card_at, height_for},
    felt::{self, GAP, LEFT, PADDING, RIGHT, ROOM, TOP},
    held::Held,
    labels::Labels,
    paint::{Area, Canvas, Ink, Pen},
    piles, rivals,
    side::Mat,
    spread::Size,
    table::heading,
};
use crate::{
    engine::{Cards, SeatView, text::count},
    render::{Scene, scene::new_cards},
};

/// The own side's cards shrink to keep everything within this.
const HEIGHT: i32 = 790;
const CAPTION: i32 = 48;
/// Card widths, each with the most rows in which it is used.
const HAND_SIZES: [(i32, i32); 6] = [(84, 1), (72, 1), (62, 1), (72, 2), (62, 2), (62, 3)];
const FOOT_SIZES: [(i32, i32); 2] = [(62, 1), (62, 2)];
const PILE_TO_PICK: i32 = 90;
const SHOWN: i32 = 64;

pub fn draw(scene: Scene, view: &SeatView) -> Canvas {
    let table = scene.table;
    let labels = Labels::new(scene);
    let own = table.side_of(view.seat);
    let hand = Held::new(view.hand, &new_cards(view), &HAND_SIZES);
    let foot = view
        .foot
        .map(|foot| Held::new(foot, &Cards::NONE, &FOOT_SIZES));
    let hand_height = if view.me().must_pick {
        height_for(PILE_TO_PICK) + 2 * PADDING
    } else {
        hand.height()
    };
    let foot_height = foot.as_ref().map_or(0, |foot| CAPTION - 12 + foot.height());
    let above = rivals::height(scene, own) + GAP + piles::HEIGHT + GAP;
    let rest = above + CAPTION + hand_height + foot_height;
    let size = Size::largest_within(HEIGHT, |size| rest + Mat::new(scene, own, size).height());
    let mat = Mat::new(scene, own, size);

    let mut canvas = felt::laid_for(rest + mat.height(), scene.title, &heading(scene));
    rivals::draw(&mut canvas, &labels, own, TOP);
    let piles_top = TOP + rivals::height(scene, own) + GAP;
    piles::draw(&mut canvas, &labels, piles_top, Some(view.seat));
    mat.draw(&mut canvas, &labels, TOP + above);
    let left = LEFT + PADDING;
    let top = TOP + above + mat.height();
    if view.me().must_pick {
        piles_to_pick(&mut canvas, view, top);
        return canvas;
    }
    let pile = &format!("Your {}", view.me().pile(view.rules()));
    caption(&mut canvas, pile, &count(view.hand.len(), "card"), top + 26);
    if scene.is_hand_lit(view.seat) {
        let area = Area::new(LEFT, top + CAPTION - 5, ROOM, hand_height + 8);
        canvas.outlined(area, 12, (3, Ink::Gold), Ink::Felt);
    }
    hand.draw(&mut canvas, left, top + CAPTION);
    let below = top + CAPTION + hand_height;
    if let Some(foot) = foot {
        let note = format!("{}, for later", count(view.me().foot, "card"));
        caption(&mut canvas, "Your foot", &note, below + 20);
        foot.draw(&mut canvas, left, below + CAPTION - 12);
    }
    face_down(&mut canvas, view, top + 26);
    canvas
}

fn caption(canvas: &mut Canvas, pile: &str, note: &str, y: i32) {
    let end = canvas.write(pile, (LEFT + PADDING, y), Pen::bold(26, Ink::White));
    canvas.write(note, (end + 12, y + 1), Pen::plain(23, Ink::Chalk));
}

/// The piles to come lie on their side at the end of the hand's caption.
fn face_down(canvas: &mut Canvas, view: &SeatView, y: i32) {
    let me = view.me();
    let (text, cards) = match (me.knee, if view.foot.is_some() { 0 } else { me.foot }) {
        (0, 0) => return,
        (0, foot) => (format!("Foot: {foot} face down"), foot),
        (knee, 0) => (format!("Knee: {knee} face down"), knee),
        (knee, foot) => (format!("Knee: {knee} · Foot: {foot}"), knee + foot),
    };
    let pile = Area::new(RIGHT - PADDING - 52, y - 19, 48, 32);
    piles::face_down(canvas, pile, cards, Ink::Felt);
    let pen = Pen::plain(23, Ink::Chalk).to_the_right();
    canvas.write(&text, (pile.x - PADDING, y + 1), pen);
}

fn piles_to_pick(canvas: &mut Canvas, view: &SeatView, top: i32) {
    caption(
        canvas,
        "Pick your hand",
        "the other pile is your foot",
        top + 26,
    );
    for (number, size) in [(1, view.me().hand), (2, view.me().foot)] {
        let middle = LEFT + ROOM * number / 3;
        let pile = card_at(
            middle - PILE_TO_PICK / 2,
            top + CAPTION + PADDING,
            PILE_TO_PICK,
        );
        piles::face_down(canvas, pile, size, Ink::Felt);
        if let Some(shown) = view.shown() {
            let beside = card_at(pile.right() + PADDING + 4, pile.y + 18, SHOWN);
            cards::face(canvas, beside, shown[number as usize - 1], false);
        }
        let text = format!("Pile {number}");
        let pen = Pen::bold(22, Ink::Black);
        cards::tag(canvas, &text, pile.middle(), pen, Ink::White);
    }
}
