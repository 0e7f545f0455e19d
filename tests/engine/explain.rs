//! The rules in plain words.

use handfoot::{
    engine::{Rules, rules::presets},
    render::explain,
};

use crate::{
    engine::played::seeded,
    support::{position::rules, random_rules::random_rules},
};

fn words(rules: &Rules) -> String {
    let sections = explain::rules(rules).into_iter();
    sections
        .map(|(heading, text)| format!("{heading}\n{text}\n"))
        .collect()
}

#[test]
fn the_words_give_the_rules_own_numbers() {
    let [gocc, mattson] = ["gocc", "mattson"].map(|name| words(&rules(name)));
    for part in [
        "50, 90, 120 and 150 points",
        "eight to king 10",
        "exactly 22 cards 100",
    ] {
        assert!(gocc.contains(part), "{part}: {gocc}");
    }
    for part in ["the top 3 discards", "or one and a wild", "four to eight 5"] {
        assert!(mattson.contains(part), "{part}: {mattson}");
    }
}

#[test]
fn the_decks_are_given_at_every_size() {
    for (text, decks) in [
        ("standard", "Use one more deck than there are players."),
        ("gocc", "Use a deck for each player."),
        ("gocc; decks = 6", "Use 6 decks."),
        (
            "gocc; decks = [6, 7]",
            "Use 6 decks for 4 and 7 decks for 6.",
        ),
    ] {
        assert!(words(&rules(text)).contains(decks), "{text}");
    }
}

#[test]
fn each_house_rule_is_mentioned_when_it_is_on() {
    let changes = "turn_up = yes, take_up_to = 7, take_whole_pile = yes, take_only_when_down = yes, \
        lay_red_threes = yes, wild_melds = yes, special_rank = 7, add_to_books = no, \
        wilds_on_dirty_books = yes, twice_as_many_naturals = yes, partners_in_foot = yes, \
        ask_to_go_out = yes, target_score = 5000, peek_at_foot = yes, pile_size = 13";
    let mut texts: Vec<_> = (changes.split(", ").chain(["draw = 2"]))
        .map(|change| words(&rules(&format!("gocc; {change}"))))
        .collect();
    texts.sort();
    texts.dedup();
    assert_eq!(texts.len(), 16);
}

#[test]
fn each_family_rule_is_mentioned_when_it_is_on() {
    let changes = "jokers = 4, foot_size = 11, knee_size = 9, bury_upcard = yes, take = 0, \
        take_onto_meld = yes, take_wild = yes, take_tops_up = 7, taken_cards_count = yes, \
        naturals_match_wilds = yes, one_pile_per_rank = yes, special_books = 5 3000, \
        special_books = 5 3000; special_books_needed = yes, red_threes_on_own_turn = yes, \
        red_threes_need_down = yes, red_three_set = 7 1000, foot_ends_turn = yes, last_turn = yes, \
        no_final_discard = yes, partner_played_foot = yes, yes_obliges = yes, clean_books = 1 2, \
        dirty_books = 1 2, wild_books = 0 1, players = 3 4, add_to_books = yes, pick_hand = yes, \
        add_to_books = yes; wilds_on_clean_books = yes, pick_hand = yes; shown_card = lower, \
        pick_hand = yes; shown_card = higher, pick_hand = yes; shown_card = choose, draw = 2";
    let texts = changes
        .split(", ")
        .map(|change| words(&rules(&format!("classic; {change}"))));
    assert_eq!(std::collections::HashSet::<_>::from_iter(texts).len(), 32);
}

#[test]
fn the_longest_rules_fit_one_message_and_each_section_one_field() {
    let longest = rules(&format!(
        "classic; players = [4, 6, 8]; decks = [12, 12, 12]; minimums = [{}]; passing = [{}]; \
         target_score = 100000; special_rank = Q; pick_hand = yes; take = 2; \
         take_only_when_down = yes; take_with_wild = yes; perfect_cut_bonus = 10000",
        "1000, ".repeat(30),
        "partner, ".repeat(30)
    ));
    let random = (0..100).map(|seed| random_rules(&mut seeded(seed)));
    let presets = presets().iter().map(|(_, rules)| rules.clone());
    for rules in presets.chain(random).chain([longest]) {
        assert!(words(&rules).chars().count() < 3800);
        let sections = explain::rules(&rules);
        assert!(
            sections
                .iter()
                .all(|(_, text)| (1..=1024).contains(&text.len()))
        );
    }
}
