//! Ids that the panel never made. `HANDFOOT_FUZZ_CASES` makes the run longer.

use handfoot::{
    discord::play::panel::{Control, Screen},
    engine::typed::Intent,
};
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::panel::{
    limits::assert_fits,
    sitting::{PREFIX, Sitting, buttons},
};

/// Splices in a piece of another id, or a stray character.
fn mutant(real: &[String], rng: &mut ChaCha8Rng) -> String {
    let strays: Vec<_> = "0123456789abcdlntuxyzABCGHJKMNPTWXZ-_.+ é🃏\0"
        .chars()
        .collect();
    let mut id: Vec<_> = real.choose(rng).unwrap().chars().collect();
    for _ in 0..rng.random_range(0..3) {
        let at = rng.random_range(0..=id.len().min(8));
        let end = (at + rng.random_range(0..2)).min(id.len());
        let other = real.choose(rng).unwrap().chars();
        let piece: Vec<_> = match rng.random_range(0..3) {
            0 => other.skip(1).take_while(|&c| c != '.').collect(),
            1 => other.take(1).collect(),
            _ => vec![*strays.choose(rng).unwrap()],
        };
        id.splice(at..end, piece);
    }
    id.into_iter().collect()
}

#[test]
fn a_forged_id_makes_no_illegal_move_and_draws_a_sound_screen() {
    let cases = std::env::var("HANDFOOT_FUZZ_CASES").map_or(3000, |n| n.parse().unwrap());
    let (mut real, mut tried, mut understood) = (vec!["T".to_owned()], 0, 0);
    let mut screen = Screen::default();
    for mut sitting in Sitting::assorted(u64::MAX) {
        while let Some(mover) = sitting.mover().filter(|_| tried < cases) {
            let seat = if sitting.rng.random_bool(0.9) {
                mover
            } else {
                0
            };
            for _ in 0..10 {
                let message = sitting.panel(seat).draw(&screen);
                assert_fits(&message, 5);
                real.extend(buttons(&message).map(|one| one.id[PREFIX.len()..].to_owned()));
                real.drain(..real.len().saturating_sub(200));

                let id = mutant(&real, &mut sitting.rng);
                tried += 1;
                let Some(control) = Control::parse(&id) else {
                    continue;
                };
                understood += 1;
                if let Some(Intent::Play(action)) = control.intent(&sitting.game.view(seat)) {
                    assert_eq!(sitting.game.clone().play(seat, &action), Ok(()), "{id}");
                }
                screen = control.screen();
            }
            sitting.play_loosely(mover);
        }
        if tried >= cases {
            break;
        }
    }
    assert!(understood > tried / 10, "{understood} of {tried}");
}

#[test]
fn a_malformed_id_is_not_a_control() {
    let too_long = format!("l{}.1.1", "83".repeat(33));
    let ids = [
        "",
        "d",
        "d.1",
        "d.1.100000000",
        "M.1.1",
        "xZZ.1.1",
        "l8.1.1",
        "-0",
        "é",
    ];
    for id in ids.into_iter().chain([&*too_long, "P.1.1", "l01.1.1"]) {
        assert_eq!(Control::parse(id), None, "{id}");
    }
}
