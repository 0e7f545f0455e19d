//! A view as a picture.
//!
//! Pictures are 720 pixels wide and made to be read at half that, on a phone.
//! They take names as people typed them.

mod alt;
mod cards;
mod felt;
mod flow;
mod hand;
mod held;
mod labels;
mod pad;
mod paint;
mod piles;
mod right_to_left;
mod rivals;
mod scores;
mod side;
mod spread;
mod table;

use super::Scene;
use crate::engine::SeatView;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub png: Vec<u8>,
    /// At most 1,024 characters.
    pub alt: String,
}

/// What everyone can see.
pub fn table(scene: Scene) -> Picture {
    Picture {
        png: table::draw(scene).into_png(),
        alt: alt::table(scene),
    }
}

/// The table from one seat, with enough on it to play from.
pub fn hand(scene: Scene, view: &SeatView) -> Picture {
    Picture {
        png: hand::draw(scene, view).into_png(),
        alt: alt::hand(scene, view),
    }
}

/// Every round, the totals, the last round item by item, and who won.
pub fn scores(scene: Scene) -> Picture {
    Picture {
        png: scores::draw(scene).into_png(),
        alt: alt::scores(scene),
    }
}
