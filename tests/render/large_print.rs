//! Large print, and a server's own names for books.

use handfoot::{
    engine::{Game, Phase, rules::presets},
    render::{BookNames, Drawing, Look, Scene, verbatim},
};

use crate::render::{
    looking_back::one_round,
    positions::{play, scene},
    set_up::{at, worked_table},
    sweep::long_names,
};

pub const LARGE: Look = Look {
    books: BookNames::NaturalAndMixed,
    large_print: true,
};

/// The height of a capital on a screen 360 wide.
fn on_a_phone(size: i32) -> f64 {
    f64::from(size) * 0.729 / 2.0
}

fn assert_large(drawing: Drawing) {
    assert!(on_a_phone(drawing.smallest_text()) >= 14.0);
    assert!(on_a_phone(drawing.smallest_rank()) >= 24.0);
}

#[test]
fn a_rank_is_24_pixels_high_on_a_phone_and_any_text_14() {
    for (_, rules) in presets() {
        for players in [rules.players[0], rules.most_players()] {
            let (names, mut moves) = (long_names(players, 32), 0_usize);
            play(rules.with_rounds(1), players, 1, |game: &Game| {
                if moves.is_multiple_of(47) || game.public().phase == Phase::Over {
                    let scene = Scene {
                        look: LARGE,
                        ..scene(game, &names)
                    };
                    assert_large(Drawing::table(scene));
                    assert_large(Drawing::hand(scene, &game.view(game.public().turn.seat)));
                    assert_large(Drawing::scores(scene));
                    assert_large(Drawing::chart(scene));
                }
                moves += 1;
                false
            });
            let end = &one_round(rules.clone(), players).rounds[0];
            let scene = Scene {
                look: LARGE,
                ..at(&end.table, &names)
            };
            assert_large(Drawing::round_end(scene, end));
        }
    }
    let (table, names) = (worked_table(), long_names(4, 8));
    assert!(on_a_phone(Drawing::table(at(&table, &names)).smallest_rank()) < 24.0);
}

#[test]
fn books_are_renamed_in_our_words_and_never_in_a_name_or_a_key() {
    let ours = "Clean books: a clean one made dirty. `dirty_books` is read cleanly.";
    assert_eq!(
        BookNames::RedAndBlack.reword(ours),
        "Red books: a red one made black. `dirty_books` is read cleanly."
    );
    let name = verbatim("Dirty clean");
    assert_eq!(BookNames::NaturalAndMixed.reword(&name), name);
    assert_eq!(name.replace('\u{2060}', ""), "Dirty clean");
}
