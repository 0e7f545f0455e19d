//! Single cards and squared-up piles, at any size.

use super::paint::{Area, Canvas, Face, Ink, Pen, SMALL};
use crate::engine::{BookKind, Card, Meld, Rank};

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
    let pen = match rank {
        Rank::Joker => Pen::new(Face::Signs, size.min(room * 9 / 8).max(SMALL), ink).centred(),
        Rank::Ten => Pen::bold(size.min(room * 9 / 10).max(SMALL), ink).centred(),
        // These have tails, which would touch what is written below.
        Rank::Jack | Rank::Queen => serif((size * 7 / 8).max(SMALL)),
        _ => serif(size),
    };
    canvas.smallest_rank = canvas.smallest_rank.min(pen.size);
    match rank {
        Rank::Joker => canvas.write("★", at, pen),
        // Two figures must be narrow and close to fit in a corner.
        Rank::Ten => {
            let apart = pen.size * 3 / 11;
            canvas.write("1", (at.0 - apart, at.1), pen);
            canvas.write("0", (at.0 + apart, at.1), pen)
        }
        Rank::Jack | Rank::Queen => canvas.write(rank.code(), (at.0, at.1 - size / 14), pen),
        _ => canvas.write(rank.code(), at, pen),
    };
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
    let corner = corner_width(area.width);
    let width = area.width;
    let down = |share: i32| (area.x + corner / 2 + 1, area.y + width * share / 100);
    rank(canvas, card.rank(), down(27), corner, corner - 2, ink);
    if let Some(suit) = card.suit() {
        sign(
            canvas,
            suit.symbol(),
            down(64),
            (corner * 7 / 8).max(SMALL),
            ink,
        );
    }
    if !covered && card == Card::JOKER {
        let (x, y) = area.middle();
        sign(canvas, '★', (x + 2, y - 2), width * 3 / 5, ink);
        canvas.write(
            "Joker",
            (x, area.bottom() - 18),
            Pen::plain(SMALL, ink).centred(),
        );
    } else if !covered {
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
    // Red threes and black ones differ by more than their colour.
    let pips = match of {
        Rank::Three if card.height < 80 => "",
        Rank::Three if ink == Ink::Red => "♥♦",
        Rank::Three => "♠♣",
        _ => "",
    };
    let (rank_at, count_at) = if pips.is_empty() { (31, 74) } else { (22, 81) };
    rank(
        canvas,
        of,
        down(rank_at),
        rank_size(card),
        card.width - 6,
        ink,
    );
    canvas.write(pips, down(52), Pen::new(Face::Signs, SMALL, ink).centred());
    let text = format!("×{number}");
    let pen = Pen::bold(card.width / 6 + 15, Ink::Blue).centred();
    canvas.write(&text, down(count_at), pen.within(card.width - 2, &text));
}

/// The wilds that show from under a meld's top card.
pub fn wilds_under(meld: Meld) -> impl Iterator<Item = Rank> {
    let jokers = std::iter::repeat_n(Rank::Joker, meld.jokers.into());
    let deuces = std::iter::repeat_n(Rank::Two, meld.deuces.into());
    jokers.chain(deuces).take(meld.size().saturating_sub(1))
}

/// The colour of a kind of book. Its name is always written too.
pub fn book_ink(kind: BookKind) -> Ink {
    match kind {
        BookKind::Clean => Ink::Red,
        BookKind::Dirty => Ink::Black,
        BookKind::Wild => Ink::Purple,
    }
}

/// A small rounded label, centred on a point.
pub fn tag(canvas: &mut Canvas, text: &str, (x, y): (i32, i32), pen: Pen, ground: Ink) {
    let width = pen.width(text) + pen.size / 2;
    let height = pen.size + 4;
    let area = Area::new(x - width / 2, y - height / 2, width, height);
    canvas.rounded(area, height / 3, ground);
    canvas.write(text, (x, y), pen.centred());
}
