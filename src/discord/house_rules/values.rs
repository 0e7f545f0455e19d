//! The values that a setting's menu offers: all of them where they fit, or else those that families use.

use crate::{
    discord::message::Choice,
    engine::{
        Rules,
        rules::{Kind, Setting},
        text::count,
    },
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
    "4, 6",
    "4, 6, 8",
    "2, 3, 4",
    "2, 3, 4, 5, 6",
    "2, 3, 4, 5, 6, 7, 8",
];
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
        Kind::Number { least, most } => most - least < MENU,
        _ => false,
    }
}

pub fn choices(setting: &Setting, rules: &Rules) -> Vec<Choice> {
    let now = setting.show(rules);
    let choice = |value: String| Choice {
        chosen: value == now,
        ..Choice::new(&value, label(setting, &value))
    };
    offered(setting).into_iter().map(choice).collect()
}

fn offered(setting: &Setting) -> Vec<String> {
    match (setting.key, setting.kind) {
        ("players", _) => written(TABLE_SIZES),
        ("minimums", _) => written(MINIMUMS),
        ("target_score", _) => written(TARGETS),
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

fn label(setting: &Setting, value: &str) -> String {
    match (setting.key, value) {
        ("target_score" | "take_up_to", "0") => "off".into(),
        ("side_size", "1") => "1: everyone alone".into(),
        ("side_size", "2") => "2: pairs".into(),
        ("side_size", "3") => "3: threes".into(),
        ("decks", _) => format!("{value} at every table size"),
        ("minimums", _) => format!("{}: {value}", count(value.split(',').count(), "round")),
        _ => value.into(),
    }
}
