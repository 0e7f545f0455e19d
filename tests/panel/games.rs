//! Whole games by the panel alone.

use handfoot::{
    discord::{
        kit::Tone,
        play::panel::{Panel, Screen},
    },
    engine::{Phase, rules},
};

use crate::{
    first_game::{count_words, median},
    panel::sitting::{Sitting, buttons, control, show},
};

/// Presses the suggested button until the game is over, and gives each turn's taps, fewest first.
fn follow_suggestions(mut sitting: Sitting) -> Vec<usize> {
    let (mut taps, mut this_turn, mut screen) = (Vec::new(), 0, Screen::default());
    while let Some(seat) = sitting.mover() {
        let message = sitting.panel(seat).draw(&screen);
        let suggested = buttons(&message).find(|button| button.tone == Tone::Main);
        let turns = sitting.game.public().turns;
        screen = sitting.press(seat, &control(&suggested.unwrap().id));
        this_turn += 1;
        assert!(this_turn < 30, "going round in\n{}", show(&message));
        if sitting.game.public().turns > turns {
            taps.push(std::mem::take(&mut this_turn));
        }
    }
    assert_eq!(sitting.game.public().phase, Phase::Over);
    taps.sort();
    taps
}

#[test]
fn following_the_suggestions_takes_three_taps_a_turn_and_rarely_over_six() {
    for (name, rules) in rules::presets() {
        for &players in &rules.players {
            let taps = follow_suggestions(Sitting::new(rules, players, 1));
            let (median, high) = (taps[taps.len() / 2], taps[taps.len() * 95 / 100]);
            let turns = taps.len();
            println!("{name}, {players} players: {turns} turns, median {median}, 95th {high}");
            assert!(median <= 3 && high <= 6, "{name}, {players}: {taps:?}");
        }
    }
}

#[test]
fn under_every_preset_the_median_panel_has_35_words_and_7_controls() {
    for (name, rules) in rules::presets() {
        let mut sitting = Sitting::new(&rules.with_rounds(1), rules.players[0], 2);
        let (mut words, mut controls, mut screen) = (Vec::new(), Vec::new(), Screen::Main);
        while let Some(seat) = sitting.mover() {
            let message = Panel {
                pictures: true,
                ..sitting.panel(seat)
            }
            .draw(&screen);
            words.push(count_words(&show(&message)) + count_words("Your turn at Table 1"));
            controls.push(buttons(&message).count());
            let suggested = buttons(&message).find(|button| button.tone == Tone::Main);
            screen = sitting.press(seat, &control(&suggested.unwrap().id));
        }
        let (words, controls) = (median(words), median(controls));
        println!("{name}: {words} words, {controls} controls");
        // Each player past four is one more turn to tell of.
        let most = 35 + 3 * rules.players[0].saturating_sub(4);
        assert!(words <= most && controls <= 7, "{name}");
    }
}

#[test]
fn the_suggestions_finish_a_game_under_any_rules() {
    for sitting in Sitting::assorted(25) {
        assert!(!follow_suggestions(sitting).is_empty());
    }
}
