//! Wording that a game's luck and a player's share.

use crate::render::text::Style;

/// `31, against 28 expected`.
pub fn against_expected(got: i64, expected: f64) -> String {
    format!("{got}, against {expected:.0} expected")
}

/// `+350`.
pub fn signed(points: i32, style: Style) -> String {
    let sign = if points > 0 { "+" } else { "" };
    format!("{sign}{}", style.points(points))
}
