//! Limits that hold in every position of real games.

use handfoot::{
    engine::{Game, Phase, SeatView},
    render::{
        Drawing, Scene,
        text::{self, Style},
    },
};
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

use crate::{
    render::{
        positions::{play, scene},
        set_up::length,
        webp::assert_sound_as_both,
    },
    support::random_rules::random_rules,
};

pub fn long_names(players: usize, len: usize) -> Vec<String> {
    let name = |seat| format!("{}{seat:x}", "W".repeat(len - 1));
    (0..players).map(name).collect()
}

pub fn assert_text_fits(scene: Scene, view: &SeatView) {
    let last_round = scene.table.scores.len().saturating_sub(1);
    for style in [Style::Plain, Style::Markdown, Style::Spoken] {
        let mut texts = vec![
            (text::table(scene, style), 2600),
            (text::hand(scene, view, style), 700),
            (text::scores(scene, style), 3000),
            (text::round_sheet(scene, last_round, style), 3000),
            (text::result(scene, style, None), 700),
        ];
        let turns = scene.table.recent.iter();
        texts.extend(turns.map(|turn| (text::turn(scene, turn, style, None), 450)));
        for (text, most) in texts {
            assert!(length(&text) <= most && !text.ends_with('…'), "{text}");
            assert!(style != Style::Spoken || text.is_ascii(), "{text}");
            assert!(style != Style::Plain || !text.contains('*'), "{text}");
        }
    }
}

pub fn assert_pictures_fit(scene: Scene, view: &SeatView) {
    assert_sound_as_both(|| Drawing::table(scene));
    assert_sound_as_both(|| Drawing::hand(scene, view));
    assert_sound_as_both(|| Drawing::scores(scene));
}

/// Checks the game before its deal, every so many moves, and after its first round.
fn sweep(seed: u64, every: usize, check: fn(Scene, &SeatView)) {
    let rules = random_rules(&mut ChaCha20Rng::seed_from_u64(seed));
    let (players, mut moves) = (rules.players[0], 0_usize);
    let names = long_names(players, 64);
    play(rules, players, seed, |game: &Game| {
        let table = game.public();
        let is_done = !table.scores.is_empty() || table.phase == Phase::Over;
        if is_done || moves.is_multiple_of(every) {
            check(scene(game, &names), &game.view(table.turn.seat));
        }
        moves += 1;
        is_done
    });
}

#[test]
fn text_keeps_to_its_limits_under_random_rules() {
    (0..40).for_each(|seed| sweep(seed, 13, assert_text_fits));
}

#[test]
fn pictures_keep_to_their_limits_under_random_rules() {
    (0..6).for_each(|seed| sweep(seed, 97, assert_pictures_fit));
}

#[test]
fn no_writing_is_under_eleven_pixels_on_a_phone_under_any_preset() {
    for (name, rules) in handfoot::engine::rules::presets() {
        for &players in &rules.players {
            let (names, mut moves) = (long_names(players, 32), 0_usize);
            play(rules.with_rounds(1), players, 1, |game: &Game| {
                moves += 1;
                if moves.is_multiple_of(29) || game.public().phase == Phase::Over {
                    let (scene, view) = (scene(game, &names), game.view(game.public().turn.seat));
                    let drawings = [
                        Drawing::table(scene),
                        Drawing::hand(scene, &view),
                        Drawing::scores(scene),
                        Drawing::chart(scene),
                    ];
                    let sizes = drawings.map(|drawing| drawing.smallest_text());
                    assert!(
                        sizes.iter().all(|size| (22..40).contains(size)),
                        "{name}, {players}: {sizes:?}"
                    );
                }
                false
            });
        }
    }
}
