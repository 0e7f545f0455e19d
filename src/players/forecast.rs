//! How long a game will be, from a few games between `normal` players.

use std::sync::Arc;

use super::{
    Level,
    autopilot::{self, Autopilot, Wishes},
    choose,
    selfplay::Fixture,
};
use crate::engine::{Phase, Rules, SeatView};

const MOST_GAMES: u64 = 101;
/// No game is started after this many turns, so that long games cost no more than short ones.
const TURNS: usize = 12_000;
const TURNS_FOR_STOPS: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// In the median game.
    pub turns: usize,
    /// The share of rounds that end with someone out, from 0 to 1.
    pub rounds_gone_out: f64,
}

/// The same rules always get the same forecast. It is all zeros for a table size that they do not allow.
pub fn forecast(rules: &Arc<Rules>, players: usize) -> Forecast {
    let mut lengths = Vec::new();
    let mut rounds = 0;
    let mut gone_out = 0;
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

/// How often a game waits for someone when everyone is on `routine`, as a share of its turns.
pub fn stopping_share(rules: &Arc<Rules>, players: usize) -> f64 {
    let (mut turns, mut stops) = (0, 0);
    for number in 0..MOST_GAMES {
        let fixture = Fixture {
            rules,
            players,
            seed: 0,
            number,
        };
        let mut stopped = None;
        let mut planned = Vec::new().into_iter();
        let mut stayed_up_in = vec![None; players];
        let decide = |view: &SeatView, seed| {
            let (turn, round) = (Some(view.table.turns_played()), Some(view.table.round));
            let wishes = Wishes {
                stays_up: stayed_up_in[view.seat] == round,
                ..Wishes::default()
            };
            if view.table.phase == Phase::Answer {
                stops += 1;
            } else if stopped != turn && planned.len() == 0 {
                match autopilot::plan(view, Autopilot::Routine, wishes) {
                    Ok(moves) => planned = moves.into_iter(),
                    Err(_) => (stops, stopped) = (stops + 1, turn),
                }
            }
            if let Some(action) = planned.next() {
                return action;
            }
            let action = choose(Level::Star, view, seed);
            if autopilot::stays_up(view, &action) {
                stayed_up_in[view.seat] = round;
            }
            action
        };
        let Ok(game) = fixture.play_with(decide, |_, _| {}) else {
            break;
        };
        turns += game.public().turns_played();
        if turns >= TURNS_FOR_STOPS {
            break;
        }
    }
    f64::from(stops) / turns.max(1) as f64
}
