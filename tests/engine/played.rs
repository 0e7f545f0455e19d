//! Whole games of sound, foolish and illegal moves.

use std::sync::Arc;

use handfoot::{
    engine::{Card, Entry, Group, LiveGame, Move, Phase, Rank, Rules, SeatView, Seed, Target},
    players::{self, Level},
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn names(players: usize) -> Vec<String> {
    (1..=players).map(|seat| format!("Seat {seat}")).collect()
}

/// Plays a game to its end, and returns it with its log. `watch` sees every
/// attempt: the game before it, the entry, whether it was accepted, and the game after.
pub fn play_out(
    rules: &Rules,
    seed: u64,
    mut watch: impl FnMut(&LiveGame, &Entry, bool, &LiveGame),
) -> (LiveGame, Vec<Entry>) {
    let rng = &mut seeded(seed);
    let players = *rules.players.choose(rng).unwrap();
    let first = rng.random_range(0..players);
    let mut game = LiveGame::new(Arc::new(rules.clone()), players, first).unwrap();
    let mut log = vec![Entry::Start { players, first }];
    while game.public().phase != Phase::Over {
        assert!(log.len() < 200_000, "the game does not end: {rules:?}");
        let (before, entry) = (game.clone(), next_entry(&game, rng));
        let accepted = match &entry {
            Entry::Deal(seed) => game.deal(*seed).is_ok(),
            Entry::Move(seat, action) => game.play(*seat, action).is_ok(),
            Entry::Undo(seat) => game.undo(*seat).is_ok(),
            Entry::Start { .. } | Entry::Abandon => unreachable!(),
        };
        watch(&before, &entry, accepted, &game);
        log.extend(accepted.then_some(entry));
    }
    (game, log)
}

fn next_entry(game: &LiveGame, rng: &mut ChaCha8Rng) -> Entry {
    let Some(mover) = game.public().to_move() else {
        return Entry::Deal(Seed::from_rng(rng));
    };
    let anyone = rng.random_range(0..game.public().players.len());
    match rng.random_range(0..20) {
        0 => Entry::Undo(anyone),
        1 => Entry::Undo(mover),
        2 | 3 => Entry::Move(anyone, any_move(&game.view(anyone), rng)),
        4..=9 => Entry::Move(mover, any_move(&game.view(mover), rng)),
        _ => {
            let action = players::choose(Level::Normal, &game.view(mover), rng.random());
            Entry::Move(mover, action)
        }
    }
}

/// Close enough to the hand that a good share are legal.
fn any_move(view: &SeatView, rng: &mut ChaCha8Rng) -> Move {
    let stray = Card::all().choose(rng).unwrap();
    let held = view.hand.iter().choose(rng).unwrap_or(stray);
    let top = view.table.top_discard().unwrap_or(stray);
    let mut groups = |first: Rank| {
        let more = rng.random_range(0..3) / 2;
        let ranks = [first, stray.rank()].into_iter().take(1 + more);
        ranks.map(|rank| any_group(view, rank, rng)).collect()
    };
    let (take, meld) = (groups(top.rank()), groups(held.rank()));
    match rng.random_range(0..16) {
        0 => Move::Pick(rng.random_range(0..3)),
        1 => Move::Draw,
        2 => Move::Discard(held),
        3 => Move::Discard(stray),
        4 => Move::AskLeave,
        5 => Move::Answer(rng.random()),
        6..=8 => Move::Take(take),
        _ => Move::Meld(meld),
    }
}

fn any_group(view: &SeatView, rank: Rank, rng: &mut ChaCha8Rng) -> Group {
    let naturals = view.hand.of_rank(rank).take(rng.random_range(0..9));
    let wilds = view.hand.iter().filter(|card| card.is_wild());
    let wilds = wilds.take(*[0, 0, 0, 1, 2, 4].choose(rng).unwrap());
    let stray = Card::all().choose(rng).filter(|_| rng.random_bool(0.05));
    Group {
        rank,
        to: *[Target::Meld, Target::Meld, Target::Book]
            .choose(rng)
            .unwrap(),
        cards: naturals.chain(wilds).chain(stray).collect(),
    }
}
