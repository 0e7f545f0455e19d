//! A view as a picture.
//!
//! Pictures are 720 pixels wide and made to be read at half that, on a phone.
//! They take names as people typed them.

mod alt;
mod board;
mod cards;
mod chart;
mod face_up;
mod felt;
mod flow;
mod hand;
mod held;
mod labels;
mod large;
mod lit;
mod pad;
mod paint;
mod piles;
mod poster;
mod right_to_left;
mod rivals;
mod scores;
mod side;
mod spread;
mod table;
mod webp;

use sha2::{Digest, Sha256};

use super::Scene;
use crate::engine::{RoundEnd, SeatView};
pub(crate) use board::{Board, BoardLine};
pub use labels::can_show;
use paint::Canvas;
pub(crate) use poster::DrawSheet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub png: Vec<u8>,
    /// At most 1,024 characters.
    pub alt: String,
}

/// The same pixels as a [`Picture`], in about a third of the bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Webp {
    /// Such as `hand-0a1b2c3d4e5f.webp`. It changes only when the bytes do.
    pub name: String,
    pub bytes: Vec<u8>,
    /// At most 1,024 characters.
    pub alt: String,
}

/// A picture that is not yet a file.
pub struct Drawing {
    kind: &'static str,
    canvas: Canvas,
    alt: String,
}

impl Drawing {
    /// What everyone can see.
    pub fn table(scene: Scene) -> Drawing {
        Drawing {
            kind: "table",
            canvas: draw_table(scene, None),
            alt: alt::table(scene),
        }
    }

    /// The table from one seat, with enough on it to play from.
    pub fn hand(scene: Scene, view: &SeatView) -> Drawing {
        Drawing {
            kind: "hand",
            canvas: if scene.look.large_print {
                large::hand(scene, view)
            } else {
                hand::draw(scene, view)
            },
            alt: alt::hand(scene, view),
        }
    }

    /// Every round, the totals, the last round item by item, and who won.
    pub fn scores(scene: Scene) -> Drawing {
        Drawing {
            kind: "scores",
            canvas: if scene.look.large_print {
                large::scores(scene)
            } else {
                scores::draw(scene)
            },
            alt: alt::scores(scene),
        }
    }

    /// The table as a round left it, with every hand and foot face up. The scene is of that table.
    pub fn round_end(scene: Scene, end: &RoundEnd) -> Drawing {
        Drawing {
            kind: "round",
            canvas: draw_table(scene, Some(end)),
            alt: alt::round_end(scene, end),
        }
    }

    /// Who won, and each side's total after each round. In large print it is the score sheet.
    pub fn chart(scene: Scene) -> Drawing {
        Drawing {
            kind: "chart",
            canvas: if scene.look.large_print {
                large::scores(scene)
            } else {
                chart::draw(scene)
            },
            alt: alt::scores(scene),
        }
    }

    pub(crate) fn standings(board: &Board, large_print: bool) -> Drawing {
        Drawing {
            kind: "standings",
            canvas: if large_print {
                large::standings(board)
            } else {
                board.draw()
            },
            alt: board.alt(),
        }
    }

    pub(crate) fn standings_poster(board: &Board) -> Drawing {
        Drawing {
            kind: "standings",
            canvas: poster::standings(board),
            alt: board.alt(),
        }
    }

    pub(crate) fn draw_poster(sheet: &DrawSheet) -> Drawing {
        Drawing {
            kind: "draw",
            canvas: sheet.draw(),
            alt: sheet.alt(),
        }
    }

    /// The size in pixels of its smallest writing. A phone shows half that.
    pub fn smallest_text(&self) -> i32 {
        self.canvas.smallest_text
    }

    /// The same for the ranks on its cards.
    pub fn smallest_rank(&self) -> i32 {
        self.canvas.smallest_rank
    }

    pub fn into_png(self) -> Picture {
        Picture {
            png: self.canvas.into_png(),
            alt: self.alt,
        }
    }

    pub fn into_webp(self) -> Webp {
        let bytes = self.canvas.into_webp();
        let hash = hex::encode(&Sha256::digest(&bytes)[..6]);
        Webp {
            name: format!("{}-{hash}.webp", self.kind),
            bytes,
            alt: self.alt,
        }
    }
}

fn draw_table(scene: Scene, end: Option<&RoundEnd>) -> Canvas {
    if scene.look.large_print {
        large::table(scene, end)
    } else {
        table::draw(scene, end)
    }
}

/// [`Drawing::table`] as a PNG.
pub fn table(scene: Scene) -> Picture {
    Drawing::table(scene).into_png()
}

/// [`Drawing::hand`] as a PNG.
pub fn hand(scene: Scene, view: &SeatView) -> Picture {
    Drawing::hand(scene, view).into_png()
}

/// [`Drawing::scores`] as a PNG.
pub fn scores(scene: Scene) -> Picture {
    Drawing::scores(scene).into_png()
}
