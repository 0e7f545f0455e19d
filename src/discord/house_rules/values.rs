//! The values that a setting's menu offers: all of them where they fit, or else those that families use.

use crate::{
    discord::kit::Choice,
    engine::{
        Rules,
        rules::{Kind, MAX_DECKS, Setting},
    },
    host::house_rules::adjust,
};

const MENU: i64 = 25;
const CARD_VALUES: &[i64] = &[0, 5, 10, 15, 20, 25, 30, 40, 50, 100];
const PENALTIES: &[i64] = &[0, -5, -10, -20, -50, -100, -200, -300, -500, -1000];
const BONUSES: &[i64] = &[
    0, 50, 100, 200, 250, 300, 400, 500, 700, 1000, 1500, 2000, 2500, 3000, 5000,
];

const TARGETS: &[i64] = &[0, 5000, 8500, 10_000, 15_000, 20_000, 25_000, 50_000];
const TABLE_SIZES: &[&str] = &[
    "2",
    "3",
    "4",
    "5",
    "6",
    "8",
    "12",
    "2, 4",
    "4, 6",
    "4, 6, 8",
    "4, 6, 8, 10, 12",
    "2, 4, 6",
    "3, 4, 5, 6",
    "2, 3, 4",
    "2, 3, 4, 5, 6",
    "2, 3, 4, 5, 6, 7, 8",
];

const TAKES: &[&str] = &[
    "top card",
    "top 2",
    "top 3",
    "top 5",
    "top 7",
    "up to 3",
    "up to 5",
    "up to 7",
    "never",
    "whole pile",
];

const BY_ROUND: &[&str] = &["1, 2", "1, 2, 3, 4", "2, 3, 4, 5"];
const MINIMUMS: &[&str] = &[
    "50",
    "50, 90",
    "50, 90, 120",
    "50, 90, 120, 150",
    "60, 90, 120, 150",
    "90, 120, 150, 180",
    "50, 90, 120, 150, 180",
];

pub fn are_all_listed(setting: &Setting) -> bool {
    match setting.kind {
        Kind::Switch | Kind::Choice(_) => true,
        Kind::Number { least, most } => most - least < MENU && setting.key != "take",
        _ => false,
    }
}

/// A setting's value as a form shows it: empty for none, or for what only a list of figures would say.
pub fn to_edit(setting: &Setting, rules: &Rules) -> String {
    let is_one_number = rules.decks.iter().all(|&decks| decks == rules.decks[0]);
    match (setting.key, setting.show(rules)) {
        ("take", _) => setting.describe(rules),
        ("decks", _) if is_one_number => rules.decks[0].to_string(),
        ("decks", _) => String::new(),
        ("side_size", _) if !rules.varying.side_size.is_empty() => String::new(),
        ("foot_size", _) if rules.foot_size == 0 => rules.pile_size.to_string(),
        (_, value) if value == "0" || value == "none" => String::new(),
        ("red_three" | "black_three", value) => value.trim_start_matches('-').into(),
        (_, value) => value,
    }
}

/// What may be typed, by example where the limits would not help.
pub fn hint(setting: &Setting) -> String {
    match (setting.kind, &offered(setting)[..]) {
        (Kind::Number { .. }, _) if setting.key != "take" => setting.kind.to_string(),
        (_, [.., example]) => format!("Such as: {example}"),
        (kind, []) => kind.to_string(),
    }
}

/// Each is named by what it would come to, and one that could not be played is left out.
pub fn choices(setting: &Setting, rules: &Rules) -> Vec<Choice> {
    let now = setting.describe(rules);
    let mut choices = Vec::<Choice>::new();
    for value in offered(setting) {
        let label = adjust(rules, &[(setting.key, &value)]).map(|after| setting.describe(&after));
        if let Some(label) = label
            .ok()
            .filter(|label| choices.iter().all(|it| it.label != *label))
        {
            let chosen = label == now;
            choices.push(Choice {
                chosen,
                ..Choice::new(value, label)
            });
        }
    }
    choices
}

fn offered(setting: &Setting) -> Vec<String> {
    match (setting.key, setting.kind) {
        ("players", _) => written(TABLE_SIZES),
        ("minimums", _) => written(MINIMUMS),
        ("target_score", _) => written(TARGETS),
        ("take", _) => written(TAKES),
        ("foot_size" | "knee_size", _) => written([0].into_iter().chain(3..=20)),
        ("decks", _) => [
            written(["players + 1", "one per player"]),
            written(1..=MAX_DECKS),
        ]
        .concat(),
        ("clean_books" | "dirty_books", _) => [written(0..=10), written(BY_ROUND)].concat(),
        ("draw", _) => [
            written(1..=5),
            written(["2, 3", "2, 2, 3, 3", "2, 3, 4, 5"]),
        ]
        .concat(),
        ("minimums_by_score", _) => written([
            "none",
            "500, 1000, 1500",
            "2000, 4000, 6000",
            "5000, 10000, 15000",
            "1500, 3000",
        ]),
        ("naturals_for_wilds", _) => written([
            "2", "2, 2", "2, 3", "2, 4", "2, 2, 2", "2, 3, 4", "3, 3", "3, 4", "4, 4, 4", "3, 5",
        ]),
        ("bury_ranks", _) => written(["none", "3", "7", "3, 7", "3, 5, 7"]),
        (_, Kind::OrNone(_)) => [written(["none"]), written(&BONUSES[1..])].concat(),
        (_, Kind::RankBonuses) => written(["none", "sevens 1500", "aces 1000", "fives 3000"]),
        (_, Kind::SetBonus) => written(["none", "4 for 800", "8 for 1000", "7 for 1000"]),
        (_, Kind::Number { least, most }) if are_all_listed(setting) => written(least..=most),
        (_, Kind::Number { least: ..0, .. }) => written(PENALTIES),
        (_, Kind::Number { most: ..=1000, .. }) => written(CARD_VALUES),
        (_, Kind::Number { .. }) => written(BONUSES),
        (_, Kind::Numbers { least, most, .. }) => written(least..=most),
        (_, Kind::Choice(words) | Kind::Choices { words, .. }) => written(words),
        (_, Kind::Switch | Kind::Text { .. }) => Vec::new(),
    }
}

fn written(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}
