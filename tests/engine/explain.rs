//! The rules in plain words.

use handfoot::{
    engine::{
        Rules,
        rules::{Kind, SETTINGS, presets, with_settings},
    },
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
            "Use 6 decks for 4 players; 7 decks for 6 players.",
        ),
    ] {
        assert!(words(&rules(text)).contains(decks), "{text}");
    }
}

/// Values to try, as they would be typed.
fn values(kind: Kind) -> Vec<String> {
    match kind {
        Kind::Switch => vec!["yes".into(), "no".into()],
        Kind::Number { least, most } => {
            Vec::from_iter([least, least + 1, least + 3, most - 1, most].map(|it| it.to_string()))
        }
        Kind::Numbers { least, .. } => Vec::from_iter(
            ["2", "3", "4", "6", "2 3", "3 5", "4 6", "500 900 2000"]
                .into_iter()
                .map(Into::into)
                .chain([least.to_string()]),
        ),
        Kind::Choice(words) | Kind::Choices { words, .. } => {
            words.iter().map(|&word| word.into()).collect()
        }
        Kind::RankBonuses => vec!["none".into(), "5 3000".into(), "K 10".into()],
        Kind::SetBonus => vec!["none".into(), "4 800".into()],
        Kind::OrNone(kind) => [values(*kind), vec!["none".into()]].concat(),
        Kind::Text { .. } => Vec::new(),
    }
}

/// A foot as large as the hand, or a take of up to its least, is the same game.
fn is_respelling(key: &str, one: &Rules, other: &Rules) -> bool {
    match key {
        "foot_size" => one.pile_sizes().eq(other.pile_sizes()),
        "take_up_to" => one.cards_taken(99) == other.cards_taken(99),
        _ => false,
    }
}

#[test]
fn changing_any_setting_changes_the_words() {
    let everything = rules(
        "pennies; add_to_books = yes; foot_size = 0; pick_hand = yes; bury_upcard = yes; floating = yes; ask_to_go_out = yes; wild_freezes_pile = no",
    );
    let starts = Vec::from_iter(presets().iter().map(|it| it.1.clone()).chain([everything]));
    // The name heads the page.
    for setting in SETTINGS.iter().filter(|it| it.key != "name") {
        let mut changes = 0;
        for start in &starts {
            for value in values(setting.kind) {
                let changed = with_settings(start, &[(setting.key, &value)]);
                if let Some(changed) = changed
                    .ok()
                    .filter(|it| it != start && !is_respelling(setting.key, start, it))
                {
                    assert_ne!(
                        words(start),
                        words(&changed),
                        "{}: {} = {value}",
                        start.name,
                        setting.key
                    );
                    changes += 1;
                }
            }
        }
        assert!(changes > 0, "{}", setting.key);
    }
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
