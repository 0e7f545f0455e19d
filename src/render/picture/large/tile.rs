//! The cards of one rank, as one tile.

use super::TEXT;
use crate::{
    engine::{Card, Meld, Rank},
    render::picture::{
        cards,
        paint::{Area, Canvas, Face, Ink, Pen},
    },
};

pub const HEIGHT: i32 = 72;
/// Capitals of this size are 24 pixels high on a screen 360 wide.
const RANK: i32 = 66;
/// How much shows of each wild under a meld.
const WILD: i32 = 36;
const MARGIN: i32 = 5;

#[derive(Clone)]
pub struct Tile {
    rank: Rank,
    ink: Ink,
    /// A suit, a number of cards, or both.
    note: String,
    wilds: usize,
    is_new: bool,
}

impl Tile {
    pub fn card(card: Card) -> Tile {
        let note = String::from_iter(card.suit().map(|suit| suit.symbol()));
        Tile::new(card.rank(), card.is_red(), note)
    }

    /// Cards like this one, of which some may be new.
    pub fn held(card: Card, number: usize, is_new: bool) -> Tile {
        let mut note = String::new();
        // Red threes and black ones differ by more than their colour.
        if card.rank() == Rank::Three {
            note.push(if card.is_red() { '♥' } else { '♠' });
        }
        if number > 1 {
            note += &format!("×{number}");
        }
        Tile {
            is_new,
            ..Tile::new(card.rank(), card.is_red_three(), note)
        }
    }

    pub fn meld(meld: Meld) -> Tile {
        let note = format!("×{}", meld.size());
        if meld.rank.is_wild() {
            return Tile::new(Rank::Joker, false, note);
        } else if meld.rank.is_three()
            && let Some(three) = meld.rank.meld_cards().next()
        {
            return Tile::held(three, meld.size(), false);
        }
        Tile {
            wilds: meld.wilds(),
            ..Tile::new(meld.rank, false, note)
        }
    }

    fn new(rank: Rank, is_red: bool, note: String) -> Tile {
        let ink = match rank {
            Rank::Joker => Ink::Purple,
            _ if is_red => Ink::Red,
            _ => Ink::Black,
        };
        Tile {
            rank,
            ink,
            note,
            wilds: 0,
            is_new: false,
        }
    }

    fn rank_width(&self) -> i32 {
        match self.rank {
            Rank::Ten => 76,
            Rank::Joker => 60,
            Rank::King | Rank::Queen | Rank::Ace => 52,
            _ => 44,
        }
    }

    fn note_pen(&self) -> Pen {
        let is_suit = !self.note.starts_with('×');
        Pen::plain(TEXT, if is_suit { self.ink } else { Ink::Blue })
    }

    pub fn width(&self) -> i32 {
        let top = self.rank_width() + self.note_pen().width(&self.note) + 2 * MARGIN + 4;
        self.wilds as i32 * WILD + top
    }

    pub fn draw(&self, canvas: &mut Canvas, x: i32, y: i32) {
        let mut top = Area::new(x, y, self.width(), HEIGHT);
        let middle = top.middle().1;
        for _ in 0..self.wilds {
            canvas.outlined(top, 8, (1, Ink::Edge), Ink::Straw);
            let pen = Pen::new(Face::Signs, TEXT, Ink::Purple).centred();
            canvas.write("★", (top.x + WILD / 2 + 1, middle), pen);
            (top.x, top.width) = (top.x + WILD, top.width - WILD);
        }
        let edge = if self.is_new {
            (5, Ink::Blue)
        } else {
            (1, Ink::Edge)
        };
        let paper = if self.is_new && !self.rank.is_wild() {
            Ink::Sky
        } else {
            cards::paper_of(self.rank)
        };
        canvas.outlined(top, 8, edge, paper);
        // These two are drawn an eighth smaller than asked.
        let size = match self.rank {
            Rank::Jack | Rank::Queen => RANK * 8 / 7 + 1,
            _ => RANK,
        };
        let room = self.rank_width();
        let left = top.x + MARGIN + 2;
        cards::rank(
            canvas,
            self.rank,
            (left + room / 2, middle),
            size,
            room,
            self.ink,
        );
        canvas.write(&self.note, (left + room, middle + 6), self.note_pen());
    }
}
