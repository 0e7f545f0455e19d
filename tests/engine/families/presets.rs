use std::sync::Arc;

use handfoot::{
    engine::rules::{audience, differences, presets},
    players::{Level, selfplay::Fixture},
};

use crate::support::position::rules;

#[test]
fn standard_is_in_pairs_at_four_six_and_eight_and_otherwise_alone() {
    let standard = rules("standard");
    let sides = (2..=8).map(|players| standard.side_size_for(players));
    assert_eq!(Vec::from_iter(sides), [1, 1, 2, 1, 2, 1, 2]);
    let longer = "quick; name = Standard; players = 2-8; side_size = 1, 1, 2, 1, 2, 1, 2; \
                  minimums = 50, 90, 120, 150; take_up_to = 7; red_three = -500";
    assert_eq!(standard, rules(longer));
}

#[test]
fn whitnack_is_classic_without_its_five_differences() {
    let five = "classic; bury_upcard = yes; take_wild = yes; red_threes_on_own_turn = yes; \
                partner_played_foot = yes; yes_obliges = yes";
    assert_eq!(differences(&rules(five), &rules("whitnack")), [""; 0]);
}

#[test]
fn knee_has_three_piles_and_needs_five_books() {
    let knee = rules("knee");
    assert_eq!(Vec::from_iter(knee.pile_sizes()), [15, 13, 11]);
    let bonuses = knee
        .special_books
        .iter()
        .copied()
        .map(|(rank, bonus)| (rank.code(), bonus));
    assert_eq!(Vec::from_iter(bonuses), [("7", 5000), ("5", 3000)]);
    assert_eq!(
        knee.books_to_go_out().to_string(),
        "3 clean, 1 dirty and 1 wild book"
    );
}

#[test]
fn every_preset_says_who_it_is_for_in_a_line_that_fits_a_menu() {
    for (name, _) in presets() {
        assert!((20..=70).contains(&audience(name).unwrap().len()), "{name}");
    }
}

#[test]
fn at_every_size_the_new_presets_end_most_rounds_with_someone_out() {
    for name in ["standard", "whitnack", "knee"] {
        let rules = Arc::new(rules(name));
        for &players in &rules.players {
            let outs = |number| {
                let fixture = Fixture {
                    rules: &rules,
                    players,
                    seed: 3,
                    number,
                };
                let game = fixture.play(&[Level::Normal], |_, _| {}).unwrap();
                game.public()
                    .scores
                    .iter()
                    .flat_map(|round| round.went_out)
                    .count()
            };
            let of_100: usize = (0..25).map(outs).sum();
            assert!(of_100 >= 80, "{name} with {players}: {of_100}%");
        }
    }
}
