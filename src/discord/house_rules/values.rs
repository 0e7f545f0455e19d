//! The values that a setting's menu offers: all of them where they fit, or else those that families use.

use crate::{
    discord::kit::Choice,
    engine::{
        Rules,
        rules::{Kind, MAX_DECKS, Setting},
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
    "whole pile",
    "never",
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

/// A setting's value as its menu has it. A take is told whole, though it is three settings.
pub fn shown(setting: &Setting, rules: &Rules) -> String {
    match (
        setting.key,
        rules.least_take(),
        rules.cards_taken(usize::MAX),
    ) {
        ("take", 0, _) => "never".into(),
        ("take", 1, 1) => "top card".into(),
        ("take", 1, usize::MAX) => "whole pile".into(),
        ("take", 1, most) => format!("up to {most}"),
        ("take", least, most) if least == most => format!("top {most}"),
        _ => setting.show(rules),
    }
}

pub fn choices(setting: &Setting, rules: &Rules) -> Vec<Choice> {
    let now = shown(setting, rules);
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
        ("take", _) => written(TAKES),
        ("foot_size" | "knee_size", _) => written([0].into_iter().chain(3..=20)),
        ("decks", _) => [
            written(["players + 1", "one per player"]),
            written(1..=MAX_DECKS),
        ]
        .concat(),
        ("clean_books" | "dirty_books", _) => [written(0..=10), written(BY_ROUND)].concat(),
        (_, Kind::RankBonuses) => written(["none", "5: 3000", "7: 1500", "A: 1000"]),
        (_, Kind::SetBonus) => written(["none", "4, 800", "7, 1000"]),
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
        ("target_score" | "take_up_to" | "take_tops_up" | "knee_size", "0") => "off".into(),
        ("foot_size", "0") => "as many as the hand".into(),
        ("clean_books" | "dirty_books", _) if value.contains(',') => {
            format!("{value}, round by round")
        }
        ("side_size", "1") => "1: everyone alone".into(),
        ("side_size", "2") => "2: pairs".into(),
        ("side_size", "3") => "3: threes".into(),
        ("decks", _) if value.len() < 3 => format!("{value} at every table size"),
        ("minimums", _) => format!("{}: {value}", count(value.split(',').count(), "round")),
        _ => value.into(),
    }
}
