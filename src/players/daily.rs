//! The daily deal's table: one round, the same for everyone.

use std::sync::Arc;

use super::{Level, choose};
use crate::engine::{Game, PublicView, Rules, Seed, rules::preset};

pub const BASE: &str = "standard";
pub const PLAYERS: usize = 4;
/// It uses no seed, and small changes in a position seldom change its move.
pub const COMPUTERS: Level = Level::Normal;

pub fn rules() -> Rules {
    Rules {
        split_stock: true,
        ..preset(BASE).expect("it is built in").with_rounds(1)
    }
}

/// The score that a day is ranked by: how far the first seat's side ended ahead.
pub fn lead(table: &PublicView) -> i32 {
    let totals = table.totals();
    totals[0] - totals[1]
}

/// The round as `level` plays it from the first seat.
pub fn played_by(level: Level, rules: Rules, seed: &Seed) -> Option<PublicView> {
    let deal = seed.deal(&rules, PLAYERS);
    let mut game = Game::new(Arc::new(rules), PLAYERS, 0).ok()?;
    game.deal(&deal).ok()?;
    while let Some(seat) = game.public().to_move() {
        let level = if seat == 0 { level } else { COMPUTERS };
        game.apply(seat, &choose(level, &game.view(seat), 0)).ok()?;
        game.refill_if_due(seed);
    }
    Some(game.public().clone())
}
