//! The books and melds that a big moment has touched, which are ringed in gold.

use super::paint::{Area, Canvas, Ink};
use crate::{
    engine::{BookKind, Meld},
    render::Scene,
};

const RING: i32 = 4;

/// Of one side.
#[derive(Clone, Default)]
pub struct Lit {
    /// The side's newest.
    pub books: Vec<Meld>,
    laid: Vec<Meld>,
}

impl Lit {
    pub fn of(scene: Scene, side: usize) -> Lit {
        scene.moment_of(side).map_or_else(Lit::default, |turn| Lit {
            books: turn.books.to_vec(),
            laid: turn.laid.to_vec(),
        })
    }

    pub fn has_meld(&self, meld: Meld) -> bool {
        self.laid.iter().any(|laid| laid.rank == meld.rank)
    }

    pub fn has_book_of(&self, kind: BookKind) -> bool {
        self.books.iter().any(|book| book.kind() == kind)
    }
}

/// Before the thing itself is drawn.
pub fn ring(canvas: &mut Canvas, area: Area) {
    canvas.rounded(area.inset(-RING), 2 * RING + 1, Ink::Gold);
}
