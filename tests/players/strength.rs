//! Matches that `handfoot simulate` cannot play. Run them with `--release`.

use std::{
    cell::RefCell,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::Arc,
};

use handfoot::{
    engine::{Game, Rules, SeatView, record::Line, rules::preset},
    players::{
        Level, choose,
        selfplay::{Event, Fixture},
    },
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use serde_json::json;

use crate::support::random_rules::random_rules;

const SEED: u64 = 2026;

fn fixture(rules: &Arc<Rules>, number: usize) -> Fixture<'_> {
    Fixture {
        rules,
        players: rules.players[0],
        seed: SEED,
        number: number as u64,
    }
}

/// Plays each deal from both sides, and returns the share of games that `play`'s side won. A tie is half.
fn share_won(deals: usize, play: impl Fn(usize, usize) -> Game + Sync) -> f64 {
    let won = |deal, side| {
        let leaders = play(deal, side).public().leaders();
        f64::from(leaders.contains(&side)) / leaders.len() as f64
    };
    let deals = (0..deals).into_par_iter().with_max_len(1);
    let shares: Vec<_> = deals
        .map(|deal| (won(deal, 0) + won(deal, 1)) / 2.0)
        .collect();
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    let variance = shares
        .iter()
        .map(|share| (share - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    let margin = 1.96 * (variance / count).sqrt();
    let [low, won, high] = [mean - margin, mean, mean + margin].map(|share| 100.0 * share);
    println!("{} games: {won:.1}% ({low:.1} to {high:.1})", 2.0 * count);
    mean
}

#[test]
#[ignore = "prints a figure, and takes minutes"]
fn expert_beats_normal_under_random_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let sets = std::iter::repeat_with(|| Arc::new(random_rules(&mut rng)));
    let sets = Vec::from_iter(
        sets.filter(|it| it.players[0] == 2 * it.side_size)
            .take(200),
    );
    let won = share_won(2 * sets.len(), |deal, side| {
        let mut levels = [Level::Normal; 2];
        levels[side] = Level::Expert;
        fixture(&sets[deal / 2], deal)
            .play(&levels, |_, _| {})
            .unwrap()
    });
    assert!(won >= 0.62);
}

#[test]
#[ignore = "needs HANDFOOT_PROGRAM to be release 0.1.0, and takes minutes"]
fn expert_beats_the_first_releases() {
    let program = std::env::var("HANDFOOT_PROGRAM").expect("HANDFOOT_PROGRAM");
    let rules = Arc::new(preset("gocc").unwrap().clone());
    let won = share_won(700, |deal, side| {
        let mut command = Command::new(&program);
        command.args(["suggest", "-", "--level", "expert"]);
        let mut rival = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (input, fixture) = (
            RefCell::new(rival.stdin.take().unwrap()),
            fixture(&rules, deal),
        );
        let mut answers = BufReader::new(rival.stdout.take().unwrap()).lines();
        let tell = |line: Line| {
            input
                .borrow_mut()
                .write_all(format!("{line}\n").as_bytes())
                .unwrap()
        };
        let (seats, first) = (vec![String::new(); 4], fixture.first());
        tell(Line::Game {
            format: 1,
            rules: json!({"base": "gocc"}),
            seats,
            first,
        });
        let decide = |view: &SeatView, seed| {
            if view.table.side_of(view.seat) == side {
                return choose(Level::Expert, view, seed);
            }
            tell(Line::Ask);
            let answer: Line = answers.next().unwrap().unwrap().parse().unwrap();
            answer.into_move().unwrap().1
        };
        let game = fixture.play_with(decide, |_, event| match event {
            Event::Deal(deal, _) => tell(Line::deal(deal.clone(), None)),
            Event::Move(seat, action) => tell(Line::of_move(seat, action)),
            Event::Refill(refill) => tell(refill.clone().into()),
        });
        drop(input);
        assert!(rival.wait().unwrap().success());
        game.unwrap()
    });
    assert!(won >= 0.58);
}
