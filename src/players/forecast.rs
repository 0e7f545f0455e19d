//! How long a game will be, from a few games between `normal` players.

use std::sync::Arc;

use super::{Level, selfplay::Fixture};
use crate::engine::Rules;

const MOST_GAMES: u64 = 101;
/// No game is started after this many turns, so that long games cost no more than short ones.
const TURNS: usize = 12_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// In the median game.
    pub turns: usize,
    /// The share of rounds that end with someone out, from 0 to 1.
    pub rounds_gone_out: f64,
}

/// The same rules always get the same forecast. It is all zeros for a table size that they do not allow.
pub fn forecast(rules: &Arc<Rules>, players: usize) -> Forecast {
    let (mut lengths, mut rounds, mut gone_out) = (Vec::new(), 0, 0);
    for number in 0..MOST_GAMES {
        let fixture = Fixture {
            rules,
            players,
            seed: 0,
            number,
        };
        let Ok(game) = fixture.play(&[Level::Normal], |_, _| {}) else {
            break;
        };
        let scores = &game.public().scores;
        lengths.push(scores.iter().map(|round| round.turns).sum::<usize>());
        rounds += scores.len();
        gone_out += scores.iter().flat_map(|round| round.went_out).count();
        if lengths.iter().sum::<usize>() >= TURNS {
            break;
        }
    }
    lengths.sort_unstable();
    Forecast {
        turns: lengths.get(lengths.len() / 2).copied().unwrap_or(0),
        rounds_gone_out: gone_out as f64 / rounds.max(1) as f64,
    }
}
