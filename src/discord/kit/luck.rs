//! Wording that a game's luck and a player's share.

/// `31, against 28 expected`.
pub fn against_expected(got: i64, expected: f64) -> String {
    format!("{got}, against {expected:.0} expected")
}
