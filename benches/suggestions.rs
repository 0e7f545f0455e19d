//! How long a suggestion and its reason take, under each preset. It fails if that is over the target.

use std::{sync::Arc, time::Instant};

use handfoot::{
    engine::{Card, SeatView, rules::presets},
    players::{self, selfplay::Fixture},
};

const TARGET_MS: f64 = 2.0;

fn main() {
    println!(
        "{:10} {:>8} {:>10} {:>8}",
        "", "moves", "median ms", "99% ms"
    );
    for (name, rules) in presets() {
        let (rules, mut times) = (&Arc::new(rules.clone()), Vec::new());
        for (number, &players) in (0..30).zip(rules.players.iter().cycle()) {
            let timed = |view: &SeatView, _| {
                let start = Instant::now();
                let hint = players::hint(view, Card::face);
                times.push(start.elapsed().as_secs_f64() * 1000.0);
                hint.action
            };
            let fixture = Fixture {
                rules,
                players,
                seed: 2026,
                number,
            };
            fixture
                .play_with(timed, |_, _| {})
                .expect("the star's moves are legal");
        }
        times.sort_by(f64::total_cmp);
        let [median, tail] = [50, 99].map(|share| times[times.len() * share / 100]);
        println!("{name:10} {:8} {median:10.3} {tail:8.3}", times.len());
        assert!(tail <= TARGET_MS, "{name} is over {TARGET_MS} ms");
    }
}
