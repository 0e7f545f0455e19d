//! The middle of the table: the stock, the discards, and whose turn it is.

use super::{
    cards::{self, card_at, height_for},
    felt::{LEFT, PADDING, RIGHT},
    labels::Labels,
    paint::{Area, Canvas, Ink, Pen},
};
use crate::{
    engine::{Phase, PublicView, Seat},
    render::words::points,
};

const CARD: i32 = 64;
const DEEPEST: i32 = 6;
pub const HEIGHT: i32 = height_for(CARD) + DEEPEST + 8;
const STICKS_OUT: i32 = 24;
/// The stock's piles overlap if they would be wider than this.
const STOCK_ROOM: i32 = 150;

/// `viewer` is the seat whose private picture this is, if it is one.
pub fn draw(canvas: &mut Canvas, labels: &Labels, top: i32, viewer: Option<Seat>) {
    let table = labels.scene.table;
    let top = top + 3;
    let end = stock(canvas, table, top);
    let end = caption(canvas, "Stock", table.stock, end + PADDING, top);
    let place = card_at(end + 2 * PADDING, top, CARD);
    match table.top_discard() {
        Some(card) => {
            if table.is_frozen() {
                crosswise(canvas, place);
            }
            cards::underneath(canvas, place, depth(table.discards.len()));
            cards::face(canvas, place, card, false);
        }
        None => cards::empty_place(canvas, place, Ink::Felt),
    }
    let beside = place.right() + DEEPEST + PADDING + i32::from(table.is_frozen()) * STICKS_OUT;
    let left = caption(
        canvas,
        name_of_discards(table),
        table.discards.len(),
        beside,
        top,
    ) + 2 * PADDING;
    let note = note(labels, viewer);
    let plate = Area::new(
        left,
        top + if note.is_some() { 4 } else { 23 },
        RIGHT - left,
        44,
    );
    turn(canvas, labels, plate, viewer);
    if let Some(note) = note {
        let pen = Pen::plain(23, Ink::White).within(plate.width, &note);
        canvas.write(&note, (plate.middle().0, top + 72), pen.centred());
    }
}

pub fn note(labels: &Labels, viewer: Option<Seat>) -> Option<String> {
    let table = labels.scene.table;
    match table.went_out.and(table.to_move()) {
        Some(_) => Some("The last turns".into()),
        None => (labels.scene.minimum_for(viewer)).map(|it| format!("To go down: {}", points(it))),
    }
}

pub fn name_of_discards(table: &PublicView) -> &'static str {
    if table.is_frozen() {
        "Frozen"
    } else {
        "Discards"
    }
}

/// The wild that freezes a pile lies across it, as at a real table.
fn crosswise(canvas: &mut Canvas, pile: Area) {
    let wild = Area::new(
        pile.x,
        pile.middle().1 - CARD / 2,
        CARD + DEEPEST + STICKS_OUT,
        CARD,
    );
    cards::blank(canvas, wild, Ink::Straw);
    let at = (wild.right() - STICKS_OUT / 2 - 1, wild.middle().1);
    cards::sign(canvas, '★', at, 24, Ink::Purple);
}

fn depth(cards: usize) -> i32 {
    match cards {
        0..=1 => 0,
        2..=9 => 2,
        10..=39 => 4,
        _ => DEEPEST,
    }
}

/// A face-down pile, or the place where it lay.
pub fn face_down(canvas: &mut Canvas, top: Area, cards: usize, cloth: Ink) {
    if cards == 0 {
        return cards::empty_place(canvas, top, cloth);
    }
    cards::underneath(canvas, top, depth(cards));
    cards::back(canvas, top);
}

/// Returns where the piles end.
fn stock(canvas: &mut Canvas, table: &PublicView, top: i32) -> i32 {
    let piles = table.rules.stock_piles.max(1);
    let step = (STOCK_ROOM - CARD) / (piles as i32 - 1).max(1);
    let step = step.min(CARD + DEEPEST + 4);
    let place = |pile: usize| card_at(LEFT + PADDING + pile as i32 * step, top, CARD);
    // From the right, so that an empty place never covers a pile that it overlaps.
    for pile in (0..piles).rev() {
        let cards = (table.stock + piles - 1 - pile) / piles;
        face_down(canvas, place(pile), cards, Ink::Felt);
    }
    place(piles - 1).right() + DEEPEST
}

/// Returns where the caption ends.
fn caption(canvas: &mut Canvas, word: &str, number: usize, x: i32, top: i32) -> i32 {
    let word_end = canvas.write(word, (x, top + 28), Pen::plain(22, Ink::Chalk));
    let number_end = canvas.write(
        &number.to_string(),
        (x, top + 60),
        Pen::bold(32, Ink::White),
    );
    word_end.max(number_end)
}

fn turn(canvas: &mut Canvas, labels: &Labels, plate: Area, viewer: Option<Seat>) {
    let table = labels.scene.table;
    let is_called = table.to_move().is_some() && (viewer.is_none() || viewer == table.to_move());
    let (ground, ink) = if is_called {
        (Ink::Gold, Ink::Black)
    } else {
        (Ink::Shadow, Ink::White)
    };
    let pen = Pen::bold(24, ink).centred();
    let text = whose_turn(labels, viewer, pen, plate.width - 2 * PADDING);
    canvas.rounded(plate, 12, ground);
    canvas.write(&text, plate.middle(), pen);
}

pub fn whose_turn(labels: &Labels, viewer: Option<Seat>, pen: Pen, room: i32) -> String {
    let table = labels.scene.table;
    let named = |seat, deed: &str| labels.name(seat, pen, room - pen.width(deed)) + deed;
    let went_out = table.scores.last().and_then(|round| round.went_out);
    match (table.to_move(), table.phase, went_out) {
        (Some(_), Phase::Answer, _) if viewer == table.to_move() => "Your answer".into(),
        (Some(_), ..) if viewer == table.to_move() => "Your turn".into(),
        (Some(seat), Phase::Answer, _) => named(seat, " to say"),
        (Some(seat), ..) => named(seat, " to play"),
        (None, Phase::Over, _) => "Game over".into(),
        (None, Phase::Deal, Some(seat)) => named(seat, " is out"),
        (None, Phase::Deal, None) if !table.scores.is_empty() => "Round over".into(),
        (None, ..) => "Shuffling".into(),
    }
}
