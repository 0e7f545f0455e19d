//! Single cards and squared-up piles, at any size.

use super::paint::{Area, Canvas, Face, Ink, Pen};
use crate::engine::{BookKind, Card, Rank};

/// Cards are this shape: the height for a width.
pub const fn height_for(width: i32) -> i32 {
    width * 7 / 5
}

pub const fn card_at(x: i32, y: i32, width: i32) -> Area {
    Area::new(x, y, width, height_for(width))
}

fn radius(card: Area) -> i32 {
    card.width / 9 + 1
}

pub fn blank(canvas: &mut Canvas, card: Area, paper: Ink) {
    canvas.outlined(card, radius(card), (1, Ink::Edge), paper);
}

pub fn shadow(canvas: &mut Canvas, cards: Area) {
    canvas.rounded(cards.moved(1, 3), cards.height / 12 + 1, Ink::Shadow);
}

/// The edges of the cards under a pile's top one, within `depth` to its right and below.
pub fn underneath(canvas: &mut Canvas, top: Area, depth: i32) {
    shadow(canvas, top.moved(depth, depth));
    for layer in (1..=depth / 2).rev() {
        blank(canvas, top.moved(2 * layer, 2 * layer), Ink::White);
    }
}

/// Where a card or a pile would lie.
pub fn empty_place(canvas: &mut Canvas, card: Area, cloth: Ink) {
    canvas.outlined(card, radius(card), (2, Ink::Stitch), cloth);
}

pub fn back(canvas: &mut Canvas, card: Area) {
    blank(canvas, card, Ink::White);
    canvas.rounded(card.inset(4), radius(card) - 3, Ink::Blue);
    canvas.lattice(card.inset(7), Ink::Sky);
}

pub fn sign(canvas: &mut Canvas, sign: char, at: (i32, i32), size: i32, ink: Ink) {
    let pen = Pen::new(Face::Signs, size, ink).centred();
    canvas.write(sign.encode_utf8(&mut [0; 4]), at, pen);
}

/// A rank's letter or number, or a joker's star, no wider than the room.
pub fn rank(canvas: &mut Canvas, rank: Rank, at: (i32, i32), size: i32, room: i32, ink: Ink) {
    let serif = |size| Pen::new(Face::Serif, size, ink).centred();
    match rank {
        Rank::Joker => sign(canvas, '★', at, size.min(room * 9 / 8), ink),
        // Two figures must be narrow and close to fit in a corner.
        Rank::Ten => {
            let pen = Pen::bold(size.min(room * 9 / 10), ink).centred();
            let apart = pen.size * 3 / 11;
            canvas.write("1", (at.0 - apart, at.1), pen);
            canvas.write("0", (at.0 + apart, at.1), pen);
        }
        // These have tails, which would touch what is written below.
        Rank::Jack | Rank::Queen => {
            _ = canvas.write(rank.code(), (at.0, at.1 - size / 14), serif(size * 7 / 8))
        }
        _ => _ = canvas.write(rank.code(), at, serif(size)),
    }
}

/// How much of a card of this width must show for its corner to be read.
pub const fn corner_width(width: i32) -> i32 {
    width * 4 / 9
}

/// Wilds are tinted, to be found at a glance.
pub fn paper_of(rank: Rank) -> Ink {
    if rank.is_wild() {
        Ink::Straw
    } else {
        Ink::White
    }
}

/// A card face up. One that is `covered` shows only its corner.
pub fn face(canvas: &mut Canvas, area: Area, card: Card, covered: bool) {
    blank(canvas, area, paper_of(card.rank()));
    let ink = match card.suit() {
        None => Ink::Purple,
        Some(_) if card.is_red() => Ink::Red,
        Some(_) => Ink::Black,
    };
    let (corner, width) = (corner_width(area.width), area.width);
    let down = |share: i32| (area.x + corner / 2 + 1, area.y + width * share / 100);
    rank(canvas, card.rank(), down(27), corner, corner - 2, ink);
    match card.suit() {
        Some(suit) => sign(canvas, suit.symbol(), down(64), corner * 7 / 8, ink),
        None => {
            let pen = Pen::bold(width * 2 / 11, ink).centred();
            for (letter, share) in ["J", "O", "K", "E", "R"]
                .into_iter()
                .zip((52..).step_by(17))
            {
                canvas.write(letter, down(share), pen);
            }
        }
    }
    if !covered {
        let pip = card.suit().map_or('★', |suit| suit.symbol());
        let (figure, size) = match card.rank() {
            Rank::King => ('♚', 64),
            Rank::Queen => ('♛', 64),
            Rank::Jack => ('♞', 64),
            _ => (pip, 66),
        };
        let at = (area.x + width * 67 / 100, area.y + width * 98 / 100);
        sign(canvas, figure, at, width * size / 100, ink);
    }
}

/// The size of a rank that has the top of a card to itself.
pub fn rank_size(card: Area) -> i32 {
    card.width / 3 + 15
}

/// The top one of several cards of a rank, whatever their suits, with their number.
pub fn counted(canvas: &mut Canvas, card: Area, of: Rank, number: usize, ink: Ink) {
    blank(canvas, card, paper_of(of));
    let down = |share: i32| (card.middle().0, card.y + card.height * share / 100);
    let has_pips = card.width >= 54;
    let (rank_at, count_at) = if has_pips { (25, 78) } else { (28, 75) };
    rank(
        canvas,
        of,
        down(rank_at),
        rank_size(card),
        card.width - 6,
        ink,
    );
    let pips = match of {
        _ if !has_pips => "",
        Rank::Joker => "",
        Rank::Three if ink == Ink::Red => "♥♦",
        Rank::Three => "♠♣",
        _ => "♠♥♣♦",
    };
    let (step, (x, y)) = (card.width / 5, down(53));
    let first = x - (pips.chars().count() as i32 - 1) * step / 2;
    for (n, pip) in (0..).zip(pips.chars()) {
        let ink = if "♥♦".contains(pip) {
            Ink::Red
        } else {
            Ink::Black
        };
        sign(canvas, pip, (first + n * step, y), step + 3, ink);
    }
    let (text, pen) = (
        format!("×{number}"),
        Pen::bold(card.width / 6 + 15, Ink::Blue),
    );
    canvas.write(
        &text,
        down(count_at),
        pen.centred().within(card.width - 3, &text),
    );
}

/// The colour and the sign of a kind of book. Either is enough to tell it by.
pub fn book_marks(kind: BookKind) -> (Ink, char) {
    match kind {
        BookKind::Clean => (Ink::Red, '♥'),
        BookKind::Dirty => (Ink::Black, '♠'),
        BookKind::Wild => (Ink::Purple, '★'),
    }
}

/// A small rounded label, centred on a point.
pub fn tag(canvas: &mut Canvas, text: &str, (x, y): (i32, i32), pen: Pen, ground: Ink) {
    let (width, height) = (pen.width(text) + pen.size / 2, pen.size + 4);
    let area = Area::new(x - width / 2, y - height / 2, width, height);
    canvas.rounded(area, height / 3, ground);
    canvas.write(text, (x, y), pen.centred());
}
