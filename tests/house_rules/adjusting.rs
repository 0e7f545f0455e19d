//! One setting at a time reaches any rules: what must change with it follows.

use handfoot::{
    engine::{Rank, Rules, rules::preset},
    host::house_rules::adjust,
};

fn after(changes: &[(&str, &str)]) -> Rules {
    let change = |rules, (key, typed): &(&str, &str)| adjust(&rules, &[(key, typed)]).unwrap();
    changes.iter().fold(preset("gocc").unwrap().clone(), change)
}

#[test]
fn table_sizes_sides_and_decks_follow_each_other() {
    let three = after(&[("players", "3")]);
    assert_eq!((three.players, three.side_size), (vec![3], 1));
    let fours = after(&[("side_size", "4")]);
    assert_eq!((fours.players, fours.decks.len()), (vec![8], 1));
    assert_eq!(after(&[("side_size", "3"), ("players", "4")]).side_size, 2);
    assert_eq!(after(&[("decks", "8")]).decks, [8, 8]);
}

#[test]
fn bigger_piles_bring_the_decks_that_they_need() {
    let rules = after(&[("players", "6"), ("decks", "3"), ("pile_size", "20")]);
    assert_eq!(rules.decks, [5]);
}

#[test]
fn a_bonus_switches_its_rule_on_and_a_rule_brings_its_bonus() {
    assert!(after(&[("wild_bonus", "2000")]).wild_melds);
    assert!(after(&[("red_three_bonus", "100")]).lay_red_threes);
    assert_eq!(after(&[("lay_red_threes", "yes")]).red_three_bonus, 100);
    assert_eq!(
        after(&[("special_bonus", "900")]).special_books,
        [(Rank::Seven, 900)]
    );
    assert_eq!(
        after(&[("special_rank", "7"), ("special_bonus", "0")]).special_books,
        []
    );
    assert_eq!(after(&[("max_wilds", "0")]).dirty_books, 0);
}

#[test]
fn a_change_that_nothing_can_help_is_refused_for_its_own_reason() {
    let refusal = adjust(preset("gocc").unwrap(), &[("decks", "1, 1")]).unwrap_err();
    assert!(
        refusal.to_string().starts_with("Too few cards"),
        "{refusal}"
    );
}

#[test]
fn a_rule_that_needs_others_brings_them() {
    let by_score = after(&[("minimums_by_score", "1,500, 3,000")]);
    assert_eq!(
        (
            by_score.minimums,
            by_score.minimums_by_score,
            by_score.target_score
        ),
        (vec![50, 90, 120], vec![1500, 3000], 10_000)
    );
    assert_eq!(
        after(&[("minimums_by_score", "1500"), ("minimums", "50, 90, 120")]).minimums_by_score,
        [0; 0]
    );
    assert!(after(&[("bury_ranks", "sevens")]).turn_up);
    assert!(after(&[("float_by_laying", "yes")]).floating);
    assert!(after(&[("three_bonus", "1000")]).meld_threes.is_some());
    assert_eq!(
        after(&[("keep_special_ranks", "yes")]).special_books,
        [(Rank::Seven, 1500)]
    );
    assert!(!after(&[("lay_red_threes", "yes"), ("meld_threes", "all")]).lay_red_threes);
}
