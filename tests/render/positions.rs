//! Real positions, reached by computer players from seeded deals.

use std::sync::Arc;

use handfoot::{
    engine::{Game, Phase, Rank, Rules, Seed, rules::preset},
    players::{Level, choose},
    render::Scene,
};
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

pub fn rules(name: &str) -> Rules {
    preset(name).expect("a preset").clone()
}

/// Twelve decks and every setting that puts more on the table or in a hand.
pub fn crowded(players: usize, side_size: usize) -> Rules {
    Rules {
        players: vec![players],
        decks: vec![12],
        side_size,
        pile_size: 15,
        stock_piles: 2,
        peek_at_foot: true,
        turn_up: true,
        take: preset("knee").unwrap().take,
        lay_red_threes: true,
        red_three_bonus: 100,
        wild_melds: true,
        wild_bonus: 1500,
        wild_books: 1,
        special_books: vec![(Rank::Seven, 1500)],
        ask_to_go_out: side_size > 1,
        partners_in_foot: side_size > 1,
        ..rules("gocc")
    }
}

/// Plays until `stop` says so or the game ends. `stop` sees every position on the way.
pub fn play(rules: Rules, players: usize, seed: u64, mut stop: impl FnMut(&Game) -> bool) -> Game {
    let mut rng = ChaCha20Rng::seed_from_u64(seed);
    let rules = Arc::new(rules);
    let mut game = Game::new(rules.clone(), players, 0).expect("a table size that the rules allow");
    let mut secret = Seed::from_rng(&mut rng);
    while !stop(&game) && game.public().phase != Phase::Over {
        if let Some(seat) = game.public().to_move() {
            let action = choose(Level::Normal, &game.view(seat), seed);
            game.apply(seat, &action).expect("a legal move");
        } else if game.refill_if_due(&secret).is_none() {
            secret = Seed::from_rng(&mut rng);
            game.deal(&secret.deal(&rules, players)).expect("a deal");
        }
    }
    game
}

/// Just after a draw, with this share of a round (from 0) played, in hundredths.
pub fn during(rules: Rules, players: usize, seed: u64, round: usize, share: usize) -> Game {
    let ended = play(rules.clone(), players, seed, |game| {
        game.public().scores.len() > round
    });
    let turns = ended.public().turns * share / 100;
    play(rules, players, seed, |game| {
        let table = game.public();
        table.round == round && table.turns >= turns && table.phase == Phase::Play
    })
}

pub fn names(players: usize) -> Vec<String> {
    let compass = ["North", "East", "South", "West"];
    let name = |seat: usize| {
        if players <= compass.len() {
            compass[seat].into()
        } else {
            format!("Player {}", char::from(b'A' + seat as u8))
        }
    };
    (0..players).map(name).collect()
}

pub fn scene<'a>(game: &'a Game, names: &'a [String]) -> Scene<'a> {
    Scene {
        title: "Sunday table",
        names,
        table: game.public(),
        winners: None,
        look: Default::default(),
    }
}
